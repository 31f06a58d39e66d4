#include "model/import/replay/transfer_facts.h"

namespace queuescope {
namespace {

wire::Operation operationOf(const PendingCommand& pending)
{
    return static_cast<wire::Operation>(pending.record.command.header.code);
}

bool hasFlag(const PendingCommand& pending, std::int32_t flag)
{
    return (pending.record.command.header.value & flag) != 0;
}

AddressRange mappedRangeOf(const PendingCommand& pending, const Handles& handles)
{
    const wire::CommandRecord& record = pending.record.command;
    if (hasFlag(pending, wire::CommandFlag::Addresses))
        return {record.source, record.amount};
    // The pitches of a mapped image are unknown, so it may reach as far as the whole image would.
    const bool isImage = hasFlag(pending, wire::CommandFlag::Pixels);
    return {pending.mappedAddress, isImage ? lookUp(handles.memoryObjects, record.source).bytes : record.amount};
}

} // namespace

HostWrites hostWritesOf(const PendingCommand& pending, const Command& command, const Handles& handles)
{
    using enum wire::Operation;
    const wire::CommandRecord& record = pending.record.command;
    const wire::Operation operation = operationOf(pending);
    HostWrites writes{.awaitsHost = pending.awaitsHost};
    const auto add = [&](const AddressRange& range) {
        if (range.start != 0 && range.bytes != 0 && handles.allocationAt(range.start).isOnHost)
            writes.ranges.push_back(range);
    };
    if (operation == HostFunction || operation == CommandBuffer)
        writes.ranges.push_back(AddressRange::everything());
    else if (operation == Map)
        add(mappedRangeOf(pending, handles));
    else if (operation == Fill && hasFlag(pending, wire::CommandFlag::Addresses))
        add({record.target, record.amount});
    else
        add({pending.transfer.target, pending.transfer.targetBytes});

    if (operation == Kernel || operation == Migrate) {
        for (const BufferId buffer : command.buffers)
            add(handles.hostMemory.rangeUnder(buffer));
    } else if (!hasFlag(pending, wire::CommandFlag::Addresses) && operation != Unmap) {
        add(handles.hostMemory.rangeUnder(lookUp(handles.memoryObjects, record.target).buffer));
    }
    writes.reachesAllocations = operation == Kernel && !handles.allocations.empty();
    return writes;
}

void followMappings(const PendingCommand& pending, Handles& handles)
{
    if (hasFlag(pending, wire::CommandFlag::Addresses))
        return;
    if (operationOf(pending) == wire::Operation::Map)
        handles.hostMemory.addMapping(mappedRangeOf(pending, handles));
    else if (operationOf(pending) == wire::Operation::Unmap)
        handles.hostMemory.removeMapping(pending.record.command.target);
}

std::optional<std::uint32_t> checksumOf(const PendingCommand& pending, const Command& command, const Handles& handles)
{
    const wire::TransferRecord& transfer = pending.transfer;
    if ((transfer.header.code & wire::TransferFlag::HasChecksum) == 0)
        return std::nullopt;
    // The source is read when the call returns. By then a blocking upload has run.
    if (!command.isBlocking) {
        const bool isInAllocation = bool(handles.allocationAt(transfer.source).buffer);
        if (pending.awaitsHost || handles.hostMemory.mayChange({transfer.source, transfer.sourceBytes}, isInAllocation,
                                                               command.queue, !command.waitsFor.empty()))
            return std::nullopt;
    }
    return static_cast<std::uint32_t>(transfer.header.value);
}

bool usesPageableMemory(const PendingCommand& pending, Activity activity, const Handles& handles)
{
    if (activity != Activity::Upload && activity != Activity::Download)
        return false;
    const wire::Handle address = activity == Activity::Upload ? pending.transfer.source : pending.transfer.target;
    return address != 0 && !handles.allocationAt(address).buffer && !handles.hostMemory.mayBePinned(address);
}

} // namespace queuescope
