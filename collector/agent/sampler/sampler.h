// Samples the CPU stacks and states of the target's threads, and of no others.
#pragma once

#include "collector/agent/sampler/sample_writer.h"
#include "collector/agent/session.h"

namespace queuescope::agent {

struct SamplingOptions {
    std::uint64_t intervalNs;
    bool wantsStacks;
    bool followsChildren;
};

class Sampler {
public:
    virtual ~Sampler() = default;

    /// For the first process, between its fork and its exec.
    virtual void attach(pid_t pid) = 0;
    /// With `isLast`, holds nothing back.
    virtual void drain(bool isLast) = 0;
    [[nodiscard]] virtual std::uint64_t lostSamples() const = 0;
};

/// Empty if perf events are allowed.
[[nodiscard]] std::string whyNoPerfEvents();
[[nodiscard]] std::unique_ptr<Sampler> makePerfSampler(SampleWriter& writer, const SamplingOptions& options);
/// Preloads its library into every program started from now on.
[[nodiscard]] std::unique_ptr<Sampler> makeTimerSampler(SampleWriter& writer, const SamplingOptions& options,
                                                        const Session& session);

} // namespace queuescope::agent
