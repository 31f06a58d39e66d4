#include "views/details/timeline_legend.h"

#include "model/table/metrics.h"
#include "views/common/colours.h"
#include "views/common/legend.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QWhatsThis>

namespace queuescope {
namespace {

/// Leaves out the graphs that have a colour to themselves, as their lanes name them.
std::set<Meaning> meaningsIn(const Catalogue& catalogue)
{
    std::set<Meaning> meanings{Meaning::DeviceWork, Meaning::Waiting, Meaning::HostWork};
    for (const Task& task : catalogue.tasks)
        meanings.insert(meaningOf(task.activity));
    for (const ApiFunction& function : catalogue.functions)
        meanings.insert(meaningOf(function.role));
    for (const Series& series : catalogue.series) {
        if (meaningOf(series.metric) == Meaning::DeviceStalled)
            meanings.insert(Meaning::DeviceStalled);
    }
    if (std::ranges::any_of(catalogue.tracks, [](const Track& track) { return typeOf(track).annotation; }))
        meanings.insert(Meaning::Annotation);
    if (!catalogue.fact(Fact::Sampler).isEmpty())
        meanings.insert({Meaning::LibraryCode, Meaning::Preempted});
    return meanings;
}

QString guideToKeys()
{
    QString rows;
    for (const auto& [keys, effect] : {std::pair(label("Click"), label("Details and arrows")),
                                       {label("Drag"), label("Statistics of a range")},
                                       {label("Wheel, W, S"), label("Zoom")},
                                       {label("A, D"), label("Pan")},
                                       {label("F"), label("Frame the selection")},
                                       {label("Home"), label("Whole run")},
                                       {label("Arrows"), label("Step through events")},
                                       {label("Escape"), label("Clear the selection")},
                                       {label("Right-click"), label("Filter, pin, move")}})
        rows += QString("<tr><td><b>%1</b></td><td>%2</td></tr>")
                    .arg(keys.translated().toHtmlEscaped(), effect.translated().toHtmlEscaped());
    return R"(<table cellspacing="6">)" + rows + "</table>";
}

} // namespace

QWidget* makeTimelineLegend(const Catalogue& catalogue)
{
    auto* legend = new Legend;
    const Theme theme(legend->palette());
    legend->addKernels(catalogue);
    for (const Meaning meaning : meaningsIn(catalogue))
        legend->add(meaning);
    const auto has = [&](TrackKind kind) { return std::ranges::count(catalogue.tracks, kind, &Track::kind) > 0; };
    const bool hasCauses = !catalogue.wasImported() && has(TrackKind::Commands) && has(TrackKind::Calls);
    if (hasCauses && has(TrackKind::ThreadStates))
        legend->add({Text::tr("Host and device working"), {theme.text}});
    if (has(TrackKind::Commands)) {
        legend->add({Text::tr("Queued"), {colourOf(Meaning::Waiting)}, Legend::Mark::Line});
        legend->add({Text::tr("Failed"), {theme.problem}, Legend::Mark::Line});
    }
    if (hasCauses)
        legend->add({Text::tr("Critical path"), {theme.text}, Legend::Mark::Line});

    auto* strip = new QWidget;
    QLabel* keys = makeLink(Text::tr("Mouse and keys"), [strip] {
        QWhatsThis::showText(strip->mapToGlobal(strip->rect().topRight()), guideToKeys());
    });
    keys->setWordWrap(false);
    keys->setMinimumWidth(0);
    auto* layout = new QHBoxLayout(strip);
    layout->setContentsMargins(12, 4, 12, 2);
    layout->addWidget(legend, 1);
    layout->addWidget(keys, 0, Qt::AlignTop);
    return strip;
}

} // namespace queuescope
