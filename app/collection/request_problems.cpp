#include "app/collection/request_problems.h"

#include "app/collection/local_program.h"
#include "collector/format/request.h"
#include "collector/format/ssh_target.h"

#include <QDir>

namespace queuescope {
namespace {

/// Adds the knobs that the analysis type lacks, or that contradict each other.
void addKnobProblems(const CollectionRequest& request, RequestProblems& problems)
{
    namespace knob = wire::knob;
    const AnalysisType& type = findAnalysisType(request.analysis);
    // A knob that the user has not set has its value from the analysis type, so that type is the wrong choice.
    const auto add = [&](const wire::KnobSpec& spec, const QString& message) {
        const QString name = QString::fromUtf8(spec.name);
        problems.push_back({request.knobs.contains(name) ? RequestPart::Knob : RequestPart::Analysis, message, name});
    };
    wire::KnobSettings all;
    for (const QString& name : type.defaults.keys())
        all.texts[name.toStdString()] = request.knobs.value(name, type.defaults[name]).toStdString();
    for (const QString& name : request.knobs.keys()) {
        if (!type.defaults.contains(name) && name.toStdString() == knob::simdWidth.name) {
            add(knob::simdWidth, Text::tr("%1 does not trace kernels, so it has no knob '%2'. kernel-analysis does.")
                                     .arg(type.name(), name));
        } else if (!type.defaults.contains(name) || (request.knobs[name] == "sampling" && !all.samplesCpu())) {
            const QString message =
                Text::tr("%1 does not sample the CPU, so it has no knob '%2'. cpugpu-concurrency does.")
                    .arg(type.name(), type.defaults.contains(name) ? name + "=sampling" : name);
            problems.push_back({RequestPart::Knob, message, name});
        }
    }
    if (!all[knob::metricGroup].empty() && all[knob::countersMode] == wire::CountersMode::None)
        add(knob::metricGroup, Text::tr("The knob gpu-metric-group needs a gpu-counters-mode other than none."));
    const std::string analysis = type.name().toStdString();
    const bool captures = wire::hasPass(analysis, wire::Pass::Captured);
    if (wire::hasPass(analysis, wire::Pass::Counted) && !all.countsKernels())
        add(knob::kernelLines, Text::tr("A roofline needs the knob kernel-lines=counts."));
    if (!all[knob::tasksOfInterest].empty() && !captures && !all.instrumentsKernels())
        add(knob::tasksOfInterest, Text::tr("The knob computing-tasks-of-interest needs kernel-lines=counts or time."));
    if (all.instrumentsKernels() && !all[knob::traceApis])
        add(knob::kernelLines, Text::tr("Counting or clocking kernels needs the knob enable-gpu-runtimes=true."));
    if (all.instrumentsKernels() && request.attaches())
        add(knob::kernelLines, Text::tr("Kernels can be counted or clocked only in a program that Queuescope starts."));
    if (captures && (request.attaches() || all.instrumentsKernels() || !all[knob::traceApis])) {
        add(all[knob::traceApis] ? static_cast<const wire::KnobSpec&>(knob::kernelLines) : knob::traceApis,
            Text::tr("A kernel analysis starts and traces the program twice. So it cannot attach, or have "
                     "kernel-lines=counts or time, or enable-gpu-runtimes=false."));
    }
}

void addTargetProblems(const CollectionRequest& request, RequestProblems& problems)
{
    const auto add = [&](RequestPart part, const QString& message) { problems.push_back({part, message}); };
    const bool hasPid = !request.targetPid.isEmpty();
    if (hasPid && request.targetPid.toInt() <= 0) {
        add(RequestPart::Process,
            Text::tr("-target-pid needs the number of a process, not '%1'.").arg(request.targetPid));
    }
    if (request.attaches() && (!request.command.isEmpty() || (hasPid && !request.targetProcess.isEmpty())))
        add(RequestPart::Process, Text::tr("Give only one of -target-pid, -target-process and a program to start."));
    if (request.attaches() && (!request.workingFolder.isEmpty() || !request.environment.isEmpty()))
        add(RequestPart::Process, Text::tr("A process that is running keeps its working folder and its environment."));
    if (!request.attaches() && request.command.value(0).isEmpty())
        add(RequestPart::Program, Text::tr("Name the program to profile."));
    for (const QString& variable : request.environment) {
        if (variable.indexOf('=') <= 0 || variable.section('=', 0, 0).contains(' ')) {
            add(RequestPart::Environment,
                Text::tr("An environment variable is set with NAME=VALUE, not '%1'.").arg(variable));
        }
    }
}

/// Returns the path itself if it exists, and else the nearest folder above it that does.
QFileInfo nearestExisting(const QString& path)
{
    QFileInfo place(QDir(path).absolutePath());
    while (!place.exists() && !place.isRoot())
        place = QFileInfo(place.path());
    return place;
}

} // namespace

RequestProblems problemsOf(const CollectionRequest& request)
{
    RequestProblems problems;
    if (!request.targetSystem.isEmpty() && !wire::parseSshTarget(request.targetSystem.toStdString())) {
        problems.push_back(
            {RequestPart::Machine,
             Text::tr("A remote machine is named as ssh:[user@]host[:port], in letters, digits, '.', '-' "
                      "and '_'. '%1' is not.")
                 .arg(request.targetSystem)});
    }
    if (!request.onlyFetches) {
        addKnobProblems(request, problems);
        addTargetProblems(request, problems);
    }
    return problems;
}

RequestProblems pathProblemsOf(const CollectionRequest& request)
{
    RequestProblems problems;
    if (const QFileInfo place = nearestExisting(request.projectFolder); !place.isDir() || !place.isWritable()) {
        problems.push_back({RequestPart::ProjectFolder,
                            Text::tr("'%1' is not a folder that you may write to.").arg(place.filePath())});
    }
    if (!request.targetSystem.isEmpty())
        return problems;
    if (!QDir(request.workingFolder).exists())
        problems.push_back({RequestPart::WorkingFolder, Text::tr("There is no such folder.")});
    if (!request.command.value(0).isEmpty()) {
        if (const LocalProgram program = findLocalProgram(request); program.file.isEmpty())
            problems.push_back({RequestPart::Program, program.problem});
    }
    return problems;
}

} // namespace queuescope
