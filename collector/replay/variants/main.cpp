// queuescope-variant JOB [ANSWER]: does the packed wire::VariantJob in the one file, and leaves a packed
// wire::VariantAnswer in the other.

#include "collector/os/files.h"
#include "collector/replay/opencl/replay_program.h"
#include "collector/replay/variants/measurement.h"
#include "collector/replay/variants/stale_outputs.h"
#include "collector/replay/variants/variant_replay.h"

#include <csignal>
#include <filesystem>
#include <sys/resource.h>

using namespace queuescope;
using namespace queuescope::replay;
using namespace queuescope::wire;

namespace {

void launchForCollection(const VariantJob& job, Progress& progress)
{
    constexpr int launches = 5;
    VariantReplay replay(job, progress);
    for (int launch = 0; launch < launches; ++launch)
        replay.run();
}

void doJob(VariantJob job, Progress& progress)
{
    // The build options may name folders by relative paths.
    std::error_code isGone;
    std::filesystem::current_path(job.launch.workingFolder, isGone);
    progress.enter(VariantStage::Building);
    job.launch.device = presentDeviceFor(job.launch);
    CapturedLaunch captured =
        unpacked<CapturedLaunch>(os::contentsOf(job.folder + '/' + capturedLaunchName)).value_or(job.launch);
    captured.device = job.launch.device;
    switch (job.task) {
    case VariantTask::Measure: return measureVariant(job, captured, progress);
    case VariantTask::ClearStaleOutputs: return clearStaleOutputs(job, progress);
    case VariantTask::Launch: return launchForCollection(job, progress);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const std::optional<VariantJob> job = unpacked<VariantJob>(os::contentsOf(argc > 1 ? argv[1] : ""));
    if (!job) {
        std::fputs("This is a helper of 'queuescope-cl -replay', which starts it.\n", stderr);
        return 2;
    }
    // A variant that crashes is an everyday event.
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    std::signal(SIGALRM, SIG_DFL);
    Progress progress(argc > 2 ? argv[2] : "", job->longestLaunchSeconds);
    try {
        doJob(*job, progress);
    } catch (const BuildError& error) {
        progress.answer.problem = error.what();
        progress.answer.buildLog = error.log;
    } catch (const std::exception& error) {
        progress.answer.problem = error.what();
    }
    progress.enter(VariantStage::Done);
    return progress.answer.problem.empty() ? 0 : 1;
}
