// Reads the source of kernels without compiling it.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

/// Returns the code with blanks in place of its comments, strings and characters. All else keeps its place and its
/// line.
[[nodiscard]] QString bareCodeOf(const QString& text);
/// Returns the text of a line, or an empty text if the result lacks the file.
[[nodiscard]] QString textOfLine(const Catalogue& catalogue, SourceFileId file, std::int32_t line);

struct KernelDefinition {
    QString name;
    std::int32_t firstLine = 0;
    std::int32_t lastLine = 0;
};

/// Returns the kernels that the lines define in OpenCL C, and those that debug information places in the file, such as
/// SYCL's. It misses a kernel that a macro defines. `file` may be null.
[[nodiscard]] std::vector<KernelDefinition> kernelsDefinedIn(const QStringList& lines, const Catalogue& catalogue,
                                                             SourceFileId file);

} // namespace queuescope
