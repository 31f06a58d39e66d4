#include "collector/agent/launch/launched_run.h"

#include "collector/agent/launch/counted_run.h"
#include "collector/agent/launch/helpers.h"
#include "collector/agent/launch/replays.h"
#include "collector/agent/launch/untraced_watch.h"
#include "collector/agent/recording/recording.h"
#include "collector/agent/session/libraries.h"
#include "collector/agent/session/process_tree.h"
#include "collector/agent/session/program_file.h"
#include "collector/os/linux/machine_load.h"

#include <csignal>
#include <sys/wait.h>

namespace queuescope::agent {
namespace {

using namespace wire;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto timeToEndByItself = 3s;
constexpr auto patienceWithLeftovers = 1s;

class LaunchedRun {
public:
    LaunchedRun(const Launch& launch, const CollectionOptions& options, const Messages& messages, StreamWriter& stream)
        : m_options(options), m_messages(messages), m_launch(launch), m_stream(stream),
          m_recording(options, messages, stream)
    {
    }

    void run(const Warnings& warnings, const LaunchObserver& observer)
    {
        const off_t inputStart = lseek(STDIN_FILENO, 0, SEEK_CUR);
        Target target = start(warnings, observer);
        const Clock::time_point started = Clock::now();
        const os::MachineLoad load;
        follow(target);
        const std::optional<int> status = target.status();
        if (status)
            observer.onEnd(*status, m_stopped || isStopRequested());
        writeEnding(target);
        if (!m_hasLetGo)
            writeLoad(load);
        const Clock::duration mainLength = Clock::now() - started;
        for (const Pass pass : m_options.passes()) {
            if (m_hasLetGo || !m_recording.control().recording || m_recording.controller().isAskedToStop())
                break;
            switch (pass) {
            case Pass::Main: break;
            case Pass::Counted:
                lseek(STDIN_FILENO, inputStart, SEEK_SET);
                runCounted(mainLength, status);
                break;
            case Pass::Captured:
                lseek(STDIN_FILENO, inputStart, SEEK_SET);
                runCaptured(mainLength, status);
                break;
            }
        }
        m_recording.storeTheRest(!m_hasLetGo);
        if (m_untraced)
            m_recording.warn(m_untraced->lastWarnings());
        m_recording.close();
    }

private:
    Target start(const Warnings& warnings, const LaunchObserver& observer)
    {
        if (m_options.knobs.instrumentsKernels())
            m_rewriter = startRewriter(m_recording.session().folder());
        m_recording.control().wantsCounts = m_options.instrumentsMainPass();
        m_recording.control().wantsClocks = m_options.knobs.clocksKernels();
        // The collector is preloaded ahead of the timers' library, so that it sees the functions that threads really
        // start with.
        if (m_recording.control().wantsCalls) {
            preloadCollector(m_recording.session().folder());
            setenv(sessionVariable, m_recording.session().folder().c_str(), 1);
        }
        if (m_recording.control().wantsCounts)
            prepareForSourceBuilds(m_recording.session().folder());
        m_recording.prepare(m_options.command, m_launch.workingFolder);
        m_recording.warn(warnings);
        if (m_recording.control().wantsCalls) {
            if (const std::optional<std::string> reason = whyUntraceable(m_launch.program))
                m_recording.warn(*reason);
            else if (m_launch.followChildren)
                m_untraced.emplace(UntracedWatch());
        }
        // Sources are opened after the fork, so that the target inherits nothing from the vendors' libraries.
        Target target(m_launch, m_recording.control(), [&](pid_t pid) {
            m_recording.begin({pid}, descendants);
            observer.onStart(pid);
        });
        m_stream.keep();
        // When one rank fails, the launcher kills the others' process groups. The agent must outlive that.
        if (m_options.placement.hasPeers())
            setpgid(0, 0);
        return target;
    }

    void follow(Target& target)
    {
        while (!m_hasLetGo && target.reap() && (m_launch.followChildren || !target.status())) {
            const bool shouldStop = m_recording.step();
            const bool hangs = m_countedRun && !m_stopped && m_countedRun->beginsToHang(m_recording.recordedBytes());
            m_hasLetGo = shouldStop && m_recording.controller().leavesTargetRunning();
            steer(target, shouldStop || hangs);
            if (m_untraced)
                m_recording.warn(m_untraced->newWarnings());
            if (m_recording.control().wantsCounts && hasRewriterEnded(m_rewriter)) {
                m_recording.control().wantsCounts = false;
                m_recording.warn("The helper that rewrites kernels has ended, so from then on nothing was counted.");
            }
            if (target.reap())
                m_recording.sleep();
        }
    }

    void runCounted(Clock::duration timedLength, std::optional<int> timedStatus)
    {
        m_messages.say(Severity::Note, "The timed run has ended. Running the program again, to count.");
        m_recording.startOver();
        m_recording.control().wantsCounts = true;
        m_stopped.reset();
        prepareForSourceBuilds(m_recording.session().folder());
        m_countedRun.emplace(m_options, timedLength, timedStatus);
        Target target(m_launch, m_recording.control(), [](pid_t) {});
        follow(target);
        if (const std::string warning =
                m_countedRun->warning(target.status(), m_recording.controller().isAskedToStop());
            !warning.empty())
            m_recording.warn(warning);
        if (m_hasLetGo || m_recording.controller().isAskedToStop())
            return;
        if (m_untraced)
            m_recording.warn(m_untraced->lastWarnings());
        findRoofs(BusyRoofs::MeasureAgain);
    }

    void findRoofs(BusyRoofs busyRoofs)
    {
        m_messages.say(Severity::Note, "Finding the devices' roofs. The first time, that takes some seconds.");
        recordRoofs(busyRoofs, m_recording, m_stream);
    }

    void runCaptured(Clock::duration timedLength, std::optional<int> timedStatus)
    {
        const std::vector<WantedLaunch> launches = prepareCaptures(m_options, m_recording, timedLength);
        if (launches.empty()) {
            const bool wereChosen = !m_options.knobs[knob::tasksOfInterest].empty();
            return m_recording.warn(std::string("No kernel was analysed, as the program launched none") +
                                    (wereChosen ? " of those that were asked for." : "."));
        }
        m_messages.say(Severity::Note, "The timed run has ended. Running the program again, to capture launches.");
        m_recording.startOver();
        m_recording.control().wantsCaptures = true;
        m_stopped.reset();
        prepareForSourceBuilds(m_recording.session().folder());
        Target target(m_launch, m_recording.control(), [](pid_t) {});
        follow(target);
        if (target.status() != timedStatus && !m_stopped)
            m_recording.warn("The run that captured launches ended with another status than the timed run.");
        m_messages.say(Severity::Note, "Replaying the captured launches.");
        recordReplays(launches, m_options.knobs, m_recording, m_stream);
        if (!m_recording.controller().isAskedToStop())
            findRoofs(BusyRoofs::TakeRecent);
    }

    void steer(const Target& target, bool shouldStop)
    {
        const Clock::time_point now = Clock::now();
        if (shouldStop) {
            m_stopped = now;
            if (!m_hasLetGo)
                target.signalAll(SIGTERM);
        } else if (m_stopped && now - *m_stopped > timeToEndByItself) {
            target.signalAll(SIGKILL);
        }
        if (!target.status())
            m_lastSeenRunning = now;
        else if (!m_stopped && now - m_lastSeenRunning > patienceWithLeftovers && !m_saidWaiting) {
            m_saidWaiting = true;
            m_messages.say(Severity::Note, "The program has ended. Waiting for the processes that it left running; "
                                           "stopping the collection ends them.");
        }
    }

    void writeEnding(const Target& target)
    {
        if (const std::optional<int> status = target.status(); status && WIFSIGNALED(*status))
            m_stream.writeFact(AgentFact::ExitSignal, std::to_string(WTERMSIG(*status)));
        else if (status)
            m_stream.writeFact(AgentFact::ExitCode, std::to_string(WEXITSTATUS(*status)));
        if (!m_hasLetGo)
            m_stream.writeFact(AgentFact::CpuTimeNs, std::to_string(target.cpuTimeNs()));
    }

    void writeLoad(const os::MachineLoad& load)
    {
        const auto others = std::chrono::duration_cast<std::chrono::nanoseconds>(load.timeOfOthers());
        m_stream.writeFact(AgentFact::OthersCpuTimeNs, std::to_string(std::max(others, 0ns).count()));
        m_stream.writeFact(AgentFact::UsableCpus, std::to_string(load.cpuCount()));
    }

    const CollectionOptions& m_options;
    const Messages& m_messages;
    const Launch& m_launch;
    StreamWriter& m_stream;
    Recording m_recording;
    os::FileDescriptor m_rewriter;
    std::optional<BackgroundPoller> m_untraced;
    std::optional<CountedRunWatch> m_countedRun;
    Clock::time_point m_lastSeenRunning = Clock::now();
    std::optional<Clock::time_point> m_stopped;
    bool m_saidWaiting = false;
    bool m_hasLetGo = false;
};

} // namespace

void recordLaunch(const Launch& launch, const CollectionOptions& options, const Messages& messages,
                  StreamWriter& stream, const std::vector<std::string>& warnings, const LaunchObserver& observer)
{
    LaunchedRun(launch, options, messages, stream).run(warnings, observer);
}

void launchAndRecord(const CollectionOptions& options, const Messages& messages)
{
    const Launch launch = prepareLaunch(options);
    StreamWriter stream(options.resultFolder);
    recordLaunch(launch, options, messages, stream, {}, LaunchObserver());
}

} // namespace queuescope::agent
