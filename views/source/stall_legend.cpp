#include "views/source/stall_legend.h"

#include "model/lines/source_figures.h"
#include "views/common/colours.h"
#include "views/common/widgets.h"

#include <QTextDocument>

namespace queuescope {

QColor colourOfStall(wire::StallReason reason)
{
    return colourOf(rgbOf(reason));
}

QString briefNameOf(wire::StallReason reason)
{
    constexpr std::array<Label, wire::stallReasonCount> names{
        label("nothing"),       label("its turn"),           label("arithmetic"),
        label("global memory"), label("local memory/maths"), label("constants"),
        label("a barrier"),     label("instructions"),       label("something else")};
    return names.at(static_cast<std::size_t>(reason)).translated();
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
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setAccessibleName(tr("Stall reasons"));
    connect(this, &QLabel::linkActivated, this, [this] {
        m_showsAll = !m_showsAll;
        showEntries();
    });
}

void StallLegend::explain(const std::map<int, DeviceTime>& lines)
{
    DeviceTime sum;
    bool hasClocks = false;
    for (const auto& [line, time] : lines) {
        hasClocks = hasClocks || !time.hasReasons();
        if (time.hasReasons())
            addDeviceTime(sum, time);
    }
    QStringList parts;
    QStringList sentences;
    if (sum.total() > 0)
        parts << tr("By %1, waits for:").arg(nameOf(sum.method).translated()).toHtmlEscaped();
    for (const auto& [reason, time] : rankedStalls(sum)) {
        const QString share = readable(asShare(time, sum.total()));
        const QString name = reason == wire::StallReason::Issuing ? tr("nothing (running)") : briefNameOf(reason);
        const QString words = name + ' ' + share;
        sentences << share + ' ' + textOf(reason).plainWords.translated();
        parts << QString(R"(<nobr><span style="background-color: %1">&nbsp;&nbsp;&nbsp;</span> %2</nobr>)")
                     .arg(colourOfStall(reason).name(), words.toHtmlEscaped());
    }
    if (hasClocks)
        parts << tr("Times by clocks in the kernel have no stall reasons.").toHtmlEscaped();
    setToolTip(sentences.isEmpty() ? QString() : asToolTip(sentences.join('\n')));
    m_entries = parts;
    showEntries();
}

void StallLegend::resizeEvent(QResizeEvent* event)
{
    QLabel::resizeEvent(event);
    showEntries();
}

void StallLegend::showEntries()
{
    const auto joined = [this](qsizetype count, const QString& link) {
        QStringList shown = m_entries.first(count);
        if (!link.isEmpty())
            shown << QString(R"(<a href="fold">%1</a>)").arg(link.toHtmlEscaped());
        return shown.join("&nbsp;&nbsp; ");
    };
    QTextDocument measure;
    measure.setDefaultFont(font());
    qsizetype count = m_entries.size();
    QString line = joined(count, {});
    for (measure.setHtml(line); count > 1 && measure.idealWidth() > width(); measure.setHtml(line)) {
        --count;
        line = joined(count, tr("%1 more").arg(m_entries.size() - count));
    }
    const bool isUnfolded = m_showsAll && count < m_entries.size();
    setWordWrap(isUnfolded);
    setText(isUnfolded ? joined(m_entries.size(), tr("Fewer")) : line);
}

} // namespace queuescope
