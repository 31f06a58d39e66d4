// Moves records from the rings of every traced thread to the raw stream.
#pragma once

#include "collector/agent/recording/launch_tally.h"
#include "collector/agent/session/session.h"
#include "collector/agent/session/stream_writer.h"

#include <map>

namespace queuescope::agent {

class RingDrain {
public:
    RingDrain(const Session& session, StreamWriter& stream) : m_session(session), m_stream(stream) {}

    void drain();
    /// Frees the rings of threads and processes that have ended. Those from before an exec go once the new program has
    /// one.
    void retireEnded();
    void retireAll();

    [[nodiscard]] std::uint64_t drainedBytes() const { return m_drainedBytes; }
    /// Returns errno if a ring exists but could not be read, and otherwise 0.
    [[nodiscard]] int error() const { return m_error; }

    std::optional<LaunchTally> launchTally; ///< If it is set, it sees every record.

private:
    struct Source {
        std::filesystem::path path;
        wire::Ring ring;
    };

    void openNewRings();
    void openRingsIn(const std::filesystem::path& folder);
    void drain(std::uint32_t number, const wire::Ring& ring);
    void retire(std::uint32_t number, const Source& source);

    const Session& m_session;
    StreamWriter& m_stream;
    std::map<std::uint32_t, Source> m_sources;
    std::uint32_t m_seenPublished = 0;
    std::uint64_t m_drainedBytes = 0;
    int m_error = 0;
};

} // namespace queuescope::agent
