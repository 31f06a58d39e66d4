// This rule finds work-groups that are too small to fill their SIMD groups, or the cores of a GPU.
#include "model/advice/kernels/group_sizes.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"
#include "model/totals/occupancy.h"

namespace queuescope::advice {

namespace {

double filledLanesOf(const KernelProfile& kernel)
{
    return laneFillOf(volumeOf(kernel.localSize), kernel.width);
}

/// Returns the share of the time in which the device only starts work-groups. It is 0 if its cores are not known.
double startingShareOf(const KernelProfile& kernel)
{
    const double secondsPerGroup = kernel.isForGpu() ? 80e-9 : 10e-9;
    const std::optional<ThreadCapacity> capacity = capacityOf(kernel.catalogue, kernel.device);
    if (kernel.target == AdviceTarget::ModelledGpu || !capacity)
        return 0;
    const double groups = volumeOf(kernel.task.globalSize) / volumeOf(kernel.localSize);
    return std::min(1.0, ratio(secondsPerGroup * ratio(groups, capacity->cores), kernel.seconds));
}

/// Returns the share of the time that a GPU would save if its lanes and threads were as full as with the better size.
double emptyShareOf(const KernelProfile& kernel, const QString& better)
{
    if (kernel.target == AdviceTarget::ModelledGpu || !capacityOf(kernel.catalogue, kernel.device))
        return 1 - filledLanesOf(kernel);
    const auto occupancyWith = [&](const QString& size) {
        Task task = kernel.task;
        task.localSize = size;
        const Value value = threadOccupancy(kernel.catalogue, task, kernel.device);
        const auto* share = std::get_if<Quantity>(&value);
        // Half its threads are usually enough for a GPU to hide its latencies.
        return std::min(ratio(share ? share->amount : 0, wire::wholeShare), 0.5);
    };
    const double after = occupancyWith(better);
    return ratio(after - occupancyWith(kernel.localSize) * filledLanesOf(kernel), after);
}

} // namespace

std::vector<KernelAdvice> poorGroupSize(const KernelProfile& kernel)
{
    const double items = volumeOf(kernel.localSize);
    // A launch with few work items is the subject of another rule.
    if (items < 1 || 4 * items >= goodGroupItems || volumeOf(kernel.task.globalSize) < 16 * goodGroupItems)
        return {};
    const QString better = sizeToTry(kernel);
    const double startingShare = startingShareOf(kernel) * (1 - items / volumeOf(better));
    const double share = std::max(startingShare, kernel.isForGpu() ? emptyShareOf(kernel, better) : 0);
    // Few sizes fill every lane, and a small gain is as likely to be lost to another effect.
    if (share < 2 * leastSavedShare)
        return {};
    QString evidence = Text::tr("%1 runs in work-groups of %2.").arg(kernelName(kernel), kernel.localSize) + ' ';
    if (kernel.task.localSize.isEmpty())
        evidence += Text::tr("The program left that size to the runtime, and another runtime may choose better.") + ' ';
    if (kernel.isForGpu() && filledLanesOf(kernel) < 1)
        evidence += Text::tr("They fill %1 of the lanes in SIMD groups of %2.")
                        .arg(percentText(filledLanesOf(kernel)), QString::number(kernel.width));
    else if (share > startingShare)
        evidence += Text::tr("A core holds only so many work-groups, and these leave most of its threads unused.");
    else
        evidence += Text::tr("By the model, starting so many takes %1 of its time.").arg(percentText(startingShare));
    return {{label("Poor work-group size"), definitionLineOf(kernel), evidence, groupSizeChange(kernel), share}};
}

} // namespace queuescope::advice
