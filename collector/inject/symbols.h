// Finds the functions that this library's own exports stand in front of. Lock-free: it runs inside dlopen too.
#pragma once

#include <dlfcn.h>
#include <string_view>

namespace queuescope::inject {

using SymbolLookup = void* (*)(void* handle, const char* name) noexcept;

/// The C library's dlsym.
SymbolLookup realDlsym() noexcept;
[[nodiscard]] Dl_info moduleOf(const void* address);
[[nodiscard]] bool isOwnCode(const void* address);
[[nodiscard]] bool isOpenClLoader(std::string_view path);
/// Makes a loaded module outlive the program's dlclose, as we keep pointers into it. Returns its handle.
void* pin(const char* path);
/// What the program would have been linked to, were our own exports not in front. Null if there is none.
void* findLinkedFunction(const char* name);

} // namespace queuescope::inject
