// What queuescope-cl can do. Each returns the exit status, or throws.
#pragma once

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace queuescope {

int runCollect(const Arguments& arguments, Console& console);
int runFinalize(const Arguments& arguments, Console& console);
int runReport(const Arguments& arguments, Console& console);
int runHelp(Console& console);

/// The result that -r names, or else the latest.
[[nodiscard]] QString chosenResult(const Arguments& arguments);

} // namespace queuescope
