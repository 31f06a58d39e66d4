#include "model/reports/versions/kernel_version.h"

#include "model/limits/kernel_lines.h"
#include "model/query/captured_time.h"
#include "model/reports/comparison/comparison_sides.h"
#include "model/reports/versions/replayed_times.h"
#include "model/totals/command_groups.h"
#include "model/totals/kernel_columns.h"

#include <cmath>

namespace queuescope {
namespace {

/// Returns a group for each work size and device. Those that were analysed come first, and then the longest.
std::vector<CommandGroup> workSizesOf(Query query, const QString& kernel)
{
    const Catalogue& catalogue = query.catalogue();
    const std::vector<NamedKernel> kernels = namedKernels(query);
    query.filter.tasks = {findKernel(kernels, kernel).tasks};
    query.isPreview = true;
    std::vector<CommandGroup> groups = groupCommands(query, CommandGrouping::Task);
    std::stable_partition(groups.begin(), groups.end(), [&](const CommandGroup& group) {
        return std::ranges::any_of(catalogue.analysedKernels, [&](const AnalysedKernel& analysed) {
            return group.tasks.contains(analysed.task) && analysisAppliesTo(catalogue, analysed, group);
        });
    });
    return groups;
}

/// Returns the first of the groups that has this global size, or null.
const CommandGroup* groupOfSize(const Catalogue& catalogue, const std::vector<CommandGroup>& groups,
                                const QString& size)
{
    const auto found =
        std::ranges::find(groups, size, [&](const CommandGroup& one) { return catalogue.tasks[one.task].globalSize; });
    return found == groups.end() ? nullptr : &*found;
}

void addLaunchTime(KernelVersion& version, const Query& query)
{
    for (const auto& [key, side] : sidesOf(query, {Compared::Kernel}).sides) {
        version.launches = side.count;
        version.launchTime = side.median;
        if (side.error)
            version.error = *side.error / static_cast<double>(side.count);
    }
}

/// The median of three launches or more is proof against a slow one.
void replaceHeldUpTime(KernelVersion& version, const CommandGroup& group)
{
    for (const AnalysedKernel& kernel : version.catalogue().analysedKernels) {
        const bool wasReplayed = kernel.output != wire::ReplayOutput::Failed && group.tasks.contains(kernel.task);
        if (version.launches < 3 && wasReplayed && wasHeldUp(kernel)) {
            version.launchTime = kernel.replayTime;
            version.wasHeldUp = true;
        }
    }
}

/// Returns the CPU time in the kernel's lines, which stands for device time on a CPU device.
DeviceLines sampledLinesOf(const Query& query)
{
    DeviceLines lines;
    for (const auto& [line, cost] : lineCostsOf(query)) {
        if (cost.self > 0)
            lines[line].ofReason.back() = cost.self;
    }
    const bool hasLines = std::ranges::any_of(lines, [](const auto& entry) { return bool(entry.first.first); });
    return hasLines ? lines : DeviceLines();
}

void addLineTimes(KernelVersion& version, const Query& query, bool prefersSamples)
{
    const DeviceLines ofDevice = deviceLinesOf(query);
    DeviceLines lines = prefersSamples || ofDevice.empty() ? sampledLinesOf(query) : DeviceLines();
    const bool isOfCpu = !lines.empty();
    if (!isOfCpu)
        lines = ofDevice;
    Nanoseconds total = 0;
    for (const auto& entry : lines)
        total += entry.second.total();
    if (total == 0 || !version.launchTime)
        return;
    if (isOfCpu) {
        version.cpuSamples = 0;
        query.forEachSample([&](ThreadId, const Sample&) { ++*version.cpuSamples; });
    }
    const DeviceTime& any = lines.begin()->second;
    version.method = isOfCpu ? label("CPU samples") : nameOf(any.method);
    version.hasStalls = !isOfCpu && any.hasReasons();
    version.whole.time.emplace();
    const double scale = static_cast<double>(*version.launchTime) / static_cast<double>(total);
    for (auto& [line, time] : lines) {
        for (std::size_t reason = 0; reason < wire::stallReasonCount; ++reason) {
            time.ofReason[reason] = std::llround(static_cast<double>(time.ofReason[reason]) * scale);
            version.whole.time->ofReason[reason] += time.ofReason[reason];
        }
        version.lines[line].time = time;
    }
}

void addLinePatterns(KernelVersion& version, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    for (const auto& [line, patterns] : linePatternsOf(query)) {
        version.lines[line].patterns = patterns;
        for (const TracedSite* site : patterns.sites()) {
            version.whole.patterns.add(*site, catalogue);
            version.modelledWidth = catalogue.analysedKernels[site->kernel].modelledWidth;
        }
    }
}

void addLineCounts(KernelVersion& version, const Query& query)
{
    const std::int64_t launches = countedLaunchesOf(query.catalogue(), version.task, version.device);
    if (launches <= 0)
        return;
    Counts& whole = version.whole.counts.emplace();
    for (auto [line, counts] : lineCountsOf(query)) {
        for (std::size_t number = 0; number < wire::countKindCount; ++number) {
            const auto kind = static_cast<wire::CountKind>(number);
            counts[kind] = (counts[kind] + launches / 2) / launches;
            whole[kind] += counts[kind];
        }
        version.lines[line].counts = counts;
    }
}

Table resourceRowOf(const KernelVersion& version)
{
    std::vector<ColumnOf<TaskOnDevice>> columns;
    for (const auto columnsOf : {resourceColumns, registerColumns, occupancyColumns})
        std::ranges::copy(columnsOf(version.result), std::back_inserter(columns));
    return {std::vector<TaskOnDevice>{{version.task, version.device}}, columns};
}

Query narrowedTo(Query query, const CommandGroup& group)
{
    query.filter.tasks = {group.tasks};
    query.filter.devices = Choice<DeviceId>::of(query.catalogue().queues[group.queue].device);
    query.function.clear();
    return query;
}

void addRoofline(KernelVersion& version, const Query& query)
{
    std::vector<RooflinePoint> points = rooflineOf(query);
    if (!points.empty()) {
        if (version.spreadOfReplay)
            points.front().setLaunchTime(*version.launchTime, query.catalogue());
        version.point = points.front();
    }
    version.roofline = tableOfPoints(std::move(points), query.result);
}

KernelVersion versionOf(const Query& run, const QString& name, const CommandGroup& group, const CommandGroup& mainGroup,
                        bool prefersSamples, const std::optional<ReplayedTime>& replayed)
{
    KernelVersion version{run.result, name, group.task, run.catalogue().queues[group.queue].device};
    const Query query = narrowedTo(run, group);
    version.hasApproximateTimes = group.observedCount > 0;
    addLaunchTime(version, query);
    if (replayed) {
        version.launchTime = replayed->median;
        version.spreadOfReplay = replayed->spread;
    } else {
        replaceHeldUpTime(version, group);
    }
    addLineTimes(version, query, prefersSamples);
    addLinePatterns(version, query);
    addLineCounts(version, query);
    // An analysis counts only one work size. Its rates still compare with another's, unlike its counts.
    addRoofline(version, version.whole.counts ? query : narrowedTo(run, mainGroup));
    version.resources = resourceRowOf(version);
    return version;
}

} // namespace

std::pair<KernelVersion, KernelVersion> versionsOf(const Query& a, const Query& b, const KernelPair& pair)
{
    const std::vector<CommandGroup> sizesOfA = workSizesOf(a, pair.a);
    const std::vector<CommandGroup> sizesOfB = workSizesOf(b, pair.b);
    const CommandGroup* ofA = &sizesOfA.at(0);
    const CommandGroup* ofB = &sizesOfB.at(0);
    std::optional<ReplayedTime> replayOfA;
    std::optional<ReplayedTime> replayOfB;
    if (const auto replayed = replayedTimesOf(a.catalogue(), *ofA, b.catalogue(), *ofB))
        std::tie(replayOfA, replayOfB) = *replayed;
    else if (const CommandGroup* likeB =
                 groupOfSize(a.catalogue(), sizesOfA, b.catalogue().tasks[ofB->task].globalSize))
        ofA = likeB;
    else if (const CommandGroup* likeA =
                 groupOfSize(b.catalogue(), sizesOfB, a.catalogue().tasks[ofA->task].globalSize))
        ofB = likeA;
    // Lines compare best if both versions time them in the same way.
    const bool prefersSamples = prefersCpuSamples(a.catalogue(), *ofA) && prefersCpuSamples(b.catalogue(), *ofB);
    return {versionOf(a, pair.a, *ofA, sizesOfA.front(), prefersSamples, replayOfA),
            versionOf(b, pair.b, *ofB, sizesOfB.front(), prefersSamples, replayOfB)};
}

} // namespace queuescope
