#include "app/cli/actions.h"
#include "app/cli/interrupts.h"
#include "app/cli/table_output.h"
#include "app/collection/result_folders.h"
#include "app/replay/replay_session.h"
#include "app/replay/trial_notes.h"
#include "app/replay/trial_table.h"
#include "app/replay/trust.h"
#include "model/export/output_file.h"

#include <QDir>
#include <iostream>
#include <unistd.h>

namespace queuescope {
namespace {

Experiment experimentFrom(const Arguments& arguments)
{
    Experiment experiment{.buildOptions = arguments.value(Option::BuildOptions).trimmed(),
                          .globalSize = arguments.value(Option::GlobalSize)};
    for (const QString& sweep : arguments.values(Option::Sweep))
        experiment.addSweep(sweep);
    if (arguments.has(Option::OutputType))
        experiment.unnamedType = floatingTypeNamed(arguments.value(Option::OutputType));
    if (arguments.has(Option::Timeout))
        experiment.timeoutSeconds = parseTimeout(arguments.value(Option::Timeout));
    if (const QString file = arguments.value(Option::KernelSource); !file.isEmpty()) {
        experiment.source = readKernelSource(file);
        experiment.sourceName = QFileInfo(file).fileName();
    }
    return experiment;
}

Capture chosenCapture(const Arguments& arguments, const Result& result)
{
    const QString number = arguments.value(Option::Capture);
    if (!number.isEmpty() && number.toInt() <= 0)
        throw UsageError(Text::tr("-capture needs a whole number above 0, not '%1'.").arg(number));
    return chooseCapture(capturesOf(result), arguments.value(Option::Replay), number.toInt());
}

void writeCapturedSource(const Capture& capture, const Arguments& arguments, Console& console)
{
    const QString path = arguments.value(Option::WriteSource);
    if (arguments.has(Option::KernelSource) || arguments.has(Option::BuildOptions) || arguments.has(Option::Sweep) ||
        arguments.has(Option::SaveVariant))
        throw UsageError(Text::tr("-write-source runs nothing, so it takes no variants."));
    const std::string source = wire::summaryOf(capture.launch).source;
    if (source.empty())
        throw Error(whyNoSource(capture));
    if (QFileInfo(path).isFile() && QFileInfo(path).size() > 0)
        throw Error(Text::tr("'%1' exists already, and may hold an edit. Name a new file.").arg(path));
    writeFile(path, [&](QIODevice& file) { file.write(QByteArray::fromStdString(source)); });
    console.note(Text::tr("Edit '%1', and try it with -kernel-source.").arg(path));
}

/// Throws unless the capture is the user's own, or the user agrees to run it.
void requireTrust(const Capture& capture, const Result& result)
{
    const QByteArray digest = digestOfCapture(capture);
    if (isTrusted(digest))
        return;
    const QString warning = trustWarning(result.name());
    if (isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0)
        throw Error(warning + ' ' + Text::tr("If you trust where it came from, pass -trust."));
    std::cerr << qUtf8Printable(warning + ' ' + Text::tr("Run it? (y: this once, a: always, n: no)")) << ' ';
    std::string line;
    std::getline(std::cin, line);
    const QString answer = QString::fromStdString(line).trimmed().toLower();
    if (answer == "a" || answer == "always")
        trust(digest);
    else if (answer != "y" && answer != "yes")
        throw Error(Text::tr("Nothing was replayed."));
}

void writeTrials(const Trials& trials, const QString& conclusion, const TableOutput& output, Console& console)
{
    output.send(console, [&](QTextStream& out) {
        std::optional<InEnglish> english;
        if (!output.isForPeople())
            english.emplace();
        output.write(out, {Text::tr("Replayed variants"), conclusion}, trialTable(trials));
        if (output.isText())
            out << '\n' << conclusion << '\n';
    });
    console.flush();
}

const Trial& trialToSave(const Trials& trials, const Experiment& experiment)
{
    const bool isAlone = trials.all.size() <= 2 && !experiment.sweepsLocalSize;
    const Trial* chosen = isAlone ? &trials.all.back() : trials.recommended();
    if (!chosen)
        throw Error(Text::tr("No variant was saved, as none is recommended. To save one anyway, replay it alone."));
    if (chosen->hasFailed())
        throw Error(Text::tr("The variant was not saved, as it failed."));
    return *chosen;
}

} // namespace

int runReplay(const Arguments& arguments, Console& console)
{
    const TableOutput output(arguments);
    const Experiment experiment = experimentFrom(arguments);
    const double tolerance = arguments.has(Option::Tolerance) ? parseTolerance(arguments.value(Option::Tolerance)) : 0;
    const Result result(chosenResult(arguments));
    const Capture capture = chosenCapture(arguments, result);
    if (arguments.has(Option::WriteSource)) {
        writeCapturedSource(capture, arguments, console);
        return EXIT_SUCCESS;
    }
    // What is wrong with the request is said before anything is asked or run.
    std::ignore = experiment.variantsFor(capture);
    const QString savedFolder = inProject(arguments.value(Option::ProjectFolder), arguments.value(Option::SaveVariant));
    if (arguments.has(Option::SaveVariant) && QFileInfo::exists(savedFolder) && !QDir(savedFolder).isEmpty())
        throw Error(Text::tr("'%1' is not empty. Name a new folder for the variant.").arg(savedFolder));
    if (!arguments.has(Option::Trust))
        requireTrust(capture, result);

    catchInterrupts();
    ReplaySession session(capture);
    try {
        for (const QString& remark : session.run(experiment, tolerance, consoleJob(console, Text::tr("Replaying"))))
            console.warn(remark);
    } catch (const Cancelled&) {
        if (!session.trials().all.empty())
            writeTrials(session.trials(), Text::tr("These are the variants that had ended."), output, console);
        throw;
    }
    const Trials trials = session.trials();
    console.note(Text::tr("Replayed on %1.").arg(capture.deviceName()));
    writeTrials(trials, recommendationOf(trials), output, console);
    if (arguments.has(Option::SaveVariant)) {
        const Trial& trial = trialToSave(trials, experiment);
        const QString folder = session.save(trial.variant, savedFolder, consoleJob(console, Text::tr("Analysing")));
        console.note(Text::tr("The result of %1 is in '%2'.").arg(trial.variant.name(), folder));
        if (trials.outputOf(trial) == wire::ReplayOutput::Different)
            console.warn(Text::tr("Its output is different, and its summary and comparisons will say so."));
    }
    return EXIT_SUCCESS;
}

} // namespace queuescope
