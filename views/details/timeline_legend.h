// The strip under the timeline: the colours that this result uses, and a reminder of the mouse and keys.
#pragma once

#include "model/store/catalogue/catalogue.h"

class QWidget;

namespace queuescope {

[[nodiscard]] QWidget* makeTimelineLegend(const Catalogue& catalogue);

} // namespace queuescope
