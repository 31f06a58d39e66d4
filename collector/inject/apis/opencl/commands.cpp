#include "collector/inject/apis/opencl/commands.h"

#include "collector/inject/apis/opencl/capture/launch_capture.h"
#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/earlier_objects.h"
#include "collector/inject/apis/opencl/program_callbacks.h"
#include "collector/inject/apis/opencl/queues.h"

namespace queuescope::inject {

using namespace wire;

TracedEnqueue::TracedEnqueue(Function function, cl_command_queue queue, CommandDescription command, cl_uint waitCount,
                             const cl_event* waitList, cl_event* programsEvent)
    : m_call(function), m_queue(queue), m_source(command.source), m_programsEvent(programsEvent),
      m_isBlocking((command.flags & CommandFlag::Blocking) != 0), m_helping(m_isBlocking && waitersHelp(queue))
{
    ThreadRecorder* recorder = m_call.recorder();
    if (!recorder)
        return;
    if (recorder->hasJoinedLate()) [[unlikely]] {
        registerOnFirstUse(m_queue, command);
        command.flags |= CommandFlag::UnseenMemory;
    }
    if (recorder->hasJoinedLate() || anyQueueLacksTimer()) [[unlikely]]
        beginObserving();
    recordCommand(*recorder, m_call.start(), queue, command, waitList, waitCount);
}

void TracedEnqueue::beginObserving()
{
    const Observing how = observingOf(m_queue);
    if (how == Observing::No)
        return;
    m_observation = new (std::nothrow) HostObservation(m_call.recorder()->tickSource(), how);
    const bool hasUnseenWork = takeUnseenWork(m_queue);
    if (m_observation && (hasUnseenWork || lacksTimer(how)) && isInOrder(m_queue))
        m_observation->awaitBacklog(m_queue);
}

cl_int TracedEnqueue::launch(cl_kernel kernel, const CountedLaunch::Enqueue& enqueue, const LaunchRange& range,
                             std::span<const cl_event> waitList)
{
    if (m_call.recorder()->wantsCounts())
        m_counted = CountedLaunch::enqueue(m_queue, kernel, enqueue, range);
    if (m_counted)
        return CL_SUCCESS;
    std::unique_ptr<LaunchCapture> capture;
    if (m_call.recorder()->wantsCaptures())
        capture = LaunchCapture::begin(m_queue, kernel, range, waitList, !NoSweepScope::isActive());
    const cl_int result = enqueue(kernel, range.localSize);
    if (capture)
        capture->end(result == CL_SUCCESS ? *eventPlace() : nullptr);
    return result;
}

void TracedEnqueue::addTransfer(const Transfer& transfer)
{
    // After an attach, a copy between two addresses may come from shared memory that we have not seen allocated.
    const bool mayBeShared = m_call.recorder()->hasJoinedLate() && transfer.target.start;
    recordTransfer(*m_call.recorder(), m_call.start(), transfer,
                   mayBeShared ? SourceState::Unknown : SourceState::Current);
}

void TracedEnqueue::end(cl_int result, const void* mappedAddress)
{
    if (m_call.isSkipped() && result == CL_SUCCESS) {
        noteUnseenWork(m_queue);
        if (m_programsEvent)
            recordObject(ObjectEvent::UntracedEvent, *m_programsEvent);
        if (mappedAddress) // Later transfers may use it, and it is not pageable.
            recordObject(ObjectEvent::Mapping, mappedAddress, m_source);
        if (m_isBlocking)
            collectFinished();
    }
    if (!m_call.recorder())
        return;
    cl_event event = result == CL_SUCCESS ? *eventPlace() : nullptr;
    if (mappedAddress)
        m_call.recorder()->appendObject(ObjectEvent::Mapping, handleOf(mappedAddress));
    const Ticks time = m_call.end<SubjectCallRecord>(result, RecordType::EnqueueCall, handleOf(event));
    if (!event) {
        if (m_observation)
            m_observation->release();
        return;
    }
    if (m_observation && !m_isBlocking)
        m_observation->follow(event);
    if (m_programsEvent)
        runtime().clRetainEvent(event);
    addPendingCommand(event, m_queue, time, m_observation, m_counted.release());
    if (!m_call.recorder()->isRecording()) [[unlikely]]
        return releasePendingCommands(); // The call has outlasted the collection.
    if (m_isBlocking)
        collectFinished({.time = time, .events = {&event, 1}});
}

} // namespace queuescope::inject
