// Draws a device's roofline as SVG.
#pragma once

#include "model/html/colour_keys.h"
#include "model/reports/full/chapter.h"

namespace queuescope::html {

[[nodiscard]] Markup rooflineFigure(const Catalogue& catalogue, const DeviceRoofline& roofline);

} // namespace queuescope::html
