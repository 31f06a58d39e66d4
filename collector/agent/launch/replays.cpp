#include "collector/agent/launch/replays.h"

#include "collector/agent/launch/helpers.h"
#include "collector/agent/session/libraries.h"
#include "collector/format/hex.h"
#include "collector/format/kernel_analysis.h"
#include "collector/format/text_parts.h"
#include "collector/ipc/kernel_choice.h"
#include "collector/ipc/rewriting.h"

#include <sys/stat.h>

namespace queuescope::agent {

using namespace wire;
namespace fs = std::filesystem;

namespace {

struct ReplayMode {
    std::vector<std::string> variables;
    bool isUnderCollector = false;
};

KernelAnalysis replay(const WantedLaunch& wanted, const CapturedLaunch& launch, const ReplayMode& mode,
                      Recording& recording)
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
        run.isTraced = mode.isUnderCollector;
        // An earlier replay under the collector has overwritten the device's file with its own environment.
        std::erase_if(run.environment,
                      [](const std::string& variable) { return variable.starts_with(verifyOnlyVariable); });
        run.environment.insert(run.environment.end(), mode.variables.begin(), mode.variables.end());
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

std::string whyNoCapture(const WantedLaunch& wanted, Recording& recording)
{
    if (recording.controller().isAskedToStop())
        return "the collection was stopped before it was captured";
    if (fs::exists(wanted.folder))
        return "its capture was cut short, or the disk is full";
    return "the second run made fewer than " + std::to_string(wanted.numberByName) + " launches of it";
}

std::string assignment(const char* variable, const std::string& value = "1")
{
    return variable + ('=' + value);
}

/// Replays the kernel under the collector, with clocks if it has no samples, and with counters.
void addInstrumented(const CapturedLaunch& launch, KernelAnalysis& analysis, Recording& recording)
{
    const ReplayMode mode{.variables = {assignment(verifyOnlyVariable)}, .isUnderCollector = true};
    Control& control = recording.control();
    if (analysis.samples.empty()) {
        control.wantsClocks = true;
        const KernelAnalysis clocked = replay(analysis.wanted, launch, mode, recording);
        analysis.instrumentedOutput = clocked.output;
        analysis.instrumentedNs = clocked.replayNs;
        analysis.instrumentedPid = control.onlyPid;
    }
    control.wantsClocks = false;
    analysis.countedOutput = replay(analysis.wanted, launch, mode, recording).output;
    analysis.countedPid = control.onlyPid;
}

void addTrace(const CapturedLaunch& launch, KernelAnalysis& analysis, int simdWidth, Recording& recording)
{
    ReplayMode mode{{assignment(verifyOnlyVariable), assignment(traceVariable, recording.session().folder()),
                     assignment(simdWidthVariable, std::to_string(simdWidth))}};
    if (analysis.output > ReplayOutput::Close)
        mode.variables.push_back(assignment(outputVariesVariable));
    KernelAnalysis traced = replay(analysis.wanted, launch, mode, recording);
    // A replay that crashed has left the input of its added argument behind.
    std::error_code isAbsent;
    fs::remove(fs::path(analysis.wanted.folder) / inputFileOf(static_cast<std::uint32_t>(launch.memories.size())),
               isAbsent);
    analysis.trace = traced.problem.empty() ? std::move(traced.trace) : KernelTrace{.problem = traced.problem};
}

KernelAnalysis analysisOf(const WantedLaunch& wanted, int simdWidth, Recording& recording)
{
    const std::optional<CapturedLaunch> launch = captureOf(wanted);
    if (!launch)
        return {.wanted = wanted, .problem = whyNoCapture(wanted, recording)};
    KernelAnalysis analysis =
        launch->problem.empty() ? replay(wanted, *launch, {}, recording) : KernelAnalysis{.problem = launch->problem};
    analysis.wanted = wanted;
    analysis.launch = summaryOf(*launch);
    if (analysis.output != ReplayOutput::Failed) {
        addInstrumented(*launch, analysis, recording);
        addTrace(*launch, analysis, simdWidth, recording);
    }
    return analysis;
}

void record(KernelAnalysis analysis, StreamWriter& stream)
{
    std::string bytes = packed(analysis);
    if (4 * bytes.size() > maxBlockBytes) {
        analysis.trace = {.problem = "its analysis would have more than 4 MiB"};
        bytes = packed(analysis);
    }
    if (4 * bytes.size() > maxBlockBytes)
        bytes = packed(KernelAnalysis{.wanted = analysis.wanted, .problem = "its source has more than 4 MiB"});
    stream.writeFact(AgentFact::KernelAnalysis,
                     hexOf({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}));
}

} // namespace

std::vector<WantedLaunch> prepareCaptures(const CollectionOptions& options, Recording& recording,
                                          std::chrono::nanoseconds timedLength)
{
    const KernelChoice choice(options.knobs[knob::tasksOfInterest]);
    std::function<bool(const std::string&)> isChosen;
    if (!choice.isEmpty())
        isChosen = [&](const std::string& kernel) { return choice.includes(kernel); };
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

void recordReplays(const std::vector<WantedLaunch>& launches, const KnobSettings& knobs, Recording& recording,
                   StreamWriter& stream)
{
    const os::FileDescriptor rewriter = startRewriter(recording.session().folder());
    recording.startOver();
    Control& control = recording.control();
    control.onlyPid = getpid(); // Processes that the program has left behind must keep their own kernels.
    control.wantsCaptures = false;
    control.wantsCounts = true;
    for (const WantedLaunch& wanted : launches)
        record(analysisOf(wanted, static_cast<int>(knobs[knob::simdWidth]), recording), stream);
}

} // namespace queuescope::agent
