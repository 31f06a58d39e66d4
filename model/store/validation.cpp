#include "model/store/validation.h"

#include "model/store/catalogue/events.h"

namespace queuescope {

namespace {

template <typename Kind>
bool isUpTo(Kind kind, Kind last)
{
    return static_cast<std::uint32_t>(kind) <= static_cast<std::uint32_t>(last);
}

template <typename Entity>
bool all(const Entities<Entity>& entities, auto isValid)
{
    return std::all_of(entities.begin(), entities.end(), isValid);
}

/// Returns true if every entity's parent comes before it, which rules out cycles, and no chain exceeds deepestStack.
template <typename Entity>
bool isShallowTree(const Entities<Entity>& entities, Id<Entity> Entity::*parent)
{
    std::vector<std::size_t> depths{0};
    return all(entities, [&](const Entity& entity) {
        const std::size_t above = (entity.*parent).number;
        if (above >= depths.size())
            return false;
        depths.push_back(depths[above] + 1);
        return depths.back() <= deepestStack;
    });
}

bool hasItsOwner(const Track& track)
{
    if (static_cast<std::size_t>(track.kind) >= trackTypes.size())
        return false;
    const TrackOwner owner = typeOf(track).owner;
    return bool(track.thread) == (owner == TrackOwner::Thread) && bool(track.queue) == (owner == TrackOwner::Queue) &&
           bool(track.process) == (owner == TrackOwner::Process) && (track.device || owner != TrackOwner::Device) &&
           (track.name || track.kind != TrackKind::Counter);
}

} // namespace

bool arePossible(const wire::SiteFigures& figures)
{
    const auto isCount = [](std::int64_t count) { return count >= 0 && count < std::int64_t{1} << 40; };
    return figures.groupRuns > 0 && figures.laneRuns >= figures.groupRuns && figures.cost >= figures.leastCost &&
           std::ranges::all_of(std::array{figures.laneRuns, figures.leastCost, figures.cost, figures.splits,
                                          figures.idleRuns, figures.itemAddresses, figures.groupAddresses,
                                          figures.sampleAddresses},
                               isCount);
}

const char* invalidTable(const Catalogue& catalogue)
{
    const auto isSpan = [](const auto& span) {
        return span.start <= span.end && TimeRange::all().contains({span.start, span.end});
    };
    std::vector<Nanoseconds> trackEnds(catalogue.tracks.size() + 1, TimeRange::all().start);
    const auto isValidNextChunk = [&](const Chunk& chunk) {
        if (!isSpan(chunk) || chunk.eventCount > eventsPerChunk)
            return false;
        const Nanoseconds previousEnd = std::exchange(trackEnds[chunk.track.number], chunk.end);
        return previousEnd <= chunk.start;
    };
    std::optional<Nanoseconds> periodEnd;
    const auto isValidNextPeriod = [&](const Period& period) {
        if (!isSpan(period))
            return false;
        const Nanoseconds previousEnd = periodEnd.value_or(period.start);
        periodEnd = period.end;
        return previousEnd == period.start;
    };
    const std::pair<const char*, bool> tables[]{
        {"facts", isSpan(catalogue.span())},
        {"devices", isShallowTree(catalogue.devices, &Device::parent)},
        {"buffers", isShallowTree(catalogue.buffers, &Buffer::parent)},
        {"stacks", isShallowTree(catalogue.stacks, &Stack::caller)},
        {"queues", all(catalogue.queues,
                       [](const Queue& queue) {
                           return isUpTo(queue.role, QueueRole::BufferCreation) &&
                                  isUpTo(queue.timingFlaw, TimingFlaw::ReusedEvents);
                       })},
        {"functions", all(catalogue.functions,
                          [](const ApiFunction& function) {
                              return isUpTo(function.role, wire::lastFunctionRole) &&
                                     isUpTo(function.object, wire::lastObjectKind);
                          })},
        {"tracks", all(catalogue.tracks, hasItsOwner)},
        {"tasks", all(catalogue.tasks, [](const Task& task) { return isUpTo(task.activity, Activity::UnknownCopy); })},
        {"chunks", all(catalogue.chunks, isValidNextChunk)},
        {"periods", all(catalogue.periods, isValidNextPeriod)},
        {"series", all(catalogue.series,
                       [&](const Series& series) {
                           return static_cast<std::size_t>(series.metric) < wire::metricCount &&
                                  catalogue.tracks[series.track].kind == TrackKind::Readings;
                       })},
        {"line_counts",
         all(catalogue.lineCounts,
             [](const LineCount& count) { return static_cast<std::size_t>(count.kind) < wire::countKindCount; })},
        {"analysed_kernels", all(catalogue.analysedKernels,
                                 [](const AnalysedKernel& kernel) {
                                     return kernel.output <= wire::ReplayOutput::Failed &&
                                            kernel.method <= wire::LineMethod::Clocks;
                                 })},
        {"line_samples", all(catalogue.lineSamples,
                             [](const LineSamples& samples) {
                                 return samples.reason <= wire::StallReason::Other && samples.count >= 0;
                             })},
        {"kernel_arguments",
         all(catalogue.kernelArguments,
             [](const KernelArgument& argument) { return argument.kind <= wire::ArgumentKind::Sampler; })},
        {"traced_sites", all(catalogue.tracedSites,
                             [&](const TracedSite& site) {
                                 return site.kind <= wire::lastSiteKind && arePossible(site) &&
                                        catalogue.analysedKernels[site.kernel].modelledWidth > 0;
                             })},
        {"roofs", all(catalogue.roofs,
                      [](const Roof& roof) { return static_cast<std::size_t>(roof.kind) < wire::roofKindCount; })}};
    for (const auto& [name, isValid] : tables) {
        if (!isValid)
            return name;
    }
    return nullptr;
}

} // namespace queuescope
