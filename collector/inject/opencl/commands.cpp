#include "collector/inject/opencl/commands.h"

#include "collector/inject/opencl/completions.h"
#include "collector/inject/opencl/queues.h"

namespace queuescope::inject {

using namespace wire;

TracedEnqueue::TracedEnqueue(Function function, cl_command_queue queue, const CommandDescription& command,
                             cl_uint waitCount, const cl_event* waitList, cl_event* programsEvent)
    : m_call(function), m_queue(queue), m_programsEvent(programsEvent),
      m_isBlocking((command.flags & CommandFlag::Blocking) != 0), m_helping(m_isBlocking && waitersHelp(queue))
{
    if (ThreadRecorder* recorder = m_call.recorder())
        recordCommand(*recorder, m_call.start(), queue, command, waitList, waitCount);
}

void TracedEnqueue::end(cl_int result, const void* mappedAddress)
{
    if (m_call.isSkipped() && result == CL_SUCCESS) {
        if (m_programsEvent)
            recordObject(ObjectEvent::UntracedEvent, *m_programsEvent);
        if (m_isBlocking)
            collectFinished();
    }
    if (!m_call.recorder())
        return;
    cl_event event = result == CL_SUCCESS ? *eventPlace() : nullptr;
    if (mappedAddress)
        m_call.recorder()->appendObject(ObjectEvent::Mapping, handleOf(mappedAddress));
    const Ticks time = m_call.end<SubjectCallRecord>(result, RecordType::EnqueueCall, handleOf(event));
    if (!event)
        return;
    if (m_programsEvent)
        runtime().clRetainEvent(event);
    watchCommand(event, m_queue, time);
    if (m_isBlocking)
        collectFinished({.time = time, .events = {&event, 1}});
}

} // namespace queuescope::inject
