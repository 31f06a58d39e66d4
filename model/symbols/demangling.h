#pragma once

#include <QString>

namespace queuescope {

/// A SYCL kernel's name is a mangled type name. Other names stay as they are.
[[nodiscard]] QString demangleKernelName(const QByteArray& name);
/// Without parameters, return type, symbol version, or the suffix of a compiler's clone.
[[nodiscard]] QString readableFunctionName(const char* symbol);

} // namespace queuescope
