// Traces one API call of the program, from entry to return. It does nothing while nothing is being recorded, or in a
// pause.
#pragma once

#include "collector/inject/core/host_stack.h"
#include "collector/inject/core/process_recorder.h"
#include "collector/inject/core/site_choice.h"

namespace queuescope::inject {

/// This counts the calls that this thread is inside and that a pause leaves out.
[[gnu::tls_model("initial-exec")]] inline constinit thread_local unsigned skippedCallDepth = 0;

struct CallOptions {
    bool needsSite = false;
    bool evenInPause = false;
};

class TracedCall {
public:
    /// `function` is from an API's enum, for which numberOf() gives the number in its descriptor, and
    /// needsCallSite() says whether to record the stack.
    [[gnu::always_inline]] explicit TracedCall(auto function)
        : TracedCall(function, {.needsSite = needsCallSite(function)})
    {
    }
    [[gnu::always_inline]] TracedCall(auto function, CallOptions options) : m_recorder(currentRecorder())
    {
        if (!m_recorder)
            return;
        if (m_recorder->isPaused() && !options.evenInPause) [[unlikely]] {
            m_skipping = std::exchange(m_recorder, nullptr);
            ++skippedCallDepth;
            return;
        }
        // The walk comes before the start, so that it does not count as the runtime's time.
        const std::int32_t site = options.needsSite && m_recorder->wantsHostStacks() ? findCallSite(*m_recorder) : 0;
        wire::RingHeader& ring = m_recorder->header();
        m_depth = ring.depth.load(std::memory_order_relaxed);
        const unsigned level = std::min(m_depth, wire::maxCallDepth - 1);
        m_code = wire::callCode(numberOf(function), level);
        m_start = m_recorder->now();
        if (site != 0)
            m_recorder->append(wire::headerFor<wire::CallSiteRecord>(wire::RecordType::CallSite, m_start, 0, site));
        ring.openCalls[level].function.store(numberOf(function), std::memory_order_relaxed);
        ring.openCalls[level].start.store(m_start, std::memory_order_relaxed);
        ring.depth.store(m_depth + 1, std::memory_order_release);
    }
    TracedCall(const TracedCall&) = delete;
    TracedCall& operator=(const TracedCall&) = delete;
    /// This also runs when an exception from the program's callback unwinds through the call.
    ~TracedCall()
    {
        if (m_recorder)
            m_recorder->header().depth.store(m_depth, std::memory_order_release);
        else if (m_skipping)
            --skippedCallDepth;
    }

    [[nodiscard]] bool isSkipped() const { return m_skipping != nullptr; }
    /// This holds in a pause too, as instrumented kernels and captures need every argument.
    [[nodiscard]] bool remembersKernels() const
    {
        return m_recorder ? m_recorder->remembersKernels() : m_skipping && m_skipping->remembersKernels();
    }
    [[nodiscard]] ThreadRecorder* recorder() const { return m_recorder; }
    [[nodiscard]] wire::Ticks start() const { return m_start; }

    /// Records the return, and gives its time. `details` are the fields that Record has after its CallRecord.
    template <typename Record = wire::CallRecord, typename... Details>
    [[gnu::always_inline]] wire::Ticks end(std::int32_t result, wire::RecordType type = wire::RecordType::Call,
                                           Details... details)
    {
        if (!m_recorder)
            return 0;
        const wire::Ticks time = m_recorder->now();
        m_recorder->append(
            Record{wire::CallRecord{wire::headerFor<Record>(type, time, m_code, result), m_start}, details...});
        m_recorder->header().depth.store(m_depth, std::memory_order_release);
        return time;
    }

private:
    ThreadRecorder* m_recorder;
    wire::Ticks m_start = 0;
    std::uint32_t m_depth = 0;
    std::uint16_t m_code = 0;
    const ThreadRecorder* m_skipping = nullptr;
};

} // namespace queuescope::inject
