#include "model/reports/causes/what_if_table.h"

#include "model/diagnosis/host_share.h"
#include "model/diagnosis/lost_times.h"
#include "model/diagnosis/time_budget.h"
#include "model/diagnosis/what_if.h"
#include "model/nearest_name.h"
#include "model/table/names.h"
#include "model/totals/run_outcome.h"

namespace queuescope {

namespace {

constexpr double greatestFactor = 100;

/// A change is a scale whose name has been looked up.
struct Change {
    Scale scale;
    std::optional<Category> category;
    std::set<TaskId> tasks;
    std::set<FunctionId> functions;
    std::optional<HostShare> hostFunction;

    [[nodiscard]] double factorOf(const Charge& charge, const TimeRange& span) const
    {
        if (hostFunction)
            return hostFunction->factorOf(charge, span, scale.factor);
        return appliesTo(charge) ? scale.factor : 1;
    }

    [[nodiscard]] bool appliesTo(const Charge& charge) const
    {
        if (category)
            return charge.category == *category;
        const bool isOfTask = charge.command && tasks.contains(charge.command->task);
        if (charge.runsCommand())
            return isOfTask;
        const bool isOfFunction = (charge.call && functions.contains(charge.call->function)) ||
                                  (charge.command && functions.contains(charge.command->function));
        return isOfFunction && charge.category != Category::Profiler;
    }
};

/// Returns the share of a host function with all that it calls, or nothing if no stack has that name.
std::optional<HostShare> hostFunctionNamed(const Schedule& schedule, const QString& name)
{
    const DiagnosisContext& context = schedule.context;
    const Entities<Symbol>& symbols = context.trace.catalogue.symbols;
    if (std::none_of(symbols.begin(), symbols.end(), [&](const Symbol& symbol) { return symbol.name == name; }))
        return std::nullopt;
    const auto isInFunction = [&context, &symbols, name](StackId stack) {
        return context.sites.findFrame(stack, [&](const Frame& frame) { return symbols[frame.symbol].name == name; }) !=
               nullptr;
    };
    std::map<StackId, Nanoseconds> times;
    schedule.chargeCriticalPath([&](const Charge& charge, const TimeRange& span) {
        const ThreadId thread = charge.category == Category::HostComputing ? charge.thread : ThreadId();
        for (const Sample& sample : eventsIn(context.trace.of(thread).samples, span))
            times[sample.stack] += sample.cpuTime;
    });
    double inside = 0;
    double all = 0;
    for (const auto& [stack, time] : times) {
        inside += isInFunction(stack) ? static_cast<double>(time) : 0;
        all += static_cast<double>(time);
    }
    return HostShare(context.trace, isInFunction, inside / std::max(1.0, all));
}

Change changeFor(const Schedule& schedule, const Scale& scale)
{
    const Catalogue& catalogue = schedule.context.trace.catalogue;
    Change change{scale};
    QStringList known;
    for (const Task& task : catalogue.tasks) {
        const TaskId id = catalogue.tasks.idOf(task);
        known << task.name;
        if (task.name == scale.name || nameOf(catalogue, id) == scale.name)
            change.tasks.insert(id);
    }
    for (const ApiFunction& function : catalogue.functions) {
        known << function.name;
        if (function.name == scale.name)
            change.functions.insert(catalogue.functions.idOf(function));
    }
    if (!change.tasks.empty() || !change.functions.empty())
        return change;
    for (std::size_t index = 0; index < categoryCount; ++index) {
        known << categoryLabels[index].untranslated();
        if (namesMatch(known.last(), scale.name))
            change.category = static_cast<Category>(index);
    }
    if (!change.category)
        change.hostFunction = hostFunctionNamed(schedule, scale.name);
    if (change.category || change.hostFunction)
        return change;
    for (const Symbol& symbol : catalogue.symbols)
        known << symbol.name;
    throw unknownName(Text::tr("kernel, function or category"), scale.name, known);
}

/// Returns scales that halve the three hottest kernels, and that remove transfers, compiling and launch overhead.
std::vector<Scale> usualScales(const Schedule& schedule)
{
    constexpr std::size_t mostKernels = 3;
    const TimeBudget budget = timeBudgetOf(schedule);
    std::vector<Scale> scales;
    for (const Place& place : budget.of(Category::Kernels).places) {
        if (scales.size() < mostKernels)
            scales.push_back({nameOf(schedule.context.trace.catalogue, place.task), 0.5});
    }
    for (const Category category : {Category::Transfers, Category::Compiling, Category::LaunchOverhead}) {
        if (budget.of(category).time > 0)
            scales.push_back({labelOf(category).untranslated(), 0});
    }
    return scales;
}

Nanoseconds savingOfChanges(const Schedule& schedule, std::span<const Change> changes)
{
    return savingOf(schedule, {[changes](const Charge& charge, const TimeRange& span) {
                        double factor = 1;
                        for (const Change& change : changes)
                            factor *= change.factorOf(charge, span);
                        return std::min(factor, greatestFactor);
                    }});
}

/// Scripts get the change as they gave it to -scale.
QString nameOfScenario(const Scale& scale)
{
    if (Text::isForScripts())
        return scale.name + '=' + QString::number(scale.factor);
    if (scale.factor == 0)
        return Text::tr("%1 in no time").arg(scale.name);
    return Text::tr("%1 in %2% of the time").arg(scale.name, Text::locale().toString(100 * scale.factor));
}

} // namespace

Scale parseScale(const QString& text)
{
    bool isNumber = false;
    const Scale scale{text.section('=', 0, -2).trimmed(), text.section('=', -1).toDouble(&isNumber)};
    if (scale.name.isEmpty() || !isNumber || !(scale.factor >= 0 && scale.factor <= greatestFactor)) {
        throw UsageError(Text::tr("-scale takes NAME=FACTOR with a factor from 0 to 100, not '%1'. The factor "
                                  "multiplies the time, so blur=0.5 makes blur twice as fast.")
                             .arg(text));
    }
    return scale;
}

Table whatIfTable(const Query& query)
{
    struct Row {
        Value scenario;
        Nanoseconds saving = 0;
    };
    const DiagnosisContext context(query);
    requireEnoughTimes(context);
    const Schedule schedule(context);
    std::vector<Change> changes;
    for (const Scale& scale : query.scales.empty() ? usualScales(schedule) : query.scales)
        changes.push_back(changeFor(schedule, scale));
    std::vector<Row> rows{{label("As recorded")}};
    for (const Change& change : changes) {
        rows.push_back({nameOfScenario(change.scale), savingOfChanges(schedule, {&change, 1})});
    }
    if (changes.size() > 1)
        rows.push_back({label("All changes"), savingOfChanges(schedule, changes)});
    if (!whyNoCalls(*query.result).isEmpty())
        rows.clear();
    const Nanoseconds elapsed = context.trace.range.length();
    const std::vector<ColumnOf<Row>> columns{
        {{label("Scenario"), ColumnStyle::Text, label("What is changed, with all else as it was recorded.")},
         &Row::scenario},
        {{label("Elapsed Time"), ColumnStyle::Number, label("Estimate: the run replayed with this change.")},
         [elapsed](const Row& row) { return asDuration(elapsed - row.saving); }},
        {{label("Saving"), ColumnStyle::Number, label("It is negative if the run would take longer.")},
         [](const Row& row) { return asDuration(row.saving); }}};
    return {std::move(rows), columns};
}

} // namespace queuescope
