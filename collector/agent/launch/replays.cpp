#include "collector/agent/launch/replays.h"

#include "collector/agent/launch/helpers.h"
#include "collector/agent/session/libraries.h"
#include "collector/format/hex.h"
#include "collector/format/kernel_analysis.h"
#include "collector/format/text_parts.h"
#include "collector/ipc/rewriting.h"

#include <sys/stat.h>

namespace queuescope::agent {

using namespace wire;
namespace fs = std::filesystem;

namespace {

enum class ReplayKind { Plain, Instrumented };

KernelAnalysis replay(const WantedLaunch& wanted, const CapturedLaunch& launch, ReplayKind kind, Recording& recording)
{
    const fs::path answer = fs::path(wanted.folder) / analysisName;
    std::error_code isAbsent;
    fs::remove(answer, isAbsent);
    const std::vector<std::string> device =
        partsOf(os::contentsOf(recording.session().folder() / usedDeviceName(launch.device)), '\0');
    if (!device.empty() && !recording.controller().isAskedToStop()) {
        // The helper builds the kernel twice, and launches it a few times.
        const auto seconds = static_cast<unsigned>(300 + 30 * wanted.durationNs / 1'000'000'000);
        HelperRun run{replayHelper, wanted.folder, {device.begin() + 1, device.end()}, seconds};
        run.isTraced = kind == ReplayKind::Instrumented;
        if (run.isTraced)
            run.environment.push_back(std::string(verifyOnlyVariable) + "=1");
        runHelper(run, recording);
    }
    const char* problem = recording.controller().isAskedToStop() ? "the collection was stopped before its replay ended"
                                                                 : "its replay crashed or hung";
    return unpacked<KernelAnalysis>(os::contentsOf(answer)).value_or(KernelAnalysis{.problem = problem});
}

std::optional<CapturedLaunch> captureOf(const WantedLaunch& wanted)
{
    return unpacked<CapturedLaunch>(os::contentsOf(fs::path(wanted.folder) / capturedLaunchName));
}

KernelAnalysis analysisOf(const WantedLaunch& wanted, Recording& recording)
{
    const std::optional<CapturedLaunch> launch = captureOf(wanted);
    if (!launch && recording.controller().isAskedToStop())
        return {.problem = "the collection was stopped before it was captured"};
    if (!launch && fs::exists(wanted.folder))
        return {.problem = "its capture was cut short, or the disk is full"};
    if (!launch)
        return {.problem = "the second run made fewer than " + std::to_string(wanted.numberByName) + " launches of it"};
    KernelAnalysis analysis = launch->problem.empty() ? replay(wanted, *launch, ReplayKind::Plain, recording)
                                                      : KernelAnalysis{.problem = launch->problem};
    analysis.launch = summaryOf(*launch);
    return analysis;
}

bool needsInstrumenting(const KernelAnalysis& analysis)
{
    return analysis.output != ReplayOutput::Failed && analysis.samples.empty();
}

/// Replays the kernels that could not be sampled under the collector, which gives them clocks or else counters.
void replayInstrumented(std::vector<KernelAnalysis>& analyses, Recording& recording)
{
    const os::FileDescriptor rewriter = startRewriter(recording.session().folder());
    recording.startOver();
    Control& control = recording.control();
    control.onlyPid = getpid(); // Processes that the program has left behind must keep their own kernels.
    control.wantsCaptures = false;
    control.wantsCounts = true;
    control.wantsClocks = true;
    for (KernelAnalysis& analysis : analyses) {
        const std::optional<CapturedLaunch> launch =
            needsInstrumenting(analysis) ? captureOf(analysis.wanted) : std::nullopt;
        if (!launch)
            continue;
        const KernelAnalysis second = replay(analysis.wanted, *launch, ReplayKind::Instrumented, recording);
        analysis.instrumentedOutput = second.output;
        analysis.instrumentedNs = second.replayNs;
        analysis.instrumentedPid = control.onlyPid;
    }
}

void record(const KernelAnalysis& analysis, StreamWriter& stream)
{
    std::string bytes = packed(analysis);
    if (4 * bytes.size() > maxBlockBytes)
        bytes = packed(KernelAnalysis{.wanted = analysis.wanted, .problem = "its source has more than 4 MiB"});
    stream.writeFact(AgentFact::KernelAnalysis,
                     hexOf({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}));
}

} // namespace

std::vector<WantedLaunch> prepareCaptures(const CollectionOptions& options, Recording& recording,
                                          std::chrono::nanoseconds timedLength)
{
    const std::vector<std::string> patterns = partsOf(options.knobs[knob::tasksOfInterest], ',');
    std::function<bool(const std::string&)> isChosen;
    if (!patterns.empty())
        isChosen = [&](const std::string& kernel) { return matchesKernel(patterns, kernel); };
    std::vector<WantedLaunch> launches = recording.takeLaunchTally().typicalLaunches(isChosen);
    if (launches.empty())
        return {};
    // A capture holds the user's data, so nobody else may read it.
    const fs::path captures = fs::absolute(options.resultFolder) / capturesFolderName;
    if (mkdir(captures.c_str(), 0700) != 0)
        throw systemError("Cannot make " + inQuotes(captures));
    for (std::size_t index = 0; index < launches.size(); ++index) {
        launches[index].folder = captures / std::to_string(index + 1);
        launches[index].patienceNs = (std::chrono::seconds(5) + 2 * timedLength).count();
    }
    if (!os::publishFile(recording.session().folder() / wantedLaunchesName, packed(launches)))
        throw systemError("Cannot write to " + inQuotes(recording.session().folder()));
    return launches;
}

void recordReplays(const std::vector<WantedLaunch>& launches, Recording& recording, StreamWriter& stream)
{
    std::vector<KernelAnalysis> analyses;
    for (const WantedLaunch& wanted : launches)
        analyses.emplace_back(analysisOf(wanted, recording)).wanted = wanted;
    if (std::ranges::any_of(analyses, needsInstrumenting))
        replayInstrumented(analyses, recording);
    for (const KernelAnalysis& analysis : analyses)
        record(analysis, stream);
}

} // namespace queuescope::agent
