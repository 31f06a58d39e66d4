#include "app/collection/collection_request.h"

#include "model/nearest_name.h"
#include "model/shell_words.h"

namespace queuescope {
namespace {

/// The options that the agent and the command line share.
QStringList optionsOf(const CollectionRequest& request, const KnobValues& knobs)
{
    QStringList words{"-collect", findAnalysisType(request.analysis).name()};
    for (auto knob = knobs.begin(); knob != knobs.end(); ++knob)
        words << "-knob" << knob.key() + '=' + knob.value();
    if (!request.workingFolder.isEmpty())
        words << "-app-working-dir" << request.workingFolder;
    for (const auto& [option, number] :
         {std::pair("-duration", request.durationSeconds), std::pair("-resume-after", request.resumeAfterSeconds),
          std::pair("-data-limit", request.dataLimitMebibytes)}) {
        if (number)
            words << option << QString::number(*number, 'g', 12);
    }
    if (request.startsPaused)
        words << "-start-paused";
    if (request.keepsRunning)
        words << "-keep-running";
    if (!request.followChildren)
        words << "-no-follow-child";
    return words;
}

} // namespace

void CollectionRequest::setKnob(const QString& assignment)
{
    // VTune's older way to say the same.
    if (assignment == "collection-detail=stack-sampling" || assignment == "collection-detail=hotspots-sampling")
        return setKnob(QString("enable-stack-collection=") + (assignment.contains("stack") ? "true" : "false"));
    if (assignment == "kernel-lines=counts")
        throw notBuiltYet(Text::tr("knob"), assignment);
    const Knob& knob = findKnob(assignment.section('=', 0, 0));
    if (!assignment.contains('='))
        throw UsageError(Text::tr("A knob is set with NAME=VALUE, but '%1' has no value.").arg(assignment));
    knobs[knob.name] = knob.checked(assignment.section('=', 1));
}

void CollectionRequest::check() const
{
    const AnalysisType& type = findAnalysisType(analysis);
    for (const QString& name : knobs.keys()) {
        if (!type.defaults.contains(name))
            throw UsageError(Text::tr("%1 does not sample the CPU, so it has no knob '%2'. cpugpu-concurrency does.")
                                 .arg(type.name(), name));
    }
    if (command.isEmpty() || command.first().isEmpty())
        throw UsageError(Text::tr("Name the program to profile."));
    for (const QString& variable : environment) {
        if (variable.indexOf('=') <= 0 || variable.section('=', 0, 0).contains(' '))
            throw UsageError(Text::tr("An environment variable is set with NAME=VALUE, not '%1'.").arg(variable));
    }
}

QStringList CollectionRequest::agentArguments(const QString& resultFolder) const
{
    KnobValues all = findAnalysisType(analysis).defaults;
    all.insert(knobs);
    return optionsOf(*this, all) << "-r" << resultFolder << "--" << command;
}

QString CollectionRequest::commandLine() const
{
    QStringList words;
    if (!environment.isEmpty())
        words << "env" << environment;
    words << "queuescope-cl" << optionsOf(*this, knobs);
    if (!projectFolder.isEmpty())
        words << "-project-dir" << projectFolder;
    if (!resultPattern.isEmpty())
        words << "-r" << resultPattern;
    return joinShellWords(words << "--" << command);
}

} // namespace queuescope
