// Finds the target's processes that use OpenCL or Level Zero without the collector, as their environment was cleared.
#pragma once

#include <chrono>
#include <future>
#include <set>
#include <string>
#include <vector>

namespace queuescope::agent {

class UntracedWatch {
public:
    /// A warning for each such program that was not seen before. It looks now and then, on another thread, as reading
    /// all of /proc would hold up the rings.
    [[nodiscard]] std::vector<std::string> newWarnings();
    /// Waits for the look that is under way.
    [[nodiscard]] std::vector<std::string> lastWarnings();

private:
    std::vector<std::string> look();

    std::chrono::steady_clock::time_point m_nextLook;
    std::set<std::string> m_programs;
    std::future<std::vector<std::string>> m_look; ///< While it is valid, the members above are its thread's.
};

} // namespace queuescope::agent
