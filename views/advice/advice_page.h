// The Advice page: what to change, over the evidence for it.
#pragma once

#include "model/time_range.h"

#include <functional>

class QWidget;

namespace queuescope {

class Selection;

/// The timeline becomes the first piece of evidence, beside the tables of the diagnosis. `reveal` brings the time of
/// the chosen advice into its sight.
[[nodiscard]] QWidget* makeAdvicePage(Selection& selection, QWidget* timeline,
                                      const std::function<void(const TimeRange&)>& reveal);

} // namespace queuescope
