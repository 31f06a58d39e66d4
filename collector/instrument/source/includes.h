// The first step for OpenCL C, which needs no compiler.
#pragma once

#include "collector/wire/rewriting.h"

namespace queuescope::instrument {

/// Makes the unit's text stand alone, with every file that it might include copied in. Takes the definitions out of its
/// options, and writes its probe. Relative paths are taken from the working folder.
void readIncludes(wire::CompilationUnit& unit);

} // namespace queuescope::instrument
