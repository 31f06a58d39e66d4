// Lays out generated C and OpenCL C for people to read. Only white space changes.
#pragma once

#include "model/source/line_map.h"

namespace queuescope {

/// Returns true if hardly any line of the text is indented, or if very long lines hold many of its statements.
[[nodiscard]] bool looksGenerated(const QString& text);

struct ReformattedText {
    QString text;
    LineMap map;
};

/// Gives each statement a row of its own, and indents blocks.
[[nodiscard]] ReformattedText reformatted(const QString& text);

} // namespace queuescope
