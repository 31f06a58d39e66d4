// Runs one of the collector's helper programs beside the target, and exchanges lines with it.
#pragma once

#include "collector/os/linux/file_descriptor.h"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

namespace queuescope::agent {

/// The helper is no descendant of the agent, so it is never taken for a part of the target. It must end by itself once
/// this connection is closed.
class HelperConnection {
public:
    using Clock = std::chrono::steady_clock;

    /// Starts the helper, or throws a std::runtime_error with a clause that says why it cannot. The target must not be
    /// running yet, as the agent adopts no orphans for a moment.
    HelperConnection(const std::filesystem::path& program, const std::string& argument);

    void send(const std::string& line);
    /// Gives the helper the end of its input.
    void endInput();
    /// Returns the next line, or nothing if no whole line has come by the deadline or the helper has ended.
    [[nodiscard]] std::optional<std::string> nextLine(Clock::time_point deadline);
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }

private:
    [[nodiscard]] bool receive(Clock::time_point deadline);

    os::FileDescriptor m_socket;
    std::string m_received;
    bool m_hasEnded = false;
};

} // namespace queuescope::agent
