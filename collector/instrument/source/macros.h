// Expands the program's own macros, so that counters can go inside them. The vendor's stay as they are.
//
// libclang gives no preprocessed text. So it parses a file with the program's directives, in which each use of a macro
// is turned into a string.
#pragma once

#include "collector/wire/rewriting.h"

namespace queuescope::instrument {

/// Leaves only code and pragmas in the unit's text, each on the line where it was.
void expandMacros(wire::CompilationUnit& unit);

/// The value that the vendor's compiler gives it, if any.
[[nodiscard]] std::optional<std::string> vendorMacro(const wire::CompilationUnit& unit, const std::string& name);

/// "line 3 of 'a.h'", for a line of the unit's text that counts from 0.
[[nodiscard]] std::string nameOfLine(const wire::CompilationUnit& unit, std::size_t line);

} // namespace queuescope::instrument
