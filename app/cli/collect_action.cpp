#include "app/cli/actions.h"
#include "app/cli/interrupts.h"
#include "app/cli/rank_program.h"
#include "app/collection/agent_process.h"
#include "app/collection/job_ending.h"
#include "app/replay/trust.h"
#include "collector/ipc/linux/rank_endings.h"
#include "model/diagnosis/overload.h"
#include "model/export/table_formats.h"
#include "model/import/finalize.h"
#include "model/import/resolve_again.h"
#include "model/reports/summary/summary.h"

#include <QDir>
#include <QEventLoop>

namespace queuescope {
namespace {

namespace fs = std::filesystem;

/// As in VTune, 0 is the same as leaving the option out.
std::optional<double> numberOrNone(const Arguments& arguments, Option option, const QString& complaint)
{
    bool isNumber = false;
    const double number = arguments.value(option).toDouble(&isNumber);
    if (arguments.has(option) && !(isNumber && number >= 0))
        throw UsageError(complaint.arg(arguments.value(option)));
    return number > 0 ? std::optional(number) : std::nullopt;
}

CollectionRequest requestFrom(const Arguments& arguments)
{
    CollectionRequest request{.analysis = findAnalysisType(arguments.value(Option::Collect)).name(),
                              .command = arguments.command(),
                              .targetPid = arguments.value(Option::TargetPid),
                              .targetProcess = arguments.value(Option::TargetProcess),
                              .targetSystem = arguments.value(Option::TargetSystem),
                              .workingFolder = arguments.value(Option::WorkingFolder),
                              .environment = arguments.values(Option::Environment),
                              .projectFolder = arguments.value(Option::ProjectFolder),
                              .resultPattern = arguments.value(Option::ResultFolder),
                              .followChildren = !arguments.has(Option::NoFollowChild),
                              .startsPaused = arguments.has(Option::StartPaused),
                              .keepsRunning = arguments.has(Option::KeepRunning)};
    for (const QString& knob : arguments.values(Option::Knob))
        request.setKnob(knob);
    if (const QString duration = arguments.value(Option::Duration); !duration.isEmpty() && duration != "unlimited") {
        request.durationSeconds = duration.toDouble();
        if (!(*request.durationSeconds > 0))
            throw UsageError(Text::tr("-duration needs a number of seconds above 0, not '%1'.").arg(duration));
    }
    request.resumeAfterSeconds =
        numberOrNone(arguments, Option::ResumeAfter, Text::tr("-resume-after needs a number of seconds, not '%1'."));
    request.dataLimitMebibytes = numberOrNone(
        arguments, Option::DataLimit, Text::tr("-data-limit needs a number of MiB, or 0 for no limit, not '%1'."));
    if (request.command.isEmpty() && !request.attaches())
        throw UsageError(Text::tr("Name the program to profile after '--', or a running one with -target-pid."));
    return request;
}

struct Recorded {
    QString folder;
    QString failure;
    RankProgress progress;
    bool hasAgentDied = false;
};

Recorded record(const CollectionRequest& request, Console& console)
{
    AgentProcess agent;
    QEventLoop loop;
    QString failure;
    QObject::connect(&agent, &AgentProcess::messageArrived, [&](wire::Severity severity, const QString& text) {
        if (severity == wire::Severity::Warning)
            console.warn(text);
        else
            console.note(text);
    });
    QObject::connect(&agent, &AgentProcess::finished, [&](const QString& error) {
        runningAgent = 0;
        failure = error;
        loop.quit();
    });
    catchInterrupts(false); // Signals that are ignored stay so for now, so that the target inherits that.
    agent.start(request, AgentProcess::Output::Inherited);
    runningAgent = agent.pid();
    catchInterrupts();
    const bool wasInterruptedEarly = wasInterrupted.exchange(false);
    if (wasInterruptedEarly)
        agent.stop();
    loop.exec();
    trustCollectedCaptures(agent.ownCapturesFolder(), consoleJob(console, Text::tr("Finalising")).part(0, 0));
    return {agent.resultFolder(), failure, agent.rankProgress(), agent.hasDied()};
}

ResultPointer finalize(const QString& folder, const SearchFolders& folders, Console& console,
                       LateRanks lateRanks = LateRanks::None)
{
    finalizeResult(folder, consoleJob(console, Text::tr("Finalising")), folders, lateRanks);
    console.note(Text::tr("The result is in '%1'.").arg(folder));
    return std::make_shared<const Result>(folder);
}

int exitStatusIn(const Catalogue& facts)
{
    const std::optional<std::int64_t> signal = facts.numberFact(Fact::ExitSignal);
    return static_cast<int>(signal ? 128 + *signal : facts.numberFact(Fact::ExitCode).value_or(0));
}

/// Returns the result's exit status.
int finalizeAndSummarise(const QString& folder, const SearchFolders& folders, const Arguments& arguments,
                         Console& console, LateRanks lateRanks = LateRanks::None)
{
    const ResultPointer result = finalize(folder, folders, console, lateRanks);
    const Catalogue& catalogue = result->catalogue();
    const std::vector<Section> summary = summarySections({result});
    // A busy machine is no fault of the collection, so only the summary speaks of it.
    const QString overload = overloadWarning({result});
    for (const Section& section : summary) {
        for (std::size_t row = 0; section.isProse() && row < section.table.rowCount(); ++row) {
            const QString text = readable(section.table.at(row, 1));
            if (exact(section.table.at(row, 0)) == "Problem" && text != overload)
                console.warn(text);
        }
    }
    if (!arguments.has(Option::NoSummary))
        writeText(console.out(), summary);
    return exitStatusIn(catalogue);
}

fs::path streamOf(const Recorded& run, const wire::Rank& rank)
{
    return wire::streamOfRank(QDir(run.folder).filesystemPath(), rank.number);
}

int asShellStatus(int waitStatus)
{
    return WIFSIGNALED(waitStatus) ? 128 + WTERMSIG(waitStatus) : WEXITSTATUS(waitStatus);
}

void endAsRank(const Recorded& run, const wire::Rank& rank, const std::function<void()>& finalizeJob, Console& console)
{
    if (run.progress.hasFailed()) {
        console.warn(Text::tr("Rank %1 failed, with exit status %2. If the launcher now ends the job, all ranks' "
                              "data is kept in '%3': finalise it with 'queuescope-cl -finalize'.")
                         .arg(QString::number(rank.number), QString::number(asShellStatus(*run.progress.waitStatus)),
                              run.folder));
    }
    // The other ranks wait for any rank that has a stream, even if its agent failed.
    if (std::error_code error; !fs::exists(streamOf(run, rank), error))
        return;
    endRank(run.folder, rank, [&] {
        finalizeJob();
        if (!rank.count) {
            console.note(Text::tr("The launcher does not say how many ranks there are, so the raw streams are kept. "
                                  "Once the job has ended, 'queuescope-cl -finalize' removes them."));
        }
    });
}

/// Warns about a missing search folder instead of throwing, because a folder may exist on only some of the hosts.
SearchFolders searchFoldersOrNone(const Arguments& arguments, Console& console)
{
    try {
        return searchFolders(arguments);
    } catch (const Error& error) {
        console.warn(messageOf(error));
        return {};
    }
}

/// Records the program, or replaces this process with it if the agent cannot start it. So this returns only if the
/// agent started the program. It throws if the request is invalid, which it then is for all ranks.
Recorded recordOrBecomeProgram(const CollectionRequest& request, Console& console)
{
    request.check();
    const RankProgram program;
    Recorded run;
    try {
        run = record(request, console);
    } catch (const Error& error) {
        program.runUnrecorded(request, messageOf(error), console);
    }
    if (run.progress.program != 0)
        return run;
    if (const std::optional<wire::Rank> rank = request.placement().rank; rank && run.progress.hasStream) {
        // The stream holds no records, and the other ranks would wait for its end.
        std::error_code error;
        fs::remove(streamOf(run, *rank), error);
    }
    if (wasEverInterrupted || !(run.progress.isChecked || run.hasAgentDied))
        throw Error(run.failure);
    program.runUnrecorded(
        request, run.hasAgentDied ? Text::tr("The agent died before it could start the program.") : run.failure,
        console);
}

/// Returns our exit status, or ends like a program that failed, if the launcher has to learn of that.
int awaitProgram(const Recorded& run, const std::optional<wire::Rank>& rank, const Arguments& arguments,
                 Console& console)
{
    console.flush();
    const bool returnsStatus = arguments.has(Option::ReturnAppExitCode);
    std::optional<int> status = run.progress.waitStatus;
    bool mustPassOn = false;
    if (!status) {
        status = RankProgram::waitIfReparented(run.progress.program);
        mustPassOn = status.value_or(0) != 0;
    } else if (run.progress.hasFailed()) {
        mustPassOn = !rank || wire::doOtherRanksStay(QDir(run.folder).filesystemPath(), *rank);
    }
    if (mustPassOn)
        wire::endLikeProgram(*status);
    if (!returnsStatus)
        return EXIT_SUCCESS;
    return status ? asShellStatus(*status) : EXIT_FAILURE;
}

/// Collects as one process of a job. Once the program has started, a failure of the profiler is printed but kept out of
/// the exit status, because the launcher would end the other ranks.
int collectAmongPeers(const CollectionRequest& request, const Arguments& arguments, Console& console)
{
    const std::optional<wire::Rank> rank = request.placement().rank;
    const SearchFolders folders = searchFoldersOrNone(arguments, console);
    const Recorded run = recordOrBecomeProgram(request, console);
    if (run.progress.wasRefused)
        throw Error(run.failure);
    if (!run.failure.isEmpty())
        console.fail(run.failure);
    bool hasFailedLast = false;
    try {
        if (rank)
            endAsRank(
                run, *rank, [&] { finalizeAndSummarise(run.folder, folders, arguments, console, LateRanks::Possible); },
                console);
        else if (run.failure.isEmpty())
            finalizeAndSummarise(run.folder, folders, arguments, console);
    } catch (const Error& error) {
        console.fail(messageOf(error));
        hasFailedLast = rank && rank->count && wire::endedRanks(QDir(run.folder).filesystemPath()) == rank->count;
    }
    const int status = awaitProgram(run, rank, arguments, console);
    return hasFailedLast ? EXIT_FAILURE : status;
}

} // namespace

int runCollect(const Arguments& arguments, Console& console)
{
    const CollectionRequest request = requestFrom(arguments);
    if (request.placement().hasPeers())
        return collectAmongPeers(request, arguments, console);
    const SearchFolders folders = searchFolders(arguments);
    const Recorded run = record(request, console);
    if (!run.failure.isEmpty())
        throw Error(run.failure);
    const int status = finalizeAndSummarise(run.folder, folders, arguments, console);
    return arguments.has(Option::ReturnAppExitCode) ? status : EXIT_SUCCESS;
}

int runFinalize(const Arguments& arguments, Console& console)
{
    const QString folder = chosenResult(arguments);
    if (arguments.has(Option::TargetSystem)) {
        const CollectionRequest rest{
            .targetSystem = arguments.value(Option::TargetSystem), .onlyFetches = true, .resultPattern = folder};
        const QString failure = record(rest, console).failure;
        if (!failure.isEmpty())
            throw Error(failure);
    }
    if (!QDir(folder).exists(wire::rawFolderName)) {
        const bool hasFolders = arguments.has(Option::SearchFolder) || arguments.has(Option::SourceSearchFolder);
        if (hasFolders) {
            catchInterrupts();
            resolveAgain(folder, searchFolders(arguments), consoleJob(console, Text::tr("Finalising")));
        }
        console.note((hasFolders ? Text::tr("'%1' has been resolved again.") : Text::tr("'%1' is finalised already."))
                         .arg(Result(folder).filePath()));
        return EXIT_SUCCESS;
    }
    catchInterrupts();
    const ResultPointer result = finalize(folder, searchFolders(arguments), console);
    if (result->catalogue().numberFact(Fact::CutShort) == 1)
        console.warn(Text::tr("The raw stream was cut short. The result holds what was recorded up to there."));
    for (const QString& warning : result->catalogue().allFacts(Fact::Warning))
        console.warn(warning);
    return EXIT_SUCCESS;
}

} // namespace queuescope
