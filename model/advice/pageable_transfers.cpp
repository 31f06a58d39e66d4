// This rule finds large transfers between a discrete device and ordinary memory, which the runtime has to copy twice.
#include "model/advice/rule.h"

namespace queuescope::advice {

void pageableTransfers(Findings& found)
{
    // Pinning memory costs about as much as one transfer of it.
    constexpr std::size_t fewest = 4;
    constexpr std::int64_t leastBytes = 128 << 10;
    std::map<DeviceId, bool> isDiscrete;
    for (const Device& device : found.catalogue.devices) {
        const DeviceId id = found.catalogue.devices.idOf(device);
        isDiscrete[id] =
            device.kind == wire::DeviceKind::Gpu && found.catalogue.deviceFact(id, "Unified Memory") != "yes";
    }
    const auto bufferOf = [&](const Command& command) {
        const bool isStaged = command.usesPageableMemory && command.bytes >= leastBytes && !command.buffers.empty() &&
                              isDiscrete[found.trace.deviceOf(command)] && !found.trace.isInitialCopy(command);
        return isStaged ? std::optional(command.buffers.back()) : std::nullopt;
    };
    Commands transfers;
    std::int64_t bytes = 0;
    for (const auto& entry : found.commandsBy<BufferId>(bufferOf)) {
        if (entry.second.size() < fewest)
            continue;
        for (const Command* transfer : entry.second) {
            transfers.push_back(transfer);
            bytes += *transfer->bytes;
        }
    }
    if (transfers.empty())
        return;
    const Command& example = **std::ranges::max_element(transfers, {}, &Command::duration);
    found.advice.push_back(
        {label("Transfers from pageable memory"), found.savingIfScaled(0.5, transfers, Category::Transfers),
         found.locate(example),
         Text::tr("%1 transfers moved %2 to or from ordinary memory, at %3.")
             .arg(countText(transfers.size()), readable(asBytes(bytes)),
                  readable(asRate(bytes, durationOf(transfers)))),
         Text::tr("Keep that data in pinned memory: a mapped buffer made with CL_MEM_ALLOC_HOST_PTR, or host USM. The "
                  "estimate is for twice the rate."),
         linkTo(example), Category::Transfers});
}

} // namespace queuescope::advice
