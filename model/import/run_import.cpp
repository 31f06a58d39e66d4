#include "model/import/run_import.h"

#include "model/import/clocked_kernels.h"
#include "model/import/kernel_analyses.h"
#include "model/import/replay/metric_replay.h"
#include "model/import/replay/sample_replay.h"
#include "model/import/replay/stream_replay.h"
#include "model/import/run_facts.h"
#include "model/import/tracks/command_series.h"
#include "model/import/tracks/command_tracks.h"

namespace queuescope {

namespace {

void replayStreams(std::span<const PlacedStream> streams, SharedReplay& shared, Damage& damage, const Job& job)
{
    double done = 0;
    for (const PlacedStream& stream : streams) {
        const auto count = static_cast<double>(streams.size());
        const Job part = job.part(done / count, (done + 1) / count);
        damage[stream.raw->path()] =
            stream.raw->unreadableBytes() + StreamReplay(stream, stream.raw->run(), shared).run(part);
        ++done;
    }
}

/// A run with instrumented kernels is replayed by itself, and only its counters are kept.
struct InstrumentedRun {
    InstrumentedRun(const PlacedStream& stream, SharedReplay& timed, Damage& damage, const Job& job)
        : scratch(timed.writer.path()), shared(untraced(scratch), {})
    {
        damage[stream.raw->path()] += StreamReplay(stream, stream.raw->countedRun(), shared).run({job.stop});
        timed.unresolvedRecords += shared.unresolvedRecords;
    }

    static ResultWriter& untraced(ResultWriter& writer)
    {
        writer.catalogue().addFact(Fact::Knob, QString::fromUtf8(wire::knob::traceApis.name) + "=false");
        return writer;
    }

    ResultWriter scratch; ///< It is never committed, so it stays a draft.
    SharedReplay shared;
};

void addAnalyses(const PlacedStream& stream, SharedReplay& timed, Damage& damage, const Job& job)
{
    // The second run of a kernel analysis captures launches, and any third holds the instrumented replays.
    std::optional<InstrumentedRun> replays;
    if (valuesOf(stream.raw->facts(), Fact::CountedRun).size() > 1)
        replays.emplace(stream, timed, damage, job);
    addKernelAnalyses(valuesOf(stream.raw->facts(), Fact::KernelAnalysis), timed, replays ? &replays->shared : nullptr);
    if (replays)
        addRoofs(timed.writer.catalogue());
}

void addCounts(const PlacedStream& stream, SharedReplay& timed, const CommandStore& commands, Damage& damage,
               const Job& job)
{
    Catalogue& catalogue = timed.writer.catalogue();
    if (stream.raw->countedRun().clockPairs.empty()) {
        if (!catalogue.hasPass(wire::Pass::Counted))
            timed.counts.write({catalogue, commands}, timed.commands.whyUncounted(), commands, catalogue,
                               timed.stacks.sourceFiles());
        return;
    }
    InstrumentedRun run(stream, timed, damage, job);
    auto& [scratch, counted] = run;
    for (const QString& warning : scratch.catalogue().allFacts(Fact::Warning)) {
        if (!catalogue.allFacts(Fact::Warning).contains(warning))
            catalogue.addFact(Fact::Warning, warning);
    }
    counted.counts.write({scratch.catalogue(), counted.commands.all()}, counted.commands.whyUncounted(), commands,
                         catalogue, timed.stacks.sourceFiles());
    addRoofs(catalogue);
}

Nanoseconds endOf(std::span<const PlacedStream> streams, const Catalogue& catalogue, Nanoseconds end)
{
    for (const PlacedStream& stream : streams)
        end = std::max(end, stream.span().end);
    for (const Chunk& chunk : catalogue.chunks)
        end = std::max(end, chunk.end);

    return end;
}

} // namespace

bool importRun(std::span<PlacedStream> streams, ResultWriter& writer, const SearchFolders& folders, const Job& job)
{
    Catalogue& catalogue = writer.catalogue();
    describeRun(streams, catalogue);
    // Source files are looked up during the replay, and their dates are compared with the run's end, so that is set
    // now. Commands may still move it later.
    const auto elapsed =
        catalogue.facts.add({QString::fromUtf8(Fact::ElapsedNs), QString::number(endOf(streams, catalogue, 0))});
    SharedReplay shared(writer, folders);
    Damage damage;
    replayStreams(streams, shared, damage, job.part(0, 0.7));
    shared.objects.warnOfUntracedLoaders();
    shared.objects.warnOfMissingRanks();
    const CommandStore& commands = shared.commands.all();
    catalogue.facts[elapsed].value = QString::number(endOf(streams, catalogue, shared.commands.latestEnd()));
    replaySamples(streams, commands, shared.stacks, writer, damage, job);
    if (catalogue.wasCounted())
        addCounts(streams.front(), shared, commands, damage, job);
    if (catalogue.knobs().clocksKernels())
        addClockedLaunches(shared);
    addAnalyses(streams.front(), shared, damage, job);
    replayMetrics(streams, commands, writer, job);
    if (catalogue.hasTrace() && catalogue.knobs()[wire::knob::deviceUsage])
        writeCommandSeries(writer, commands, shared.objects.memory(), job.part(0.75, 0.85));
    if (catalogue.hasTrace())
        writeCommandTracks(writer, commands, job.part(0.85, 0.99));

    const bool isComplete = std::all_of(streams.begin(), streams.end(),
                                        [](const PlacedStream& stream) { return stream.raw->isComplete(); });
    catalogue.addFact(Fact::CutShort, isComplete ? 0 : 1);
    catalogue.addFact(Fact::BookkeepingNs, shared.overhead[wire::OverheadKind::Bookkeeping]);
    catalogue.addFact(Fact::WaitingForAgentNs, shared.overhead[wire::OverheadKind::WaitingForAgent]);
    catalogue.addFact(Fact::UnresolvedRecords, shared.unresolvedRecords);
    std::erase_if(damage, [](const auto& entry) { return entry.second == 0; });
    for (const auto& [path, bytes] : damage)
        catalogue.addFact(Fact::Warning, Text::tr("%1 bytes of the raw stream '%2' are damaged and were left out. The "
                                                  "stream has been kept.")
                                             .arg(QString::number(bytes), path));
    return damage.empty();
}

} // namespace queuescope
