#include "model/analysis/call_tables.h"

#include "collector/wire/samples.h"
#include "model/analysis/names.h"

#include <map>

namespace queuescope {
namespace {

constexpr auto number = ColumnStyle::Number;

struct CallInstance {
    ThreadId thread;
    FunctionId function;
    TimeRange span;
    std::int32_t result;
    bool returned;
    CommandId enqueued;
};

template <typename Row>
ColumnOf<Row> threadColumn(const ResultPointer& result)
{
    return {{label("Thread")}, [result](const Row& row) { return nameOf(result->catalogue(), row.thread); }};
}

/// Charges the time that threads were blocked to the calls that they were in.
ColumnOf<CallGroup> blockedColumn(const Query& query, CallGrouping grouping)
{
    std::map<ThreadId, std::vector<TimeRange>> blocked;
    Query wholeRun = query;
    wholeRun.filter.time.reset();
    wholeRun.forEachState([&](ThreadId thread, const Bar& state) {
        if (static_cast<wire::ThreadState>(state.key) == wire::ThreadState::Blocked)
            blocked[thread].push_back(state.span);
    });
    std::map<std::pair<ThreadId, FunctionId>, Nanoseconds> times;
    query.forEachCall([&](ThreadId thread, const Call& call) {
        const std::vector<TimeRange>& spans = blocked[thread];
        Nanoseconds& time = times[{grouping == CallGrouping::Function ? ThreadId() : thread, call.function}];
        auto span = std::partition_point(spans.begin(), spans.end(),
                                         [&](const TimeRange& one) { return one.end <= call.span.start; });
        for (; span != spans.end() && span->start < call.span.end; ++span)
            time += span->clippedTo(call.span).length();
    });
    return {{label("Blocked Time"), number,
             label("The part of its time that the thread slept. Approximate when sampling with timers.")},
            [times = std::move(times)](const CallGroup& group) {
                return asDuration(times.at({group.thread, group.totals.function}));
            }};
}

ColumnOf<CallGroup> totalsColumn(const Column& column, std::int64_t CallTotals::*member, Unit unit)
{
    return {column, [=](const CallGroup& group) { return Quantity{group.totals.*member, unit}; }};
}

} // namespace

std::vector<CallGroup> groupCalls(const Query& query, CallGrouping grouping)
{
    std::map<std::pair<ThreadId, FunctionId>, CallTotals> totals;
    query.forEachCallTotals([&](ThreadId thread, const CallTotals& part) {
        totals[{grouping == CallGrouping::Function ? ThreadId() : thread, part.function}].add(part);
    });
    std::vector<CallGroup> groups;
    for (const auto& entry : totals)
        groups.push_back({entry.first.first, entry.second});
    std::stable_sort(groups.begin(), groups.end(),
                     [](const CallGroup& one, const CallGroup& other) { return one.totals.time > other.totals.time; });
    return groups;
}

Table callGroupTable(const Query& query, CallGrouping grouping)
{
    std::vector<CallGroup> groups = groupCalls(query, grouping);
    const bool allReturned =
        std::all_of(groups.begin(), groups.end(), [](const CallGroup& group) { return group.totals.unfinished == 0; });
    std::vector<ColumnOf<CallGroup>> columns{
        {{label("Function")},
         [result = query.result](const CallGroup& group) {
             return result->catalogue().functions[group.totals.function].name;
         }},
        totalsColumn({label("Call Count"), number}, &CallTotals::count, Unit::Count),
        totalsColumn({label("Total Time"), ColumnStyle::NumberWithBar,
                      label("From entry to return on the host, summed over threads. It includes waiting.")},
                     &CallTotals::time, Unit::Duration),
        totalsColumn({label("Failed Count"), number, label("Calls that returned an error.")}, &CallTotals::failed,
                     Unit::Count),
        {{label("Average Time"), number},
         [](const CallGroup& group) {
             return asDuration(group.totals.time / std::max<std::int64_t>(1, group.totals.count));
         }},
        totalsColumn({label("Minimum Time"), number}, &CallTotals::shortest, Unit::Duration),
        totalsColumn({label("Maximum Time"), number}, &CallTotals::longest, Unit::Duration),
        totalsColumn({label("Unfinished Count"), number, label("Calls that had not returned when their process ended."),
                      allReturned},
                     &CallTotals::unfinished, Unit::Count)};
    if (query.result->eventCount(TrackKind::ThreadStates) > 0)
        columns.push_back(blockedColumn(query, grouping));
    if (grouping == CallGrouping::ThreadAndFunction)
        columns.insert(columns.begin() + 1, threadColumn<CallGroup>(query.result));
    return {std::move(groups), columns, [](const CallGroup& group) {
                return Link{
                    .filter = {.threads = group.thread ? Choice<ThreadId>::of(group.thread) : Choice<ThreadId>()},
                    .function = group.totals.function};
            }};
}

Table callInstanceTable(const Query& query)
{
    std::vector<CallInstance> rows;
    query.forEachCall([&](ThreadId thread, const Call& call) {
        rows.push_back({thread, call.function, call.span, call.result, call.returned, call.enqueued});
    });
    std::stable_sort(rows.begin(), rows.end(), [](const CallInstance& one, const CallInstance& other) {
        return one.span.start < other.span.start;
    });
    const std::vector<ColumnOf<CallInstance>> columns{
        {{label("Function")},
         [result = query.result](const CallInstance& row) { return result->catalogue().functions[row.function].name; }},
        threadColumn<CallInstance>(query.result),
        {{label("Start"), number}, [](const CallInstance& row) { return asInstant(row.span.start); }},
        {{label("Duration"), ColumnStyle::NumberWithBar},
         [](const CallInstance& row) { return asDuration(row.span.length()); }},
        {{label("Result")},
         [result = query.result](const CallInstance& row) {
             return orBlank(row.returned ? resultName(result->catalogue().functions[row.function], row.result) : "",
                            label("It never returned."));
         }},
        {{label("Instance"), number, label("The number of the command that it enqueued.")},
         [](const CallInstance& row) {
             return row.enqueued ? asIdentifier(row.enqueued.number) : Blank{label("It enqueued nothing.")};
         }}};
    return {std::move(rows), columns, [](const CallInstance& row) {
                return Link{.filter = {.time = row.span, .threads = Choice<ThreadId>::of(row.thread)},
                            .function = row.function};
            }};
}

} // namespace queuescope
