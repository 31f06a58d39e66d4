#include "model/import/kernel_analyses.h"

#include "collector/format/kernel_analysis.h"
#include "model/symbols/demangling.h"

namespace queuescope {

namespace {

/// Returns the task of the timed run that is most like the captured launch.
TaskId taskLike(const Catalogue& catalogue, const wire::KernelAnalysis& analysis)
{
    const wire::CapturedLaunch& launch = analysis.launch;
    QStringList sizes;
    for (const std::uint64_t size : launch.globalSize)
        sizes << QString::number(size);
    const QString name = demangleKernelName(QByteArray::fromStdString(analysis.wanted.kernel));
    const QString source = QString::fromStdString(launch.source);
    const QString options = QString::fromStdString(launch.options).simplified();
    TaskId best;
    std::tuple<bool, bool, bool> bestLikeness;
    for (const Task& task : catalogue.tasks) {
        if (task.name != name)
            continue;
        // PyOpenCL adds a line to the source while its cache is on.
        const std::tuple likeness(task.program && sourceTextOf(catalogue, task.program).startsWith(source),
                                  task.buildOptions.simplified() == options, task.globalSize == sizes.join(" x "));
        if (!best || likeness > bestLikeness)
            std::tie(best, bestLikeness) = std::pair(catalogue.tasks.idOf(task), likeness);
    }
    return best;
}

void addSamples(const wire::KernelAnalysis& analysis, Id<AnalysedKernel> kernel, Catalogue& catalogue,
                SourceFiles& files)
{
    const Task& task = catalogue.tasks[catalogue.analysedKernels[kernel].task];
    QString source = QString::fromStdString(analysis.launch.source);
    if (const QString timed = task.program ? sourceTextOf(catalogue, task.program) : QString();
        timed.startsWith(source))
        source = timed;
    const LineDirectives directives(source);
    const SourceFileId own = analysis.samples.empty() ? SourceFileId() : files.countedFile(task.name + ".cl", source);
    for (const wire::StallSamples& samples : analysis.samples) {
        const QString path = QString::fromStdString(samples.path);
        LineSamples row{kernel, {}, 0, samples.reason, static_cast<std::int64_t>(samples.count)};
        const auto number = static_cast<std::int32_t>(samples.line);
        if (const std::optional<int> line = number > 0 ? directives.physicalLine(path, number) : std::nullopt)
            std::tie(row.file, row.line) = std::pair(own, *line);
        else if (number > 0 && !path.isEmpty())
            std::tie(row.file, row.line) = std::pair(files.fileAt(path, true), number);
        catalogue.lineSamples.add(row);
    }
}

std::optional<std::int64_t> ifMeasured(std::uint64_t value)
{
    return value == 0 ? std::nullopt : std::optional(static_cast<std::int64_t>(value));
}

} // namespace

void addKernelAnalyses(const QStringList& facts, Catalogue& catalogue, SourceFiles& files)
{
    for (const QString& fact : facts) {
        const auto analysis = wire::unpacked<wire::KernelAnalysis>(QByteArray::fromHex(fact.toLatin1()).toStdString());
        const bool isValid = analysis && analysis->output <= wire::ReplayOutput::Failed &&
                             std::ranges::all_of(analysis->samples, [](const wire::StallSamples& samples) {
                                 return samples.reason <= wire::StallReason::Other && samples.count < 1ULL << 40;
                             });
        const TaskId task = isValid ? taskLike(catalogue, *analysis) : TaskId();
        if (!task) {
            catalogue.addFact(Fact::Warning, Text::tr("The analysis of a kernel was left out, as it is damaged or fits "
                                                      "no kernel of the timed run."));
            continue;
        }
        const wire::WantedLaunch& wanted = analysis->wanted;
        const Id<AnalysedKernel> kernel = catalogue.analysedKernels.add(
            {task, static_cast<std::int64_t>(wanted.number), static_cast<std::int64_t>(wanted.launches),
             ifMeasured(wanted.durationNs), ifMeasured(analysis->replayNs), analysis->output,
             QString::fromStdString(analysis->problem)});
        addSamples(*analysis, kernel, catalogue, files);
        const Task analysed = catalogue.tasks[task];
        for (Task& other : catalogue.tasks) {
            if (!other.registers && other.name == analysed.name && other.program == analysed.program)
                other.registers = ifMeasured(analysis->registers);
        }
    }
}

} // namespace queuescope
