// Replays a raw stream into a result: keeps the state of each thread and process, and passes every record on.
#pragma once

#include "model/import/clocks/placed_stream.h"
#include "model/import/replay/annotation_replay.h"
#include "model/import/replay/command_replay.h"
#include "model/import/replay/count_replay.h"
#include "model/import/replay/site_replay.h"
#include "model/import/stream/host_clock.h"
#include "model/import/stream/record_merge.h"
#include "model/job.h"
#include "model/store/result_writer.h"

namespace queuescope {

/// Holds the replay state that all the streams of a job share. The catalogue must already have its facts.
struct SharedReplay {
    SharedReplay(ResultWriter& resultWriter, const SearchFolders& folders)
        : writer(resultWriter), functions(writer.catalogue()), annotations(writer), objects(writer.catalogue()),
          stacks(writer.catalogue(), folders), pauses(writer.catalogue()),
          commands(writer.catalogue(), objects, stacks, pauses, writer.folder())
    {
    }

    ResultWriter& writer;
    FunctionTables functions;
    AnnotationReplay annotations;
    ObjectReplay objects;
    StackResolver stacks;
    Pauses pauses;
    CommandReplay commands;
    CountReplay counts;
    std::map<wire::OverheadKind, Nanoseconds> overhead;
    std::int64_t unresolvedRecords = 0;
};

class StreamReplay {
public:
    /// `run` must belong to the stream: it is either its main run or its counted run.
    StreamReplay(const PlacedStream& stream, const RawRun& run, SharedReplay& shared);

    /// Returns how many bytes of the run's records could not be read.
    std::size_t run(const Job& job);

private:
    /// A text that is coming in pieces.
    struct PendingText {
        wire::TextRecord lastPiece{};
        QByteArray bytes;
        bool hasGap = false;
    };

    struct RingState {
        Handles* handles = nullptr;
        ThreadId thread;
        SiteReplay sites; ///< They outlast the thread, as the next one takes the ring over with them.
        PendingText text;
        BufferCreations creations;
        /// It has more than one entry while a callback enqueues inside an enqueue call.
        std::vector<PendingCommand> enqueues;
        PendingExecution execution; ///< It belongs to the call in progress.
        std::map<wire::Ticks, std::vector<CommandId>> awaited;
        std::array<TrackWriter<Call>*, wire::maxCallDepth> tracks{};
    };

    void replay(const RawRecord& record);
    void replayOverhead(const wire::OverheadRecord& record, const RecordOrigin& origin);
    void replayProcess(const wire::ProcessRecord& record, Handles& handles);
    void replayThread(std::int32_t tid, RingState& ring);
    void replayText(const RawRecord& record, RingState& ring, const RecordOrigin& origin);
    void replayHandles(const RawRecord& record, RingState& ring);
    void replayCounts(wire::Handle event, const QByteArray& packed, const Handles& handles);
    void replayObject(const wire::ObjectRecord& record, RingState& ring, const RecordOrigin& origin);
    void addWaitOf(PendingCommand& pending, wire::Handle event, const Handles& handles) const;
    void replayCall(const RawRecord& record, RingState& ring, const RecordOrigin& origin);
    QueueId queueOfCall(wire::Handle subject, FunctionId function, RingState& ring);
    void replayEnqueue(const wire::SubjectCallRecord& record, RingState& ring, const RecordOrigin& origin, Call& call);
    TrackWriter<Call>& callTrack(RingState& ring, unsigned depth);

    const PlacedStream& m_stream;
    const RawRun& m_run;
    SharedReplay& m_shared;
    Catalogue& m_catalogue;
    FunctionTable m_listedFunctions; ///< Only a stream without descriptors has these.
    HostClock m_clock;
    std::vector<RingState> m_rings;
    std::map<std::uint32_t, Handles> m_images;
    std::map<std::pair<ProcessId, std::int32_t>, ThreadId> m_threads;
    std::map<std::pair<ThreadId, unsigned>, TrackWriter<Call>> m_callTracks;
    std::map<ThreadId, TrackWriter<Bar>> m_overheadTracks;
    /// It is false if the program was traced only to learn its kernels' sources.
    bool m_keepsTrace;
    /// After an attach, completions may arrive for commands whose enqueue was not recorded.
    bool m_wasAttached;
};

} // namespace queuescope
