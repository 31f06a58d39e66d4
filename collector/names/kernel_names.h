// The readable forms of C++ names. The collector has them too, so that a name which a report shows can choose a kernel.
#pragma once

#include <optional>
#include <string>

namespace queuescope::names {

/// Returns nothing if the name is not a mangled one.
[[nodiscard]] std::optional<std::string> demangled(const std::string& symbol);
/// Demangles a kernel's name, which for SYCL is a mangled type name. A name that is not mangled stays as it is.
[[nodiscard]] std::string fullNameOfKernel(const std::string& symbol);
/// Returns true if the symbol has each identifier of the readable name. The C++ library of GCC 12 cannot demangle
/// SYCL's reductions, and a newer one may have made the name.
[[nodiscard]] bool mayBeNameOf(std::string_view name, const std::string& symbol);
/// Returns a name that fits into a sentence, without long template arguments or the handler of a SYCL kernel. A kernel
/// that SYCL wraps around the program's own, such as a reduction, becomes "own (wrapper)".
[[nodiscard]] std::string shortName(std::string name);

} // namespace queuescope::names
