// Replays a raw stream into a result: keeps the state of each thread and process, and passes every record on.
#pragma once

#include "model/import/command_replay.h"
#include "model/import/host_clock.h"
#include "model/import/record_merge.h"
#include "model/job.h"
#include "model/store/result_writer.h"

namespace queuescope {

class StreamReplay {
public:
    StreamReplay(const RawStream& stream, ResultWriter& writer, const SearchFolders& folders);

    /// Returns how many bytes of the stream could not be read.
    std::size_t run(const Job& job);

private:
    struct RingState {
        Handles* handles = nullptr;
        ThreadId thread;
        QByteArray text;
        std::vector<PendingCommand> enqueues;       ///< More than one while a callback enqueues inside an enqueue.
        std::vector<wire::ObjectRecord> executions; ///< Of the call in progress.
        std::map<wire::Ticks, std::vector<CommandId>> awaited;
        std::array<TrackWriter<Call>*, wire::maxCallDepth> tracks{};
    };

    void copyFacts();
    void replay(const RawRecord& record);
    void replayProcess(const wire::ProcessRecord& record, Handles& handles);
    void replayThread(std::int32_t tid, RingState& ring);
    void replayText(const RawRecord& record, RingState& ring, const RecordOrigin& origin);
    void replayHandles(const RawRecord& record, RingState& ring);
    StackId hostStack(const RawRecord& record, const Handles& handles);
    void replayCall(const RawRecord& record, RingState& ring, const RecordOrigin& origin);
    void replayEnqueue(const wire::SubjectCallRecord& record, RingState& ring, const RecordOrigin& origin, Call& call);
    TrackWriter<Call>& callTrack(RingState& ring, unsigned depth);

    const RawStream& m_stream;
    ResultWriter& m_writer;
    Catalogue& m_catalogue;
    HostClock m_clock;
    ObjectReplay m_objects;
    StackResolver m_stacks;
    Pauses m_pauses;
    CommandReplay m_commands;
    std::vector<RingState> m_rings;
    std::map<std::uint32_t, Handles> m_images;
    std::map<std::pair<ProcessId, std::int32_t>, ThreadId> m_threads;
    std::map<std::pair<ThreadId, unsigned>, TrackWriter<Call>> m_callTracks;
    std::map<wire::OwnWork, Nanoseconds> m_ownTime;
    std::int64_t m_unresolvedRecords = 0;
    /// If not, the program was traced only to learn its kernels' sources.
    bool m_keepsTrace = true;
};

} // namespace queuescope
