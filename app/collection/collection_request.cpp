#include "app/collection/collection_request.h"

#include "collector/format/request.h"
#include "collector/format/ssh_target.h"
#include "model/nearest_name.h"
#include "model/shell_words.h"

namespace queuescope {
namespace {

void addOption(QStringList& words, const char* name, const QString& text)
{
    if (!text.isEmpty())
        words << QString("-") + name << text;
}

void addOption(QStringList& words, const char* name, const std::optional<double>& number)
{
    if (number)
        addOption(words, name, QString::number(*number, 'g', 12));
}

void addOption(QStringList& words, const wire::FlagOption& flag, bool value)
{
    if (value == flag.given)
        words << QString("-") + flag.name;
}

/// Throws a UsageError for knobs that the analysis type lacks, or that contradict each other.
void checkKnobs(const CollectionRequest& request)
{
    namespace knob = wire::knob;
    const AnalysisType& type = findAnalysisType(request.analysis);
    wire::KnobSettings all;
    for (const QString& name : type.defaults.keys())
        all.texts[name.toStdString()] = request.knobs.value(name, type.defaults[name]).toStdString();
    for (const QString& name : request.knobs.keys()) {
        if (!type.defaults.contains(name) && name.toStdString() == knob::simdWidth.name)
            throw UsageError(Text::tr("%1 does not trace kernels, so it has no knob '%2'. kernel-analysis does.")
                                 .arg(type.name(), name));
        if (!type.defaults.contains(name) || (request.knobs[name] == "sampling" && !all.samplesCpu()))
            throw UsageError(Text::tr("%1 does not sample the CPU, so it has no knob '%2'. cpugpu-concurrency does.")
                                 .arg(type.name(), type.defaults.contains(name) ? name + "=sampling" : name));
    }
    if (!all[knob::metricGroup].empty() && all[knob::countersMode] == wire::CountersMode::None)
        throw UsageError(Text::tr("The knob gpu-metric-group needs a gpu-counters-mode other than none."));
    const std::string analysis = type.name().toStdString();
    const bool captures = wire::hasPass(analysis, wire::Pass::Captured);
    if (wire::hasPass(analysis, wire::Pass::Counted) && !all.countsKernels())
        throw UsageError(Text::tr("A roofline needs the knob kernel-lines=counts."));
    if (!all[knob::tasksOfInterest].empty() && !captures && !all.instrumentsKernels())
        throw UsageError(Text::tr("The knob computing-tasks-of-interest needs kernel-lines=counts or time."));
    if (all.instrumentsKernels() && !all[knob::traceApis])
        throw UsageError(Text::tr("Counting or clocking kernels needs the knob enable-gpu-runtimes=true."));
    if (all.instrumentsKernels() && request.attaches())
        throw UsageError(Text::tr("Kernels can be counted or clocked only in a program that Queuescope starts."));
    if (captures && (request.attaches() || all.instrumentsKernels() || !all[knob::traceApis])) {
        throw UsageError(Text::tr("A kernel analysis starts and traces the program twice. So it cannot attach, or have "
                                  "kernel-lines=counts or time, or enable-gpu-runtimes=false."));
    }
}

/// Returns the options that the agent and the command line share.
QStringList optionsOf(const CollectionRequest& request, const KnobValues& knobs)
{
    QStringList words{"-collect", findAnalysisType(request.analysis).name()};
    for (auto knob = knobs.begin(); knob != knobs.end(); ++knob)
        words << "-knob" << knob.key() + '=' + knob.value();
    addOption(words, "target-system", request.targetSystem);
    for (const QString& variable : request.targetSystem.isEmpty() ? QStringList() : request.environment)
        words << "-env" << variable;
    wire::forEachRequestOption(request, [&](auto option, const auto& value) { addOption(words, option, value); });
    return words;
}

} // namespace

void CollectionRequest::setKnob(const QString& assignment)
{
    // This is VTune's older way to turn stack sampling on or off.
    if (assignment == "collection-detail=stack-sampling" || assignment == "collection-detail=hotspots-sampling")
        return setKnob(QString::fromUtf8(wire::knob::sampleStacks.name) +
                       (assignment.contains("stack") ? "=true" : "=false"));
    const Knob& knob = findKnob(assignment.section('=', 0, 0));
    if (!assignment.contains('='))
        throw UsageError(Text::tr("A knob is set with NAME=VALUE, but '%1' has no value.").arg(assignment));
    knobs[knob.name] = knob.checked(assignment.section('=', 1));
}

wire::Placement CollectionRequest::placement() const
{
    return attaches() || !targetSystem.isEmpty() ? wire::Placement() : wire::placementFromEnvironment();
}

void CollectionRequest::check() const
{
    if (!targetSystem.isEmpty() && !wire::parseSshTarget(targetSystem.toStdString())) {
        throw UsageError(Text::tr("A remote machine is named as ssh:[user@]host[:port], in letters, digits, '.', '-' "
                                  "and '_'. '%1' is not.")
                             .arg(targetSystem));
    }
    if (onlyFetches)
        return;
    checkKnobs(*this);
    if (!targetPid.isEmpty() && targetPid.toInt() <= 0)
        throw UsageError(Text::tr("-target-pid needs the number of a process, not '%1'.").arg(targetPid));
    if (attaches() && (!command.isEmpty() || (!targetPid.isEmpty() && !targetProcess.isEmpty())))
        throw UsageError(Text::tr("Give only one of -target-pid, -target-process and a program to start."));
    if (attaches() && (!workingFolder.isEmpty() || !environment.isEmpty()))
        throw UsageError(Text::tr("A process that is running keeps its working folder and its environment."));
    if (!attaches() && command.value(0).isEmpty())
        throw UsageError(Text::tr("Name the program to profile."));
    for (const QString& variable : environment) {
        if (variable.indexOf('=') <= 0 || variable.section('=', 0, 0).contains(' '))
            throw UsageError(Text::tr("An environment variable is set with NAME=VALUE, not '%1'.").arg(variable));
    }
}

QStringList CollectionRequest::agentArguments(const QString& resultFolder) const
{
    if (onlyFetches)
        return {"-target-system", targetSystem, "-r", resultFolder};
    KnobValues all = findAnalysisType(analysis).defaults;
    all.insert(knobs);
    return optionsOf(*this, all) << "-r" << resultFolder << "--" << command;
}

QString CollectionRequest::commandLine() const
{
    QStringList words;
    if (!environment.isEmpty() && targetSystem.isEmpty())
        words << "env" << environment;
    words << "queuescope-cl" << optionsOf(*this, knobs);
    if (!projectFolder.isEmpty())
        words << "-project-dir" << projectFolder;
    if (!resultPattern.isEmpty())
        words << "-r" << resultPattern;
    if (!attaches())
        words << "--" << command;
    return joinShellWords(words);
}

} // namespace queuescope
