#include "model/import/run_import.h"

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

/// A roofline's second run is replayed by itself, and only its counts are kept.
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
    ResultWriter scratch(timed.writer.path()); // It is never committed, so it stays a draft.
    scratch.catalogue().addFact(Fact::Knob, QString::fromUtf8(wire::knob::traceApis.name) + "=false");
    SharedReplay counted(scratch, {});
    damage[stream.raw->path()] += StreamReplay(stream, stream.raw->countedRun(), counted).run({job.stop});
    timed.unresolvedRecords += counted.unresolvedRecords;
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
    addKernelAnalyses(valuesOf(streams.front().raw->facts(), Fact::KernelAnalysis), catalogue,
                      shared.stacks.sourceFiles());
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
