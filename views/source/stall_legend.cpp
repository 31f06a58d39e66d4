#include "views/source/stall_legend.h"

#include "views/common/colours.h"

namespace queuescope {

QColor colourOfStall(wire::StallReason reason)
{
    return colourOf(rgbOf(reason));
}

std::vector<std::pair<wire::StallReason, Nanoseconds>> rankedStalls(const DeviceTime& time)
{
    std::vector<std::pair<wire::StallReason, Nanoseconds>> stalls;
    for (std::size_t reason = 0; reason < wire::stallReasonCount; ++reason) {
        if (time.ofReason.at(reason) > 0)
            stalls.emplace_back(static_cast<wire::StallReason>(reason), time.ofReason.at(reason));
    }
    std::ranges::stable_sort(stalls, std::greater(), [](const auto& stall) { return stall.second; });
    return stalls;
}

StallLegend::StallLegend()
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMinimumWidth(1);
    setContentsMargins(12, 5, 12, 5);
    setAccessibleName(tr("Stall reasons"));
    hide();
}

void StallLegend::explain(const std::map<int, DeviceTime>& lines)
{
    DeviceTime sum;
    bool hasClocks = false;
    for (const auto& [line, time] : lines) {
        hasClocks = hasClocks || !time.hasReasons();
        if (!time.hasReasons())
            continue;
        sum.method = time.method;
        std::ranges::transform(sum.ofReason, time.ofReason, sum.ofReason.begin(), std::plus());
    }
    QStringList parts;
    if (sum.total() > 0)
        parts << tr("By %1:").arg(nameOf(sum.method).translated()).toHtmlEscaped();
    for (const auto& [reason, time] : rankedStalls(sum)) {
        const QString words = readable(asShare(time, sum.total())) + ' ' + textOf(reason).plainWords.translated();
        parts << QString(R"(<nobr><span style="background-color: %1">&nbsp;&nbsp;&nbsp;</span> %2</nobr>)")
                     .arg(colourOfStall(reason).name(), words.toHtmlEscaped());
    }
    if (hasClocks)
        parts << tr("Times by clocks in the kernel have no stall reasons.").toHtmlEscaped();
    setText(parts.join("&nbsp;&nbsp;&nbsp; "));
    setVisible(!parts.isEmpty());
}

} // namespace queuescope
