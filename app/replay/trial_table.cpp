#include "app/replay/trial_table.h"

#include "app/replay/trial_notes.h"

namespace queuescope {
namespace {

Value outputValueOf(wire::ReplayOutput output)
{
    switch (output) {
    case wire::ReplayOutput::Same: return label("same");
    case wire::ReplayOutput::Close: return label("close");
    case wire::ReplayOutput::Failed: return label("failed");
    default: return label("different");
    }
}

} // namespace

Table trialTable(const Trials& trials)
{
    const auto whyNoTime = [](const Trial& trial) {
        return trial.hasFailed() ? label("It failed. The note says why.") : label("The runtime reported no times.");
    };
    const auto shared = std::make_shared<const Trials>(trials);
    const std::vector<ColumnOf<Trial>> columns{
        {{label("Variant")}, [](const Trial& trial) { return trial.variant.name(); }},
        {{label("Work Size:Local"), ColumnStyle::Text, label("Work items of one work-group.")},
         [](const Trial& trial) {
             return orBlank(sizeText(trial.answer.localSize), label("It was left to the runtime."));
         }},
        {{label("Time"), ColumnStyle::Number, label("The median of its launches, after a warm-up.")},
         [=](const Trial& trial) { return orBlank(trial.time(), Unit::Duration, whyNoTime(trial)); }},
        {{label("Spread"), ColumnStyle::Number, label("The middle half of its launches lie within this much.")},
         [=](const Trial& trial) { return orBlank(trial.spread(), Unit::Duration, whyNoTime(trial)); }},
        {{label("Speedup"), ColumnStyle::Number, label("The unchanged replay's time over its own.")},
         [=](const Trial& trial) -> Value {
             const std::optional<double> speedUp = shared->speedUpOf(trial);
             return speedUp ? asFraction(*speedUp) : Blank{whyNoTime(trial)};
         }},
        {{label("Output"), ColumnStyle::Text, label("How its memory compares with that of the captured launch.")},
         [shared](const Trial& trial) { return outputValueOf(shared->outputOf(trial)); }},
        {{label("Recommended"), ColumnStyle::Text, label("It is right, and the fastest by more than the noise."),
          Column::detail},
         [shared](const Trial& trial) {
             const Trial* best = shared->recommended();
             return yesOrNo(best && best->wasMeasuredAgain && best->variant == trial.variant);
         }},
        {{label("Note")}, [shared](const Trial& trial) { return noteOn(trial, *shared); }}};
    return {trials.all, columns};
}

} // namespace queuescope
