#include "collector/agent/launch/helpers.h"

#include "collector/agent/session/libraries.h"
#include "collector/agent/session/target.h"
#include "collector/ipc/rewriting.h"
#include "collector/ipc/timer_slots.h"
#include "collector/os/linux/proc_files.h"

#include <csignal>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace queuescope::agent {

using namespace wire;
namespace fs = std::filesystem;

namespace {

constexpr unsigned longestBenchmarkSeconds = 180;

std::vector<std::string> withoutCollection(std::vector<std::string> environment)
{
    std::erase_if(environment, [](const std::string& variable) {
        return variable.starts_with(std::string(sessionVariable) + '=') ||
               variable.starts_with(std::string(timerSlotsVariable) + '=');
    });
    return environment;
}

/// Runs in a forked child. The helper leaves the terminal, whose signals are meant for the agent.
[[noreturn]] void becomeHelper(const fs::path& program, const std::string& argument,
                               std::vector<std::string> environment, int input, int output)
{
    const int nowhere = open("/dev/null", O_RDWR);
    dup2(input < 0 ? nowhere : input, STDIN_FILENO);
    dup2(output < 0 ? nowhere : output, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    setsid();
    std::vector<char*> variables;
    for (std::string& variable : environment)
        variables.push_back(variable.data());
    variables.push_back(nullptr);
    execle(program.c_str(), program.c_str(), argument.c_str(), nullptr, variables.data());
    _exit(127);
}

/// Runs the roofs helper for the device, and returns the last line that it printed.
std::string measure(const std::vector<std::string>& device, Recording& recording)
{
    const std::vector<std::string> lines = wire::partsOf(
        runHelper({roofsHelper, device.front(), {device.begin() + 1, device.end()}, longestBenchmarkSeconds, true},
                  recording),
        '\n');
    return !lines.empty() && (lines.back().starts_with("roofs ") || lines.back().starts_with("problem "))
               ? lines.back()
               : "problem the benchmarks were stopped, or did not finish";
}

} // namespace

std::string runHelper(const HelperRun& run, Recording& recording)
{
    const fs::path program = findLibrary(run.program);
    const fs::path answer = recording.session().folder() / "helper-output";
    const os::FileDescriptor output(open(answer.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    const pid_t helper = fork();
    if (helper == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        alarm(run.longestSeconds);
        if (run.isTraced)
            recording.control().onlyPid = getpid();
        becomeHelper(program, run.argument, run.isTraced ? run.environment : withoutCollection(run.environment), -1,
                     run.keepsOutput ? output.get() : -1);
    }
    while (helper > 0 && waitpid(helper, nullptr, WNOHANG) == 0) {
        recording.step();
        recording.controller().isAskedToStop() ? static_cast<void>(kill(helper, SIGKILL)) : recording.sleep();
    }
    return os::contentsOf(answer);
}

os::FileDescriptor startRewriter(const fs::path& sessionFolder)
{
    const fs::path program = findLibrary(rewritingHelper);
    std::vector<std::string> environment;
    for (char** variable = environ; *variable; ++variable)
        environment.emplace_back(*variable);
    std::array<int, 2> ends{};
    if (access(program.c_str(), X_OK) != 0 || pipe2(ends.data(), O_CLOEXEC) != 0)
        throw systemError("Cannot start " + inQuotes(program));
    const os::FileDescriptor input(ends[0]);
    os::FileDescriptor life(ends[1]);
    const pid_t child = fork();
    if (child == 0) {
        // The agent may end before the helper has started, and then the helper must not still hold the stream's lock.
        dup2(input.get(), STDIN_FILENO);
        closefrom(STDERR_FILENO + 1);
        if (fork() == 0)
            becomeHelper(program, sessionFolder, withoutCollection(environment), STDIN_FILENO, -1);
        _exit(0);
    }
    if (child < 0)
        throw systemError("Cannot start " + inQuotes(program));
    waitpid(child, nullptr, 0);
    return life;
}

bool hasRewriterEnded(const os::FileDescriptor& life)
{
    pollfd end{life.get()};
    return poll(&end, 1, 0) > 0;
}

void recordRoofs(BusyRoofs busyRoofs, Recording& recording, StreamWriter& stream)
{
    for (const fs::directory_entry& entry : fs::directory_iterator(recording.session().folder())) {
        if (!entry.path().filename().native().starts_with(usedDevicePrefix))
            continue;
        std::vector<std::string> device = wire::partsOf(os::contentsOf(entry.path()), '\0');
        if (device.empty())
            continue;
        if (busyRoofs == BusyRoofs::TakeRecent)
            device.push_back(std::string(takesBusyRoofsVariable) + "=1");
        stream.writeFact(AgentFact::Roofs, device.front() + '\t' + measure(device, recording));
    }
}

} // namespace queuescope::agent
