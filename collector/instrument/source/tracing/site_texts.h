// The words in which advice can name a site to the user.
#pragma once

#include "collector/instrument/source/syntax.h"

namespace queuescope::instrument {

/// Returns the expression with the spacing that people write. A long one is cut short.
[[nodiscard]] std::string readableText(const Node& expression, const Syntax& syntax);

/// Returns the name of the array or pointer through which an object is reached, or nothing.
[[nodiscard]] std::string arrayNameOf(const Node& expression);

} // namespace queuescope::instrument
