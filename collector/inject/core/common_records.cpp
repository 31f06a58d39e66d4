#include "collector/inject/core/common_records.h"

#include "collector/inject/core/device_allocations.h"

#include <algorithm>

namespace queuescope::inject {

using namespace wire;

void recordCommand(ThreadRecorder& recorder, Ticks start, const void* queue, const CommandDescription& command,
                   const void* waitList, std::size_t waitCount)
{
    LaunchRecord launch{{{}, handleOf(queue), handleOf(command.source), handleOf(command.target), command.amount}};
    if (command.operation == Operation::Kernel) {
        // The runtime has not checked these yet.
        const std::size_t dimensions = command.amount <= launch.globalSize.size() ? command.amount : 0;
        std::copy_n(command.globalSize, command.globalSize ? dimensions : 0, launch.globalSize.begin());
        std::copy_n(command.localSize, command.localSize ? dimensions : 0, launch.localSize.begin());
        launch.command.header =
            headerFor<LaunchRecord>(RecordType::Command, start, command.operation,
                                    command.flags | (command.localSize ? CommandFlag::HasLocalSize : 0));
        recorder.append(launch);
    } else {
        launch.command.header = headerFor<CommandRecord>(RecordType::Command, start, command.operation, command.flags);
        recorder.append(launch.command);
    }
    recorder.appendHandles(HandleList::WaitList, start, waitList, waitCount);
    recorder.appendHandles(HandleList::Buffers, start, command.buffers, command.bufferCount);
    if (command.semaphoreCount != 0) [[unlikely]] {
        const HandleList list = command.operation == Operation::Barrier ? HandleList::WaitList : HandleList::Semaphores;
        recorder.appendHandles(list, start, command.semaphores, command.semaphoreCount);
    }
}

void recordAllocation(const void* address, std::size_t bytes, MemoryKind kind, const void* device)
{
    ThreadRecorder* recorder = currentRecorder();
    if (!recorder)
        return;
    if (kind != MemoryKind::HostUsm)
        noteDeviceAllocation(address, bytes);
    recorder->appendObject(ObjectEvent::Memory, handleOf(address), {0, static_cast<std::int32_t>(kind), bytes});
    if (device)
        recordObject(ObjectEvent::MemoryHome, address, device);
}

void recordLocalArgument(const void* kernel, std::uint32_t index, std::size_t bytes)
{
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendObject(ObjectEvent::LocalArgument, handleOf(kernel),
                               {0, static_cast<std::int32_t>(index), bytes});
}

void recordObject(ObjectEvent event, const void* handle, const void* owner, std::int32_t detail)
{
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendObject(event, handleOf(handle), {handleOf(owner), detail});
}

void recordWarning(std::string_view text)
{
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendText(TextField::Warning, 0, text);
}

} // namespace queuescope::inject
