// What counting and tracing both need to know of a program's functions, and do to their declarations.
#pragma once

#include "collector/instrument/source/syntax.h"

namespace queuescope::instrument {

[[nodiscard]] bool isDefinition(const Node& function);
[[nodiscard]] bool isKernel(const Node& function, const Syntax& syntax);

enum class ParameterPlace { First, Last };

/// Adds parameters to one declaration, and lets the function write to memory.
void addParameters(const Node& function, Syntax& syntax, const std::string& parameters, ParameterPlace place);

/// Returns a start for our own names that the program does not use.
[[nodiscard]] std::string unusedPrefix(const std::vector<wire::CompilationUnit>& units);

} // namespace queuescope::instrument
