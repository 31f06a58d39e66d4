#include "model/import/run_facts.h"

#include "model/import/clocks/job_clocks.h"
#include "model/store/catalogue/pauses.h"

#include <set>

namespace queuescope {

namespace {

using Streams = std::span<const PlacedStream>;

constexpr std::array summedFacts{Fact::CpuTimeNs,   Fact::LostRecords,    Fact::InjectedPrograms,
                                 Fact::LostSamples, Fact::AgentCpuTimeNs, Fact::AgentPeakBytes};
/// These facts are taken from the first rank and apply to the whole job.
constexpr std::array commonFacts{
    Fact::Analysis,        Fact::Knob,          Fact::Argument,         Fact::WorkingFolder,
    Fact::RankCount,       Fact::StartedAt,     Fact::CollectorVersion, Fact::OperatingSystem,
    Fact::CpuName,         Fact::TickSource,    Fact::CallCostPs,       Fact::Sampler,
    Fact::WhyNoPerfEvents, Fact::StackCopyBytes};

void copyFact(const PlacedStream& stream, std::string_view key, Catalogue& catalogue)
{
    for (const QString& value : stream.raw->allFacts(key))
        catalogue.addFact(key, value);
}

void addSums(Streams streams, Catalogue& catalogue)
{
    for (const std::string_view key : summedFacts) {
        std::uint64_t sum = 0;
        std::size_t count = 0;
        for (const PlacedStream& stream : streams) {
            sum += stream.raw->numberFact(key).value_or(0);
            count += stream.raw->numberFact(key) ? 1 : 0;
        }
        // Known losses are worth reporting even if some ranks did not report theirs.
        if (count == streams.size() || (sum > 0 && key != Fact::CpuTimeNs))
            catalogue.addFact(key, static_cast<std::int64_t>(sum));
    }
    std::map<HostId, std::int64_t> cpus;
    for (const PlacedStream& stream : streams)
        cpus[stream.host] = stream.raw->fact(Fact::LogicalCpus).toInt();
    QStringList names;
    std::int64_t allCpus = 0;
    for (const auto& [host, count] : cpus) {
        names << catalogue.hosts[host].name;
        allCpus += count;
    }
    catalogue.addFact(Fact::ComputerName, names.join(", "));
    catalogue.addFact(Fact::LogicalCpus, allCpus);
}

/// The job counts as paused while any rank is, so that every percentage refers to time in which all ranks were
/// recorded.
void addPausesAndMarks(Streams streams, Catalogue& catalogue)
{
    std::vector<TimeRange> pauses;
    const PlacedStream* mostMarked = &streams.front();
    for (const PlacedStream& stream : streams) {
        const Pauses own(stream.raw->allFacts(Fact::PausedAtNs), stream.raw->allFacts(Fact::ResumedAtNs));
        for (const TimeRange& pause : own.spans()) {
            pauses.push_back(
                {pause.start == 0 ? 0 : stream.timeOf(stream.firstNs() + pause.start),
                 pause.end == TimeRange::all().end ? pause.end : stream.timeOf(stream.firstNs() + pause.end)});
        }
        if (stream.raw->allFacts(Fact::MarkAtNs).size() > mostMarked->raw->allFacts(Fact::MarkAtNs).size())
            mostMarked = &stream;
    }
    for (const TimeRange& pause : unionOf(std::move(pauses))) {
        catalogue.addFact(Fact::PausedAtNs, pause.start);
        if (pause.end != TimeRange::all().end)
            catalogue.addFact(Fact::ResumedAtNs, pause.end);
    }
    for (const QString& mark : mostMarked->raw->allFacts(Fact::MarkAtNs))
        catalogue.addFact(Fact::MarkAtNs, mostMarked->timeOf(mostMarked->firstNs() + mark.toULongLong()));
}

/// The job takes its exit status from the first rank that failed by itself, as the launcher then stops the others.
void addEnding(Streams streams, Catalogue& catalogue)
{
    const auto order = [](const PlacedStream& stream) {
        const RawStream& raw = *stream.raw;
        const bool failed = raw.numberFact(Fact::ExitSignal) || raw.numberFact(Fact::ExitCode).value_or(0) != 0;
        const bool wasStopped = !raw.fact(Fact::Stopped).isEmpty();
        return std::tuple(!failed || wasStopped, raw.fact(Fact::Stopped) != "data-limit", !wasStopped, raw.isComplete(),
                          stream.span().end);
    };
    const PlacedStream& decisive =
        *std::min_element(streams.begin(), streams.end(), [&](const PlacedStream& one, const PlacedStream& other) {
            return order(one) < order(other);
        });
    for (const std::string_view key : {Fact::ExitCode, Fact::ExitSignal, Fact::Stopped, Fact::LeftRunning})
        copyFact(decisive, key, catalogue);
}

void addWarnings(Streams streams, Catalogue& catalogue)
{
    std::map<QString, std::set<int>> warnings;
    for (const PlacedStream& stream : streams) {
        QStringList texts = stream.raw->allFacts(Fact::Warning);
        if (!stream.raw->isComplete())
            texts << Text::tr("The recording was cut short.");
        for (const QString& text : texts)
            warnings[text].insert(catalogue.ranks[stream.rank].number);
    }
    for (const auto& [text, ranks] : warnings)
        catalogue.addFact(Fact::Warning, nameOfRanks(ranks) + ": " + text);
    if (const std::int64_t count = leastRankCount(streams); count > std::ssize(streams)) {
        const QString size =
            catalogue.numberFact(Fact::RankCount) ? QString::number(count) : Text::tr("%1 or more").arg(count);
        catalogue.addFact(
            Fact::Warning,
            Text::tr("This result holds %1 of the job's %2 ranks. The others did not record into this folder. Its raw "
                     "streams are kept, so that it can be finalised again with theirs.")
                .arg(streams.size())
                .arg(size));
    }
}

} // namespace

std::int64_t leastRankCount(std::span<const PlacedStream> streams)
{
    const RawStream& last = *streams.back().raw;
    return last.numberFact(Fact::RankCount).value_or(std::int64_t{last.fact(Fact::Rank).toInt()} + 1);
}

void describeRun(std::span<PlacedStream> streams, Catalogue& catalogue)
{
    PlacedStream& first = streams.front();
    if (!first.raw->numberFact(Fact::Rank)) {
        first.timeOf = {first.firstNs()};
        for (const RunFact& fact : first.raw->facts()) {
            if (fact.key != QLatin1StringView(Fact::Function) && fact.key != QLatin1StringView(Fact::KernelAnalysis))
                catalogue.facts.add(fact);
        }
        return;
    }
    alignHosts(streams, catalogue);
    for (PlacedStream& stream : streams) {
        const RawStream& raw = *stream.raw;
        stream.rank = catalogue.ranks.add({raw.fact(Fact::Rank).toInt(), stream.host, stream.span().length(),
                                           raw.numberFact(Fact::CpuTimeNs), raw.numberFact(Fact::ExitCode),
                                           raw.numberFact(Fact::ExitSignal)});
    }
    for (const std::string_view key : commonFacts)
        copyFact(first, key, catalogue);
    addSums(streams, catalogue);
    addPausesAndMarks(streams, catalogue);
    addEnding(streams, catalogue);
    addWarnings(streams, catalogue);
}

} // namespace queuescope
