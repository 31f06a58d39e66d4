// The functions that a program or its loader calls in this library: the OpenCL exports and the layer interface.
#include "collector/inject/apis/opencl/hooks/entry_points.h"

#include "collector/inject/apis/opencl/hooks/hooks.h"
#include "collector/inject/apis/opencl/runtime/loaders.h"

#include <CL/cl_layer.h>

namespace queuescope::inject {
namespace {

/// One name can stand for this many different real functions.
constexpr std::size_t slotCount = 4;

constinit std::array<std::array<std::atomic<void*>, slotCount>, wire::functionNames.size()> realFunctions{};

template <F function, typename Signature>
struct Entry;

template <F function, typename Result, typename... Args>
struct Entry<function, Result(Args...)> {
    using Pointer = Result (*)(Args...);
    using ResultType = Result;
    template <std::size_t index>
    using Parameter = std::tuple_element_t<index, std::tuple<Args...>>;
    static constexpr auto number = static_cast<std::size_t>(function);

    template <std::size_t slot>
    static Result traced(Args... arguments)
    {
        void* real = realFunctions[number][slot].load(std::memory_order_relaxed);
        if (isLight(Tag<function>{}, arguments...) && isIdle())
            return reinterpret_cast<Pointer>(real)(arguments...);
        return traceApart(arguments..., reinterpret_cast<Pointer>(real));
    }

    /// This is not inlined, so that the idle path saves no registers.
    [[gnu::noinline]] static Result traceApart(Args... arguments, Pointer real)
    {
        return trace<function>(real, arguments...);
    }

    static void* tracedFor(std::size_t slot)
    {
        static constexpr std::array<Pointer, slotCount> slots{traced<0>, traced<1>, traced<2>, traced<3>};
        return reinterpret_cast<void*>(slots[slot]);
    }

    static Result bindThenCall(Args... arguments)
    {
        void* real = nullptr;
        {
            const os::ErrnoGuard errnoGuard;
            real = os::findLinkedFunction(wire::functionNames[number].data());
            if (real)
                linked = reinterpret_cast<Pointer>(claimForSymbols(real) ? wrap(function, real) : real);
        }
        if (real)
            return linked.load()(arguments...);
        // Only a program with weak references gets here, and it must be ready to find no platform.
        if constexpr (std::is_same_v<Result, cl_int>)
            return CL_PLATFORM_NOT_FOUND_KHR;
        else
            return Result();
    }

    /// The exported function of this name calls through this pointer.
    static inline constinit std::atomic<Pointer> linked{bindThenCall};
};

/// All parameters are integers or pointers, so passing on more of them than any revision has serves every revision.
using AnyRecorder = cl_int(void*, void*, void*, void*, void*, void*, void*, void*, void*, void*, void*, void*, void*,
                           void*, void*, void*, void*, void*);

#define ENTRY(name) queuescope::inject::Entry<queuescope::wire::Function::name, decltype(::name)>
#define NEWER_ENTRY(name) queuescope::inject::Entry<queuescope::wire::Function::name, queuescope::inject::newer::name>

constexpr std::array<void* (*)(std::size_t), wire::functionNames.size()> tracedFunctions{
#define CORE(name, ...) ENTRY(name)::tracedFor,
#define EXTENSION(name, ...) ENTRY(name)::tracedFor,
#define RECORDER(name, ...) Entry<F::name, AnyRecorder>::tracedFor,
#define NEWER(name, ...) NEWER_ENTRY(name)::tracedFor,
    QUEUESCOPE_OPENCL_CORE(CORE) QUEUESCOPE_OPENCL_EXTENSIONS(EXTENSION) QUEUESCOPE_OPENCL_RECORDERS(RECORDER)
        QUEUESCOPE_OPENCL_NEWER(NEWER)};

void noteUntraced(std::string_view name)
{
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendText(wire::TextField::UntracedFunction, 0, name);
}

} // namespace

std::optional<F> findFunction(std::string_view name)
{
    const auto* found = std::find(wire::functionNames.begin(), wire::functionNames.end(), name);
    if (found == wire::functionNames.end())
        return std::nullopt;
    return static_cast<F>(found - wire::functionNames.begin());
}

void* wrap(F function, void* real)
{
    const auto number = static_cast<std::size_t>(function);
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        void* held = nullptr;
        if (realFunctions[number][slot].compare_exchange_strong(held, real) || held == real)
            return tracedFunctions[number](slot);
    }
    noteUntraced(wire::functionNames[number]);
    return real;
}

void* wrapExtension(const char* name, void* real)
{
    const os::ErrnoGuard errnoGuard;
    if (os::isOwnCode(real))
        return real;
    if (const std::optional<F> function = findFunction(name))
        return wrap(*function, real);
    noteUntraced(name);
    return real;
}

} // namespace queuescope::inject

#define PARAMETER(name, index) ENTRY(name)::Parameter<index> argument##index
#define ARGUMENT(name, index) argument##index
#define LIST_0(item, name)
#define LIST_1(item, name) item(name, 0)
#define LIST_2(item, name) LIST_1(item, name), item(name, 1)
#define LIST_3(item, name) LIST_2(item, name), item(name, 2)
#define LIST_4(item, name) LIST_3(item, name), item(name, 3)
#define LIST_5(item, name) LIST_4(item, name), item(name, 4)
#define LIST_6(item, name) LIST_5(item, name), item(name, 5)
#define LIST_7(item, name) LIST_6(item, name), item(name, 6)
#define LIST_8(item, name) LIST_7(item, name), item(name, 7)
#define LIST_9(item, name) LIST_8(item, name), item(name, 8)
#define LIST_10(item, name) LIST_9(item, name), item(name, 9)
#define LIST_11(item, name) LIST_10(item, name), item(name, 10)
#define LIST_12(item, name) LIST_11(item, name), item(name, 11)
#define LIST_13(item, name) LIST_12(item, name), item(name, 12)
#define LIST_14(item, name) LIST_13(item, name), item(name, 13)
#define EXPORT(name, parameters, ...)                                                                                  \
    extern "C" [[gnu::visibility("default")]] ENTRY(name)::ResultType name(LIST_##parameters(PARAMETER, name))         \
    {                                                                                                                  \
        return ENTRY(name)::linked.load(std::memory_order_acquire)(LIST_##parameters(ARGUMENT, name));                 \
    }
QUEUESCOPE_OPENCL_CORE(EXPORT)

extern "C" [[gnu::visibility("default")]] cl_int
clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                  const std::size_t* offset, const std::size_t* globalSize, std::size_t* localSize)
{
    return NEWER_ENTRY(clGetKernelSuggestedLocalWorkSize)::linked.load(std::memory_order_acquire)(
        queue, kernel, dimensions, offset, globalSize, localSize);
}

extern "C" [[gnu::visibility("default")]] cl_int clGetLayerInfo(cl_layer_info name, std::size_t capacity, void* value,
                                                                std::size_t* size)
{
    constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return name == CL_LAYER_API_VERSION
               ? queuescope::inject::answerQuery(&version, sizeof version, capacity, value, size)
               : CL_INVALID_VALUE;
}

namespace queuescope::inject {
namespace {

cl_int initLayer(const void* codeInLoader, cl_uint entries, const cl_icd_dispatch* below, cl_uint* ownEntries,
                 const cl_icd_dispatch** own)
{
    if (!claimForLayer(codeInLoader, *below, entries))
        return CL_INVALID_OPERATION;
    // The loader fills the entries that stay null from the layer below.
    auto* layer = new newer::DispatchEntries{};
    const auto add = [&](F function, std::size_t index) {
        if (void* real = index < entries ? reinterpret_cast<void* const*>(below)[index] : nullptr)
            (*layer)[index] = wrap(function, real);
    };
#define ADD(name, ...) add(F::name, offsetof(cl_icd_dispatch, name) / sizeof(void*));
    QUEUESCOPE_OPENCL_CORE(ADD)
    add(F::clGetKernelSuggestedLocalWorkSize, newer::suggestedSizeIndex);
    *own = reinterpret_cast<const cl_icd_dispatch*>(layer);
    *ownEntries = std::min<cl_uint>(entries, std::tuple_size_v<newer::DispatchEntries>);
    return CL_SUCCESS;
}

} // namespace
} // namespace queuescope::inject

extern "C" [[gnu::visibility("default")]] cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* below,
                                                             cl_uint* ownEntries, const cl_icd_dispatch** own)
{
    return queuescope::inject::initLayer(__builtin_return_address(0), entries, below, ownEntries, own);
}

/// Khronos's loader calls only this one since its release of May 2026. The extension defines no properties yet. We need
/// no clDeinitLayer: the loader is pinned, so it ends after our exit handler has collected the last times.
extern "C" [[gnu::visibility("default")]] cl_int
clInitLayerWithProperties(cl_uint entries, const cl_icd_dispatch* below, cl_uint* ownEntries,
                          const cl_icd_dispatch** own, const cl_ulong* /*properties*/)
{
    return queuescope::inject::initLayer(__builtin_return_address(0), entries, below, ownEntries, own);
}
