#include "model/import/kernel_analyses.h"

#include "collector/format/kernel_analysis.h"
#include "model/import/clocked_kernels.h"
#include "model/import/replay_times.h"
#include "model/size_text.h"
#include "model/store/catalogue/build_key.h"
#include "model/store/validation.h"
#include "model/symbols/demangling.h"
#include "model/table/names.h"

namespace queuescope {

namespace {

/// Returns the task of the timed run that is most like the captured launch.
TaskId taskLike(const Catalogue& catalogue, const wire::KernelAnalysis& analysis)
{
    const wire::LaunchSummary& launch = analysis.launch;
    const QString name = demangleKernelName(QByteArray::fromStdString(analysis.wanted.kernel));
    const QString source = QString::fromStdString(launch.source);
    const QString options = QString::fromStdString(launch.options).simplified();
    TaskId best;
    std::tuple<bool, bool, bool, bool> bestLikeness;
    for (const Task& task : catalogue.tasks) {
        if (task.name != name)
            continue;
        const std::tuple likeness(task.program && comparableSource(sourceTextOf(catalogue, task.program)) == source,
                                  task.buildOptions.simplified() == options,
                                  task.globalSize == sizeText(launch.globalSize),
                                  task.localSize == sizeText(launch.localSize));
        if (!best || likeness > bestLikeness)
            std::tie(best, bestLikeness) = std::pair(catalogue.tasks.idOf(task), likeness);
    }
    return best;
}

void addSamples(const wire::KernelAnalysis& analysis, Id<AnalysedKernel> kernel, Catalogue& catalogue,
                SourceFiles& files)
{
    const QString source = QString::fromStdString(analysis.launch.source);
    const LineDirectives directives(source);
    const bool hasText = !analysis.samples.empty() && !source.isEmpty();
    const SourceFileId own = !hasText ? SourceFileId() : files.countedFile({}, source);
    const auto placeOf = [&](const wire::CompilerLine& line) -> std::pair<SourceFileId, std::int32_t> {
        const QString path = QString::fromStdString(line.path);
        const auto number = static_cast<std::int32_t>(line.number);
        if (number <= 0)
            return {};
        if (const std::optional<int> physical = own ? directives.physicalLine(path, number) : std::nullopt)
            return {own, *physical};
        return path.isEmpty() ? std::pair(SourceFileId(), 0) : std::pair(files.fileAt(path, true), number);
    };
    std::vector<Id<DeviceInstruction>> instructions(1);
    for (const wire::KernelInstruction& instruction : analysis.instructions) {
        const auto [file, line] = placeOf(instruction.line);
        instructions.push_back(catalogue.deviceInstructions.add(
            {kernel, instruction.offset, QString::fromStdString(instruction.text), file, line}));
    }
    for (const wire::StallSamples& samples : analysis.samples) {
        const auto [file, line] = placeOf(samples.line);
        const auto [loadFile, loadLine] = placeOf(samples.load);
        catalogue.lineSamples.add({kernel, file, line, samples.reason, static_cast<std::int64_t>(samples.count),
                                   instructions[samples.instruction], loadFile, loadLine});
    }
}

void addArguments(const wire::KernelAnalysis& analysis, Id<AnalysedKernel> kernel, Catalogue& catalogue)
{
    for (const wire::ArgumentSummary& argument : analysis.arguments) {
        catalogue.kernelArguments.add({kernel, argument.kind, QString::fromStdString(argument.name),
                                       QString::fromStdString(argument.typeName),
                                       static_cast<std::int64_t>(argument.bytes),
                                       QString::fromStdString(argument.value), argument.wasWritten != 0});
    }
}

void addTrace(const wire::KernelTrace& trace, Id<AnalysedKernel> id, Catalogue& catalogue, SourceFiles& files)
{
    AnalysedKernel& kernel = catalogue.analysedKernels[id];
    kernel.modelledWidth = trace.width;
    kernel.tracedGroups = static_cast<std::int64_t>(trace.groups);
    kernel.tracedLocalSize = sizeText(trace.localSize);
    kernel.traceProblem = QString::fromStdString(trace.problem);
    std::map<std::uint32_t, SourceFileId> known;
    for (const auto& [site, figures] : trace.sites) {
        const auto [file, line] = site.place;
        if (line != 0 && !known.contains(file))
            known[file] = files.countedFile(QString::fromStdString(trace.files[file].path),
                                            QString::fromStdString(trace.files[file].text));
        catalogue.tracedSites.add({figures, id, line == 0 ? SourceFileId() : known[file],
                                   static_cast<std::int32_t>(line), site.kind, QString::fromStdString(site.text),
                                   QString::fromStdString(site.name), site.bytes});
    }
}

bool isValid(const wire::KernelAnalysis& analysis)
{
    const auto areValidSamples = [&](const wire::StallSamples& samples) {
        return samples.reason <= wire::StallReason::Other && samples.count < 1ULL << 40 &&
               samples.instruction <= analysis.instructions.size();
    };
    const auto isValidSite = [&trace = analysis.trace](const wire::ModelledSite& one) {
        return trace.width > 0 && one.site.kind <= wire::lastSiteKind && arePossible(one.figures) &&
               (one.site.place.line == 0 || one.site.place.file < trace.files.size());
    };
    const auto isValidArgument = [](const wire::ArgumentSummary& one) {
        return one.kind <= wire::ArgumentKind::Sampler;
    };
    return analysis.output <= wire::ReplayOutput::Failed && analysis.method <= wire::LineMethod::Clocks &&
           std::ranges::all_of(analysis.samples, areValidSamples) &&
           std::ranges::all_of(analysis.trace.sites, isValidSite) &&
           std::ranges::all_of(analysis.arguments, isValidArgument);
}

std::optional<std::int64_t> ifMeasured(std::uint64_t value)
{
    // A runtime without a timer reports a nanosecond.
    return value <= 1 || value > INT64_MAX ? std::nullopt : std::optional(static_cast<std::int64_t>(value));
}

DeviceId deviceWithIdentity(const Catalogue& catalogue, const std::string& identity)
{
    const QString name = QString::fromStdString(identity).section('\t', 0, 0).trimmed();
    for (const Queue& queue : catalogue.queues) {
        if (catalogue.deviceFact(queue.device, "Name") == name)
            return queue.device;
    }
    return {};
}

/// Returns false if the second run's launch cannot have done the work of the timed run's.
bool checkSameWork(AnalysedKernel& kernel, Catalogue& catalogue)
{
    if (!kernel.launchTime || !kernel.replayTime)
        return true;
    const auto [shorter, longer] = std::minmax(*kernel.launchTime, *kernel.replayTime);
    const std::int64_t factor = factorBetween(longer, shorter, ranOnGpu(kernel, catalogue));
    const QString launch = readable(asDuration(*kernel.launchTime));
    const QString replay = readable(asDuration(*kernel.replayTime));
    // A first launch may have compiled the kernel.
    if (factor >= 10 && kernel.launch > 1) {
        kernel.problem = QString("the launch took %1 and its replay %2, so the second run did other work. Input from a "
                                 "pipe is not there twice")
                             .arg(launch, replay);
        return false;
    }
    if (factor >= 3) {
        catalogue.addFact(Fact::Warning, Text::tr("A launch of %1 took %2, but its replay %3. The shares of its lines "
                                                  "hold only if both runs did the same work.")
                                             .arg(shortened(nameOf(catalogue, kernel.task)), launch, replay));
    }
    return true;
}

void addResources(const wire::ReplayResources& resources, TaskId analysed, Catalogue& catalogue)
{
    const BuildKey build = buildKeyOf(catalogue, analysed);
    for (Task& task : catalogue.tasks) {
        if (task.registers || resources.registers == 0 || buildKeyOf(catalogue, catalogue.tasks.idOf(task)) != build)
            continue;
        task.registers = resources.registers;
        task.spillBytes = static_cast<std::int64_t>(resources.spillBytes);
    }
}

} // namespace

void addKernelAnalyses(const QStringList& facts, SharedReplay& timed, SharedReplay* replays)
{
    Catalogue& catalogue = timed.writer.catalogue();
    for (const QString& fact : facts) {
        const auto analysis = wire::unpacked<wire::KernelAnalysis>(QByteArray::fromHex(fact.toLatin1()).toStdString());
        const TaskId task = analysis && isValid(*analysis) ? taskLike(catalogue, *analysis) : TaskId();
        if (!task) {
            catalogue.addFact(Fact::Warning, Text::tr("The analysis of a kernel was left out, as it is damaged or fits "
                                                      "no kernel of the timed run."));
            continue;
        }
        const wire::WantedLaunch& wanted = analysis->wanted;
        const Id<AnalysedKernel> kernel = catalogue.analysedKernels.add(
            {task, static_cast<std::int64_t>(wanted.number), static_cast<std::int64_t>(wanted.launches),
             ifMeasured(wanted.durationNs), ifMeasured(analysis->replayNs), analysis->output,
             QString::fromStdString(analysis->problem), analysis->method, ifMeasured(analysis->instrumentedNs),
             QString::fromStdString(analysis->whyNoInstructions),
             deviceWithIdentity(catalogue, analysis->launch.device),
             QString::fromStdString(wanted.folder).section('/', -1).toLongLong()});
        addArguments(*analysis, kernel, catalogue);
        addResources(analysis->resources, task, catalogue);
        if (!checkSameWork(catalogue.analysedKernels[kernel], catalogue)) {
            catalogue.analysedKernels[kernel].method = wire::LineMethod::None;
            continue;
        }
        addSamples(*analysis, kernel, catalogue, timed.stacks.sourceFiles());
        addTrace(analysis->trace, kernel, catalogue, timed.stacks.sourceFiles());
        if (!replays || analysis->output == wire::ReplayOutput::Failed)
            continue;
        if (analysis->samples.empty())
            addClockedReplay(kernel, *analysis, *replays, timed);
        addCountedReplay(catalogue.analysedKernels[kernel], *analysis, *replays, timed);
    }
}

} // namespace queuescope
