#include "model/timeline/event_details.h"

#include "model/query/call_sites.h"
#include "model/table/names.h"
#include "model/timeline/shown_stacks.h"
#include "model/timeline/stack_spans.h"
#include "model/totals/kernel_columns.h"
#include "model/totals/series.h"

namespace queuescope {
namespace {

/// A list is cut after this many items, and then says how many were left out.
constexpr std::size_t longestList = 24;

template <typename Item>
void addList(std::vector<Property>& details, Label name, const std::vector<Item>& items, auto describe)
{
    for (std::size_t index = 0; index < std::min(items.size(), longestList); ++index) {
        details.push_back(describe(items[index]));
        details.back().name = name;
    }
    if (items.size() > longestList)
        details.push_back({name, Text::tr("and %1 more").arg(items.size() - longestList)});
}

void addCommands(std::vector<Property>& details, Label name, const std::vector<CommandId>& ids, const Result& result)
{
    addList(details, name, ids, [&](CommandId id) {
        const std::optional<Located> other = locateCommand(result, id);
        return Property{{}, other ? titleOf(result.catalogue(), *other) : QString(), {}, {.command = id}};
    });
}

QString placeOf(const Catalogue& catalogue, SourceFileId file, std::int32_t line)
{
    return catalogue.sourceFiles[file].path.section('/', -1) + ':' + QString::number(line);
}

/// Adds the program's own line that the stack leads to, and a few of its callers that have source.
void addCallSite(std::vector<Property>& details, Label name, const Catalogue& catalogue, StackId stack)
{
    if (!stack)
        return;
    const CallSites sites(catalogue);
    const Frame* own = sites.ownFrame(stack);
    const Frame* site = own ? own : sites.recognisedFrame(stack);
    if (!site)
        return;
    const auto add = [&](const Frame& frame) {
        details.push_back(
            {name, placeOf(catalogue, frame.file, frame.line), {}, {.file = frame.file, .line = frame.line}});
    };
    const std::size_t full = details.size() + 4;
    if (site->file)
        add(*site);
    else
        details.push_back({name, catalogue.symbols[site->symbol].name});
    const std::vector<const Frame*> frames = sites.framesOf(stack);
    for (auto caller = std::find(frames.begin(), frames.end(), site) + 1; caller < frames.end(); ++caller) {
        if (details.size() < full && (*caller)->file && sites.isOwn(**caller))
            add(**caller);
    }
}

/// Adds the command's value in each column. Blanks are left out, as most commands are too short for a metric sample.
void addColumns(std::vector<Property>& details, const Result& result, const Command& command, auto columnsOf)
{
    const TaskOnDevice row{command.task, result.catalogue().queues[command.queue].device, [&](const Series& series) {
                               return averageDuring(result, series, {&command.span, 1});
                           }};
    for (const ColumnOf<TaskOnDevice>& column : columnsOf(ResultPointer(ResultPointer(), &result))) {
        if (const Value value = column.value(row); !std::holds_alternative<Blank>(value))
            details.push_back({column.column.name, value, column.column.explanation});
    }
}

std::vector<Property> commandDetails(const Result& result, const Command& command)
{
    const Catalogue& catalogue = result.catalogue();
    const Task& task = catalogue.tasks[command.task];
    const auto time = [&](const std::optional<Nanoseconds>& value, Unit unit) {
        return orBlank(command.isTimed() ? value : std::nullopt, unit, whyNoTimes(command.timing));
    };
    std::vector<Property> details{
        {label("Ran"), time(command.duration, Unit::Duration)},
        {label("Waited"),
         time(command.queued ? std::optional(command.span.start - *command.queued) : std::nullopt, Unit::Duration)}};
    if (command.timing == Timing::Observed)
        details.insert(details.begin() + 1, {label("Timing"), labelOf(command.timing), observedByHost});
    if (!task.globalSize.isEmpty()) {
        details.push_back({label("Global size"), task.globalSize});
        details.push_back({label("Local size"), orBlank(task.localSize, label("Left to the runtime"))});
    }
    if (command.bytes) {
        details.push_back({label("Size"), asBytes(*command.bytes)});
        details.push_back({label("Direction"), directionOf(task.activity)});
        if (command.isTimed())
            details.push_back({label("Rate"), asRate(*command.bytes, command.duration)});
    }
    if (command.isTimed())
        addColumns(details, result, command, metricColumns);
    addColumns(details, result, command, resourceColumns);
    addColumns(details, result, command, registerColumns);
    addColumns(details, result, command, occupancyColumns);
    if (!task.buildOptions.isEmpty())
        details.push_back({label("Build Options"), task.buildOptions});
    if (!task.contents.isEmpty())
        details.push_back({label("Contents"), task.contents});
    if (command.timing == Timing::Failed)
        details.push_back({label("Error"), resultName(catalogue, command.function, command.error)});
    details.insert(details.end(), {{label("Queue"), nameOf(catalogue, command.queue)},
                                   {label("Device"), nameOf(catalogue, catalogue.queues[command.queue].device)},
                                   {label("Thread"), nameOf(catalogue, command.thread)},
                                   {label("Call"), catalogue.functions[command.function].name},
                                   {label("Blocking"), yesOrNo(command.isBlocking)},
                                   {label("Call start"), asInstant(command.call.start)}});
    if (command.isTimed()) {
        details.insert(details.end(), {{label("Queued"), time(command.queued, Unit::Instant)},
                                       {label("Submitted"), time(command.submitted, Unit::Instant)},
                                       {label("Start"), asInstant(command.span.start)},
                                       {label("End"), asInstant(command.span.end)}});
    }
    addCommands(details, label("Waits for"), command.waitsFor, result);
    addList(details, label("Waits for"), command.waitsForUserEvents, [&](UserEventId id) {
        const std::optional<Nanoseconds> setAt = catalogue.userEvents[id].setAt;
        return Property{{},
                        setAt ? Text::tr("User event %1, set at %2").arg(id.number).arg(readable(asInstant(*setAt)))
                              : Text::tr("User event %1, never set").arg(id.number)};
    });
    addList(details, label("Uses"), command.buffers, [&](BufferId id) {
        const auto bytes = static_cast<std::int64_t>(catalogue.buffers[id].bytes);
        return Property{{}, QString("%1 (%2)").arg(nameOf(catalogue, id), readable(asBytes(bytes)))};
    });
    addCallSite(details, label("Enqueued at"), catalogue, command.stack);
    if (task.program) {
        details.push_back({label("Source"),
                           Text::tr("Program %1").arg(task.program.number),
                           {},
                           {.filter = {.tasks = Choice<TaskId>::of(command.task)},
                            .program = task.program,
                            .file = task.file,
                            .line = task.line}});
    }
    return details;
}

std::vector<Property> callDetails(const Result& result, const CallOnThread& event)
{
    const Call& call = event.call;
    std::vector<Property> details{
        {label("Duration"), asDuration(call.span.length())},
        {label("Result"), orBlank(call.returned ? resultName(result.catalogue(), call.function, call.result) : "",
                                  label("It never returned."))},
        {label("Thread"), nameOf(result.catalogue(), event.thread)},
        {label("Start"), asInstant(call.span.start)}};
    if (call.queue && result.catalogue().functions[call.function].role == FunctionRole::WaitForDevice)
        details.push_back({label("Device"), nameOf(result.catalogue(), result.catalogue().queues[call.queue].device)});
    else if (call.queue)
        details.push_back({label("Queue"), nameOf(result.catalogue(), call.queue)});
    if (call.enqueued)
        addCommands(details, label("Enqueued"), {call.enqueued}, result);
    addCommands(details, label("Waits for"), call.awaited, result);
    addCallSite(details, label("Called at"), result.catalogue(), call.stack);
    return details;
}

std::vector<Property> stackDetails(const Result& result, TrackId track, const StackBar& bar)
{
    const Catalogue& catalogue = result.catalogue();
    const bool isBlocked = catalogue.tracks[track].kind == TrackKind::BlockedStacks;
    std::vector<Property> details;
    if (isBlocked) {
        details.push_back(
            {label("Time blocked"), asDuration(bar.span.length()), label("How long the thread stayed blocked.")});
    } else {
        details.push_back({label("Sampled time"), asDuration(bar.span.length()),
                           label("The time that the samples stand for, with any preemption between them.")});
        details.push_back({label("Samples"), asCount(sampleCountIn(result, track, bar.span)),
                           label("The thread's CPU samples in this time.")});
    }
    details.push_back({label("Thread"), nameOf(catalogue, catalogue.tracks[track].thread)});
    details.push_back({label("Start"), asInstant(bar.span.start)});
    const std::vector<ShownFrame> frames = ShownStacks(catalogue).of(bar.stack).whole;
    const auto add = [&](const ShownFrame& frame, Label name, Label explanation) {
        Property row{name, shortened(catalogue.symbols[frame.symbol].name), explanation};
        if (frame.hasOwnLine) {
            row.value = readable(row.value) + ", " + placeOf(catalogue, frame.file, frame.line);
            row.link = {.file = frame.file, .line = frame.line};
        }
        details.push_back(row);
    };
    for (std::size_t depth = bar.frame.depth + 1; depth-- > 0;)
        add(frames[depth], label("Stack"), label("The function and its callers, where the bar was chosen."));
    for (std::size_t depth = bar.frame.depth + 1; depth < frames.size(); ++depth)
        add(frames[depth], label("Calling"), label("What it had called there, down to the innermost function."));
    return details;
}

} // namespace

QString titleOf(const Catalogue& catalogue, const Located& event)
{
    if (const Command* command = event.command())
        return QString("%1 #%2").arg(nameOf(catalogue, command->task), QString::number(command->id.number));
    if (const StackBar* bar = event.stackBar())
        return catalogue.symbols[bar->frame.symbol].name;
    return catalogue.functions[event.call()->call.function].name;
}

std::vector<Property> detailsOf(const Result& result, const Located& event)
{
    if (const StackBar* bar = event.stackBar())
        return stackDetails(result, event.track, *bar);
    std::vector<Property> details =
        event.command() ? commandDetails(result, *event.command()) : callDetails(result, *event.call());
    if (result.catalogue().wasImported()) {
        const bool lacksCall = event.command() && event.command()->call.length() == 0;
        std::erase_if(details, [&](const Property& detail) {
            const QString name = detail.name.untranslated();
            return std::holds_alternative<Blank>(detail.value) || name == "Blocking" || name == "Result" ||
                   (lacksCall && name == "Call start");
        });
    }
    return details;
}

std::vector<Located> causesOf(const Result& result, const Located& event)
{
    if (event.stackBar())
        return {};
    std::vector<Located> causes;
    const auto add = [&](const std::optional<Located>& cause) {
        if (cause)
            causes.push_back(*cause);
    };
    const std::vector<CommandId>& awaited = event.command() ? event.command()->waitsFor : event.call()->call.awaited;
    for (std::size_t index = 0; index < std::min(awaited.size(), longestList); ++index)
        add(locateCommand(result, awaited[index]));
    if (event.command())
        add(enqueueCallOf(result, *event.command()));
    return causes;
}

} // namespace queuescope
