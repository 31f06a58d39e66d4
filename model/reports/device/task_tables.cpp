#include "model/reports/device/task_tables.h"

#include "model/store/catalogue/pauses.h"
#include "model/totals/instance_rows.h"
#include "model/totals/kernel_columns.h"
#include "model/totals/series.h"

namespace queuescope {
namespace {

constexpr Label notAKernel = label("Only kernels that the host launches have a work size.");
constexpr Label movesNoData = label("It moves no data.");

template <typename Row>
void append(std::vector<ColumnOf<Row>>& columns, std::initializer_list<ColumnOf<std::type_identity_t<Row>>> more)
{
    columns.insert(columns.end(), more);
}

/// Makes the columns that suit any row type with a task and a queue.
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

    /// Appends the columns in `more`, adapted to this row type. `average` returns a row's average of a series.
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
        return ofTask(
            {label("Computing Task"), ColumnStyle::Text, label("The kernel's name, or for other commands the call's.")},
            [](const Task& task) -> Value { return task.name; });
    }
    [[nodiscard]] ColumnOf<Row> globalSize(bool isDetail) const
    {
        return ofTask({label("Work Size:Global"), ColumnStyle::Text, label("Work items in each dimension."), isDetail},
                      [](const Task& task) { return orBlank(task.globalSize, notAKernel); });
    }
    [[nodiscard]] ColumnOf<Row> localSize(bool isDetail) const
    {
        return ofTask({label("Work Size:Local"), ColumnStyle::Text, label("Work items of one work-group."), isDetail},
                      [](const Task& task) {
                          return orBlank(task.localSize, task.globalSize.isEmpty()
                                                             ? notAKernel
                                                             : label("The program left it to the runtime."));
                      });
    }
    [[nodiscard]] ColumnOf<Row> purpose(bool isDetail) const
    {
        return ofTask({label("Purpose"), ColumnStyle::Text, {}, isDetail},
                      [](const Task& task) -> Value { return labelOf(purposeOf(task.activity)); });
    }
    [[nodiscard]] ColumnOf<Row> direction() const
    {
        return ofTask({label("Direction"), ColumnStyle::Text, {}, Column::detail},
                      [](const Task& task) { return directionOf(task.activity); });
    }
    [[nodiscard]] ColumnOf<Row> contents() const
    {
        return ofTask({label("Contents"), ColumnStyle::Text,
                       label("The commands recorded in a command buffer, or the shape that an imported trace gives."),
                       Column::detail},
                      [](const Task& task) { return orBlank(task.contents, label("It is no command buffer.")); });
    }
    [[nodiscard]] ColumnOf<Row> buildOptions() const
    {
        return ofTask({label("Build Options"), ColumnStyle::Text,
                       label("What the kernel's program was built with. Other options make another kernel."),
                       !hasVariants(result->catalogue())},
                      [](const Task& task) {
                          return orBlank(task.buildOptions, task.program ? label("It was built without options.")
                                                                         : label("It has no known program."));
                      });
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
        return {{label("Transfer Size"), ColumnStyle::Number, label("Bytes that the program asked to move.")},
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
    append(columns,
           {timed({label("Busy Time"), ColumnStyle::Number, label("When at least one kernel or transfer was running.")},
                  [](const CommandGroup& group) { return asDuration(group.busy.any); }),
            timed({label("Busy Share"), ColumnStyle::Number,
                   label("Busy time as a share of the elapsed time, without pauses.")},
                  [elapsed](const CommandGroup& group) { return asShare(group.busy.any, elapsed); }),
            timed({label("Overlapped Time"), ColumnStyle::Number,
                   label("When two or more kernels or transfers were running."), Column::detail},
                  [](const CommandGroup& group) { return asDuration(group.busy.several); })});
}

std::vector<ColumnOf<CommandGroup>> siteColumns(const ResultPointer& result)
{
    const auto ofSite = [](const Column& column, bool needsLine, auto value) -> ColumnOf<CommandGroup> {
        return {column, [=](const CommandGroup& group) -> Value {
                    if (!group.site)
                        return Blank{label("Its call site was not recorded.")};
                    if (needsLine && !group.site->file)
                        return Blank{label("The calling code has no line information. Build it with -g.")};
                    return value(*group.site);
                }};
    };
    return {
        ofSite({label("Function"), ColumnStyle::Text, label("The program's own function that enqueued the commands.")},
               false, [result](const Frame& site) { return result->catalogue().symbols[site.symbol].name; }),
        ofSite({label("Source File")}, true,
               [result](const Frame& site) { return result->catalogue().sourceFiles[site.file].path; }),
        ofSite({label("Source Line"), ColumnStyle::Number}, true,
               [](const Frame& site) { return asIdentifier(site.line); })};
}

void linkToSource(Link& link, const Task& task)
{
    link.program = task.program;
    link.file = task.file;
    link.line = task.line;
}

Link linkOf(const Catalogue& catalogue, const CommandGroup& group, CommandGrouping grouping,
            std::span<const int> rowsOfTask)
{
    Link link;
    if (grouping == CommandGrouping::Queue)
        link.filter.queues = Choice<QueueId>::of(group.queue);
    else if (grouping == CommandGrouping::Device)
        link.filter.devices = Choice<DeviceId>::of(catalogue.queues[group.queue].device);
    else
        link.filter.tasks.members = group.tasks;
    if (group.site) {
        link.symbol = group.site->symbol;
        link.file = group.site->file;
        link.line = group.site->line;
    }
    if (grouping != CommandGrouping::Task && grouping != CommandGrouping::TaskName)
        return link;
    linkToSource(link, catalogue.tasks[group.task]);
    // A task has a row for each device that it ran on.
    if (std::any_of(group.tasks.begin(), group.tasks.end(), [&](TaskId task) { return rowsOfTask[task.number] > 1; }))
        link.filter.devices = Choice<DeviceId>::of(catalogue.queues[group.queue].device);
    return link;
}

ColumnOf<Instance> deviceTime(const Column& column, Unit unit, std::optional<Nanoseconds> (*time)(const Instance&))
{
    return {column, [=](const Instance& row) {
                return orBlank(row.isTimed ? time(row) : std::nullopt, unit, whyNoTimes(row.timing));
            }};
}

/// A row holds all launches of one size, whatever the sizes of their local arguments.
void blankWhereLocalMemoryDiffers(ColumnOf<CommandGroup>& column, const ResultPointer& result)
{
    column.value = [result, value = column.value](const CommandGroup& group) -> Value {
        const auto& tasks = result->catalogue().tasks;
        const auto differs = [&](TaskId task) { return tasks[task].localBytes != tasks[group.task].localBytes; };
        if (std::ranges::any_of(group.tasks, differs))
            return Blank{label("Its launches differ in their local memory. Each instance has its own figure.")};
        return value(group);
    };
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
        columns = {shared.name(), shared.globalSize(!Column::detail), shared.localSize(!Column::detail)};
        last = {shared.purpose(!Column::detail), shared.device(), shared.direction(), shared.contents()};
        break;
    case CommandGrouping::TaskName:
        columns = {shared.name()};
        last = {shared.purpose(!Column::detail), shared.device(), shared.direction()};
        break;
    case CommandGrouping::CallSite:
        columns = siteColumns(query.result);
        columns.push_back(shared.name());
        last = {shared.purpose(!Column::detail), shared.device(), shared.direction()};
        break;
    case CommandGrouping::Queue:
        columns = {shared.queue()};
        last = {shared.device(), shared.process()};
        break;
    case CommandGrouping::Device: columns = {shared.device()}; break;
    case CommandGrouping::Purpose: columns = {shared.purpose(!Column::detail)}; break;
    }
    using Statistics = DurationStatistics;
    append(columns,
           {statistic({label("Computing Task:Total Time"), ColumnStyle::NumberWithBar}, &Statistics::total),
            statistic({label("Computing Task:Average Time"), ColumnStyle::Number}, &Statistics::average),
            {{label("Computing Task:Instance Count"), ColumnStyle::Number},
             [](const CommandGroup& group) { return asCount(group.count); }},
            statistic({label("Computing Task:Minimum Time"), ColumnStyle::Number}, &Statistics::minimum),
            statistic({label("Computing Task:Median Time"), ColumnStyle::Number}, &Statistics::median),
            statistic({label("Computing Task:Maximum Time"), ColumnStyle::Number}, &Statistics::maximum),
            statistic({label("Computing Task:Standard Deviation"), ColumnStyle::Number}, &Statistics::deviation),
            shared.transferSize(),
            timed({label("Transfer Rate"), ColumnStyle::Number, label("Bytes over the device time of the transfers."),
                   Column::detail},
                  [](const CommandGroup& group) {
                      return group.bytes ? asRate(group.timedBytes, group.transferTime) : Blank{movesNoData};
                  })});
    if (!isByTask(grouping))
        appendBusyColumns(columns, Pauses(query.catalogue()).collectedTime(query.filter.rangeIn(query.catalogue())));
    columns.insert(columns.end(), last.begin(), last.end());
    const bool allAreTimed = std::all_of(
        groups.begin(), groups.end(), [](const CommandGroup& group) { return group.count == group.durations.count; });
    columns.push_back({{label("Untimed Count"), ColumnStyle::Number,
                        label("Instances without times, which no time column includes."), allAreTimed},
                       [](const CommandGroup& group) { return asCount(group.count - group.durations.count); }});
    const ColumnOf<CommandGroup> timing =
        timed({label("Timing"), ColumnStyle::Text, observedByHost}, [](const CommandGroup& group) {
            return labelOf(group.observedCount > 0 ? Timing::Observed : Timing::Measured);
        });
    const bool isHostTimed =
        std::any_of(query.catalogue().queues.begin(), query.catalogue().queues.end(), std::mem_fn(&Queue::isHostTimed));
    if (isHostTimed) {
        const auto total = std::find_if(columns.begin(), columns.end(),
                                        [](const auto& one) { return one.column.style == ColumnStyle::NumberWithBar; });
        columns.insert(total + 1, timing);
    }
    const auto average = [](const CommandGroup& group, const Series& series) {
        return group.metrics.at(series.metric);
    };
    const auto leaveBlank = [](ColumnOf<CommandGroup>& column) {
        column.value = [](const CommandGroup&) { return Blank{stillToCome}; };
    };
    if (grouping == CommandGrouping::Task)
        shared.appendOnDevice(columns, resourceColumns(query.result), average);
    if (isByTask(grouping)) {
        const std::size_t firstMetric = columns.size();
        shared.appendOnDevice(columns, metricColumns(query.result), average);
        for (std::size_t index = 0; query.isPreview && index < columns.size(); ++index) {
            if (index >= firstMetric || columns[index].column.name.untranslated().endsWith("Median Time"))
                leaveBlank(columns[index]);
        }
        columns.push_back(shared.buildOptions());
    }
    if (grouping == CommandGrouping::Task)
        shared.appendOnDevice(columns, registerColumns(query.result), average);
    // Where only some commands are approximate the column comes this late, so that the others keep their places.
    if (!isHostTimed && hasApproximateTimes(query.catalogue()))
        columns.push_back(timing);
    if (grouping == CommandGrouping::Task) {
        const std::size_t firstOccupancy = columns.size();
        shared.appendOnDevice(columns, occupancyColumns(query.result), average);
        for (ColumnOf<CommandGroup>& column : std::span(columns).subspan(firstOccupancy))
            blankWhereLocalMemoryDiffers(column, query.result);
    }
    std::vector<int> rowsOfTask(query.catalogue().tasks.size() + 1);
    for (const CommandGroup& group : groups) {
        for (const TaskId task : group.tasks)
            ++rowsOfTask[task.number];
    }
    return {std::move(groups), columns, [result = query.result, grouping, rowsOfTask](const CommandGroup& group) {
                return linkOf(result->catalogue(), group, grouping, rowsOfTask);
            }};
}

Table commandInstanceTable(const Query& query)
{
    const InstanceRows rows = commandRows(query);

    using Time = std::optional<Nanoseconds>;
    const SharedColumns<Instance> shared{query.result};
    std::vector<ColumnOf<Instance>> columns{
        shared.name(),
        {{label("Instance"), ColumnStyle::Number}, [](const Instance& row) { return asIdentifier(row.id.number); }},
        shared.process(),
        {{label("Thread"), ColumnStyle::Text, label("The thread that enqueued it.")},
         [result = query.result](const Instance& row) { return nameOf(result->catalogue(), row.thread); }},
        shared.queue(),
        shared.device(),
        {{label("Call Start"), ColumnStyle::Number, label("When its enqueue call began.")},
         [](const Instance& row) { return orBlank(row.callStart, Unit::Instant, notInTheTrace); }},
        deviceTime({label("Queued"), ColumnStyle::Number}, Unit::Instant,
                   [](const Instance& row) { return row.queued; }),
        deviceTime({label("Submitted"), ColumnStyle::Number, label("When the runtime handed it to the device.")},
                   Unit::Instant, [](const Instance& row) { return row.submitted; }),
        deviceTime({label("Start"), ColumnStyle::Number}, Unit::Instant,
                   [](const Instance& row) { return Time(row.span.start); }),
        deviceTime({label("End"), ColumnStyle::Number}, Unit::Instant,
                   [](const Instance& row) { return Time(row.span.end); }),
        deviceTime({label("Duration"), ColumnStyle::NumberWithBar, label("From start to end, by the device's clock."),
                    !Column::detail, rows.totalTime},
                   Unit::Duration, [](const Instance& row) { return Time(row.duration); }),
        shared.transferSize(),
        deviceTime({label("Wait Time"), ColumnStyle::Number, label("From being queued to its start."), Column::detail},
                   Unit::Duration,
                   [](const Instance& row) { return row.queued ? Time(row.span.start - *row.queued) : Time(); }),
        shared.globalSize(Column::detail),
        shared.localSize(Column::detail),
        shared.purpose(Column::detail),
        shared.direction(),
        {{label("Timing"), ColumnStyle::Text, label("Whether its times were measured, or why not."),
          !query.catalogue().wasAttached() && !hasApproximateTimes(query.catalogue())},
         [](const Instance& row) { return labelOf(row.timing); }}};
    const auto average = [result = query.result](const Instance& row, const Series& series) {
        return averageDuring(*result, series, {&row.span, 1});
    };
    shared.appendOnDevice(columns, resourceColumns(query.result), average);
    shared.appendOnDevice(columns, metricColumns(query.result), average);
    columns.push_back(shared.buildOptions());
    shared.appendOnDevice(columns, registerColumns(query.result), average);
    shared.appendOnDevice(columns, occupancyColumns(query.result), average);
    return {rows.source, columns, [result = query.result](const Instance& row) {
                Link link{.filter = {.tasks = Choice<TaskId>::of(row.task)}, .command = row.id};
                linkToSource(link, result->catalogue().tasks[row.task]);
                return link;
            }};
}

} // namespace queuescope
