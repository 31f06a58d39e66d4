// This rule finds a thread that feeds one device, but is kept off the cores while a CPU device runs kernels.
#include "model/advice/rule.h"
#include "model/graph/spans.h"

namespace queuescope::advice {

void starvedFeeder(Findings& found)
{
    const Trace& trace = found.trace;
    std::map<DeviceId, Commands> cpus;
    for (const Command& command : trace.commands) {
        if (trace.isKernel(command) && found.catalogue.devices[trace.deviceOf(command)].kind == wire::DeviceKind::Cpu)
            cpus[trace.deviceOf(command)].push_back(&command);
    }
    for (const auto& [cpu, kernels] : cpus) {
        const std::vector<TimeRange> busy = found.busySpans(kernels);
        const IdleGap* worst = nullptr;
        Nanoseconds preempted = 0;
        Nanoseconds idle = 0;
        for (const IdleGap& gap : found.gaps) {
            const auto around = std::partition_point(busy.begin(), busy.end(),
                                                     [&](const TimeRange& span) { return span.end <= gap.span.start; });
            if (gap.device == cpu || !gap.next.id || around == busy.end() ||
                2 * around->clippedTo(gap.span).length() < gap.span.length())
                continue;
            idle += gap.span.length();
            preempted += gap.preemptedTime;
            if (!worst || gap.preemptedTime > worst->preemptedTime)
                worst = &gap;
        }
        if (!worst || 4 * preempted < idle)
            continue;
        const Command& late = *trace.find(worst->next.id);
        found.advice.push_back(
            {label("CPU device starves the host"),
             preempted,
             found.locate(late),
             Text::tr("While %1 ran kernels, %2 was kept off a core for %3, and %4 stood idle.")
                 .arg(nameOf(found.catalogue, cpu), nameOf(found.catalogue, late.thread), timeText(preempted),
                      nameOf(found.catalogue, worst->device)),
             Text::tr("Leave that thread a core: run the CPU's part on a sub-device with one compute unit fewer."),
             {.filter = {.time = worst->span}},
             Category::HostPreempted});
    }
}

} // namespace queuescope::advice
