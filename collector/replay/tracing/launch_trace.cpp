#include "collector/replay/tracing/launch_trace.h"

#include "collector/format/require.h"
#include "collector/os/files.h"
#include "collector/replay/common/outputs.h"
#include "collector/replay/simd/address_patterns.h"
#include "collector/replay/tracing/extended_launch.h"
#include "collector/replay/tracing/group_sample.h"
#include "collector/replay/tracing/traced_program.h"

namespace queuescope::replay {

using namespace wire;

namespace {

constexpr std::uint64_t eventsOfShortKernel = 256;
constexpr std::uint32_t widestGroup = 64;

LaunchShape shapeOf(const CapturedLaunch& launch)
{
    LaunchShape shape;
    for (std::size_t dimension = 0; dimension < launch.globalSize.size(); ++dimension) {
        const std::uint64_t size = launch.localSize.at(dimension);
        require(size > 0 && launch.globalSize[dimension] > 0, "it has no work items");
        require(launch.globalSize[dimension] % size == 0, "its work-groups differ in size");
        shape.groups *= launch.globalSize[dimension] / size;
        shape.groupItems *= size;
    }
    shape.groupsInRow = launch.globalSize.at(0) / launch.localSize.at(0);
    return shape;
}

void requireSameOutput(const Replay& replay, const CapturedLaunch& launch, const std::string& folder)
{
    for (std::uint32_t memory = 0; memory < launch.memories.size(); ++memory) {
        const std::string expected = os::contentsOf(expectedFileOf(folder, memory));
        require(compareOutputs(expected, replay.contentsOf(memory)) != ReplayOutput::Different,
                "its traced copy gave other results");
    }
}

std::vector<std::uint64_t> runSample(const CapturedLaunch& launch, const std::string& folder, const TraceHeader& sample,
                                     bool checksOutput)
{
    std::vector<std::uint64_t> words(traceWordsOf(sample, shapeOf(launch)));
    const std::size_t bytes = words.size() * sizeof(std::uint64_t);
    const std::unique_ptr<Replay> replay =
        runExtended(launch, folder, {reinterpret_cast<const char*>(&sample), sizeof sample}, bytes);
    if (checksOutput)
        requireSameOutput(*replay, launch, folder);
    replay->contentsOf(static_cast<std::uint32_t>(launch.memories.size()))
        .copy(reinterpret_cast<char*>(words.data()), bytes);
    return words;
}

std::vector<ModelledSite> modelled(const SampleLogs& logs, const KernelTrace& trace,
                                   const std::vector<TraceSite>& sites)
{
    const GroupShape shape{trace.localSize.front(), trace.localSize.size() > 1 ? trace.localSize[1] : 1};
    std::vector<SiteFigures> figures(sites.size());
    runInLockstep(logs.groups, shape, trace.width, sites, figures);
    findAddressPatterns(logs.groups, shape, sites, figures);
    std::vector<ModelledSite> reached;
    for (std::size_t site = 0; site < sites.size(); ++site) {
        if (figures[site].groupRuns > 0)
            reached.push_back({sites[site], figures[site]});
    }
    require(!reached.empty(), "its traced copy logged nothing");
    return reached;
}

} // namespace

KernelTrace traceOf(CapturedLaunch launch, const std::string& folder, const TraceRequest& request)
try {
    const LaneLayout lanes = replayUnderItsApi(launch, folder)->laneLayout();
    KernelTrace trace{.width = request.width != 0 ? request.width : std::min(lanes.simdWidth, widestGroup),
                      .localSize = lanes.groupSize};
    require(trace.width != 0, "its runtime gives no SIMD width. Set the knob simd-width");
    TracedProgram program = tracedProgramOf(launch, lanes, request.session);
    launch.units = std::move(program.units);
    launch.localSize = lanes.groupSize;
    const LaunchShape shape = shapeOf(launch);

    // The first launch shows how long the logs are. Other groups may have somewhat longer ones.
    TraceHeader sample = sampleOf(shape, eventsOfShortKernel);
    std::vector<std::uint64_t> words = runSample(launch, folder, sample, request.checksOutput);
    if (const std::uint64_t events = logsIn(words, sample, shape).mostEvents; events > sample.capacity) {
        sample = sampleOf(shape, events + events / 8);
        words = runSample(launch, folder, sample, false);
    }
    const SampleLogs logs = logsIn(words, sample, shape);
    trace.groups = sample.groups;
    trace.sites = modelled(logs, trace, program.sites);
    trace.files = std::move(program.files);
    if (logs.mostEvents > sample.capacity) {
        trace.problem = "only the first " + std::to_string(sample.capacity) + " of a work item's up to " +
                        std::to_string(logs.mostEvents) + " steps fitted in the trace";
    }
    return trace;
} catch (const std::exception& error) {
    return {.problem = error.what()};
}

} // namespace queuescope::replay
