// Samples the CPU stacks and states of the target's threads, and of no others.
#pragma once

#include "collector/agent/sampler/sample_writer.h"
#include "collector/agent/session.h"

namespace queuescope::agent {

struct SamplingOptions {
    std::uint64_t intervalNs;
    bool wantsStacks;
    bool followsChildren;
    bool isAttached;
};

class Sampler {
public:
    virtual ~Sampler() = default;

    /// For a launched process, between its fork and its exec. Returns why some threads are left out, if they are.
    virtual std::string start(const std::vector<pid_t>& processes) = 0;
    /// With `isLast`, holds nothing back.
    virtual void drain(bool isLast) = 0;
    [[nodiscard]] virtual std::uint64_t lostSamples() const = 0;
};

/// Empty if perf events are allowed.
[[nodiscard]] std::string whyNoPerfEvents();
[[nodiscard]] std::unique_ptr<Sampler> makePerfSampler(SampleWriter& writer, const SamplingOptions& options);
/// Unless it is for an attach, preloads its library into every program started from now on.
[[nodiscard]] std::unique_ptr<Sampler> makeTimerSampler(SampleWriter& writer, const SamplingOptions& options,
                                                        const Session& session);

} // namespace queuescope::agent
