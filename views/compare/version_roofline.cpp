#include "views/compare/version_roofline.h"

#include "views/common/widgets.h"
#include "views/compare/trend_colours.h"
#include "views/roofline/roofline_chart.h"

#include <QBoxLayout>

namespace queuescope {

namespace {

Label whyNoDot(const KernelVersion& version)
{
    if (!version.point || !version.point->counts)
        return label("The launches were not counted. Collect with kernel-analysis or roofline.");
    return version.point->bound ? label("The kernel has no operations, or moves no bytes.")
                                : whyNoBound(*version.point);
}

/// Moves a dot that stands by its local bytes to where its global bytes put it, if it has any.
void placeByGlobalBytes(RooflineDot& dot, const RooflinePoint& point)
{
    const auto globalBytes = static_cast<double>(point.amountFor(wire::RoofKind::GlobalBandwidth));
    if (!dot.place.countsLocalBytes || globalBytes <= 0)
        return;
    dot.place.intensity *= static_cast<double>(point.amountFor(wire::RoofKind::LocalBandwidth)) / globalBytes;
    dot.place.countsLocalBytes = false;
}

} // namespace

VersionRoofline::VersionRoofline() : m_chart(new RooflineChart), m_note(makeLabel({}, Emphasis::Faint))
{
    m_chart->setAccessibleName(tr("Roofline chart of both versions"));
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setContentsMargins(12, 2, 12, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_note);
}

void VersionRoofline::showComparison(const VersionComparison& comparison)
{
    const Theme theme(palette());
    std::vector<RooflineDot> dots;
    QStringList notes;
    const auto addDot = [&](const KernelVersion& version, const QString& name, const QColor& colour) {
        std::optional<RooflineDot> dot =
            version.point ? dotOf(version.catalogue(), *version.point, colour) : std::nullopt;
        if (!dot) {
            notes << tr("%1 has no dot on the roofline. %2").arg(name, whyNoDot(version).translated());
            return;
        }
        dot->name = name;
        // In so small a chart, the headroom would crowd out the name. The tooltip has it.
        dot->bound.reset();
        dot->time = version.launchTime.value_or(0);
        dots.push_back(*dot);
    };
    addDot(comparison.a(), "A", theme.faintText);
    addDot(comparison.b(), "B", colourOf(comparison.trend(), theme));
    const KernelVersion& ofRoofs = !dots.empty() && dots.back().name == "A" ? comparison.a() : comparison.b();
    if (dots.size() == 2) {
        dots.back().before = 0;
        // An arrow means little unless both its ends count the same bytes.
        if (dots.front().place.countsLocalBytes != dots.back().place.countsLocalBytes) {
            placeByGlobalBytes(dots.front(), *comparison.a().point);
            placeByGlobalBytes(dots.back(), *comparison.b().point);
        }
        if (comparison.a().deviceName() != comparison.b().deviceName())
            notes << tr("The roofs are those of B's device.");
    } else if (dots.empty() && whyNoDot(comparison.a()).untranslated() == whyNoDot(comparison.b()).untranslated()) {
        notes = {tr("There is no roofline. %1").arg(whyNoDot(comparison.b()).translated())};
    }
    m_note->setText(notes.join('\n'));
    m_note->setVisible(!notes.isEmpty());
    m_chart->setVisible(!dots.empty());
    if (!dots.empty())
        m_chart->show(roofsOf(ofRoofs.catalogue(), ofRoofs.device), std::move(dots));
}

} // namespace queuescope
