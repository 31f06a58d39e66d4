// Writes a result file. It appears under its name only when it is whole.
#pragma once

#include "model/store/catalogue.h"
#include "model/store/database.h"
#include "model/store/events.h"

#include <QTemporaryFile>

namespace queuescope {

class ResultWriter {
public:
    explicit ResultWriter(const QString& path);

    [[nodiscard]] Catalogue& catalogue() { return m_catalogue; }
    /// Instantiated for Call, Command, Sample, Bar and Reading.
    template <typename Event>
    void writeChunk(TrackId track, const std::vector<Event>& events);
    /// For a catalogue that was copied from that result.
    void copyChunksFrom(const QString& resultFile);
    void commit();

private:
    QString m_path;
    QTemporaryFile m_draft;
    Database m_database;
    Catalogue m_catalogue;
};

/// Gathers one track's events, which must come in time order, into chunks. Call flush() after the last.
template <typename Event>
class TrackWriter {
public:
    static constexpr std::size_t eventsPerChunk = 4096;

    TrackWriter(ResultWriter& writer, const Track& track)
        : m_writer(&writer), m_track(writer.catalogue().tracks.add(track))
    {
    }

    [[nodiscard]] TrackId id() const { return m_track; }
    /// Where the last event ended.
    [[nodiscard]] Nanoseconds end() const { return m_end; }

    void append(Event event)
    {
        m_end = event.span.end;
        m_events.push_back(std::move(event));
        if (m_events.size() == eventsPerChunk)
            flush();
    }
    void flush()
    {
        if (!m_events.empty())
            m_writer->writeChunk(m_track, m_events);
        m_events.clear();
    }

private:
    ResultWriter* m_writer;
    TrackId m_track;
    std::vector<Event> m_events;
    Nanoseconds m_end = TimeRange::all().start;
};

} // namespace queuescope
