// Walks one function of OpenCL C: notes what each piece of it costs, and puts counters where control can divide.
#pragma once

#include "collector/instrument/source/syntax.h"

namespace queuescope::instrument {

/// The functions that the program defines, and whether each is a kernel.
using OwnFunctions = std::map<std::string, bool>;

/// Returns how many returns became jumps to the kernel's end.
std::size_t countFunction(const Node& function, Syntax& syntax, const OwnFunctions& ownFunctions, PlanBuilder& plan,
                          wire::CounterStorage storage);

} // namespace queuescope::instrument
