#include "model/diagnosis/time_budget.h"

#include "model/diagnosis/lost_times.h"
#include "model/diagnosis/places.h"
#include "model/table/names.h"

#include <cmath>

namespace queuescope {

namespace {

/// Charges with the same key have the same place. Naming a place is slow, so it is done once for each key.
struct PlaceKey {
    Category category;
    TaskId task;
    FunctionId function;
    StackId stack;
    ThreadId thread;
    const char* reason = nullptr;
    StackId waiter;

    auto operator<=>(const PlaceKey&) const = default;
};

struct PlaceSum {
    Nanoseconds time = 0;
    TimeRange longest;
    CommandId command;
    Label reason;
};

class BudgetTally {
public:
    explicit BudgetTally(const DiagnosisContext& context) : m_context(context), m_catalogue(context.trace.catalogue) {}

    void add(const Charge& charge, const TimeRange& span)
    {
        m_totals[static_cast<std::size_t>(charge.category)] += span.length();
        if (charge.category != Category::HostComputing) {
            addTo(keyOf(charge, span), charge, span, span.length());
            return;
        }
        for (const Sample& sample : eventsIn(m_context.trace.of(charge.thread).samples, span)) {
            addTo({.category = charge.category, .stack = sample.stack, .waiter = charge.waiter}, charge, span,
                  sample.cpuTime);
            m_sampledTime += sample.cpuTime;
        }
    }

    [[nodiscard]] TimeBudget budget() const
    {
        TimeBudget budget;
        for (std::size_t index = 0; index < categoryCount; ++index) {
            const auto category = static_cast<Category>(index);
            budget.parts.push_back({category, m_totals[index], placesOf(category)});
            budget.whole += m_totals[index];
        }
        std::ranges::stable_sort(budget.parts, std::greater(), &BudgetPart::time);
        return budget;
    }

private:
    [[nodiscard]] PlaceKey keyOf(const Charge& charge, const TimeRange& span) const
    {
        PlaceKey key{.category = charge.category, .reason = charge.reason.english};
        if (*key.reason != '\0')
            return key;
        if (charge.category == Category::HostBlocked || charge.category == Category::HostPreempted) {
            key.thread = charge.thread;
            if (charge.category == Category::HostBlocked && charge.thread)
                key.stack = m_context.attribution.blockedStackIn(charge.thread, span);
            // A short block may have no stack. The thread's next call then shows where it was.
            const std::span<const Call> later =
                eventsIn(m_context.trace.of(charge.thread).calls, {span.end, TimeRange::all().end});
            if (charge.category == Category::HostBlocked && !key.stack && !later.empty() && later.front().stack) {
                key.function = later.front().function;
                key.stack = later.front().stack;
            }
        } else if (charge.command) {
            key.task = charge.command->task;
            key.stack = charge.command->stack;
        } else if (charge.call) {
            key.function = charge.call->function;
            // A query has no call site, but one that takes long has samples.
            const std::span<const Sample> samples = eventsIn(m_context.trace.of(charge.thread).samples, span);
            const bool usesSample = !charge.call->stack && !samples.empty() && span.length() > longestLatency;
            key.stack = usesSample ? samples[samples.size() / 2].stack : charge.call->stack;
        }
        return key;
    }

    void addTo(const PlaceKey& key, const Charge& charge, const TimeRange& span, Nanoseconds time)
    {
        PlaceSum& sum = m_sums[key];
        sum.time += time;
        sum.reason = charge.reason;
        if (span.length() > sum.longest.length()) {
            sum.longest = span;
            sum.command = charge.command ? charge.command->id : CommandId();
        }
    }

    /// Returns the name by which keys are merged. A task or an API function is one place, wherever it was called from.
    [[nodiscard]] QString nameOfPlace(const PlaceKey& key, const PlaceSum& sum) const
    {
        if (key.reason && *key.reason != '\0')
            return sum.reason.translated();
        if (key.task) {
            const QString task = nameOf(m_catalogue, key.task);
            if (key.category == Category::Kernels || key.category == Category::Transfers)
                return task;
            if (key.category != Category::LaunchOverhead)
                return Text::tr("the first use of %1").arg(task);
            const bool isKernel = m_catalogue.tasks[key.task].activity == Activity::Kernel;
            return (isKernel ? Text::tr("launches of %1") : Text::tr("calls of %1")).arg(task);
        }
        if (key.function && key.category == Category::HostBlocked)
            return Text::tr("a pause before %1").arg(m_catalogue.functions[key.function].name);
        if (key.function)
            return m_catalogue.functions[key.function].name;
        if (key.stack)
            return hostWorkText(m_context, key.stack);
        return key.thread ? nameOf(m_catalogue, key.thread) : Text::tr("all threads");
    }

    [[nodiscard]] QString textOf(const Place& place, bool isCall) const
    {
        const QString site = siteText(m_context, place.stack);
        if (site.isEmpty() || place.name.endsWith(site))
            return place.name;
        if (place.lineShare > 0.9)
            return (isCall ? Text::tr("%1, from %2") : Text::tr("%1, at %2")).arg(place.name, site);
        return (isCall ? Text::tr("%1, chiefly from %2") : Text::tr("%1, chiefly at %2")).arg(place.name, site);
    }

    [[nodiscard]] std::vector<Place> placesOf(Category category) const
    {
        struct Merged {
            Place place;
            bool isCall = false;
            std::map<StackId, Nanoseconds> stacks;
        };
        std::map<QString, Merged> merged;
        for (const auto& [key, sum] : m_sums) {
            if (key.category != category)
                continue;
            const QString name = nameOfPlace(key, sum);
            Merged& entry = merged[name];
            entry.place.name = shortened(name);
            entry.place.time += sum.time;
            entry.isCall = key.task || key.function;
            // Work in a tool or a library's thread has no line of the user's, but the thread that waits for it may.
            const bool usesWaiter = key.waiter && siteText(m_context, key.stack).isEmpty();
            entry.stacks[usesWaiter ? key.waiter : key.stack] += sum.time;
            if (sum.longest.length() > entry.place.evidence.filter.time.value_or(TimeRange()).length()) {
                const bool showsCommand = category == Category::Kernels || category == Category::Transfers;
                entry.place.evidence = {.filter = {.time = sum.longest},
                                        .command = showsCommand ? sum.command : CommandId()};
                entry.place.task = key.task;
            }
        }
        std::vector<Place> places;
        for (auto& [name, entry] : merged) {
            Place& place = entry.place;
            const HottestLine line = hottestLineIn(m_context.sites, entry.stacks);
            place.stack = line.stack;
            place.lineShare = static_cast<double>(line.time) / std::max(1.0, static_cast<double>(place.time));
            place.text = textOf(place, entry.isCall);
            // Samples only tell the shares of the functions. The thread states tell the time.
            if (category == Category::HostComputing && m_sampledTime > 0) {
                place.time = std::llround(static_cast<double>(place.time) / static_cast<double>(m_sampledTime) *
                                          static_cast<double>(m_totals[static_cast<std::size_t>(category)]));
            }
            places.push_back(std::move(place));
        }
        std::ranges::stable_sort(places, std::greater(), &Place::time);
        return places;
    }

    const DiagnosisContext& m_context;
    const Catalogue& m_catalogue;
    std::array<Nanoseconds, categoryCount> m_totals{};
    std::map<PlaceKey, PlaceSum> m_sums;
    Nanoseconds m_sampledTime = 0;
};

void addBudget(TimeBudget& sum, const TimeBudget& piece)
{
    sum.whole += piece.whole;
    for (BudgetPart& part : sum.parts) {
        part.time += piece.of(part.category).time;
        for (const Place& place : piece.of(part.category).places) {
            const auto same = std::ranges::find(part.places, place.name, &Place::name);
            if (same == part.places.end())
                part.places.push_back(place);
            else
                same->time += place.time;
        }
        std::ranges::stable_sort(part.places, std::greater(), &Place::time);
    }
    std::ranges::stable_sort(sum.parts, std::greater(), &BudgetPart::time);
}

} // namespace

std::optional<TimeBudget> timeBudgetInPieces(const Query& query)
{
    constexpr std::size_t mostPieces = 24;
    std::vector<TimeRange> pieces{query.filter.rangeIn(query.catalogue())};
    for (std::size_t index = 0; index < pieces.size();) {
        const TimeRange piece = pieces[index];
        if (fitsDiagnosis(query, piece)) {
            ++index;
            continue;
        }
        if (pieces.size() == mostPieces)
            return std::nullopt;
        pieces[index].end = piece.start + piece.length() / 2;
        pieces.push_back({pieces[index].end, piece.end});
    }
    std::optional<TimeBudget> sum;
    for (const TimeRange& piece : pieces) {
        Query part = query;
        part.filter.time = piece;
        const DiagnosisContext context(part);
        if (!whyTimesAreTooFew(context).isEmpty())
            return std::nullopt;
        const TimeBudget budget = timeBudgetOf(Schedule(context));
        if (sum)
            addBudget(*sum, budget);
        else
            sum = budget;
    }
    return sum;
}

TimeBudget timeBudgetOf(const Schedule& schedule)
{
    BudgetTally tally(schedule.context);
    schedule.chargeCriticalPath([&](const Charge& charge, const TimeRange& span) { tally.add(charge, span); });
    return tally.budget();
}

} // namespace queuescope
