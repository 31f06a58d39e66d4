#include "collector/inject/core/transfers.h"

#include "collector/inject/core/device_allocations.h"
#include "collector/os/memory.h"

namespace queuescope::inject {
namespace {

/// Returns nothing unless the transfer is an upload whose source the host may read.
std::optional<std::uint32_t> checksumOfUpload(const Transfer& transfer)
{
    const MemoryRegion& source = transfer.source;
    if (source.bytes() == 0 || deviceAllocationIn(source.start, source.extent()))
        return std::nullopt;
    std::uint64_t targetOffset = transfer.targetOffset;
    if (transfer.target.start) {
        const std::optional<std::uintptr_t> allocation = deviceAllocationIn(transfer.target.start, 1);
        if (!allocation)
            return std::nullopt;
        targetOffset = handleOf(transfer.target.start) - *allocation;
    }
    // Some device memory comes from no allocation that we have seen, such as a module's global variables. And a program
    // may keep a source locked until the event that the upload waits for.
    const std::uintptr_t first = handleOf(source.start);
    const std::uintptr_t last = first + source.extent() - 1;
    constexpr std::uintptr_t pageBytes = 4096;
    if (!os::isReadable(first) || (last / pageBytes != first / pageBytes && !os::isReadable(last)))
        return std::nullopt;
    return sampledChecksum(source, targetOffset);
}

} // namespace

void recordTransfer(ThreadRecorder& recorder, wire::Ticks callStart, const Transfer& transfer, SourceState state)
{
    if (!transfer.source.start && !transfer.target.start)
        return;
    const std::optional<std::uint32_t> checksum =
        state == SourceState::Current ? checksumOfUpload(transfer) : std::nullopt;
    recorder.append(
        wire::TransferRecord{wire::headerFor<wire::TransferRecord>(wire::RecordType::Transfer, callStart,
                                                                   checksum ? wire::TransferFlag::HasChecksum : 0,
                                                                   static_cast<std::int32_t>(checksum.value_or(0))),
                             handleOf(transfer.source.start), transfer.source.extent(), handleOf(transfer.target.start),
                             transfer.target.extent()});
}

} // namespace queuescope::inject
