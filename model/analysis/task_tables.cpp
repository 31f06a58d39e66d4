#include "model/analysis/task_tables.h"

#include "model/analysis/kernel_columns.h"
#include "model/analysis/series.h"
#include "model/store/pauses.h"

namespace queuescope {
namespace {

constexpr bool detail = true;
constexpr Label notAKernel = label("Only kernels that the host launches have a work size.");
constexpr Label movesNoData = label("It moves no data.");
constexpr auto text = ColumnStyle::Text;
constexpr auto number = ColumnStyle::Number;

template <typename Row>
void append(std::vector<ColumnOf<Row>>& columns, std::initializer_list<ColumnOf<std::type_identity_t<Row>>> more)
{
    columns.insert(columns.end(), more);
}

/// For any row that has a task and a queue.
template <typename Row>
struct SharedColumns {
    ResultPointer result;

    [[nodiscard]] ColumnOf<Row> ofTask(const Column& column, Value (*value)(const Task&)) const
    {
        return {column,
                [result = result, value](const Row& row) { return value(result->catalogue().tasks[row.task]); }};
    }
    [[nodiscard]] ColumnOf<Row> ofQueue(const Column& column, auto id) const
    {
        return {column, [result = result, id](const Row& row) {
                    return nameOf(result->catalogue(), id(result->catalogue().queues[row.queue], row));
                }};
    }

    /// `average` gives a row's reading of a series.
    void appendOnDevice(std::vector<ColumnOf<Row>>& columns, const std::vector<ColumnOf<TaskOnDevice>>& more,
                        auto average) const
    {
        for (const ColumnOf<TaskOnDevice>& column : more) {
            columns.push_back({column.column, [result = result, value = column.value, average](const Row& row) {
                                   return value({row.task, result->catalogue().queues[row.queue].device,
                                                 [&](const Series& series) { return average(row, series); }});
                               }});
        }
    }

    [[nodiscard]] ColumnOf<Row> name() const
    {
        return ofTask({label("Computing Task"), text, label("The kernel's name, or for other commands the call's.")},
                      [](const Task& task) -> Value { return task.name; });
    }
    [[nodiscard]] ColumnOf<Row> globalSize(bool isDetail) const
    {
        return ofTask({label("Work Size:Global"), text, label("Work items in each dimension."), isDetail},
                      [](const Task& task) { return orBlank(task.globalSize, notAKernel); });
    }
    [[nodiscard]] ColumnOf<Row> localSize(bool isDetail) const
    {
        return ofTask(
            {label("Work Size:Local"), text, label("Work items of one work-group."), isDetail}, [](const Task& task) {
                return orBlank(task.localSize,
                               task.globalSize.isEmpty() ? notAKernel : label("The program left it to the runtime."));
            });
    }
    [[nodiscard]] ColumnOf<Row> purpose(bool isDetail) const
    {
        return ofTask({label("Purpose"), text, {}, isDetail},
                      [](const Task& task) -> Value { return labelOf(purposeOf(task.activity)); });
    }
    [[nodiscard]] ColumnOf<Row> direction() const
    {
        return ofTask({label("Direction"), text, {}, detail},
                      [](const Task& task) { return directionOf(task.activity); });
    }
    [[nodiscard]] ColumnOf<Row> contents() const
    {
        return ofTask({label("Contents"), text, label("The commands recorded in a command buffer."), detail},
                      [](const Task& task) { return orBlank(task.contents, label("It is no command buffer.")); });
    }
    [[nodiscard]] ColumnOf<Row> queue() const
    {
        return ofQueue({label("Queue")}, [](const Queue&, const Row& row) { return row.queue; });
    }
    [[nodiscard]] ColumnOf<Row> device() const
    {
        return ofQueue({label("Device")}, [](const Queue& owner, const Row&) { return owner.device; });
    }
    [[nodiscard]] ColumnOf<Row> process() const
    {
        return ofQueue({label("Process")}, [](const Queue& owner, const Row&) { return owner.process; });
    }
    [[nodiscard]] ColumnOf<Row> transferSize() const
    {
        return {{label("Transfer Size"), number, label("Bytes that the program asked to move.")},
                [](const Row& row) { return orBlank(row.bytes, Unit::Bytes, movesNoData); }};
    }
};

ColumnOf<CommandGroup> timed(const Column& column, std::function<Value(const CommandGroup&)> value)
{
    return {column, [value = std::move(value)](const CommandGroup& group) {
                return group.durations.count > 0 ? value(group) : Blank{whyNoTimes(group.missingBecause)};
            }};
}

ColumnOf<CommandGroup> statistic(const Column& column, Nanoseconds DurationStatistics::*member)
{
    return timed(column, [member](const CommandGroup& group) { return asDuration(group.durations.*member); });
}

void appendBusyColumns(std::vector<ColumnOf<CommandGroup>>& columns, Nanoseconds elapsed)
{
    append(
        columns,
        {timed({label("Busy Time"), number, label("When at least one kernel or transfer was running.")},
               [](const CommandGroup& group) { return asDuration(group.busy.any); }),
         timed({label("Busy Share"), number, label("Busy time as a share of the elapsed time, without pauses.")},
               [elapsed](const CommandGroup& group) { return asShare(group.busy.any, elapsed); }),
         timed({label("Overlapped Time"), number, label("When two or more kernels or transfers were running."), detail},
               [](const CommandGroup& group) { return asDuration(group.busy.several); })});
}

void linkToSource(Link& link, const Task& task)
{
    link.program = task.program;
    link.file = task.file;
    link.line = task.line;
}

Link linkOf(const Catalogue& catalogue, const CommandGroup& group, CommandGrouping grouping)
{
    Link link;
    if (grouping == CommandGrouping::Queue)
        link.filter.queues = Choice<QueueId>::of(group.queue);
    else if (grouping == CommandGrouping::Device)
        link.filter.devices = Choice<DeviceId>::of(catalogue.queues[group.queue].device);
    else
        link.filter.tasks.members = group.tasks;
    if (grouping == CommandGrouping::Task || grouping == CommandGrouping::TaskName)
        linkToSource(link, catalogue.tasks[group.task]);
    return link;
}

/// A command without its lists, as millions of these are held at once.
struct Instance {
    CommandId id;
    TaskId task;
    QueueId queue;
    ThreadId thread;
    Timing timing;
    bool isTimed;
    Nanoseconds callStart;
    TimeRange span;
    Nanoseconds duration;
    std::optional<Nanoseconds> queued;
    std::optional<Nanoseconds> submitted;
    std::optional<std::int64_t> bytes;
};

ColumnOf<Instance> deviceTime(const Column& column, Unit unit, std::optional<Nanoseconds> (*time)(const Instance&))
{
    return {column, [=](const Instance& row) {
                return orBlank(row.isTimed ? time(row) : std::nullopt, unit, whyNoTimes(row.timing));
            }};
}

} // namespace

Table commandGroupTable(const Query& query, CommandGrouping grouping)
{
    return commandGroupTable(query, grouping, groupCommands(query, grouping));
}

Table commandGroupTable(const Query& query, CommandGrouping grouping, std::vector<CommandGroup> groups)
{
    const SharedColumns<CommandGroup> shared{query.result};
    std::vector<ColumnOf<CommandGroup>> columns;
    std::vector<ColumnOf<CommandGroup>> last;
    switch (grouping) {
    case CommandGrouping::Task:
        columns = {shared.name(), shared.globalSize(!detail), shared.localSize(!detail)};
        last = {shared.purpose(!detail), shared.device(), shared.direction(), shared.contents()};
        break;
    case CommandGrouping::TaskName:
        columns = {shared.name()};
        last = {shared.purpose(!detail), shared.device(), shared.direction()};
        break;
    case CommandGrouping::Queue:
        columns = {shared.queue()};
        last = {shared.device(), shared.process()};
        break;
    case CommandGrouping::Device: columns = {shared.device()}; break;
    case CommandGrouping::Purpose: columns = {shared.purpose(!detail)}; break;
    }
    using Statistics = DurationStatistics;
    append(columns,
           {statistic({label("Computing Task:Total Time"), ColumnStyle::NumberWithBar,
                       label("From start to end on the device, summed. Commands that overlap each count in full.")},
                      &Statistics::total),
            statistic({label("Computing Task:Average Time"), number}, &Statistics::average),
            {{label("Computing Task:Instance Count"), number, label("Commands that were enqueued.")},
             [](const CommandGroup& group) { return asCount(group.count); }},
            statistic({label("Computing Task:Minimum Time"), number}, &Statistics::minimum),
            statistic({label("Computing Task:Median Time"), number}, &Statistics::median),
            statistic({label("Computing Task:Maximum Time"), number}, &Statistics::maximum),
            statistic({label("Computing Task:Standard Deviation"), number}, &Statistics::deviation),
            shared.transferSize(),
            timed({label("Transfer Rate"), number, label("Bytes over the device time of the transfers."), detail},
                  [](const CommandGroup& group) {
                      return group.bytes ? asRate(group.timedBytes, group.transferTime) : Blank{movesNoData};
                  })});
    if (grouping != CommandGrouping::Task && grouping != CommandGrouping::TaskName)
        appendBusyColumns(columns, Pauses(query.catalogue()).collectedTime(query.filter.rangeIn(query.catalogue())));
    columns.insert(columns.end(), last.begin(), last.end());
    const bool allAreTimed = std::all_of(
        groups.begin(), groups.end(), [](const CommandGroup& group) { return group.count == group.durations.count; });
    columns.push_back({{label("Untimed Count"), number,
                        label("Instances without times, which no time column includes."), allAreTimed},
                       [](const CommandGroup& group) { return asCount(group.count - group.durations.count); }});
    if (std::any_of(query.catalogue().queues.begin(), query.catalogue().queues.end(),
                    std::mem_fn(&Queue::isHostTimed))) {
        const auto total = std::find_if(columns.begin(), columns.end(),
                                        [](const auto& one) { return one.column.style == ColumnStyle::NumberWithBar; });
        columns.insert(total + 1, timed({label("Timing"), text, observedByHost}, [](const CommandGroup& group) {
                           return labelOf(group.observedCount > 0 ? Timing::Observed : Timing::Measured);
                       }));
    }
    const auto average = [](const CommandGroup& group, const Series& series) {
        return group.metrics.at(series.metric);
    };
    if (grouping == CommandGrouping::Task)
        shared.appendOnDevice(columns, needColumns(query.result), average);
    if (grouping == CommandGrouping::Task || grouping == CommandGrouping::TaskName)
        shared.appendOnDevice(columns, metricColumns(query.result), average);
    return {std::move(groups), columns, [result = query.result, grouping](const CommandGroup& group) {
                return linkOf(result->catalogue(), group, grouping);
            }};
}

Table commandInstanceTable(const Query& query)
{
    std::vector<Instance> rows;
    query.forEachCommand([&](const Command& command) {
        rows.push_back({command.id, command.task, command.queue, command.thread, command.timing, command.isTimed(),
                        command.call.start, command.span, command.duration, command.queued, command.submitted,
                        command.bytes});
    });
    std::sort(rows.begin(), rows.end(), [](const Instance& one, const Instance& other) { return one.id < other.id; });

    using Time = std::optional<Nanoseconds>;
    const SharedColumns<Instance> shared{query.result};
    std::vector<ColumnOf<Instance>> columns{
        shared.name(),
        {{label("Instance"), number, label("The command's number, in the order of the enqueues.")},
         [](const Instance& row) { return asIdentifier(row.id.number); }},
        shared.process(),
        {{label("Thread"), text, label("The thread that enqueued it.")},
         [result = query.result](const Instance& row) { return nameOf(result->catalogue(), row.thread); }},
        shared.queue(),
        shared.device(),
        {{label("Call Start"), number, label("When its enqueue call began.")},
         [](const Instance& row) { return asInstant(row.callStart); }},
        deviceTime({label("Queued"), number}, Unit::Instant, [](const Instance& row) { return row.queued; }),
        deviceTime({label("Submitted"), number, label("When the runtime handed it to the device.")}, Unit::Instant,
                   [](const Instance& row) { return row.submitted; }),
        deviceTime({label("Start"), number}, Unit::Instant, [](const Instance& row) { return Time(row.span.start); }),
        deviceTime({label("End"), number}, Unit::Instant, [](const Instance& row) { return Time(row.span.end); }),
        deviceTime({label("Duration"), ColumnStyle::NumberWithBar, label("From start to end, by the device's clock.")},
                   Unit::Duration, [](const Instance& row) { return Time(row.duration); }),
        shared.transferSize(),
        deviceTime({label("Wait Time"), number, label("From being queued to its start."), detail}, Unit::Duration,
                   [](const Instance& row) { return row.queued ? Time(row.span.start - *row.queued) : Time(); }),
        shared.globalSize(detail),
        shared.localSize(detail),
        shared.purpose(detail),
        shared.direction(),
        {{label("Timing"), text, label("Whether its times were measured, or why not."),
          !query.catalogue().wasAttached()},
         [](const Instance& row) { return labelOf(row.timing); }}};
    const auto average = [result = query.result](const Instance& row, const Series& series) {
        return averageDuring(*result, series, {&row.span, 1});
    };
    shared.appendOnDevice(columns, needColumns(query.result), average);
    shared.appendOnDevice(columns, metricColumns(query.result), average);
    return {std::move(rows), columns, [result = query.result](const Instance& row) {
                Link link{.filter = {.tasks = Choice<TaskId>::of(row.task)}, .command = row.id};
                linkToSource(link, result->catalogue().tasks[row.task]);
                return link;
            }};
}

} // namespace queuescope
