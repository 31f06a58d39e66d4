// Walks one function of OpenCL C: notes what each piece of it costs, and puts counters where control can divide.
#pragma once

#include "collector/instrument/source/syntax.h"

namespace queuescope::instrument {

/// The functions that the program defines, and whether each is a kernel.
using OwnFunctions = std::map<std::string, bool>;

/// The edited function expects the counters in `qs`, and a kernel the label `qs_end`.
void countFunction(const Node& function, Syntax& syntax, const OwnFunctions& ownFunctions, PlanBuilder& plan);

} // namespace queuescope::instrument
