#include "views/timeline/lanes/device_lanes.h"

#include "model/table/names.h"
#include "model/totals/series.h"

namespace queuescope {

namespace {

QString noteOnOrder(const Catalogue& catalogue, const Queue& queue)
{
    if (queue.hasApproximateTimes())
        return Text::tr("approximate");
    if (queue.isOutOfOrder)
        return Text::tr("out of order");
    return catalogue.wasImported() ? QString() : Text::tr("in order");
}

/// Returns the device's series, without one that would only repeat its stack.
std::vector<const Series*> plottedSeriesOf(const Catalogue& catalogue, DeviceId device)
{
    std::vector<const Series*> all = seriesOf(catalogue, device);
    // SM Active is the top of the stalled share. It is plotted only after a problem, as it may then outlast the stack.
    const auto isOf = [](wire::Metric metric) {
        return [metric](const Series* series) { return series->metric == metric; };
    };
    if (const auto stalled = std::ranges::find_if(all, isOf(wire::Metric::SmStalled));
        stalled != all.end() && catalogue.channels[(*stalled)->channel].problem.isEmpty())
        std::erase_if(all, isOf(wire::Metric::SmActive));
    return all;
}

/// Returns the graph lanes of a device, in the order of the Graph enumeration.
std::vector<Lane> graphsOf(const Catalogue& catalogue, DeviceId device)
{
    std::map<std::pair<Graph, ChannelId>, Lane> lanes;
    for (const Series* series : plottedSeriesOf(catalogue, device)) {
        const MetricInfo& info = infoOf(series->metric);
        if (info.graph == Graph::None)
            continue;
        const bool isFirst = lanes.empty();
        const Lane blank{.kind = Lane::Kind::Graph,
                         .title = info.name.translated(),
                         .note = catalogue.channels[series->channel].source,
                         .isLeadingGraph = isFirst && series->isSampled(),
                         .hasLongKeys = info.graph == Graph::MemoryTraffic};
        Lane& lane = lanes.try_emplace({info.graph, series->channel}, blank).first->second;
        lane.series.push_back(catalogue.series.idOf(*series));
        if (lane.series.size() > 1)
            lane.title = titleOf(info.graph).translated();
    }
    std::vector<Lane> ordered;
    for (auto& entry : lanes)
        ordered.push_back(std::move(entry.second));
    return ordered;
}

/// Adds the graphs other than the leading one. More than a few would push the threads off the screen, so they fold.
void addLesserGraphs(std::vector<Lane>& lanes, std::vector<Lane> graphs)
{
    constexpr std::size_t mostUnfolded = 2;
    std::erase_if(graphs, std::mem_fn(&Lane::isLeadingGraph));
    if (graphs.size() > mostUnfolded) {
        QStringList titles;
        for (Lane& graph : graphs) {
            graph.isInFold = true;
            titles << graph.title;
        }
        lanes.push_back({.kind = Lane::Kind::Fold,
                         .title = Text::tr("%1 more graphs").arg(graphs.size()),
                         .note = titles.join(", "),
                         .isCollapsed = true});
    }
    lanes.insert(lanes.end(), graphs.begin(), graphs.end());
}

} // namespace

Lane laneOfQueue(const Catalogue& catalogue, TrackIndex& tracks, QueueId id)
{
    const Queue& queue = catalogue.queues[id];
    QString note = noteOnOrder(catalogue, queue);
    const bool hasCompany = std::any_of(catalogue.queues.begin(), catalogue.queues.end(),
                                        [&](const Queue& other) { return other.process != queue.process; });
    if (catalogue.processes[queue.process].rank)
        note = nameOf(catalogue, queue.device);
    else if (hasCompany)
        note = Text::tr("pid %1, %2").arg(catalogue.processes[queue.process].pid).arg(note);
    return {Lane::Kind::Queue,      nameOf(catalogue, id),  note, {.queues = Choice<QueueId>::of(id)},
            tracks.queues[id].rows, tracks.queues[id].marks};
}

void addDevices(std::vector<Lane>& lanes, const Catalogue& catalogue, TrackIndex& tracks, HostId host,
                bool withAllGraphs)
{
    std::map<DeviceId, std::vector<QueueId>> queues;
    for (const Queue& queue : catalogue.queues) {
        if (!catalogue.hasTrace())
            break;
        std::vector<QueueId>& own = queues[queue.device];
        if (!catalogue.processes[queue.process].rank)
            own.push_back(catalogue.queues.idOf(queue));
    }
    for (const Series& series : catalogue.series)
        queues.try_emplace(catalogue.deviceOf(series));
    for (const auto& [device, own] : queues) {
        if (catalogue.devices[device].host != host)
            continue;
        const std::vector<Lane> graphs = graphsOf(catalogue, device);
        lanes.push_back({Lane::Kind::Device,
                         nameOf(catalogue, device),
                         catalogue.hosts.size() > 1 ? catalogue.hosts[host].name
                                                    : labelOf(catalogue.devices[device].kind).translated(),
                         {.devices = Choice<DeviceId>::of(device)},
                         tracks.devices[device].rows});
        std::copy_if(graphs.begin(), graphs.end(), std::back_inserter(lanes), std::mem_fn(&Lane::isLeadingGraph));
        for (const QueueId queue : own)
            lanes.push_back(laneOfQueue(catalogue, tracks, queue));
        if (withAllGraphs)
            addLesserGraphs(lanes, graphs);
    }
}

} // namespace queuescope
