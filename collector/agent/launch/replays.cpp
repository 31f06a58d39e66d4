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

KernelAnalysis analysisOf(const WantedLaunch& wanted, Recording& recording)
{
    const fs::path folder = wanted.folder;
    const std::optional<CapturedLaunch> launch = unpacked<CapturedLaunch>(os::contentsOf(folder / capturedLaunchName));
    if (!launch && fs::exists(folder))
        return {.problem = "its capture was cut short, or the disk is full"};
    if (!launch) {
        return {.problem = "the second run made fewer than " + std::to_string(wanted.number) +
                           " launches of it through OpenCL"};
    }
    if (!launch->problem.empty())
        return {.launch = summaryOf(*launch), .problem = launch->problem};
    const std::vector<std::string> device =
        partsOf(os::contentsOf(recording.session().folder() / usedDeviceName(launch->device)), '\0');
    if (!device.empty() && !recording.controller().isAskedToStop()) {
        // The helper builds the kernel twice, and launches it a few times.
        const auto seconds = static_cast<unsigned>(300 + 30 * wanted.durationNs / 1'000'000'000);
        runHelper({replayHelper, folder, {device.begin() + 1, device.end()}, seconds}, recording);
    }
    KernelAnalysis analysis = unpacked<KernelAnalysis>(os::contentsOf(folder / analysisName))
                                  .value_or(KernelAnalysis{.problem = "its replay crashed, hung or was stopped"});
    analysis.launch = summaryOf(*launch);
    return analysis;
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
    for (const WantedLaunch& wanted : launches) {
        KernelAnalysis analysis = analysisOf(wanted, recording);
        analysis.wanted = wanted;
        if (4 * packed(analysis).size() > maxBlockBytes)
            analysis = {.wanted = wanted, .problem = "its source has more than 4 MiB"};
        const std::string bytes = packed(analysis);
        stream.writeFact(AgentFact::KernelAnalysis,
                         hexOf({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}));
    }
}

} // namespace queuescope::agent
