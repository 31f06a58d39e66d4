#include "collector/inject/opencl/commands.h"

#include "collector/inject/host_stack.h"
#include "collector/inject/opencl/completions.h"

namespace queuescope::inject {

using namespace wire;

TracedEnqueue::TracedEnqueue(Function function, cl_command_queue queue, const CommandDescription& command,
                             cl_uint waitCount, const cl_event* waitList, cl_event* programsEvent)
    : m_call(function), m_queue(queue), m_programsEvent(programsEvent),
      m_isBlocking((command.flags & CommandFlag::Blocking) != 0)
{
    ThreadRecorder* recorder = m_call.recorder();
    if (!recorder)
        return;
    const Ticks start = m_call.start();
    LaunchRecord launch{{{}, handleOf(queue), handleOf(command.source), handleOf(command.target), command.amount}};
    if (command.operation == Operation::Kernel) {
        // The runtime has not checked these yet.
        const std::size_t dimensions = command.amount <= launch.globalSize.size() ? command.amount : 0;
        std::copy_n(command.globalSize, command.globalSize ? dimensions : 0, launch.globalSize.begin());
        std::copy_n(command.localSize, command.localSize ? dimensions : 0, launch.localSize.begin());
        launch.command.header = headerFor<LaunchRecord>(RecordType::Command, start, command.operation,
                                                        command.localSize ? CommandFlag::HasLocalSize : 0);
        recorder->append(launch);
    } else {
        launch.command.header = headerFor<CommandRecord>(RecordType::Command, start, command.operation, command.flags);
        recorder->append(launch.command);
    }
    recorder->appendHandles(HandleList::WaitList, start, waitList, waitCount);
    recorder->appendHandles(HandleList::Buffers, start, command.buffers, command.bufferCount);
    if (recorder->wantsHostStacks()) [[unlikely]]
        recordHostStack(start);
}

void TracedEnqueue::end(cl_int result, const void* mappedAddress)
{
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
