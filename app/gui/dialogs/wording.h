// The launch dialog's own words for analysis types and knobs, whose help texts are too long for a form.
#pragma once

#include "collector/format/knobs.h"
#include "model/text.h"

#include <vector>

namespace queuescope {

/// The question that an analysis type answers.
struct Question {
    QString analysis;
    Label text;
    Label cost; ///< This says what is measured, and what that does to the run.
};

struct KnobLabel {
    const wire::KnobSpec* knob;
    Label text;
    Label placeholder; ///< It stands for an empty text, or for the least number.
    Label unit;

    [[nodiscard]] QString name() const { return QString::fromUtf8(knob->name); }
};

/// These return their entries in the order in which the dialog shows them.
[[nodiscard]] const std::vector<Question>& questions();
[[nodiscard]] const std::vector<KnobLabel>& knobLabels();

} // namespace queuescope
