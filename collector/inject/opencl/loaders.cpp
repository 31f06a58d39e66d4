#include "collector/inject/opencl/loaders.h"

#include "collector/wire/opencl_functions.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <dlfcn.h>
#include <link.h>

namespace queuescope::inject {
namespace {

// Lock-free throughout: these functions run inside dlopen's lock as well as outside it.

/// A module's base address, with the lowest bit set if the layer has it.
constinit std::array<std::atomic<std::uintptr_t>, 16> claims{};
constinit std::atomic<const cl_icd_dispatch*> firstRuntime{nullptr};

Dl_info moduleOf(const void* address)
{
    Dl_info module{};
    dladdr(address, &module);
    return module;
}

bool isLoaderPath(std::string_view path)
{
    return path.substr(path.rfind('/') + 1).starts_with("libOpenCL");
}

/// We keep pointers into the module, so it has to outlive the program's dlclose.
void* pin(const char* path)
{
    return dlopen(path, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

bool claim(const Dl_info& module, bool forLayer)
{
    const std::uintptr_t wanted = reinterpret_cast<std::uintptr_t>(module.dli_fbase) | (forLayer ? 1U : 0U);
    for (std::atomic<std::uintptr_t>& slot : claims) {
        std::uintptr_t held = 0;
        if (slot.compare_exchange_strong(held, wanted))
            return true;
        if ((held | 1U) == (wanted | 1U))
            return held == wanted;
    }
    return !forLayer;
}

void offerRuntime(const cl_icd_dispatch& functions)
{
    const auto* copy = new cl_icd_dispatch(functions);
    const cl_icd_dispatch* none = nullptr;
    if (!firstRuntime.compare_exchange_strong(none, copy))
        delete copy;
}

} // namespace

const cl_icd_dispatch& runtime()
{
    return *firstRuntime.load(std::memory_order_acquire);
}

SymbolLookup realDlsym() noexcept
{
    // No guarded static: sanitizer runtimes call dlsym before any constructor has run.
    static constinit std::atomic<SymbolLookup> found{nullptr};
    for (const char* version : {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5"}) {
        if (found.load(std::memory_order_relaxed))
            break;
        found = reinterpret_cast<SymbolLookup>(dlvsym(RTLD_NEXT, "dlsym", version));
    }
    return found;
}

bool isOwnCode(const void* address)
{
    return moduleOf(address).dli_fbase == moduleOf(&claims).dli_fbase;
}

bool isInLoader(const void* address)
{
    const char* path = moduleOf(address).dli_fname;
    return path && isLoaderPath(path);
}

void* findLinkedFunction(const char* name)
{
    if (void* function = realDlsym()(RTLD_NEXT, name))
        return function;
    // A plug-in opened with RTLD_LOCAL, such as a Python module, keeps its loader out of the global scope.
    std::vector<std::string> modules;
    dl_iterate_phdr(
        [](dl_phdr_info* module, std::size_t, void* paths) {
            static_cast<std::vector<std::string>*>(paths)->emplace_back(module->dlpi_name);
            return 0;
        },
        &modules);
    std::stable_partition(modules.begin(), modules.end(), isLoaderPath);
    for (const std::string& path : modules) {
        void* module = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
        if (!module)
            continue;
        void* function = realDlsym()(module, name);
        dlclose(module);
        if (function && !isOwnCode(function))
            return function;
    }
    return nullptr;
}

bool claimForSymbols(const void* function)
{
    const Dl_info module = moduleOf(function);
    void* loader = pin(module.dli_fname);
    if (!claim(module, false))
        return false;
    if (!firstRuntime.load()) {
        cl_icd_dispatch functions{};
#define LOOK_UP(name, parameters)                                                                                      \
    functions.name = reinterpret_cast<decltype(functions.name)>(realDlsym()(loader, #name));
        QUEUESCOPE_OPENCL_CORE(LOOK_UP)
#undef LOOK_UP
        offerRuntime(functions);
    }
    return true;
}

bool claimForLayer(const void* codeInLoader, const cl_icd_dispatch& below, std::size_t entries)
{
    const Dl_info module = moduleOf(codeInLoader);
    if (!claim(module, true))
        return false;
    pin(module.dli_fname);
    cl_icd_dispatch functions{};
    std::memcpy(&functions, &below, std::min(sizeof functions, entries * sizeof(void*)));
    offerRuntime(functions);
    return true;
}

} // namespace queuescope::inject
