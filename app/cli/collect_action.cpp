#include "app/cli/actions.h"
#include "app/collection/agent_process.h"
#include "model/export/table_formats.h"
#include "model/import/finalize.h"
#include "model/import/resolve_again.h"

#include <QDir>
#include <QEventLoop>
#include <csignal>

namespace queuescope {
namespace {

std::atomic<pid_t> runningAgent{0};
std::atomic<bool> wasInterrupted{false};

/// While collecting, Ctrl-C stops the target and keeps the result. While finalising, it cancels that.
void catchInterrupts(bool evenIfIgnored = true)
{
    struct sigaction action {};
    action.sa_flags = SA_RESTART;
    action.sa_handler = [](int number) {
        if (number == SIGXFSZ)
            return; // The write fails, and that is reported.
        if (const pid_t agent = runningAgent)
            kill(agent, SIGTERM);
        else
            wasInterrupted = true;
    };
    for (const int number : {SIGINT, SIGTERM, SIGXFSZ}) {
        struct sigaction inherited {};
        sigaction(number, nullptr, &inherited);
        if (evenIfIgnored || inherited.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
}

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
                              .workingFolder = arguments.value(Option::WorkingFolder),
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
    if (request.command.isEmpty())
        throw UsageError(Text::tr("Name the program to profile after '--'."));
    return request;
}

QString record(const CollectionRequest& request, Console& console)
{
    AgentProcess agent;
    QEventLoop loop;
    QString failure;
    QObject::connect(&agent, &AgentProcess::messageArrived, [&](wire::Severity severity, const QString& text) {
        severity == wire::Severity::Warning ? console.warn(text) : console.note(text);
    });
    QObject::connect(&agent, &AgentProcess::finished, [&](const QString& error) {
        runningAgent = 0;
        failure = error;
        loop.quit();
    });
    catchInterrupts(false); // A signal that we were told to ignore is passed on to the target that way.
    agent.start(request, AgentProcess::Output::Inherited);
    runningAgent = agent.pid();
    catchInterrupts();
    if (wasInterrupted.exchange(false))
        agent.stop();
    loop.exec();
    if (!failure.isEmpty())
        throw Error(failure);
    return agent.resultFolder();
}

ResultPointer finalize(const QString& folder, const SearchFolders& folders, Console& console)
{
    finalizeResult(folder,
                   {.onProgress =
                        [&](double fraction) {
                            if (wasInterrupted && fraction < 1)
                                throw Cancelled();
                            console.progress(Text::tr("Finalising"), fraction);
                        }},
                   folders);
    console.note(Text::tr("The result is in '%1'.").arg(folder));
    return std::make_shared<const Result>(folder);
}

} // namespace

int runCollect(const Arguments& arguments, Console& console)
{
    const SearchFolders folders = searchFolders(arguments);
    const ResultPointer result = finalize(record(requestFrom(arguments), console), folders, console);
    const Catalogue& catalogue = result->catalogue();
    const std::optional<std::int64_t> signal = catalogue.numberFact(Fact::ExitSignal);
    const auto status = static_cast<int>(signal ? 128 + *signal : catalogue.numberFact(Fact::ExitCode).value_or(0));
    const std::vector<Section> summary = summarySections({result});
    const Table& verdict = summary.front().table;
    for (std::size_t row = 0; row < verdict.rowCount(); ++row) {
        const QString text = readable(verdict.at(row, 1));
        if (exact(verdict.at(row, 0)) == "Problem" && !catalogue.allFacts(Fact::Warning).contains(text))
            console.warn(text);
    }
    if (!arguments.has(Option::NoSummary))
        writeText(console.out(), summary);
    return arguments.has(Option::ReturnAppExitCode) ? status : EXIT_SUCCESS;
}

int runFinalize(const Arguments& arguments, Console& console)
{
    const QString folder = chosenResult(arguments);
    if (!QDir(folder).exists(wire::rawFolderName)) {
        const bool hasFolders = arguments.has(Option::SearchFolder) || arguments.has(Option::SourceSearchFolder);
        if (hasFolders)
            resolveAgain(folder, searchFolders(arguments));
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
