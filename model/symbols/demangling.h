#pragma once

#include <QString>
#include <unordered_map>

namespace queuescope {

/// A SYCL kernel's name is a mangled type name. Other names stay as they are.
[[nodiscard]] QString demangleKernelName(const QByteArray& name);
/// Without parameters, return type, symbol version, or the suffix of a compiler's clone.
[[nodiscard]] QString readableFunctionName(const char* symbol);

/// Works each name out once, as a template's can be megabytes long and is asked for with every instruction.
class FunctionNames {
public:
    /// The symbol's text must stay where it is.
    [[nodiscard]] const QString& of(const char* symbol);

private:
    std::unordered_map<const char*, QString> m_names;
};

} // namespace queuescope
