// Puts a traced function in the place of a real one.
#pragma once

#include "collector/format/opencl_functions.h"

#include <optional>

namespace queuescope::inject {

std::optional<wire::Function> findFunction(std::string_view name);

/// Returns a function that traces a call and passes it on to `real`. Each platform has its own extension functions, so
/// several can be wrapped under one name.
void* wrap(wire::Function function, void* real);

/// Wraps the answer of clGetExtensionFunctionAddress. Functions that we cannot trace are noted in the result.
void* wrapExtension(const char* name, void* real);

} // namespace queuescope::inject
