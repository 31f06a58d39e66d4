#include "model/charts/roofline_layout.h"

#include "model/table/names.h"

#include <cmath>

namespace queuescope {

using wire::RoofKind;

namespace {

using Dots = std::vector<RooflineLayout::Dot>;

/// Returns the highest compute roof or the highest bandwidth roof.
double highest(const Roofs& roofs, bool compute)
{
    double rate = 0;
    for (const auto& roof : roofs)
        rate = std::max(rate, wire::isComputeRoof(roof.first) == compute ? roof.second / 1e9 : 0);
    return rate;
}

/// Picks a title by whether none, some or all of the dots have the property.
QString titleFor(const Dots& dots, bool RooflinePlace::*property, const QString& none, const QString& some,
                 const QString& all)
{
    const auto count = std::ranges::count_if(dots, [&](const RooflineLayout::Dot& dot) { return dot.place.*property; });
    if (count == 0)
        return none;
    return count < std::ssize(dots) ? some : all;
}

std::vector<RoofLine> roofLinesOf(const Roofs& roofs, const Dots& dots)
{
    double peak = highest(roofs, true);
    const double widest = highest(roofs, false);
    // Operations of several kinds can add up to more than any one roof, and their line must still meet its slope.
    for (const RooflineLayout::Dot& dot : dots)
        peak = std::max(peak, dot.place.rate * dot.headroom);
    constexpr double far = 1e9;
    std::vector<RoofLine> lines;
    for (const auto& [kind, perSecond] : roofs) {
        const double rate = perSecond / 1e9;
        const QString name = labelOf(kind).translated() + ' ' + readableRate(kind, perSecond);
        if (wire::isComputeRoof(kind))
            lines.push_back({kind, rate, name, {widest > 0 ? rate / widest : 1 / far, rate, far, rate}});
        else
            lines.push_back({kind, rate, name, QLineF(1 / far, rate / far, peak / rate, peak),
                             kind != RoofKind::GlobalBandwidth && rate == widest});
    }
    return lines;
}

} // namespace

RooflineLayout::RooflineLayout(Roofs roofs, const Dots& dots)
    : intensityTitle(titleFor(dots, &RooflinePlace::countsLocalBytes,
                              Text::tr("Operations for each byte of global memory"),
                              Text::tr("Operations for each byte of global memory, or of local memory for a square"),
                              Text::tr("Operations for each byte of local memory"))),
      rateTitle(titleFor(dots, &RooflinePlace::countsIntegers, Text::tr("GFLOPS"), Text::tr("GFLOPS or GINTOPS"),
                         Text::tr("GINTOPS")))
{
    if (std::ranges::none_of(dots, [](const Dot& dot) { return dot.place.countsIntegers; }))
        roofs.erase(RoofKind::Integer);
    lines = roofLinesOf(roofs, dots);
    rates = {1e6, highest(roofs, true)};
    for (const Dot& dot : dots) {
        intensities.expand(dot.place.intensity);
        rates.expand(dot.place.rate);
    }
    if (const auto global = roofs.find(RoofKind::GlobalBandwidth); global != roofs.end()) {
        intensities.expand(highest(roofs, true) * 1e9 / global->second * 3);
        rates.expand(intensities.lower / 2 * global->second / 1e9);
    }
    intensities = {intensities.lower / 4, intensities.upper * 6};
    rates = {rates.lower / 4, std::max(rates.upper, 1e-6) * 3};
}

double dotRadius(Nanoseconds time, Nanoseconds longest, std::size_t dotCount)
{
    const double largest = dotCount > 2 ? 9 : 4;
    return 4 + largest * std::sqrt(static_cast<double>(time) / static_cast<double>(longest));
}

QString describeDot(const Catalogue& catalogue, const RooflinePoint& point, const RooflinePlace& place)
{
    const RoofKind memory = place.countsLocalBytes ? RoofKind::LocalBandwidth : RoofKind::GlobalBandwidth;
    QString intensity = place.countsLocalBytes ? Text::tr("%1 operations for each byte that it asks of local memory.")
                                               : Text::tr("%1 operations for each byte that it asks of global memory.");
    if (point.isModelled(memory))
        intensity = place.countsLocalBytes
                        ? Text::tr("%1 operations for each byte of its passes over local memory, as modelled.")
                        : Text::tr("%1 operations for each byte of the global sectors that it touches, as modelled.");
    QStringList lines{Text::tr("%1 over %2: %3 for %4")
                          .arg(shortened(nameOf(catalogue, point.task)), catalogue.tasks[point.task].globalSize,
                               readableRate(place.computeRoof(), place.rate * 1e9), readable(asDuration(point.time))),
                      intensity.arg(readable(asFraction(place.intensity)))};
    if (point.bound)
        lines << Text::tr("Its nearest roof, %1, would allow %2 times its speed.")
                     .arg(labelOf(*point.bound).translated(), readable(asFraction(point.headroom)));
    return lines.join('\n');
}

} // namespace queuescope
