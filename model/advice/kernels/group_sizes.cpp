#include "model/advice/kernels/group_sizes.h"

#include <QRegularExpression>

namespace queuescope::advice {

namespace {

QString sweepText(const KernelProfile& kernel)
{
    static const QRegularExpression plainName(R"(^\w+$)");
    const QString command =
        QString("-replay %1 -sweep local-size").arg(kernel.task.name.contains(plainName) ? kernel.task.name : "KERNEL");
    if (kernel.target == AdviceTarget::ModelledGpu)
        return Text::tr("On such a GPU, check it in Try a change (%1).").arg(command);
    if (kernel.analysis)
        return Text::tr("Check it in Try a change (%1).").arg(command);
    return Text::tr("To check it, collect with kernel-analysis, and then use Try a change (%1).").arg(command);
}

} // namespace

std::int64_t sideOf(const QString& size, qsizetype dimension)
{
    return std::max(1, size.section(" x ", dimension, dimension).toInt());
}

QString sizeToTry(const KernelProfile& kernel)
{
    const QString& global = kernel.task.globalSize;
    const bool isFlat = sideOf(global, 1) == 1;
    QStringList sides;
    std::int64_t room = goodGroupItems;
    for (qsizetype dimension = 0; dimension <= global.count(" x "); ++dimension) {
        std::int64_t side = dimension == 0 && !isFlat ? std::min(room, std::max<std::int64_t>(kernel.width, 32)) : room;
        while (side > sideOf(global, dimension))
            side /= 2;
        room /= side;
        sides << QString::number(side);
    }
    return sides.join(" x ");
}

QString groupSizeChange(const KernelProfile& kernel)
{
    const QString better = sizeToTry(kernel);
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

} // namespace queuescope::advice
