// Finds the target's processes that use OpenCL or Level Zero without the collector, as their environment was cleared.
#pragma once

#include "collector/agent/lookout.h"

#include <set>

namespace queuescope::agent {

class UntracedWatch {
public:
    /// A warning for each such program that was not seen before.
    Warnings operator()();

private:
    std::set<std::string> m_programs;
};

} // namespace queuescope::agent
