#include "collector/inject/apis/level_zero/callbacks.h"

#include "collector/inject/apis/level_zero/command_lists.h"
#include "collector/os/linux/loaded_modules.h"

namespace queuescope::inject::ze {
namespace {

using Callback = void (*)(void* parameters, ze_result_t result, void* tracerData, void** callData);
using Register = ze_result_t (*)(zel_tracer_handle_t, zel_tracer_reg_t, Callback);

/// Never destroyed, as programs call Level Zero from their static destructors.
constinit Hooks* allHooks = nullptr;
[[gnu::tls_model("initial-exec")]] alignas(ActiveCall) constinit thread_local std::byte
    callStorage[sizeof(ActiveCall)]{};

[[gnu::tls_model("initial-exec")]] constinit thread_local bool isInHook = false;
[[gnu::tls_model("initial-exec")]] constinit thread_local bool hasTakenLastLook = false;

/// The layer stops reporting a thread's calls when its thread-local data is destroyed, which in exit() is before all
/// exit handlers. Those may destroy the events of pending commands, unseen. So the last poll is made by a thread-local
/// object too, which is created after the layer's and so is destroyed before it.
struct LastLook {
    LastLook() = default;
    LastLook(const LastLook&) = delete;
    LastLook& operator=(const LastLook&) = delete;
    ~LastLook()
    {
        hasTakenLastLook = true;
        if (isInHook) // A signal handler has called exit(), and we may hold the lock.
            return;
        const os::ErrnoGuard errnoGuard;
        isOwnCall = true;
        const auto lists = CommandLists::lock();
        lists->pendingCommands.sweep();
        if (gettid() == getpid())
            lists->pendingCommands.stopReading();
        isOwnCall = false;
    }
};

void run(const Hooks::Hook& hook, void* parameters, ActiveCall& call)
{
    if (!hook)
        return;
    isInHook = true;
    const os::ErrnoGuard errnoGuard;
    try {
        hook(parameters, call);
    } catch (const std::exception&) {
        countLostRecord();
    }
    isInHook = false;
}

bool hearsCalls()
{
    return !isOwnCall && isListening.load(std::memory_order_relaxed);
}

ActiveCall* beginCall(Z function, void* parameters)
{
    // A list that is filled in a pause may be executed after it. The importer drops what lies in the pause.
    const bool evenInPause = bool(allHooks->of(function).onReturn);
    auto* call = new (callStorage) ActiveCall(function, {needsCallSite(function), evenInPause});
    run(allHooks->of(function).before, parameters, *call);
    return call;
}

void endCall(ActiveCall& call, void* parameters, ze_result_t result)
{
    if (call.function != Z::zeDriverGetDefaultContext) // It returns a handle.
        call.result = result;
    const Hooks::OfFunction& own = allHooks->of(call.function);
    run(own.onReturn, parameters, call);
    if (call.returned == 0)
        call.returned = call.traced.end(call.result);
    if (call.succeeded())
        run(own.onSuccess, parameters, call);
    std::destroy_at(&call);
}

[[gnu::noinline]] void begin(Z function, void* parameters, void** callData)
{
    *callData = nullptr;
    if (!hearsCalls())
        return;
    thread_local const LastLook lastLook;
    *callData = beginCall(function, parameters);
}

template <std::size_t function>
void prologue(void* parameters, ze_result_t, void*, void** callData)
{
    begin(static_cast<Z>(function), parameters, callData);
}

void epilogue(void* parameters, ze_result_t result, void*, void** callData)
{
    if (*callData)
        endCall(*static_cast<ActiveCall*>(*callData), parameters, result);
}

constexpr auto prologues = []<std::size_t... functions>(std::index_sequence<functions...>)
{
    return std::array<Callback, sizeof...(functions)>{prologue<functions>...};
}
(std::make_index_sequence<wire::zeFunctionNames.size()>());

} // namespace

ActiveCall* beginDirectCall(Z function, void* parameters)
{
    if (!hearsCalls() || hasTakenLastLook)
        return nullptr;
    // The layer would report our hooks' calls, as it has not seen this one.
    isOwnCall = true;
    return beginCall(function, parameters);
}

void endDirectCall(ActiveCall* call, void* parameters, ze_result_t result)
{
    if (!call)
        return;
    endCall(*call, parameters, result);
    isOwnCall = false;
}

bool registerCallbacks(void* library, zel_tracer_handle_t tracer)
{
    allHooks = new Hooks;
    addObjectHooks(*allHooks);
    addEventHooks(*allHooks);
    addMemoryHooks(*allHooks);
    addCommandHooks(*allHooks);
    addExecutionHooks(*allHooks);
    addInstrumentationHooks(*allHooks);
    addCaptureHooks(*allHooks);
    allHooks->onSuccess<GetExtensionFunction>(Z::zeDriverGetExtensionFunctionAddress,
                                              [](auto& p) { wrapDriverFunction(*p.pname, *p.pppFunctionAddress); });
    bool tookAny = false;
    for (std::size_t function = 0; function < prologues.size(); ++function) {
        const std::string name =
            "zelTracer" + std::string(wire::zeFunctionNames[function].substr(2)) + "RegisterCallback";
        const auto add = reinterpret_cast<Register>(os::realDlsym()(library, name.c_str()));
        if (add && static_cast<Z>(function) != Z::zeInit &&
            add(tracer, ZEL_REGISTER_PROLOGUE, prologues[function]) == ZE_RESULT_SUCCESS)
            tookAny |= add(tracer, ZEL_REGISTER_EPILOGUE, epilogue) == ZE_RESULT_SUCCESS;
    }
    return tookAny;
}

} // namespace queuescope::inject::ze
