#include "model/diagnosis/concurrency.h"

#include "model/graph/spans.h"
#include "model/table/names.h"

namespace queuescope {

namespace {

constexpr std::size_t mostPaired = 32;

/// Returns the spans in which any host thread worked. A thread that spins in a wait does not count as working, and
/// a CPU device's worker counts only while it compiles.
std::vector<TimeRange> hostSpans(const DiagnosisContext& context)
{
    const Trace& trace = context.trace;
    std::vector<TimeRange> spans;
    for (const auto& [id, thread] : trace.threads) {
        if (!trace.query.filter.admitsThread(trace.catalogue, id))
            continue;
        const bool isOfDevice = isWorker(trace.catalogue, context.sites, thread);
        std::vector<TimeRange> running;
        for (const Bar& state : thread.states) {
            if (static_cast<wire::ThreadState>(state.key) != wire::ThreadState::Running)
                continue;
            const TimeRange span =
                isOfDevice ? context.attribution.compilers().inBackgroundWithin(state.span) : state.span;
            if (span.length() > 0)
                running.push_back(span);
        }
        std::vector<TimeRange> waiting;
        for (const Call& call : thread.calls) {
            if (context.dependencies.waitOfCall.contains(&call))
                waiting.push_back(call.span);
        }
        const std::vector<TimeRange> working = intersectionOf(running, complementOf(waiting));
        spans.insert(spans.end(), working.begin(), working.end());
    }
    return trace.collected(std::move(spans));
}

struct Overlap {
    Label kind;
    QString first;
    QString second;
    Nanoseconds time;
    Nanoseconds of;
};

template <typename Key>
void addPairs(std::vector<Overlap>& rows, const Trace& trace, Label kind,
              const std::map<Key, std::vector<TimeRange>>& spans)
{
    std::multimap<Nanoseconds, std::pair<Key, std::vector<TimeRange>>, std::greater<>> busiest;
    for (const auto& entry : spans) {
        const std::vector<TimeRange> busy = trace.collected(entry.second);
        busiest.emplace(lengthOf(busy), std::pair(entry.first, busy));
    }
    const auto end = std::next(busiest.begin(), static_cast<std::ptrdiff_t>(std::min(busiest.size(), mostPaired)));
    for (auto one = busiest.begin(); one != end; ++one) {
        trace.query.job.throwIfCancelled();
        for (auto other = std::next(one); other != end; ++other)
            rows.push_back({kind, nameOf(trace.catalogue, one->second.first),
                            nameOf(trace.catalogue, other->second.first),
                            lengthOf(intersectionOf(one->second.second, other->second.second)), other->first});
    }
}

} // namespace

Label labelOf(Working working)
{
    // The device need not be a GPU, but scripts rely on the released names.
    const std::array labels{label("CPU only"), Text::isForScripts() ? Label{"GPU only"} : label("Device only"),
                            label("Both"), label("Neither")};
    return labels[static_cast<std::size_t>(working)];
}

std::vector<Stretch> concurrencyOf(const DiagnosisContext& context)
{
    const Trace& trace = context.trace;
    std::vector<TimeRange> running;
    for (const Command* command : trace.chosen)
        running.push_back(command->span);
    const std::vector<TimeRange> gpu = trace.collected(std::move(running));
    const std::vector<TimeRange> cpu = hostSpans(context);
    const std::vector<TimeRange> noGpu = intersectionOf(complementOf(gpu), trace.collected({trace.range}));
    const std::vector<TimeRange> noCpu = complementOf(cpu);

    std::vector<Stretch> stretches;
    const auto add = [&](Working working, const std::vector<TimeRange>& spans) {
        for (const TimeRange& span : spans)
            stretches.push_back({span, working});
    };
    add(Working::CpuOnly, intersectionOf(cpu, noGpu));
    add(Working::GpuOnly, intersectionOf(noCpu, gpu));
    add(Working::Both, intersectionOf(cpu, gpu));
    add(Working::Neither, intersectionOf(noCpu, noGpu));
    std::stable_sort(stretches.begin(), stretches.end(),
                     [](const Stretch& one, const Stretch& other) { return one.span.start < other.span.start; });
    return stretches;
}

Table concurrencyTable(const DiagnosisContext& context)
{
    using enum Working;
    const Trace& trace = context.trace;
    std::map<Working, Nanoseconds> times;
    for (const Stretch& stretch : concurrencyOf(context))
        times[stretch.working] += stretch.span.length();

    const bool knowsCpu = trace.query.result->eventCount(TrackKind::ThreadStates) > 0;
    const bool knowsGpu = trace.catalogue.hasTrace() && trace.query.result->eventCount(TrackKind::Calls) > 0;
    const Label reason =
        knowsCpu ? label("No OpenCL or Level Zero calls were recorded.")
                 : label("Thread states were not collected. The analysis type cpugpu-concurrency has them.");
    struct Row {
        Label state;
        std::optional<Nanoseconds> time;
    };
    std::vector<Row> rows;
    for (const Working working : {CpuOnly, GpuOnly, Both, Neither})
        rows.push_back({labelOf(working), knowsCpu && knowsGpu ? std::optional(times[working]) : std::nullopt});
    if (knowsCpu && !knowsGpu)
        rows.insert(rows.end(), {{label("CPU busy"), times[CpuOnly]}, {label("CPU idle"), times[Neither]}});
    else if (knowsGpu && !knowsCpu && Text::isForScripts())
        rows.insert(rows.end(), {{{"GPU busy"}, times[GpuOnly]}, {{"GPU idle"}, times[Neither]}});
    else if (knowsGpu && !knowsCpu)
        rows.insert(rows.end(), {{label("Device busy"), times[GpuOnly]}, {label("Device idle"), times[Neither]}});

    const Nanoseconds whole = trace.pauses.collectedTime(trace.range);
    std::vector<ColumnOf<Row>> columns{
        {{label("State"), ColumnStyle::Text,
          label("A CPU runtime's workers count as their device, except while they compile.")},
         &Row::state},
        {{label("Time"), ColumnStyle::NumberWithBar},
         [reason](const Row& row) { return orBlank(row.time, Unit::Duration, reason); }},
        {{label("Share"), ColumnStyle::Number},
         [=](const Row& row) { return row.time ? asShare(*row.time, whole) : Blank{reason}; }}};
    if (!knowsCpu || !knowsGpu)
        columns.push_back({{label("Note")}, [reason](const Row& row) { return row.time ? Value(QString()) : reason; }});
    return {std::move(rows), columns};
}

Table overlapTable(const Query& query)
{
    const Trace trace(query);
    std::map<DeviceId, std::vector<TimeRange>> devices;
    std::map<QueueId, std::vector<TimeRange>> queues;
    std::map<DeviceId, std::vector<TimeRange>> kernels;
    std::map<DeviceId, std::vector<TimeRange>> transfers;
    for (const Command* command : trace.chosen) {
        devices[trace.deviceOf(*command)].push_back(command->span);
        queues[command->queue].push_back(command->span);
        auto& ofItsKind = trace.isKernel(*command) ? kernels : transfers;
        ofItsKind[trace.deviceOf(*command)].push_back(command->span);
    }
    std::vector<Overlap> rows;
    addPairs(rows, trace, label("Devices"), devices);
    for (const auto& [device, spans] : transfers) {
        const std::vector<TimeRange> busy = trace.collected(spans);
        rows.push_back({label("Hidden transfers"), Text::tr("Kernels on %1").arg(nameOf(trace.catalogue, device)),
                        Text::tr("Its transfers"), lengthOf(intersectionOf(busy, trace.collected(kernels[device]))),
                        lengthOf(busy)});
    }
    addPairs(rows, trace, label("Queues"), queues);
    return {std::move(rows), std::vector<ColumnOf<Overlap>>{
                                 {{label("Overlap")}, &Overlap::kind},
                                 {{label("First")}, &Overlap::first},
                                 {{label("Second")}, &Overlap::second},
                                 {{label("Time"), ColumnStyle::Number, label("While both were busy.")},
                                  [](const Overlap& row) { return asDuration(row.time); }},
                                 {{label("Share"), ColumnStyle::Number, label("Of the time that the second was busy.")},
                                  [](const Overlap& row) { return asShare(row.time, row.of); }}}};
}

} // namespace queuescope
