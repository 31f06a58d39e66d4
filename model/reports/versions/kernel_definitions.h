// Finds the lines on which kernels are defined, without compiling their source.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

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
