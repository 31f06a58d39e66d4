// An open result. It never changes, and any thread may use it. Reading events throws if the file is damaged.
#pragma once

#include "model/store/catalogue.h"
#include "model/store/events.h"

#include <memory>
#include <span>

namespace queuescope {

template <typename Event>
using EventList = std::shared_ptr<const std::vector<Event>>;

class Result {
public:
    /// Takes a result folder, or the file in it.
    explicit Result(const QString& path);
    ~Result();

    [[nodiscard]] const QString& filePath() const;
    /// What users call it: the folder's name, or the file's if that was changed.
    [[nodiscard]] QString name() const;
    [[nodiscard]] const Catalogue& catalogue() const { return m_catalogue; }

    /// Those that reach into the range, in time order.
    [[nodiscard]] std::span<const ChunkId> chunks(TrackId track, const TimeRange& range = TimeRange::all()) const;
    /// Event must be what the chunk's track holds: Call, Command, Sample, Bar or Reading.
    template <typename Event>
    [[nodiscard]] EventList<Event> events(ChunkId chunk) const;
    /// Readings are summarised as readings, all else as bars.
    template <typename Summary = Bar>
    [[nodiscard]] EventList<Summary> summary(ChunkId chunk) const;
    [[nodiscard]] EventList<CallTotals> callTotals(ChunkId chunk) const;

    [[nodiscard]] std::int64_t eventCount(TrackKind kind) const;

private:
    class File;

    std::unique_ptr<File> m_file;
    Catalogue m_catalogue;
    std::vector<std::vector<ChunkId>> m_chunksOfTrack;
};

using ResultPointer = std::shared_ptr<const Result>;

} // namespace queuescope
