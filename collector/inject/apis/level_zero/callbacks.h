// The tracing layer's prologue and epilogue for every function. Calls with special meaning add hooks to them.
#pragma once

#include "collector/format/level_zero_functions.h"
#include "collector/inject/apis/level_zero/driver/loader.h"
#include "collector/inject/core/traced_call.h"

#include <functional>
#include <level_zero/layers/zel_tracing_api.h>
#include <level_zero/layers/zel_tracing_register_cb.h>
#include <span>

namespace queuescope::inject::ze {

using Z = wire::ZeFunction;
class AppendCapture;

/// The call that a thread is in. The layer reports none inside it.
struct ActiveCall {
    ActiveCall(Z which, CallOptions options) : traced(which, options), function(which) {}

    TracedCall traced;
    Z function;
    ze_result_t result = ZE_RESULT_SUCCESS;
    wire::Ticks returned = 0;         ///< This is 0 until the return is recorded.
    void* state = nullptr;            ///< Hooks pass data to each other here.
    bool isExecution = false;         ///< The state is an Execution, where a function may also have an Append.
    std::uint64_t lastSubmission = 0; ///< This is the last submission when a wait began.
    std::uint64_t allocations = 0;    ///< This is the count of device allocations when a free began.
    AppendCapture* capture = nullptr;
    std::span<const ze_command_list_handle_t> programsLists; ///< An execution has them while launches are captured.

    [[nodiscard]] bool succeeded() const { return result == ZE_RESULT_SUCCESS; }

    /// Records the return with a subject, for a hook that has more to record than a plain return.
    void end(wire::RecordType type, wire::Handle subject)
    {
        returned = traced.end<wire::SubjectCallRecord>(result, type, subject);
    }
};

class Hooks {
public:
    using Hook = std::function<void(void* parameters, ActiveCall& call)>;

    struct OfFunction {
        Hook before;
        Hook onReturn;  ///< This runs whatever the result, before the return is recorded.
        Hook onSuccess; ///< This runs after the return of a successful call is recorded.
    };

    /// Each hook takes the layer's parameter block and, optionally, the call.
    template <typename Parameters>
    void before(Z function, auto hook)
    {
        of(function).before = erased<Parameters>(hook);
    }
    template <typename Parameters>
    void onReturn(Z function, auto hook)
    {
        of(function).onReturn = erased<Parameters>(hook);
    }
    template <typename Parameters>
    void onSuccess(Z function, auto hook)
    {
        of(function).onSuccess = erased<Parameters>(hook);
    }

    [[nodiscard]] OfFunction& of(Z function) { return m_hooks[static_cast<std::size_t>(function)]; }

private:
    template <typename Parameters>
    static Hook erased(auto hook)
    {
        return [hook](void* parameters, [[maybe_unused]] ActiveCall& call) {
            if constexpr (requires(Parameters & typed) { hook(typed, call); })
                hook(*static_cast<Parameters*>(parameters), call);
            else
                hook(*static_cast<Parameters*>(parameters));
        };
    }

    std::array<OfFunction, wire::zeFunctionNames.size()> m_hooks;
};

/// Returns the wait list in a call's parameter block.
std::span<const ze_event_handle_t> waitListOf(const auto& p)
{
    return {*p.pphWaitEvents, *p.pphWaitEvents ? *p.pnumWaitEvents : 0};
}

void addObjectHooks(Hooks& hooks);
void addEventHooks(Hooks& hooks);
void addMemoryHooks(Hooks& hooks);
void addCommandHooks(Hooks& hooks);
/// Call it after the hooks for commands are in.
void addExecutionHooks(Hooks& hooks);
/// Call it after all other hooks are in.
void addCaptureHooks(Hooks& hooks);
/// Gives the program wrappers for the functions that it takes straight from the driver, past the tracing layer.
void wrapDriverFunction(const char* name, void** address);
void forgetGroupSizes();

/// These do for the wrappers what the tracing layer does around a call. `parameters` points to the address of each
/// argument.
[[nodiscard]] ActiveCall* beginDirectCall(Z function, void* parameters);
void endDirectCall(ActiveCall* call, void* parameters, ze_result_t result);

/// A tracer cannot be enabled again while an earlier call is still open. So it stays enabled, and this flag decides
/// whether calls are recorded.
inline constinit std::atomic<bool> isListening{false};

/// Registers callbacks for each function that this loader knows. Returns false if it took none.
[[nodiscard]] bool registerCallbacks(void* library, zel_tracer_handle_t tracer);

} // namespace queuescope::inject::ze
