#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

/// No collected stack is this deep. The same limit applies to the trees of devices and of buffers.
constexpr std::size_t deepestStack = 4096;

/// Returns the name of a table that Queuescope could not have written, or null if there is none. Such a table has an
/// enum value that does not exist, a cycle, or times out of order. The references between the tables must already have
/// been checked.
[[nodiscard]] const char* invalidTable(const Catalogue& catalogue);

/// Returns false for figures that no trace can give, or whose sums could overflow.
[[nodiscard]] bool arePossible(const wire::SiteFigures& figures);

} // namespace queuescope
