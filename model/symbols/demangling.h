#pragma once

#include <QString>
#include <unordered_map>

namespace queuescope {

/// Demangles a kernel's name, which for SYCL is a mangled type name. Names that are not mangled stay as they are.
[[nodiscard]] QString demangleKernelName(const QByteArray& name);
/// Returns the name of the function of which this one is a vectorised variant. Any other name stays as it is.
[[nodiscard]] QByteArray scalarFunctionName(QByteArray symbol);
/// Returns the demangled name without parameters, return type, symbol version or the suffix of a compiler's clone.
[[nodiscard]] QString readableFunctionName(const char* symbol);

/// Caches demangled names, as a template's name can be megabytes long and is looked up for every instruction.
class FunctionNames {
public:
    /// Returns the readable name. The cache is keyed by the pointer, so the symbol's text must not move.
    [[nodiscard]] const QString& of(const char* symbol);

private:
    std::unordered_map<const char*, QString> m_names;
};

} // namespace queuescope
