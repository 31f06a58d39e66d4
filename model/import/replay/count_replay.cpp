#include "model/import/replay/count_replay.h"

#include <set>

namespace queuescope {

using namespace wire;

namespace {

/// Identifies a kernel within its run. It is usually the same in the timed and the counted run.
struct KernelKey {
    QString name;
    QString globalSize;
    QString localSize;
    QString device;
    QString options;
    QString source;

    bool operator<(const KernelKey& other) const
    {
        return std::tie(name, globalSize, localSize, device, options, source) <
               std::tie(other.name, other.globalSize, other.localSize, other.device, other.options, other.source);
    }
};

struct LaunchCount {
    TaskId task;
    DeviceId device;
    std::int64_t count = 0;
};

class KernelIndex {
public:
    explicit KernelIndex(const Launches& run) : m_catalogue(run.catalogue)
    {
        std::map<std::pair<TaskId, QueueId>, std::int64_t> counts;
        run.commands.forEach({}, [&](const ReplayedCommand& command) {
            if (!m_catalogue.tasks[command.task].globalSize.isEmpty())
                ++counts[{command.task, command.queue}];
        });
        for (const auto& [where, count] : counts)
            kernels
                .try_emplace(keyOf(where.first, where.second),
                             LaunchCount{where.first, m_catalogue.queues[where.second].device})
                .first->second.count += count;
    }

    [[nodiscard]] KernelKey keyOf(TaskId id, QueueId queue) const
    {
        const Task& task = m_catalogue.tasks[id];
        const KernelKey key{
            task.name,         task.globalSize,
            task.localSize,    m_catalogue.devices[m_catalogue.queues[queue].device].name,
            task.buildOptions, task.program ? comparableSource(sourceTextOf(m_catalogue, task.program)) : QString()};
        return m_newKeys.contains(key) ? m_newKeys.at(key) : key;
    }

    /// Pairs up the kernels that have no exact match in the other run, and gives them that run's keys. This is needed
    /// because generated source or an option may hold a timestamp, and a kernel from a cache has no source. Returns the
    /// names of the kernels that really differ.
    QStringList matchKeysTo(const KernelIndex& other)
    {
        QStringList differing;
        for (const std::vector<QString KernelKey::*>& ignored :
             {std::vector{&KernelKey::source}, std::vector{&KernelKey::options},
              std::vector{&KernelKey::source, &KernelKey::options}}) {
            std::map<KernelKey, std::vector<KernelKey>> theirs = other.missingFrom(*this, ignored);
            for (const auto& [group, own] : missingFrom(other, ignored)) {
                const std::vector<KernelKey>& partners = theirs[group];
                for (std::size_t index = 0; own.size() == partners.size() && index < own.size(); ++index) {
                    m_newKeys[own[index]] = partners[index];
                    kernels[partners[index]] = kernels.extract(own[index]).mapped();
                    if (!partners[index].source.isEmpty())
                        differing << group.name;
                }
            }
        }
        differing.removeDuplicates();
        return differing;
    }

    std::map<KernelKey, LaunchCount> kernels;

private:
    /// Returns the kernels that `other` lacks, grouped by their keys without the `ignored` members. Each group is in
    /// the order of first launch.
    [[nodiscard]] std::map<KernelKey, std::vector<KernelKey>>
    missingFrom(const KernelIndex& other, const std::vector<QString KernelKey::*>& ignored) const
    {
        std::multimap<TaskId, KernelKey> missing;
        for (const auto& [key, launches] : kernels) {
            if (!other.kernels.contains(key))
                missing.emplace(launches.task, key);
        }
        std::map<KernelKey, std::vector<KernelKey>> groups;
        for (const auto& [task, key] : missing) {
            KernelKey group = key;
            for (const auto member : ignored)
                (group.*member).clear();
            groups[group].push_back(key);
        }
        return groups;
    }

    const Catalogue& m_catalogue;
    std::map<KernelKey, KernelKey> m_newKeys;
};

using LineKey = InstrumentedLines::Key;

/// Returns the line's share of the ticks of its block, by its weight.
std::uint64_t ticksOf(const RegionCost& line, const Region& block, std::uint64_t ticks)
{
    double weight = 0;
    for (const RegionCost& cost : block.costs)
        weight += static_cast<double>(cost.amount);
    // The cost of reading the clock is taken off, which can leave a short block with less than nothing.
    const auto sum = static_cast<double>(std::max<std::int64_t>(0, static_cast<std::int64_t>(ticks)));
    return static_cast<std::uint64_t>(sum * static_cast<double>(line.amount) / std::max(1.0, weight));
}

void addLines(std::map<LineKey, std::uint64_t>& lines, const CountPlan& plan, const PlannedKernel& kernel,
              std::span<const std::uint64_t> counters, SourceFiles& files)
{
    std::map<std::uint32_t, SourceFileId> known;
    const auto keyOf = [&](SourcePlace place, CountKind kind) {
        if (place.line != 0 && !known.contains(place.file))
            known[place.file] = files.countedFile(QString::fromStdString(plan.files[place.file].path),
                                                  QString::fromStdString(plan.files[place.file].text));
        return LineKey(place.line == 0 ? SourceFileId() : known[place.file], place.line, kind);
    };
    std::map<std::pair<SourcePlace, std::uint64_t>, std::uint64_t> executions;
    for (const std::uint32_t region : kernel.regions) {
        std::uint64_t runs = 0;
        for (const CountTerm& term : plan.regions[region].runs)
            runs += counters[term.counter] * term.factor;
        for (const RegionCost& cost : plan.regions[region].costs) {
            if (cost.kind == CountKind::Executions)
                executions[{cost.place, cost.amount}] = std::max(executions[{cost.place, cost.amount}], runs);
            else if (cost.kind == CountKind::ClockTicks)
                lines[keyOf(cost.place, cost.kind)] += ticksOf(cost, plan.regions[region], runs);
            else
                lines[keyOf(cost.place, cost.kind)] += runs * cost.amount;
        }
    }
    for (const auto& [copy, runs] : executions) {
        if (copy.first.line != 0)
            lines[keyOf(copy.first, CountKind::Executions)] += runs;
    }
}

QString firstFew(const QStringList& items, const QString& separator)
{
    constexpr qsizetype mostNamed = 3;
    return items.mid(0, mostNamed).join(separator) + (items.size() > mostNamed ? separator + "…" : "");
}

void warnOfDifferences(const KernelIndex& timed, const KernelIndex& counted, Catalogue& result)
{
    std::map<KernelKey, std::pair<std::int64_t, std::int64_t>> counts;
    for (const auto& [key, launches] : timed.kernels)
        counts[key].first = launches.count;
    for (const auto& [key, launches] : counted.kernels)
        counts[key].second = launches.count;
    QStringList differences;
    for (const auto& [key, both] : counts) {
        if (both.first != both.second)
            differences << Text::tr("%1 over %2, %3 times and then %4")
                               .arg(key.name, key.globalSize, QString::number(both.first),
                                    QString::number(both.second));
    }
    if (!differences.isEmpty()) {
        result.addFact(Fact::Warning, Text::tr("The timed and the counted run launched differently: %1. Rates take the "
                                               "average of the counted launches, "
                                               "and hold only if the timed ones did the same work.")
                                          .arg(firstFew(differences, "; ")));
    }
}

} // namespace

std::shared_ptr<const CountPlan> readCountPlan(const QByteArray& packed)
{
    std::optional<CountPlan> plan = unpacked<CountPlan>({packed.data(), static_cast<std::size_t>(packed.size())});
    const auto all = [](const auto& items, auto isValid) { return std::all_of(items.begin(), items.end(), isValid); };
    const bool isValid =
        plan &&
        all(plan->regions,
            [&](const Region& region) {
                return all(region.runs, [&](const CountTerm& term) { return term.counter < plan->counters; }) &&
                       all(region.costs, [&](const RegionCost& cost) {
                           return (cost.place.line == 0 || cost.place.file < plan->files.size()) &&
                                  static_cast<std::size_t>(cost.kind) < countKindCount;
                       });
            }) &&
        all(plan->kernels, [&](const PlannedKernel& kernel) {
            return all(kernel.regions, [&](std::uint32_t region) { return region < plan->regions.size(); });
        });
    return isValid ? std::make_shared<const CountPlan>(std::move(*plan)) : nullptr;
}

bool CountReplay::add(const ReplayedCommand& command, const QByteArray& packed, const Handles& handles)
{
    const std::optional<LaunchCounts> launch =
        unpacked<LaunchCounts>({packed.data(), static_cast<std::size_t>(packed.size())});
    const std::shared_ptr<const CountPlan> plan = launch ? lookUp(handles.countPlans, launch->plan) : nullptr;
    if (!plan || launch->kernel >= plan->kernels.size() || launch->counters.size() != plan->counters)
        return false;
    Sums& sums = m_sums[{command.task, command.queue, plan, launch->kernel}];
    sums.launches += launch->launches;
    sums.counters.resize(plan->counters);
    std::transform(sums.counters.begin(), sums.counters.end(), launch->counters.begin(), sums.counters.begin(),
                   std::plus());
    return true;
}

void CountReplay::write(const Launches& counted, const std::map<TaskId, QString>& whyUncounted,
                        const CommandStore& timed, Catalogue& result, SourceFiles& files) const
{
    KernelIndex countedKernels(counted);
    const KernelIndex timedKernels({result, timed});
    if (const QStringList differing = countedKernels.matchKeysTo(timedKernels); !differing.isEmpty()) {
        result.addFact(
            Fact::Warning,
            Text::tr("The source or the build options of %1 differ between the timed and the counted run. "
                     "The counts are of the counted run's text, and rates hold only if both did the same work.")
                .arg(firstFew(differing, ", ")));
    }
    warnOfDifferences(timedKernels, countedKernels, result);
    std::map<KernelKey, InstrumentedLines> gathered;
    for (const auto& [which, sums] : m_sums) {
        const auto& [task, queue, plan, kernel] = which;
        InstrumentedLines& lines = gathered[countedKernels.keyOf(task, queue)];
        lines.launches += sums.launches;
        addLines(lines.values, *plan, plan->kernels[kernel], sums.counters, files);
    }
    for (const auto& [key, launched] : timedKernels.kernels) {
        const std::int64_t launches = gathered[key].launches;
        CountedKernel kernel{launched.task, launched.device, launches, launched.count,
                             "the counted run did not launch it"};
        if (const auto own = countedKernels.kernels.find(key); own != countedKernels.kernels.end()) {
            const auto reason = whyUncounted.find(own->second.task);
            kernel.uncountedLaunches = own->second.count - launches;
            if (kernel.uncountedLaunches == 0)
                kernel.problem = QString();
            else if (reason != whyUncounted.end())
                kernel.problem = reason->second;
            else
                kernel.problem = countsNeverCame;
        }
        gathered[key].addCounts(kernel, result);
    }
}

InstrumentedLines CountReplay::linesOf(const LaunchChoice& isChosen, SourceFiles& files) const
{
    InstrumentedLines lines;
    double firstBlock = 0;
    double allBlocks = 0;
    for (const auto& [which, sums] : m_sums) {
        const auto& [task, queue, plan, kernel] = which;
        if (!isChosen(task, queue))
            continue;
        lines.launches += sums.launches;
        addLines(lines.values, *plan, plan->kernels[kernel], sums.counters, files);
        const std::vector<std::uint32_t>& regions = plan->kernels[kernel].regions;
        for (const std::uint32_t region : regions) {
            for (const CountTerm& term : plan->regions[region].runs) {
                allBlocks += static_cast<double>(sums.counters[term.counter]);
                firstBlock += region == regions.front() ? static_cast<double>(sums.counters[term.counter]) : 0;
            }
        }
    }
    lines.firstBlockShare = firstBlock / std::max(1.0, allBlocks);
    return lines;
}

bool InstrumentedLines::hasTicks() const
{
    return std::ranges::any_of(
        values, [](const auto& entry) { return std::get<CountKind>(entry.first) == CountKind::ClockTicks; });
}

void InstrumentedLines::addCounts(const CountedKernel& kernel, Catalogue& catalogue) const
{
    const Id<CountedKernel> id = catalogue.countedKernels.add(kernel);
    for (const auto& [line, value] : values) {
        const auto& [file, number, kind] = line;
        if (value != 0 || kind == CountKind::Executions)
            catalogue.lineCounts.add({id, file, number, kind, static_cast<std::int64_t>(value)});
    }
}

void addRoofs(Catalogue& catalogue)
{
    for (const QString& fact : catalogue.allFacts(Fact::Roofs)) {
        const QString answer = fact.section('\t', 3);
        const QStringList rates = answer.split(' ');
        for (const Device& entry : catalogue.devices) {
            const DeviceId device = catalogue.devices.idOf(entry);
            const auto is = [&](const char* name, int part) {
                return catalogue.deviceFact(device, name) == fact.section('\t', part, part).trimmed();
            };
            const bool isSame = is("Name", 0) && (fact.section('\t', 1, 1) == anyDriver ||
                                                  (is("Driver", 1) && is("Max Compute Units", 2)));
            if (!isSame)
                continue;
            if (rates.first() != "roofs")
                catalogue.deviceFacts.add({device, whyNoRoofsFact, answer.section(' ', 1)});
            else if (rates.last() == "busy")
                catalogue.addFact(Fact::Warning,
                                  Text::tr("The roofs of %1 were measured on a busy machine and may be too "
                                           "low. The analysis type roofline measures them again.")
                                      .arg(entry.name));
            for (std::size_t kind = 0; rates.first() == "roofs" && kind < roofKindCount; ++kind) {
                if (const std::int64_t rate = rates.value(static_cast<qsizetype>(kind) + 1).toLongLong(); rate > 0)
                    catalogue.roofs.add({device, static_cast<RoofKind>(kind), rate});
            }
        }
    }
}

} // namespace queuescope
