#include "collector/replay/tracing/launch_trace.h"

#include "collector/format/require.h"
#include "collector/os/files.h"
#include "collector/replay/common/outputs.h"
#include "collector/replay/simd/simd_model.h"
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

struct TracedRun {
    std::vector<std::uint64_t> words;
    bool hasOtherOutput = false;
};

TracedRun runSample(const CapturedLaunch& launch, const std::string& folder, const TraceHeader& sample)
{
    TracedRun run{std::vector<std::uint64_t>(traceWordsOf(sample, shapeOf(launch)))};
    const std::size_t bytes = run.words.size() * sizeof(std::uint64_t);
    const std::unique_ptr<Replay> replay =
        runExtended(launch, folder, {reinterpret_cast<const char*>(&sample), sizeof sample}, bytes);
    const auto added = static_cast<std::uint32_t>(launch.memories.size());
    replay->contentsOf(added).copy(reinterpret_cast<char*>(run.words.data()), bytes);
    for (std::uint32_t memory = 0; memory < added && !run.hasOtherOutput; ++memory) {
        const std::string expected = os::contentsOf(expectedFileOf(folder, memory));
        run.hasOtherOutput = compareOutputs(expected, replay->contentsOf(memory)) == ReplayOutput::Different;
    }
    return run;
}

/// Tracing changes the order in which work items reach an atomic, which an output such as a list can show.
bool hasAtomics(const KernelTrace& trace)
{
    return std::ranges::any_of(trace.sites, [](const ModelledSite& one) { return isAtomic(one.site.kind); });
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
    TracedRun run = runSample(launch, folder, sample);
    if (const std::uint64_t events = logsIn(run.words, sample, shape).mostEvents; events > sample.capacity) {
        sample = sampleOf(shape, events + events / 8);
        run = runSample(launch, folder, sample);
    }
    const SampleLogs logs = logsIn(run.words, sample, shape);
    trace.groups = sample.groups;
    const GroupShape group{lanes.groupSize.front(), lanes.groupSize.size() > 1 ? lanes.groupSize[1] : 1};
    trace.sites = modelledSites(logs.groups, group, trace.width, program.sites);
    require(!trace.sites.empty(), "its traced copy logged nothing");
    require(!run.hasOtherOutput || request.outputVaries || hasAtomics(trace), "its traced copy gave other results");
    trace.files = std::move(program.files);
    if (logs.mostEvents > sample.capacity) {
        const std::string all =
            logs.mostEvents > mostEventsOfItem ? "over a million" : "up to " + std::to_string(logs.mostEvents);
        trace.problem = "only the first " + std::to_string(sample.capacity) + " of a work item's " + all +
                        " steps fitted in the trace";
    }
    return trace;
} catch (const std::exception& error) {
    return {.problem = error.what()};
}

} // namespace queuescope::replay
