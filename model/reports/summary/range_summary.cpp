#include "model/reports/summary/range_summary.h"

#include "model/reports/causes/budget_table.h"
#include "model/reports/device/task_tables.h"
#include "model/reports/host/own_code_profile.h"
#include "model/totals/call_groups.h"
#include "model/totals/cpu_profile.h"
#include "model/totals/run_outcome.h"

namespace queuescope {
namespace {

/// Returns how long each task's commands run on before and after the range. Only those at its two edges can.
std::map<TaskId, Nanoseconds> overhangsOf(const Query& query)
{
    const TimeRange range = query.filter.range();
    std::map<TaskId, Nanoseconds> overhangs;
    query.during({range.start, range.start + 1}).forEachCommand([&](const Command& command) {
        overhangs[command.task] += std::max<Nanoseconds>(0, range.start - command.span.start);
    });
    query.during({range.end - 1, range.end}).forEachCommand([&](const Command& command) {
        overhangs[command.task] += std::max<Nanoseconds>(0, command.span.end - range.end);
    });
    return overhangs;
}

std::vector<RangeItem> tasksInRange(Query query)
{
    query.isPreview = true;
    std::map<TaskId, Nanoseconds> overhangs = overhangsOf(query);
    std::vector<RangeItem> items;
    for (const CommandGroup& group : groupCommands(query, CommandGrouping::TaskName)) {
        Nanoseconds time = group.sums.total;
        for (const TaskId task : group.tasks)
            time -= overhangs[task];
        if (time > 0)
            items.push_back(
                {nameOf(query.catalogue(), group.task), time, group.count, {.filter = {.tasks = {group.tasks}}}});
    }
    std::ranges::stable_sort(items, std::greater(), &RangeItem::time);
    return items;
}

std::vector<RangeItem> functionsInRange(const Query& query)
{
    CodeOwners owners(query.catalogue());
    std::map<SymbolId, Nanoseconds> times;
    for (const WeightedStack& stack : cpuProfileOf(query).stacks) {
        const auto own =
            std::ranges::find_if(stack.frames, [&](const Frame* frame) { return isOwnCode(owners.of(*frame)); });
        times[(own == stack.frames.end() ? stack.frames.front() : *own)->symbol] += stack.time;
    }
    std::vector<RangeItem> items;
    for (const auto& [symbol, time] : times)
        items.push_back({query.catalogue().symbols[symbol].name, time, 0, {.symbol = symbol}});
    std::ranges::stable_sort(items, std::greater(), &RangeItem::time);
    return items;
}

void addDeviceFigures(std::vector<Property>& figures, const Query& query)
{
    const std::vector<CommandGroup> groups = groupCommands(query, CommandGrouping::Device);
    const Table devices = commandGroupTable(query, CommandGrouping::Device, groups);
    std::int64_t commands = 0;
    std::optional<std::int64_t> bytes;
    for (std::size_t row = 0; row < groups.size(); ++row) {
        Value busy = devices.at(row, devices.column("Busy Share"));
        if (query.catalogue().devices.size() > 1 && !std::holds_alternative<Blank>(busy))
            busy = readable(busy) + ' ' + readable(devices.at(row, devices.column("Device")));
        figures.push_back({label("Device Busy"), busy});
        commands += groups[row].count;
        if (groups[row].bytes)
            bytes = bytes.value_or(0) + *groups[row].bytes;
    }
    if (whyNoCommands(*query.result).isEmpty())
        figures.push_back({label("Commands"), asCount(commands), label("Those that ran in any part of the range.")});
    if (bytes)
        figures.push_back({label("Transfer Size"), asBytes(*bytes), label("Each transfer counts in full.")});
}

} // namespace

RangeSummary rangeSummaryOf(const Query& query)
{
    RangeSummary summary;
    addDeviceFigures(summary.figures, query);
    std::int64_t calls = 0;
    for (const CallGroup& group : groupCalls(query, CallGrouping::Function))
        calls += group.totals.count;
    if (whyNoCalls(*query.result).isEmpty())
        summary.figures.push_back({label("API Calls"), asCount(calls)});
    summary.tasks = tasksInRange(query);
    summary.functions = functionsInRange(query);
    try {
        summary.budget = timeBudgetTable(query).evaluated();
        summary.whyNoBudget = whyNoCalls(*query.result);
    } catch (const Unavailable& reason) {
        summary.whyNoBudget = messageOf(reason);
    }
    return summary;
}

} // namespace queuescope
