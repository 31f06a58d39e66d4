// Names a place in the program from a host stack, in the words of the user's own source.
#pragma once

#include "model/diagnosis/causes.h"
#include "model/table/table.h"

namespace queuescope {

/// Returns a text such as "solver.cpp:41", or the own function if it has no line. It is empty if the stack never passes
/// through a named part of the program's own code.
[[nodiscard]] QString siteText(const DiagnosisContext& context, StackId stack);
/// Returns a link to the program's own line or function in the stack, or an empty one.
[[nodiscard]] Link siteLink(const DiagnosisContext& context, StackId stack);
/// Returns what the stack was doing, such as "assemble", or "cv::findContours in findSquares" for a library's work.
[[nodiscard]] QString hostWorkText(const DiagnosisContext& context, StackId stack);
/// Returns true if the stack is in Python's import of a module.
[[nodiscard]] bool isImporting(const DiagnosisContext& context, StackId stack);
/// Adds up the times by the program's own line, and returns a stack of the line with the most.
[[nodiscard]] StackId stackOfHottestLine(const CallSites& sites, const std::map<StackId, Nanoseconds>& times);

} // namespace queuescope
