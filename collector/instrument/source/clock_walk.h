// Walks one function of OpenCL C, cuts it into blocks, and reads the device's clock around each.
#pragma once

#include "collector/instrument/source/code_weights.h"
#include "collector/instrument/source/function_walk.h"

namespace queuescope::instrument {

/// Returns how many returns became jumps to the kernel's end.
std::size_t clockFunction(const Node& function, Syntax& syntax, const OwnFunctions& ownFunctions, CodeWeights& weights,
                          PlanBuilder& plan, const wire::Rewrite& rewrite);

} // namespace queuescope::instrument
