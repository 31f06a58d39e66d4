#include "model/totals/series.h"

#include "model/store/catalogue/bars.h"
#include "model/store/catalogue/readings.h"

namespace queuescope {

bool ShownOrder::operator()(wire::Metric one, wire::Metric other) const
{
    const auto placeOf = [](wire::Metric metric) {
        using enum wire::Metric;
        const bool isSmState = metric == SmIssuing || metric == SmStalled || metric == SmIdle;
        return std::tuple(isSmState ? SmActive : metric, !isSmState, metric);
    };
    return placeOf(one) < placeOf(other);
}

std::vector<const Series*> seriesOf(const Catalogue& catalogue, DeviceId device)
{
    std::vector<const Series*> found;
    for (const Series& series : catalogue.series) {
        if (catalogue.deviceOf(series) == device)
            found.push_back(&series);
    }
    std::stable_sort(found.begin(), found.end(), [](const Series* one, const Series* other) {
        if (one->isSampled() != other->isSampled())
            return one->isSampled();
        return ShownOrder()(one->metric, other->metric);
    });
    return found;
}

std::vector<Reading> readingsIn(const Result& result, TrackId track, const TimeRange& range, Nanoseconds resolution)
{
    ReadingReducer reducer(resolution);
    for (const ChunkRun run : result.runsFor(track, range, resolution)) {
        const bool isCoarse = resolution > 0 && result.spanOf(run).length() / summaryParts <= resolution;
        forEachOverlapping(*(isCoarse ? result.summary<Reading>(run) : result.events<Reading>(run.front())), range,
                           [&](const Reading& reading) { reducer.add(reading); });
    }
    return reducer.take();
}

Reading averageIn(const Result& result, const Series& series, const TimeRange& range)
{
    ReadingReducer reducer;
    for (const ChunkId chunk : result.chunks(series.track, range)) {
        const bool isWhole = range.contains(result.catalogue().chunks[chunk].span());
        forEachOverlapping(*(isWhole ? result.summary<Reading>({&chunk, 1}) : result.events<Reading>(chunk)), range,
                           [&](const Reading& reading) {
                               reducer.add(isWhole ? reading
                                                   : Reading::single(reading.span.clippedTo(range), reading.value));
                           });
    }
    return reducer.last();
}

Reading averageDuring(const Result& result, const Series& series, std::span<const TimeRange> spans)
{
    ReadingReducer reducer;
    Reading sample;
    Nanoseconds filled = 0;
    const auto closeSample = [&] {
        if (filled > 0 && static_cast<double>(filled) >= leastCoverage * static_cast<double>(sample.span.length()))
            reducer.add(sample);
        filled = 0;
    };
    for (const TimeRange& span : spans) {
        if (sample.span.contains(span)) { // This is the usual case for short commands, and needs no search.
            filled += span.length();
            continue;
        }
        for (const ChunkId chunk : result.chunks(series.track, span)) {
            forEachOverlapping(*result.events<Reading>(chunk), span, [&](const Reading& reading) {
                if (reading.span != sample.span)
                    closeSample();
                sample = reading;
                filled += span.clippedTo(reading.span).length();
            });
        }
    }
    closeSample();
    return reducer.last();
}

QString problemOf(const Catalogue& catalogue, const Channel& channel)
{
    const bool gaveReadings = std::any_of(catalogue.series.begin(), catalogue.series.end(), [&](const Series& series) {
        return series.channel == catalogue.channels.idOf(channel);
    });
    return gaveReadings || !channel.problem.isEmpty()
               ? channel.problem
               : Text::tr("It gave no readings: the run was too short, or did nothing that this source sees. %1")
                     .arg(channel.note);
}

QString whyNoCounters(const Catalogue& catalogue, DeviceId device)
{
    for (const Series* series : seriesOf(catalogue, device)) {
        if (series->metric == wire::Metric::EuActive || series->metric == wire::Metric::SmActive)
            return {};
    }
    if (catalogue.devices[device].kind == wire::DeviceKind::Cpu)
        return Text::tr("A CPU device has no GPU counters.");
    if (!wantedCounters(catalogue))
        return Text::tr("They were not asked for. Collect with gpu-hotspots, or with GPU counters on (-knob "
                        "gpu-counters-mode=overview).");
    // If any channel gives the device's counters, it is the last one that matches, so the search runs backwards.
    for (auto channel = std::reverse_iterator(catalogue.channels.end()); channel.base() != catalogue.channels.begin();
         ++channel) {
        if (channel->device == device &&
            (channel->source.startsWith("NVML") || channel->source == "Level Zero metrics")) {
            const QString problem = problemOf(catalogue, *channel);
            return problem.isEmpty() ? channel->note : problem;
        }
    }
    return Text::tr("No source of counters knows this device. There are sources for Intel's and NVIDIA's GPUs.");
}

bool wantedCounters(const Catalogue& catalogue)
{
    return catalogue.knobs()[wire::knob::countersMode] != wire::CountersMode::None;
}

} // namespace queuescope
