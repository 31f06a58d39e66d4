// A thread's Python frames at one moment, with all that is needed to name them after their code objects are gone.
#pragma once

#include "collector/python/descriptions.h"

#include <algorithm>
#include <string_view>

namespace queuescope::python {

struct Snapshot {
    static constexpr std::size_t mostFrames = 256;

    Walk walk;
    std::array<Frame, mostFrames> frames;
    /// Each frame's description ends here, and starts where the one before it ends.
    std::array<std::uint16_t, mostFrames> textEnds;
    std::array<char, 12 << 10> text;

    /// These two trust no number, as a snapshot may lie in memory that the target can write to.
    [[nodiscard]] std::span<const Frame> all() const { return {frames.data(), std::min(walk.count, mostFrames)}; }
    /// Returns an empty text if the key was known, came earlier in this snapshot, or had no room.
    [[nodiscard]] std::string_view descriptionOf(std::size_t index) const
    {
        const std::size_t end = std::min<std::size_t>(textEnds[index], text.size());
        const std::size_t start = index == 0 ? 0 : std::min<std::size_t>(textEnds[index - 1], end);
        return {text.data() + start, end - start};
    }
};

struct SnapshotRequest {
    const Layout& layout;
    Address threadState;
    /// This is mixed into each key, so that those of different processes differ.
    std::uint64_t salt;
    std::size_t mostFrames = Snapshot::mostFrames;
};

/// Describes only the frames for whose key `isKnown` is false. It is async-signal-safe.
void takeSnapshot(CheckedMemory& memory, const SnapshotRequest& request, auto isKnown, Snapshot& snapshot)
{
    const std::span<Frame> frames(snapshot.frames.data(), request.mostFrames);
    snapshot.walk = readFrames(memory, request.layout, request.threadState, frames);
    std::size_t textBytes = 0;
    for (std::size_t index = 0; index < snapshot.walk.count && index < frames.size(); ++index) {
        Frame& frame = frames[index];
        frame.key ^= request.salt;
        if (!isKnown(frame.key) && std::ranges::count(frames.first(index), frame.key, &Frame::key) == 0)
            textBytes += describe(memory, request.layout, frame, std::span(snapshot.text).subspan(textBytes));
        snapshot.textEnds[index] = static_cast<std::uint16_t>(textBytes);
    }
}

} // namespace queuescope::python
