// Names a place in the program from a host stack, in the words of the user's own source.
#pragma once

#include "model/diagnosis/causes.h"
#include "model/table/table.h"

namespace queuescope {
[[nodiscard]] QString lineText(const Catalogue& catalogue, SourceFileId file, std::int32_t line);
/// Returns a text such as "solver.cpp:41", or the own function if it has no line. It is empty if the stack never passes
/// through a named part of the program's own code.
[[nodiscard]] QString siteText(const DiagnosisContext& context, StackId stack);
/// Returns a link to the program's own line or function in the stack, or an empty one.
[[nodiscard]] Link siteLink(const DiagnosisContext& context, StackId stack);
/// Returns what the stack was doing, such as "assemble", or "cv::findContours in findSquares" for a library's work.
[[nodiscard]] QString hostWorkText(const DiagnosisContext& context, StackId stack);
/// Returns true if the stack is in Python's import of a module.
[[nodiscard]] bool isImporting(const DiagnosisContext& context, StackId stack);

struct HottestLine {
    Nanoseconds time = 0;
    StackId stack; ///< This is one of the stacks that pass through the line.
};

/// Adds up the times by the program's own line, and returns the line with the most.
[[nodiscard]] HottestLine hottestLineIn(const CallSites& sites, const std::map<StackId, Nanoseconds>& times);

} // namespace queuescope
