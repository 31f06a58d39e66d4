// The colours of text, tints and thin lines. None of them is also the colour of a Meaning.
#pragma once

#include "model/palette/palette.h"

#include <array>

namespace queuescope {

/// A figure that got better is not green, because that is the host's work in the time budgets beside it.
inline constexpr Rgb betterOnLight{0x00758F};
inline constexpr Rgb betterOnDark{0x5FD9F0};

/// It tints the lines that take most time.
inline constexpr Rgb heatTint{0xF2762E};

/// They tell apart the further lines of one graph, whose lane names them.
inline constexpr std::array graphLineHues{Rgb{0xD6551F}, Rgb{0xC2409B}, Rgb{0x7A8C1E},
                                          Rgb{0x0A6E8A}, Rgb{0xB5687F}, Rgb{0x9A6A00}};

} // namespace queuescope
