#include "collector/inject/core/host_stack.h"

#include "collector/inject/entry/linux/ring_sites.h"

namespace queuescope::inject {
namespace {

/// A signal handler that makes a call must not walk a tree that is being changed.
[[gnu::tls_model("initial-exec")]] constinit thread_local bool isFindingSite = false;

[[gnu::noinline]] std::int32_t describeCallSite(const FrameRegisters& registers)
{
    std::int32_t site = 0;
    describe([&](ThreadRecorder& recorder) {
        if (!recorder.sites())
            recorder.setSites(std::make_unique<RingSites>());
        site = static_cast<RingSites*>(recorder.sites())->describe(recorder, registers);
    });
    return site;
}

} // namespace

[[gnu::noinline]] std::int32_t findCallSite(ThreadRecorder& recorder) noexcept
{
    if (isFindingSite)
        return 0;
    isFindingSite = true;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    const FrameRegisters registers = registersOfCaller();
    std::int32_t site = recorder.sites() ? static_cast<RingSites*>(recorder.sites())->find(registers) : 0;
    if (site == 0) [[unlikely]]
        site = describeCallSite(registers);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    isFindingSite = false;
    return site;
}

} // namespace queuescope::inject
