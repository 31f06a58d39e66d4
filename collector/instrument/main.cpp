// queuescope-instrument FOLDER: answers the requests that appear there, until its standard input ends.

#include "collector/instrument/plan/plan_builder.h"
#include "collector/instrument/source/expansion.h"
#include "collector/instrument/source/source_counters.h"
#include "collector/instrument/source/tracing/source_tracing.h"
#include "collector/instrument/spirv/spirv_counters.h"
#include "collector/instrument/spirv/spirv_tracing.h"
#include "collector/os/linux/proc_files.h"

#include <csignal>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/wait.h>

using namespace queuescope;
using namespace queuescope::wire;
namespace fs = std::filesystem;

namespace {

Rewrite answerTo(Rewrite rewrite)
try {
    if (rewrite.step == Rewrite::Step::Expand) {
        fs::current_path(rewrite.workingFolder);
        instrument::expand(rewrite.units.at(0));
    } else if (rewrite.step == Rewrite::Step::AddTracing) {
        if (rewrite.units.at(0).isSpirv)
            instrument::addSpirvTracing(rewrite);
        else
            instrument::addSourceTracing(rewrite);
    } else if (rewrite.units.at(0).isSpirv) {
        instrument::addSpirvCounters(rewrite);
    } else {
        instrument::addSourceCounters(rewrite);
    }
    return rewrite;
} catch (const instrument::Refusal& refusal) {
    return {.problem = refusal.what()};
} catch (const std::exception& error) {
    return {.problem = std::string("rewriting it failed: ") + error.what()};
}

/// Each request is answered in a process of its own, so that a crash costs one program its counts and no more.
void answer(fs::path path)
{
    const std::string request = os::contentsOf(path);
    fs::remove(path);
    path.replace_extension(answerSuffix);
    const pid_t worker = fork();
    if (worker == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        alarm(longestRewriteSeconds);
        _exit(os::publishFile(path, packed(answerTo(unpacked<Rewrite>(request).value_or(Rewrite())))) ? 0 : 1);
    }
    if (int status = 1; waitpid(worker, &status, 0) != worker || status != 0) {
        const bool wasSlow = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
        os::publishFile(
            path, packed(Rewrite{.problem = wasSlow ? "rewriting it took more than a minute" : "rewriting it failed"}));
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::fputs("This is a helper of queuescope-agent, which starts it.\n", stderr);
        return 2;
    }
    const fs::path folder = fs::absolute(argv[1]);
    const os::FileDescriptor changes(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
    const int waitMs = inotify_add_watch(changes.get(), folder.c_str(), IN_MOVED_TO) < 0 ? 5 : -1;
    for (std::array<pollfd, 2> waits{{{STDIN_FILENO, POLLIN}, {changes.get(), POLLIN}}}; waits[0].revents == 0;
         poll(waits.data(), waits.size(), waitMs)) {
        for (std::array<char, 4096> events{}; read(changes.get(), events.data(), events.size()) > 0;) {
        }
        std::error_code error;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
            if (entry.path().extension() == requestSuffix)
                answer(entry.path());
        }
    }
}
