#include "views/timeline/graph_layers.h"

#include "model/palette/accents.h"
#include "model/store/catalogue/readings.h"
#include "model/table/metrics.h"

namespace queuescope {
namespace {

using wire::Metric;

bool isStacked(Metric metric)
{
    using enum Metric;
    constexpr std::array stacked{EuActive, EuStalled, EuIdle, SmIssuing, SmStalled, SmIdle};
    return std::ranges::find(stacked, metric) != stacked.end();
}

/// A graph's first series and its stacked ones are areas in the colour of their meaning. The others are lines over
/// them, which only have to differ, as the lane has a key for them.
QColor seriesColour(Metric metric, std::size_t place, const Theme& theme)
{
    const Meaning meaning = meaningOf(metric);
    if (meaning == Meaning::Unimportant)
        return theme.line;
    const bool isTransfer = meaning == Meaning::Upload || meaning == Meaning::Download || meaning == Meaning::Copy;
    if (place == 0 || isStacked(metric) || isTransfer)
        return colourOf(meaning);
    if (infoOf(metric).graph == Graph::Utilisation)
        return metric == Metric::GpuBusy ? theme.faintText : theme.text;
    const std::size_t line = (place - 1) % (graphLineHues.size() + 1);
    return line == 0 ? theme.text : colourOf(graphLineHues.at(line - 1));
}

/// Returns the reading that a column of pixels shows. Its count is 0 where nothing was measured.
Reading readingAt(const TimelineScene& scene, SeriesId series, int x)
{
    const auto found = scene.readings.find(scene.selection.catalogue().series[series].track);
    if (found == scene.readings.end())
        return {};
    const Nanoseconds start = scene.axis.timeAt(x);
    const TimeRange column{start, std::max(start + 1, scene.axis.timeAt(x + 1))};
    ReadingReducer reducer;
    forEachOverlapping(found->second, column, [&](Reading part) {
        part.span = part.span.clippedTo(column);
        part.measured = part.span.length();
        part.rest = 0;
        reducer.add(part);
    });
    return reducer.last();
}

QString readingText(Metric metric, const Reading& reading)
{
    if (reading.count == 0)
        return Text::tr("not measured");
    const QString mean = readable(asMetric(metric, reading.value));
    const QString peak = readable(asMetric(metric, reading.greatest));
    return mean == peak ? mean : Text::tr("%1, peak %2").arg(mean, peak);
}

} // namespace

std::vector<Layer> layersOf(const TimelineScene& scene, const Lane& lane, const Theme& theme)
{
    const qsizetype width = scene.axis.right() - scene.axis.left();
    QList<double> stackTop(width, 0);
    const std::int64_t leastPeak = scaleOf(scene.selection.catalogue(), lane) / 50; // This is about one pixel.
    std::vector<Layer> areas;
    std::vector<Layer> peaks;
    std::vector<Layer> lines;
    for (std::size_t place = 0; place < lane.series.size(); ++place) {
        const Metric metric = scene.selection.catalogue().series[lane.series[place]].metric;
        const QColor colour = seriesColour(metric, place, theme);
        Layer mean{QList<double>(width, qQNaN()), colour, place == 0 || isStacked(metric)};
        Layer peak{mean.values, withAlpha(colour, 0.4F), true};
        for (int column = 0; column < width; ++column) {
            const Reading reading = readingAt(scene, lane.series[place], scene.axis.left() + column);
            if (reading.count == 0)
                continue;
            const double base = isStacked(metric) ? stackTop[column] : 0;
            mean.values[column] = base + static_cast<double>(reading.value);
            if (reading.greatest - reading.value > leastPeak)
                peak.values[column] = base + static_cast<double>(reading.greatest);
            if (isStacked(metric))
                stackTop[column] = mean.values[column];
        }
        // Each stacked area reaches down to the axis, so the upper ones go behind.
        if (metric == Metric::EuIdle || metric == Metric::SmIdle) {
            peaks.insert(peaks.begin(), mean);
            continue;
        }
        peaks.push_back(peak);
        if (mean.isFilled)
            areas.insert(areas.begin(), mean);
        else
            lines.push_back(mean);
    }
    peaks.insert(peaks.end(), areas.begin(), areas.end());
    peaks.insert(peaks.end(), lines.begin(), lines.end());
    return peaks;
}

std::int64_t scaleOf(const Catalogue& catalogue, const Lane& lane)
{
    if (infoOf(catalogue.series[lane.series.front()].metric).unit == Unit::PartsPerMillion)
        return wire::wholeShare;
    std::int64_t greatest = 1;
    for (const SeriesId series : lane.series)
        greatest = std::max(greatest, catalogue.series[series].greatest);
    return greatest;
}

std::vector<Key> keysOf(const TimelineScene& scene, const Lane& lane, const Theme& theme)
{
    std::vector<Key> keys;
    for (const SeriesId series : lane.series) {
        const Metric metric = scene.selection.catalogue().series[series].metric;
        const Reading reading =
            scene.pointerX ? readingAt(scene, series, static_cast<int>(*scene.pointerX)) : Reading();
        keys.push_back(
            {seriesColour(metric, keys.size(), theme), infoOf(metric).name.translated(), readingText(metric, reading)});
    }
    return keys;
}

QString explanationOf(const Catalogue& catalogue, const Lane& lane)
{
    QStringList lines;
    for (const SeriesId series : lane.series) {
        const MetricInfo& info = infoOf(catalogue.series[series].metric);
        lines << info.name.translated() + ": " + info.explanation.translated();
    }
    const Channel& channel = catalogue.channels[catalogue.series[lane.series.front()].channel];
    lines << Text::tr("Source: %1. %2").arg(channel.source, (channel.note + ' ' + channel.problem).trimmed());
    return lines.join('\n');
}

} // namespace queuescope
