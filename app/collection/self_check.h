// Asks the agent what this machine can measure.
#pragma once

#include "model/job.h"

#include <vector>

namespace queuescope {

struct Capability {
    QString subject;
    bool works;
    QString details; ///< If it does not, the cause and what mends it.
};

/// Takes as long as the drivers take to start. Throws if the agent gives no answer.
[[nodiscard]] std::vector<Capability> selfCheck(const Job& job);

} // namespace queuescope
