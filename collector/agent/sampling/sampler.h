// Samples the CPU stacks and states of the target's threads, and of no others.
#pragma once

#include "collector/agent/sampling/sample_writer.h"
#include "collector/agent/session/session.h"

namespace queuescope::agent {

struct SamplingOptions {
    std::uint64_t intervalNs;
    bool wantsStacks;
    bool followsChildren;
    bool isAttached;
    bool hasFallback; ///< Timers take over if perf events cannot do well, and wherever Python runs.
    std::size_t ranksOnHost = 1;
};

struct NoPerfEvents : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Sampler {
public:
    virtual ~Sampler() = default;

    /// Starts sampling. For a launched process, call it between the fork and the exec. Returns why some threads are
    /// left out, if any are.
    virtual std::string start(const std::vector<pid_t>& processes) = 0;
    /// Writes the samples that are ready. With `isLast`, it holds none back.
    virtual void drain(bool isLast) = 0;
    [[nodiscard]] virtual std::uint64_t lostSamples() const = 0;
    /// Returns the most bytes of stack that a sample holds.
    [[nodiscard]] virtual std::size_t stackCopyBytes() const = 0;
    /// Returns how long samples can pile up before some are lost.
    [[nodiscard]] virtual std::uint64_t capacityNs() const = 0;
    /// Says what is missing from the samples, apart from lost ones. It is empty if nothing is.
    [[nodiscard]] virtual std::vector<std::string> closingWarnings() const = 0;
};

/// This is why timers may find no Python frames in a thread that runs Python.
constexpr const char* whyTimersMissPython =
    "They cannot be read in a thread that is older than its Python, in a program that exports none of Python's symbols "
    "or was started without LD_PRELOAD, or where the system call process_vm_readv is denied.";

/// Returns an empty text if a collection that starts now can use perf events.
[[nodiscard]] std::string whyNoPerfEvents();
/// Returns a sampler that uses perf events, or throws NoPerfEvents with the cause. For a launch with a fallback,
/// it preloads the timers' library too, for the threads that run Python.
[[nodiscard]] std::unique_ptr<Sampler> makePerfSampler(SampleWriter& writer, const SamplingOptions& options,
                                                       const Session& session);
/// Returns a sampler that uses timers. Except in an attach, it preloads its library into every program started from now
/// on.
[[nodiscard]] std::unique_ptr<Sampler> makeTimerSampler(SampleWriter& writer, const SamplingOptions& options,
                                                        const Session& session);

} // namespace queuescope::agent
