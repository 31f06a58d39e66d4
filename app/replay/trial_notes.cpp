#include "app/replay/trial_notes.h"

#include "app/replay/build_log.h"
#include "model/table/value.h"

#include <cmath>

namespace queuescope {
namespace {

QString asSentence(const QString& clause)
{
    return clause.left(1).toUpper() + clause.mid(1) + '.';
}

QString errorText(double error)
{
    return QString::number(error, 'g', 2);
}

QString describeFailure(const wire::VariantAnswer& answer)
{
    if (answer.buildLog.empty())
        return asSentence(QString::fromStdString(answer.problem));
    return Text::tr("It does not build: %1").arg(firstErrorIn(QString::fromStdString(answer.buildLog)).text);
}

QString describeDifference(const wire::OutputDifference& difference, const Trials& trials)
{
    const Capture& capture = *trials.capture;
    const QString name = capture.nameOfMemory(difference.memory);
    const bool isTyped = difference.type.kind != wire::NumberKind::Unknown;
    const std::uint64_t elements = capture.launch.memories.at(difference.memory).bytes / difference.type.bytes;
    QString text = (isTyped ? Text::tr("%1[%2] is %3, not %4; %5 of %6 values differ")
                            : Text::tr("Byte %2 of %1 is %3, not %4; %5 of %6 bytes differ"))
                       .arg(name, QString::number(difference.index), QString::fromStdString(difference.found),
                            QString::fromStdString(difference.expected), QString::number(difference.count),
                            QString::number(elements));
    if (std::isfinite(difference.error))
        text += Text::tr(", by a relative %1 at most").arg(errorText(difference.error));
    text += '.';
    if (const wire::OutputDifference* variation = trials.variationOf(difference.memory)) {
        text += ' ' + (isRoundingNoise(*variation)
                           ? Text::tr("Unchanged replays differ by %1.").arg(errorText(variation->error))
                           : Text::tr("Unchanged replays differ there too, so it cannot be checked."));
    }
    return text;
}

/// Returns the difference that is furthest past what its memory allows. The trial must have one.
const wire::OutputDifference& worstDifferenceOf(const Trial& trial, const Trials& trials)
{
    return *std::ranges::max_element(trial.answer.differences, {}, [&](const wire::OutputDifference& difference) {
        return std::pair(difference.error > trials.allowedErrorIn(difference.memory), difference.error);
    });
}

QStringList describeGrownArguments(const Trial& trial, const wire::CapturedLaunch& captured)
{
    const wire::CapturedLaunch launch =
        wire::withLocalSize({.localSize = captured.localSize, .arguments = captured.arguments}, trial.answer.localSize);
    QStringList sentences;
    for (std::size_t index = 0; index < launch.arguments.size(); ++index) {
        const wire::CapturedArgument& argument = launch.arguments[index];
        if (argument.bytes != captured.arguments[index].bytes) {
            sentences << Text::tr("The local argument %1 was given %2 bytes.")
                             .arg(argument.name.empty() ? QString::number(index) : argument.name.c_str())
                             .arg(argument.bytes);
        }
    }
    return sentences;
}

QString describeGain(const Trial& trial, const Trials& trials)
{
    return Text::tr("%1 instead of %2, which is %3 times as fast")
        .arg(readable(asDuration(trial.time().value_or(0))), readable(asDuration(trials.all[0].time().value_or(0))),
             Text::locale().toString(trials.speedUpOf(trial).value_or(1), 'f', 2));
}

/// Names a variant that would be recommended if differences of the size of rounding errors were allowed.
QString adviceOnTolerance(const Trials& trials)
{
    Trials lenient = trials;
    lenient.tolerance = 1e-3;
    const Trial* best = lenient.recommended();
    if (!best || trials.outputOf(*best) != wire::ReplayOutput::Different)
        return {};
    const double error = worstDifferenceOf(*best, trials).error;
    return ' ' + Text::tr("%1 takes %2, but its output differs by a relative %3. If that is acceptable, set a "
                          "tolerance of %4.")
                     .arg(best->variant.name(), describeGain(*best, trials), errorText(error),
                          errorText(std::pow(10, std::floor(std::log10(error)) + 1)));
}

QString choiceAmong(const Trials& trials)
{
    if (const Trial* best = trials.recommended()) {
        const QString text = trials.outputOf(*best) == wire::ReplayOutput::Same
                                 ? Text::tr("Use %1: it takes %2, and its output is the same.")
                                 : Text::tr("Use %1: it takes %2, and its output is close.");
        return text.arg(best->variant.name(), describeGain(*best, trials)) + adviceOnTolerance(trials);
    }
    if (!trials.hasOutput)
        return Text::tr("Nothing is recommended, as the launch changes no memory, so no variant can be checked.");
    if (!trials.all.front().time())
        return Text::tr("Nothing is recommended, as the unchanged replay has no time to compare with.");
    if (trials.outputOf(trials.all.front()) == wire::ReplayOutput::Different) {
        return Text::tr("Nothing is recommended, as even the unchanged replay does not give the captured output.") +
               adviceOnTolerance(trials);
    }
    if (trials.all.size() == 1)
        return Text::tr("Only the unchanged launch was replayed.");
    if (std::all_of(trials.all.begin() + 1, trials.all.end(), std::mem_fn(&Trial::hasFailed)))
        return Text::tr("Nothing is recommended, as every variant failed.");
    return Text::tr("Keep the original: no variant with the right output is faster by more than the noise.") +
           adviceOnTolerance(trials);
}

/// Returns true if nothing but another local size made the kernel crash, hang or give another output.
bool wasBrokenByLocalSize(const Trial& trial, const Trials& trials)
{
    if (!trial.variant.localSize || trial.variant != Variant{.localSize = trial.variant.localSize} ||
        trials.outputOf(trials.all.front()) == wire::ReplayOutput::Different)
        return false;
    if (trial.hasFailed())
        return trial.answer.stage == wire::VariantStage::Launching ||
               trial.answer.stage == wire::VariantStage::Checking;
    return trials.outputOf(trial) == wire::ReplayOutput::Different;
}

/// Says how to write the sizes of the recommended variant, or else of the last one, in a SYCL program.
QString hintOnSyclOrder(const Trials& trials)
{
    const Trial& example = trials.recommended() ? *trials.recommended() : trials.all.back();
    const WorkSize size = example.variant.localSize.value_or(example.variant.globalSize.value_or(WorkSize()));
    if (!trials.capture->isSycl() || size.size() < 2)
        return {};
    return Text::tr("SYCL lists the dimensions in reverse, so %1 is {%2} there.")
        .arg(sizeText(size, "x"), sizeText(WorkSize(size.rbegin(), size.rend()), ", "));
}

/// Returns sentences on why a variant may be better or worse than the trials show.
QStringList limitsOfChoice(const Trials& trials)
{
    constexpr Nanoseconds shortLaunch = 100'000;
    const auto isUntyped = [](const wire::OutputDifference& one) { return one.type.kind == wire::NumberKind::Unknown; };
    const auto mayBeClose = [&](const Trial& trial) {
        return trials.isClearlyFaster(trial) && std::ranges::any_of(trial.answer.differences, isUntyped);
    };
    QStringList sentences;
    if (std::ranges::any_of(trials.all, mayBeClose))
        sentences << Text::tr("A faster variant differs in memory of no known type. If that holds floats, set the type "
                              "for such memory, as with -output-type float.");
    if (std::ranges::any_of(trials.all, [&](const Trial& trial) { return wasBrokenByLocalSize(trial, trials); }))
        sentences << Text::tr("Some local sizes break the kernel. The program may size buffers for its own, as it does "
                              "for a reduction, and then only the program can change it.");
    if (std::none_of(trials.all.begin() + 1, trials.all.end(),
                     [](const Trial& trial) { return trial.time().has_value(); }))
        return sentences;
    if (!trials.recommended() && trials.all.front().time().value_or(shortLaunch) < shortLaunch)
        sentences << Text::tr(
            "So short a launch can take much longer in a replay than in the program, which hides a small gain.");
    if (trials.capture->knobs[wire::knob::simdWidth] != 0)
        sentences << Text::tr("These are times on %1, so they do not judge advice for another device. To see a "
                              "variant's modelled figures, save it and compare it with the original.")
                         .arg(trials.capture->deviceName());
    return sentences;
}

} // namespace

QString noteOn(const Trial& trial, const Trials& trials)
{
    if (trial.hasFailed())
        return describeFailure(trial.answer);
    const wire::CapturedLaunch& captured = trials.capture->launch;
    QStringList sentences;
    if (!trial.answer.differences.empty())
        sentences << describeDifference(worstDifferenceOf(trial, trials), trials);
    if (trial.answer.differences.size() == 1 && captured.memories.size() > 1)
        sentences << Text::tr("All other memory is the same.");
    else if (trial.answer.differences.size() > 1)
        sentences << Text::tr("%1 of its %2 buffers differ.")
                         .arg(trial.answer.differences.size())
                         .arg(captured.memories.size());
    if (trials.outputOf(trial) == wire::ReplayOutput::Different && !captured.omission.empty())
        sentences << asSentence(QString::fromStdString(captured.omission));
    if (trial.variant == Variant() && trials.outputOf(trial) == wire::ReplayOutput::Different &&
        trials.capture->source().contains("#include"))
        sentences << Text::tr("The files that the source includes are read from the disk, and may have changed.");
    if (!trial.variant.localSize && trial.answer.localSize != captured.localSize)
        sentences << Text::tr("It requires the local size %1.").arg(sizeText(trial.answer.localSize));
    return (sentences + describeGrownArguments(trial, captured)).join(' ');
}

QString recommendationOf(const Trials& trials)
{
    QStringList sentences = QStringList{choiceAmong(trials), hintOnSyclOrder(trials)} + limitsOfChoice(trials);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace queuescope
