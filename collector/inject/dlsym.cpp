// The route for programs that open a loader with dlopen and take its functions from dlsym.
#include "collector/inject/levelzero/entry_points.h"
#include "collector/inject/opencl/entry_points.h"
#include "collector/inject/opencl/loaders.h"

#include <dlfcn.h>

namespace queuescope::inject {
namespace {

/// Null leaves the question to the C library.
[[gnu::noinline]] void* replacementFor(void* handle, const char* name)
{
    const std::optional<wire::Function> function = findFunction(name);
    if (!function || handle == RTLD_NEXT || handle == RTLD_DEFAULT)
        return nullptr;
    void* real = realDlsym()(handle, name);
    if (function == wire::Function::clGetExtensionFunctionAddress)
        noteDriverLookup(real);
    if (!real || !isInLoader(real) || !claimForSymbols(real))
        return nullptr;
    dlerror(); // Our own lookups may have left an error that the program would take for its own.
    return wrap(*function, real);
}

/// Programs probe the global scope to learn whether an API is there. Our exports must not answer for it.
[[gnu::noinline]] bool findsOnlyOurExport(void* handle, const char* name)
{
    if (handle == RTLD_NEXT)
        return false;
    void* found = realDlsym()(handle, name);
    return found && isOwnCode(found) && !findLinkedFunction(name);
}

/// Fails the way the C library does, with a message for dlerror().
[[gnu::noinline]] void* findNothing(const char* name)
{
    void* volatile nothing = realDlsym()(RTLD_NEXT, name); // Volatile prevents a tail call: "next" means after us.
    return nothing;
}

} // namespace
} // namespace queuescope::inject

extern "C" [[gnu::visibility("default")]] void* dlsym(void* handle, const char* name) noexcept
{
    using namespace queuescope::inject;
    if (name[0] == 'c' && name[1] == 'l' && name[2] >= 'A' && name[2] <= 'Z') {
        if (void* replacement = replacementFor(handle, name))
            return replacement;
        if (findFunction(name) && findsOnlyOurExport(handle, name))
            return findNothing(name);
    } else if (name[0] == 'z' && name[1] == 'e' && ze::isEntryPoint(name)) {
        if (void* replacement = ze::replacementFor(handle, name))
            return replacement;
        if (findsOnlyOurExport(handle, name))
            return findNothing(name);
    }
    // Must be a tail call: the C library resolves RTLD_NEXT from the return address.
    return realDlsym()(handle, name);
}
