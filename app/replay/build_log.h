// Reads the logs of the OpenCL runtimes' compilers.
#pragma once

#include <QString>

namespace queuescope {

struct CompilerMessage {
    int line = 0; ///< It is 0 unless the error is in the kernel's own source.
    QString text;
};

/// Finds the first error in a build log.
[[nodiscard]] CompilerMessage firstErrorIn(const QString& log);

} // namespace queuescope
