#include "collector/inject/apis/opencl/hooks/vendor_tables.h"

#include "collector/inject/apis/opencl/hooks/entry_points.h"
#include "collector/inject/apis/opencl/runtime/loaders.h"
#include "collector/inject/apis/opencl/runtime/newer_api.h"
#include "collector/inject/core/common_records.h"
#include "collector/os/linux/proc_files.h"

#include <sys/mman.h>

namespace queuescope::inject {

namespace {

using F = wire::Function;
using Entries = newer::DispatchEntries;

struct VendorTable {
    void** place;
    Entries original{};
    Entries traced{};
};

/// The tables are never freed, as calls that are under way may outlast the detach.
constinit std::array<std::atomic<VendorTable*>, 16> tables{};

void** tableOf(const void* object)
{
    // From version 2 of the ICD extension, a runtime may mark its table and have the loader keep the real one.
    constexpr std::uintptr_t managedByLoader = 0x4F50454E434C3331;
    void** const* pointers = static_cast<void** const*>(object);
    return reinterpret_cast<std::uintptr_t>(pointers[0][0]) == managedByLoader && pointers[1] ? pointers[1]
                                                                                              : pointers[0];
}

const VendorTable* findTable(void* const* place)
{
    const auto* found = std::find_if(tables.begin(), tables.end(),
                                     [place](const VendorTable* table) { return !table || table->place == place; });
    return found == tables.end() ? nullptr : found->load();
}

/// Calls the vendor's own function for an object, past our hook.
template <std::size_t offset, typename Result, typename Object, typename... Args>
Result callOriginal(Object* object, Args... arguments)
{
    void* const* entries = object ? tableOf(object) : nullptr;
    if (const VendorTable* table = findTable(entries))
        entries = table->original.data();
    if (void* function = entries ? entries[offset / sizeof(void*)] : nullptr)
        return reinterpret_cast<Result (*)(Object*, Args...)>(function)(object, arguments...);
    if constexpr (std::is_same_v<Result, cl_int>)
        return CL_INVALID_OPERATION;
    else
        return Result();
}

template <typename T, typename... Candidates>
constexpr bool isOneOf = (std::is_same_v<T, Candidates> || ...);

/// The collector has no use for the few functions that do not begin with an object.
template <std::size_t offset, typename Result, typename... Args>
void bindOriginal(Result (*&)(Args...))
{
}

template <std::size_t offset, typename Result, typename Object, typename... Args>
requires isOneOf<Object*, cl_platform_id, cl_device_id, cl_context, cl_command_queue, cl_mem, cl_program, cl_kernel,
                 cl_event>
void bindOriginal(Result (*&entry)(Object*, Args...))
{
    entry = callOriginal<offset, Result, Object, Args...>;
}

std::unique_ptr<cl_icd_dispatch> originalFunctions()
{
    auto functions = std::make_unique<cl_icd_dispatch>();
#define BIND(name, ...) bindOriginal<offsetof(cl_icd_dispatch, name)>(functions->name);
    QUEUESCOPE_OPENCL_CORE(BIND)
#undef BIND
    return functions;
}

/// A table ends with the functions of its platform's version.
std::size_t entryCountOf(cl_platform_id platform)
{
    const std::string version = queryText(runtime().clGetPlatformInfo, platform, CL_PLATFORM_VERSION);
    struct Addition {
        const char* version;
        std::size_t offset; ///< The functions that the version added start here.
    };
    constexpr std::array additions{
        Addition{"OpenCL 1.1", offsetof(cl_icd_dispatch, clSetEventCallback)},
        Addition{"OpenCL 1.2", offsetof(cl_icd_dispatch, clCreateSubDevices)},
        Addition{"OpenCL 2.0", offsetof(cl_icd_dispatch, clCreateCommandQueueWithProperties)},
        Addition{"OpenCL 2.1", offsetof(cl_icd_dispatch, clCloneKernel)},
        Addition{"OpenCL 2.2", offsetof(cl_icd_dispatch, clSetProgramReleaseCallback)},
        Addition{"OpenCL 3.0", offsetof(cl_icd_dispatch, clCreateBufferWithProperties)},
        Addition{"OpenCL 3.1", newer::suggestedSizeIndex * sizeof(void*)},
    };
    for (const Addition& addition : additions) {
        if (version < addition.version)
            return addition.offset / sizeof(void*);
    }
    return sizeof(Entries) / sizeof(void*);
}

void addTable(cl_platform_id platform)
{
    void** place = tableOf(platform);
    auto* slot = std::find(tables.begin(), tables.end(), nullptr);
    if (findTable(place) || slot == tables.end())
        return;
    auto* table = new VendorTable{place};
    std::copy_n(place, entryCountOf(platform), table->original.begin());
    const auto trace = [table](F function, std::size_t offset) {
        // The loader answers these two itself, and newer ones look for marks in their places.
        void* real = function == F::clGetPlatformIDs || function == F::clUnloadCompiler
                         ? nullptr
                         : table->original[offset / sizeof(void*)];
        table->traced[offset / sizeof(void*)] = real ? wrap(function, real) : nullptr;
    };
#define TRACE(name, ...) trace(F::name, offsetof(cl_icd_dispatch, name));
    QUEUESCOPE_OPENCL_CORE(TRACE)
#undef TRACE
    trace(F::clGetKernelSuggestedLocalWorkSize, newer::suggestedSizeIndex * sizeof(void*));
    *slot = table;
}

/// Swaps only the entries that still hold `from`, in case another tool has patched them too. Returns false if a page
/// stayed read-only.
bool swapEntries(Entries VendorTable::*from, Entries VendorTable::*to)
{
    const os::Mappings mappings = os::mappingsOf(getpid());
    const std::uintptr_t pageBytes = getpagesize();
    bool swappedAll = true;
    for (const VendorTable* table : tables) {
        for (std::size_t index = 0; table && index < table->traced.size(); ++index) {
            const auto address = reinterpret_cast<std::uintptr_t>(table->place + index);
            const os::Mapping* mapping = table->traced[index] ? mappings.at(address) : nullptr;
            if (!mapping || table->place[index] != (table->*from)[index])
                continue;
            void* page = reinterpret_cast<void*>(address / pageBytes * pageBytes);
            const int access = PROT_READ | (mapping->isExecutable ? PROT_EXEC : 0);
            if (!mapping->isWritable && mprotect(page, pageBytes, access | PROT_WRITE) != 0) {
                swappedAll = false;
                continue;
            }
            std::atomic_ref(table->place[index]).store((table->*to)[index]);
            if (!mapping->isWritable)
                mprotect(page, pageBytes, access);
        }
    }
    return swappedAll;
}

/// Asking the loader any earlier would make it choose its vendors before the program has had its say.
bool isVendorRuntime(const std::string& path)
{
    const std::string name = path.substr(path.rfind('/') + 1);
    const void* function = strcasestr(name.c_str(), "cl") || strcasestr(name.c_str(), "mali")
                               ? os::findInModule(path, "clGetExtensionFunctionAddress")
                               : nullptr;
    return function && !isInLoader(function);
}

} // namespace

bool patchVendorTables()
{
    const std::vector<std::string> modules = os::loadedModules();
    if (std::none_of(modules.begin(), modules.end(), os::isOpenClLoader) ||
        std::none_of(modules.begin(), modules.end(), isVendorRuntime))
        return false;
    offerRuntime(originalFunctions());
    for (const std::string& path : modules) {
        void* list =
            os::isOpenClLoader(path) && os::pin(path.c_str()) ? os::findInModule(path, "clGetPlatformIDs") : nullptr;
        std::array<cl_platform_id, tables.size()> platforms{};
        if (list)
            reinterpret_cast<decltype(&clGetPlatformIDs)>(list)(platforms.size(), platforms.data(), nullptr);
        std::for_each(platforms.begin(), std::find(platforms.begin(), platforms.end(), nullptr), addTable);
        if (path.find("/libsycl.so") != std::string::npos)
            recordWarning(
                "SYCL's USM copies and fills on OpenCL devices are missing if it had looked their functions up "
                "before the attach. A dormant launch has them.");
    }
    if (!swapEntries(&VendorTable::original, &VendorTable::traced))
        recordWarning("Some OpenCL calls were not traced, as a runtime's table of functions cannot be made writable.");
    return true;
}

void restoreVendorTables()
{
    if (tables.front())
        swapEntries(&VendorTable::traced, &VendorTable::original);
}

} // namespace queuescope::inject
