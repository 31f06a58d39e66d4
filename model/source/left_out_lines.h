// Finds the code that the preprocessor left out. Code is never called left out on a guess.
#pragma once

#include "model/source/macros.h"
#include "model/store/catalogue/catalogue.h"

#include <set>

namespace queuescope {

/// Holds the lines that are known to have been compiled.
struct MeasuredLines {
    std::set<int> lines;
    bool areOfOneBuild = true; ///< Only then do they settle conditions that are otherwise unknown.
};

/// Returns the lines that the preprocessor left out of a text that starts with these macros. A measured line is never
/// among them.
[[nodiscard]] std::set<int> leftOutLines(const QString& text, const Macros& macros, const MeasuredLines& measured);

/// Returns the lines that every build of the program left out. For host code, `program` is null. `file` is the text's
/// file, and is null if nothing in it was measured.
[[nodiscard]] std::set<int> leftOutLines(const QString& text, const Catalogue& catalogue, ProgramId program,
                                         SourceFileId file);

/// Returns the text with those lines made empty.
[[nodiscard]] QString withoutLines(const QString& text, const std::set<int>& lines);

} // namespace queuescope
