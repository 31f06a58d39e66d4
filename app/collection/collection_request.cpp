#include "app/collection/collection_request.h"

#include "app/collection/request_problems.h"
#include "collector/format/request.h"
#include "model/error.h"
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
    if (const RequestProblems problems = problemsOf(*this); !problems.empty())
        throw UsageError(problems.front().message);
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
