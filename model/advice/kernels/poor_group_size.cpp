// This rule finds work-groups that are too small to fill their SIMD groups, or the cores of a GPU.
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"
#include "model/totals/occupancy.h"

#include <cmath>

namespace queuescope::advice {

namespace {

/// Every GPU in use can fill its cores with work-groups of this size.
constexpr std::int64_t goodGroupItems = 256;
/// A CPU's vector holds at least this many floats.
constexpr std::int64_t cpuLanes = 4;

/// Returns a size with about 256 work items, or fewer if the global size is no multiple of that.
QString sizeToTry(const KernelProfile& kernel)
{
    const QString& global = kernel.task.globalSize;
    const bool isFlat = sideOf(global, 1) == 1;
    QStringList sides;
    std::int64_t room = goodGroupItems;
    for (qsizetype dimension = 0; dimension <= global.count(" x "); ++dimension) {
        std::int64_t side = dimension == 0 && !isFlat ? std::min(room, std::max<std::int64_t>(kernel.width, 32)) : room;
        while (dimension > 0 && side > sideOf(global, dimension))
            side /= 2;
        room /= side;
        sides << QString::number(side);
    }
    return sides.join(" x ");
}

/// Returns how many times as many work items the device would run at once with the better size.
double gainFrom(const KernelProfile& kernel, const QString& better, double filledLanes)
{
    const std::optional<ThreadCapacity> capacity = capacityOf(kernel.catalogue, kernel.device);
    if (kernel.target == AdviceTarget::ModelledGpu || !capacity)
        return 1 / filledLanes;
    const auto occupancyWith = [&](const QString& size) {
        Task task = kernel.task;
        task.localSize = size;
        const Value value = threadOccupancy(kernel.catalogue, task, kernel.device);
        const auto* share = std::get_if<Quantity>(&value);
        // Half its threads are usually enough for a GPU to hide its latencies.
        return std::min(ratio(share ? share->amount : 0, wire::wholeShare), kernel.isForGpu() ? 0.5 : 1);
    };
    return ratio(occupancyWith(better), occupancyWith(kernel.localSize) * filledLanes);
}

QString groupSizeChange(const KernelProfile& kernel, const QString& better)
{
    QStringList sides = better.split(" x ");
    std::ranges::reverse(sides);
    QString text = kernel.isSycl ? Text::tr("Try an nd_range with a local range of {%1}.").arg(sides.join(", "))
                                 : Text::tr("Try a work-group size of %1.").arg(better);
    bool divides = true;
    for (qsizetype dimension = 0; dimension < sides.size(); ++dimension)
        divides = divides && sideOf(kernel.task.globalSize, dimension) % sideOf(better, dimension) == 0;
    if (!divides)
        text += ' ' + Text::tr("Round the global size up to a multiple of that, and let the extra work items return.");
    // NVIDIA's runtime gives every kernel a few bytes.
    constexpr std::int64_t runtimesOwnBytes = 8;
    if (kernel.task.localBytes.value_or(0) > runtimesOwnBytes)
        return text + ' ' + Text::tr("The kernel uses local memory, so its tiles and their loops must grow to match.");
    return text + ' ' + sweepText(kernel);
}

} // namespace

std::vector<KernelAdvice> poorGroupSize(const KernelProfile& kernel)
{
    const double items = volumeOf(kernel.localSize);
    const auto width = static_cast<double>(kernel.isForGpu() ? kernel.width : cpuLanes);
    // A launch with few work items is the subject of another rule.
    if (items < 1 || items >= goodGroupItems || volumeOf(kernel.task.globalSize) < 16 * goodGroupItems)
        return {};
    const double filledLanes = items / (std::ceil(items / width) * width);
    const QString better = sizeToTry(kernel);
    const double gain = gainFrom(kernel, better, filledLanes);
    if (gain < 1.3)
        return {};
    QString evidence = Text::tr("%1 runs in work-groups of %2.").arg(kernelName(kernel), kernel.localSize) + ' ';
    if (!kernel.isForGpu())
        evidence += Text::tr("That is too few work items for a CPU's vectors, and each group has a cost of its own.");
    else if (filledLanes < 1)
        evidence += Text::tr("They fill %1 of the lanes in SIMD groups of %2.")
                        .arg(percentText(filledLanes), QString::number(kernel.width));
    else
        evidence += Text::tr("A core holds only so many work-groups, and these leave most of its threads unused.");
    return {{label("Poor work-group size"), definitionLineOf(kernel.catalogue, kernel.task), evidence,
             groupSizeChange(kernel, better), 1 - 1 / gain}};
}

} // namespace queuescope::advice
