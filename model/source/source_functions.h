// Finds the functions that a text defines, without compiling it.
#pragma once

#include "model/source/c_tokens.h"

namespace queuescope {

struct SourceFunction {
    QString name;
    LineRange lines; ///< They run from the name to the end of the body.
    /// These are the same two places as positions in the text. Only functions of C have them.
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Reads C, C++ or OpenCL C. A lambda counts as a part of the function around it.
[[nodiscard]] std::vector<SourceFunction> cFunctionsIn(const QString& text);
/// A function that is nested in another comes after it.
[[nodiscard]] std::vector<SourceFunction> pythonFunctionsIn(const QString& text);

} // namespace queuescope
