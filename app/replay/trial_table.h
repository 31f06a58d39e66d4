// Puts trials into a table, for the command line and the window alike.
#pragma once

#include "app/replay/trials.h"
#include "model/table/table.h"

namespace queuescope {

/// Returns a row for each trial, in their order.
[[nodiscard]] Table trialTable(const Trials& trials);

} // namespace queuescope
