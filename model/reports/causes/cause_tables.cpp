#include "model/reports/causes/cause_tables.h"

#include "model/diagnosis/critical_path.h"
#include "model/diagnosis/idle_gaps.h"
#include "model/diagnosis/lost_times.h"
#include "model/table/names.h"

namespace queuescope {

namespace {

constexpr Label slackMeaning = label("How much longer a command could have taken without lengthening the run.");

bool isAdmitted(const Query& query, const PathStep& step)
{
    const Filter& filter = query.filter;
    return filter.admitsThread(query.catalogue(), step.thread) &&
           (step.command.id
                ? filter.admitsQueue(query.catalogue(), step.command.queue) && filter.tasks.admits(step.command.task)
                : !filter.choosesWork());
}

} // namespace

Table idleGapTable(const Query& query)
{
    std::vector<IdleGap> gaps = idleGapsOf(DiagnosisContext(query));
    std::stable_sort(gaps.begin(), gaps.end(),
                     [](const IdleGap& one, const IdleGap& other) { return one.span.length() > other.span.length(); });
    const ResultPointer result = query.result;
    const std::vector<ColumnOf<IdleGap>> columns{
        {{label("Device")}, [result](const IdleGap& gap) { return nameOf(result->catalogue(), gap.device); }},
        {{label("Start"), ColumnStyle::Number}, [](const IdleGap& gap) { return asInstant(gap.span.start); }},
        {{label("Duration"), ColumnStyle::NumberWithBar},
         [](const IdleGap& gap) { return asDuration(gap.span.length()); }},
        {{label("Cause")}, [](const IdleGap& gap) { return labelOf(gap.explanation.cause); }},
        {{label("Detail")}, [result](const IdleGap& gap) { return detailOf(result->catalogue(), gap.explanation); }},
        {{label("Cause Share"), ColumnStyle::Number,
          label("The part of the gap that has this cause. No other has more.")},
         [](const IdleGap& gap) { return asShare(gap.explanation.time, gap.span.length()); }},
        {{label("Other Causes")}, [](const IdleGap& gap) {
             QStringList parts;
             for (const Explanation& why : gap.otherCauses)
                 parts << labelOf(why.cause).translated() + ' ' + readable(asDuration(why.time));
             return parts.join(", ");
         }}};
    return {std::move(gaps), columns, [](const IdleGap& gap) { return Link{.filter = {.time = gap.span}}; }};
}

Table idleCauseTable(const Query& query)
{
    struct Row {
        IdleGap longest; ///< Its explanation is that of this row's cause.
        Nanoseconds time = 0;
        std::int64_t count = 0;
    };
    std::map<std::pair<DeviceId, Cause>, Row> sums;
    for (const IdleGap& gap : idleGapsOf(DiagnosisContext(query))) {
        const auto add = [&](const Explanation& why) {
            Row& row = sums[{gap.device, why.cause}];
            if (why.time > row.longest.explanation.time)
                row.longest = {gap.span, gap.device, gap.next, why};
            row.time += why.time;
            ++row.count;
        };
        add(gap.explanation);
        std::ranges::for_each(gap.otherCauses, add);
    }
    std::vector<Row> rows;
    for (const auto& entry : sums)
        rows.push_back(entry.second);
    const ResultPointer result = query.result;
    const std::vector<ColumnOf<Row>> columns{
        {{label("Cause")}, [](const Row& row) { return labelOf(row.longest.explanation.cause); }},
        {{label("Duration"), ColumnStyle::NumberWithBar}, [](const Row& row) { return asDuration(row.time); }},

        {{label("Detail"), ColumnStyle::Text, label("Of the gap in which this cause has the most time.")},
         [result](const Row& row) { return detailOf(result->catalogue(), row.longest.explanation); }},
        {{label("Device")}, [result](const Row& row) { return nameOf(result->catalogue(), row.longest.device); }},
        {{label("Gap Count"), ColumnStyle::Number, label("A gap counts for each of its causes.")},
         [](const Row& row) { return asCount(row.count); }}};
    return Table(std::move(rows), columns, [](const Row& row) { return Link{.filter = {.time = row.longest.span}}; })
        .sorted(1, Qt::DescendingOrder);
}

Table pathStepTable(const Query& query)
{
    const DiagnosisContext context(query);
    requireEnoughTimes(context);
    std::vector<PathStep> steps = criticalPathOf(context).steps;
    std::erase_if(steps, [&](const PathStep& step) { return !isAdmitted(query, step); });
    const ResultPointer result = query.result;
    const Nanoseconds whole = Pauses(query.catalogue()).collectedTime(query.filter.rangeIn(query.catalogue()));
    const std::vector<ColumnOf<PathStep>> columns{
        {{label("Step")}, [result](const PathStep& step) { return titleOf(result->catalogue(), step); }},
        {{label("Start"), ColumnStyle::Number}, [](const PathStep& step) { return asInstant(step.span.start); }},
        {{label("Duration"), ColumnStyle::NumberWithBar},
         [](const PathStep& step) { return asDuration(step.span.length()); }},
        {{label("Share"), ColumnStyle::Number},
         [whole](const PathStep& step) { return asShare(step.span.length(), whole); }},
        {{label("Kind")}, [](const PathStep& step) { return labelOf(step.kind); }},
        {{label("Instance"), ColumnStyle::Number},
         [](const PathStep& step) {
             return step.command.id ? asIdentifier(step.command.id.number) : Blank{label("It is no command.")};
         }},
        {{label("Where")}, [result](const PathStep& step) {
             return step.command.id ? nameOf(result->catalogue(), step.command.queue)
                                    : nameOf(result->catalogue(), step.thread);
         }}};
    return {std::move(steps), columns, [](const PathStep& step) {
                return Link{.filter = {.time = step.span},
                            .command = step.runsCommand() ? step.command.id : CommandId()};
            }};
}

Table pathTaskTable(const Query& query)
{
    const DiagnosisContext context(query);
    const Trace& trace = context.trace;
    requireEnoughTimes(context);
    const CriticalPath path = criticalPathOf(context);
    struct Row {
        QString name;
        StepKind kind = StepKind::Host;
        QString device;
        Nanoseconds onPath = 0;
        std::optional<Nanoseconds> total;
        std::optional<Nanoseconds> slack;
        std::set<TaskId> tasks;
        TimeRange longest;
    };
    std::map<std::tuple<QString, StepKind, DeviceId>, Row> sums;
    for (const Command* command : trace.chosen) {
        Row& row = sums[{nameOf(trace.catalogue, command->task),
                         trace.isKernel(*command) ? StepKind::Kernel : StepKind::Transfer, trace.deviceOf(*command)}];
        const Nanoseconds slack = path.slack[trace.indexOf(*command)];
        row.total = row.total.value_or(0) + command->span.clippedTo(trace.range).length();
        row.slack = std::min(row.slack.value_or(slack), slack);
        row.tasks.insert(command->task);
    }
    for (const PathStep& step : path.steps) {
        if (!isAdmitted(query, step))
            continue;
        Row& row = sums[{titleOf(trace.catalogue, step), step.kind,
                         step.command.id ? trace.catalogue.queues[step.command.queue].device : DeviceId()}];
        row.onPath += step.span.length();
        if (step.span.length() > row.longest.length())
            row.longest = step.span;
    }
    std::vector<Row> rows;
    for (auto& [key, row] : sums) {
        DeviceId device;
        std::tie(row.name, row.kind, device) = key;
        row.device = device ? nameOf(trace.catalogue, device) : QString();
        rows.push_back(std::move(row));
    }
    static constexpr Label noTask = label("It is no task.");
    const Nanoseconds whole = trace.pauses.collectedTime(trace.range);
    const std::vector<ColumnOf<Row>> columns{
        {{label("Step")}, &Row::name},
        {{label("Duration"), ColumnStyle::NumberWithBar, label("Its time on the critical path.")},
         [](const Row& row) { return asDuration(row.onPath); }},
        {{label("Share"), ColumnStyle::Number}, [whole](const Row& row) { return asShare(row.onPath, whole); }},
        {{label("Slack"), ColumnStyle::Number,
          label("The least of its instances: how much longer one could have taken without lengthening the run.")},
         [](const Row& row) { return orBlank(row.slack, Unit::Duration, noTask); }},
        {{label("Total Time"), ColumnStyle::Number, label("On the path and off it.")},
         [](const Row& row) { return orBlank(row.total, Unit::Duration, noTask); }},
        {{label("Kind")}, [](const Row& row) { return labelOf(row.kind); }},
        {{label("Device")}, [](const Row& row) { return orBlank(row.device, noTask); }}};
    const auto link = [](const Row& row) {
        return row.tasks.empty() ? Link{.filter = {.time = row.longest}} : Link{.filter = {.tasks = {row.tasks}}};
    };
    return Table(std::move(rows), columns, link).sorted(1, Qt::DescendingOrder);
}

Table slackTable(const Query& query)
{
    const DiagnosisContext context(query);
    requireEnoughTimes(context);
    const CriticalPath path = criticalPathOf(context);
    struct Row {
        CommandRef command;
        TimeRange span;
        Nanoseconds slack;
    };
    std::vector<Row> rows;
    for (const Command* command : context.trace.chosen)
        rows.push_back({CommandRef::of(*command), command->span, path.slack[context.trace.indexOf(*command)]});
    const std::vector<ColumnOf<Row>> columns{
        {{label("Step")},
         [result = query.result](const Row& row) { return nameOf(result->catalogue(), row.command.task); }},
        {{label("Instance"), ColumnStyle::Number}, [](const Row& row) { return asIdentifier(row.command.id.number); }},
        {{label("Start"), ColumnStyle::Number}, [](const Row& row) { return asInstant(row.span.start); }},
        {{label("Duration"), ColumnStyle::NumberWithBar}, [](const Row& row) { return asDuration(row.span.length()); }},
        {{label("Slack"), ColumnStyle::Number, slackMeaning}, [](const Row& row) { return asDuration(row.slack); }}};
    return {std::move(rows), columns,
            [](const Row& row) { return Link{.filter = {.time = row.span}, .command = row.command.id}; }};
}

} // namespace queuescope
