// Finds the numbers by which the agent knows a thread that runs in another PID namespace, as in a container.
#pragma once

#include "collector/agent/sampler/sample_writer.h"
#include "collector/wire/pid_namespace.h"

#include <optional>

namespace queuescope::agent {

class PidTranslation {
public:
    /// Returns nothing if the thread has ended.
    [[nodiscard]] std::optional<ThreadMoment> translate(wire::PidNamespace pidNamespace, const ThreadMoment& moment);

private:
    void listThreads();

    const wire::PidNamespace m_own = wire::pidNamespaceAt();
    std::map<std::pair<wire::PidNamespace, std::int32_t>, ThreadMoment> m_threads;
    std::uint64_t m_listedAtNs = 0;
};

} // namespace queuescope::agent
