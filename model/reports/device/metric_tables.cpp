#include "model/reports/device/metric_tables.h"

#include "model/store/catalogue/readings.h"
#include "model/table/names.h"
#include "model/totals/command_groups.h"
#include "model/totals/run_outcome.h"
#include "model/totals/series.h"

namespace queuescope {
namespace {

struct ReadingRow {
    const Series* series;
    TimeRange span;
    std::int64_t value;
};

struct SeriesRow {
    const Series* series;
    Reading overall;
    Reading whileBusy;
};

std::vector<DeviceId> chosenDevices(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::vector<DeviceId> chosen;
    for (const Device& device : catalogue.devices) {
        const DeviceId id = catalogue.devices.idOf(device);
        const bool hasChosenQueue =
            std::any_of(catalogue.queues.begin(), catalogue.queues.end(), [&](const Queue& queue) {
                return queue.device == id && query.filter.queues.admits(catalogue.queues.idOf(queue));
            });
        if (query.filter.devices.admits(id) && (!query.filter.queues || hasChosenQueue))
            chosen.push_back(id);
    }
    return chosen;
}

std::vector<TimeRange> busySpans(const Query& query, DeviceId device)
{
    std::vector<TimeRange> spans;
    for (const Track& track : query.catalogue().tracks) {
        if (track.kind != TrackKind::DeviceBusy || track.device != device)
            continue;
        for (const ChunkId chunk : query.result->chunks(query.catalogue().tracks.idOf(track), query.filter.range())) {
            query.job.throwIfCancelled();
            query.result->scan<Bar>(chunk,
                                    [&](const Bar& bar) { spans.push_back(bar.span.clippedTo(query.filter.range())); });
        }
    }
    return spans;
}

template <typename Row>
struct SeriesColumns {
    ResultPointer result;

    [[nodiscard]] ColumnOf<Row> device() const
    {
        return {{label("Device")}, [result = result](const Row& row) {
                    return nameOf(result->catalogue(), result->catalogue().deviceOf(*row.series));
                }};
    }
    [[nodiscard]] static ColumnOf<Row> metric()
    {
        return {{label("Metric")}, [](const Row& row) { return infoOf(row.series->metric).name; }};
    }
    [[nodiscard]] static ColumnOf<Row> unit()
    {
        return {{label("Unit"), ColumnStyle::Text, label("Of the numbers in CSV and JSON."), true},
                [](const Row& row) { return exactUnit(asMetric(row.series->metric, 0)); }};
    }
    [[nodiscard]] ColumnOf<Row> source() const
    {
        return {{label("Source")},
                [result = result](const Row& row) { return result->catalogue().channels[row.series->channel].source; }};
    }
};

ColumnOf<SeriesRow> overall(const Column& column, std::int64_t Reading::*member)
{
    return {column, [member](const SeriesRow& row) {
                return row.overall.count > 0 ? asMetric(row.series->metric, row.overall.*member)
                                             : Blank{label("Nothing was measured in this time.")};
            }};
}

} // namespace

Table readingTable(const Query& query)
{
    std::vector<std::pair<const Series*, ChunkId>> pages;
    for (const DeviceId device : chosenDevices(query)) {
        for (const Series* series : seriesOf(query.catalogue(), device)) {
            for (const ChunkId chunk : query.result->chunks(series->track, query.filter.range()))
                pages.emplace_back(series, chunk);
        }
    }
    const auto load = [pages, result = query.result, range = query.filter.range()](std::size_t page) {
        std::vector<ReadingRow> rows;
        forEachOverlapping(*result->events<Reading>(pages[page].second, Caching::Once), range,
                           [&](const Reading& reading) {
                               rows.push_back({pages[page].first, reading.span, reading.value});
                           });
        return rows;
    };
    std::vector<std::size_t> counts;
    for (const auto& page : pages) {
        const Chunk& chunk = query.catalogue().chunks[page.second];
        counts.push_back(query.filter.range().contains(chunk.span()) ? chunk.eventCount : load(counts.size()).size());
    }

    const SeriesColumns<ReadingRow> shared{query.result};
    const std::vector<ColumnOf<ReadingRow>> columns{
        shared.device(),
        shared.metric(),
        {{label("Start"), ColumnStyle::Number}, [](const ReadingRow& row) { return asInstant(row.span.start); }},
        {{label("End"), ColumnStyle::Number}, [](const ReadingRow& row) { return asInstant(row.span.end); }},
        {{label("Value"), ColumnStyle::Number},
         [](const ReadingRow& row) { return asMetric(row.series->metric, row.value); }},
        shared.unit(),
        shared.source()};
    return {RowSource::paged<ReadingRow>(counts, load), columns,
            [](const ReadingRow& row) { return Link{.filter = {.time = row.span}}; }};
}

Table seriesTable(const Query& query)
{
    std::vector<SeriesRow> rows;
    for (const DeviceId device : chosenDevices(query)) {
        const std::vector<TimeRange> busy = busySpans(query, device);
        for (const Series* series : seriesOf(query.catalogue(), device)) {
            query.job.throwIfCancelled();
            rows.push_back({series, averageIn(*query.result, *series, query.filter.range()),
                            series->isSampled() ? averageDuring(*query.result, *series, busy) : Reading()});
        }
    }
    const SeriesColumns<SeriesRow> shared{query.result};
    const std::vector<ColumnOf<SeriesRow>> columns{
        shared.metric(),
        overall({label("Average"), ColumnStyle::Number, label("Over all the time that was measured.")},
                &Reading::value),
        {{label("While Busy"), ColumnStyle::Number,
          label("The average of the samples that the program's commands filled.")},
         [](const SeriesRow& row) -> Value {
             if (!row.series->isSampled())
                 return Blank{label("It follows from the commands, and has no samples.")};
             if (row.whileBusy.count == 0)
                 return Blank{label("The program's commands filled no sample.")};
             return asMetric(row.series->metric, row.whileBusy.value);
         }},
        overall({label("Minimum"), ColumnStyle::Number}, &Reading::least),
        overall({label("Maximum"), ColumnStyle::Number}, &Reading::greatest),
        {{label("Reading Count"), ColumnStyle::Number},
         [](const SeriesRow& row) { return asCount(row.overall.count); }},
        shared.unit(),
        shared.source(),
        shared.device(),
        {{label("Meaning"), ColumnStyle::Text, {}, true},
         [](const SeriesRow& row) { return infoOf(row.series->metric).explanation; }}};
    return {std::move(rows), columns, [result = query.result](const SeriesRow& row) {
                return Link{.filter = {.devices = Choice<DeviceId>::of(result->catalogue().deviceOf(*row.series))}};
            }};
}

Table channelTable(const Query& query)
{
    using Row = const Channel*;
    const ResultPointer result = query.result;
    std::vector<Row> rows;
    for (const DeviceId device : chosenDevices(query)) {
        for (const Channel& channel : query.catalogue().channels) {
            if (channel.device == device)
                rows.push_back(&channel);
        }
    }
    const std::vector<ColumnOf<Row>> columns{
        {{label("Source")}, [](Row row) { return row->source; }},
        {{label("Device")}, [result](Row row) { return nameOf(result->catalogue(), row->device); }},
        {{label("Problem")},
         [result](Row row) { return orBlank(problemOf(result->catalogue(), *row), label("None.")); }},
        {{label("Note")}, [](Row row) { return row->note; }}};
    return {std::move(rows), columns};
}

QString whyNoMetrics(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (!catalogue.series.empty())
        return {};
    if (const QString reason = whyNoCommands(result); catalogue.hasTrace() && !reason.isEmpty())
        return reason;
    return Text::tr(
        "No metrics were recorded. Collect with gpu-hotspots, or with Device usage on (-knob enable-gpu-usage=true); "
        "'queuescope-cl -self-check' says what this machine can measure.");
}

} // namespace queuescope
