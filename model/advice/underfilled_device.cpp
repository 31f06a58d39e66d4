// This rule finds a work size that leaves much of the device empty while nothing else runs there.
#include "model/advice/rule.h"
#include "model/graph/spans.h"
#include "model/totals/occupancy.h"

namespace queuescope::advice {

void underfilledDevice(Findings& found)
{
    for (const auto& [device, kernels] : found.kernelsByDevice()) {
        const double atOnce = static_cast<double>(durationOf(kernels)) /
                              static_cast<double>(std::max<Nanoseconds>(1, lengthOf(found.busySpans(kernels))));
        // Half its threads are usually enough for a GPU to hide its latencies.
        const double enough =
            (found.catalogue.devices[device].kind == wire::DeviceKind::Cpu ? 1.0 : 0.5) * wire::wholeShare;
        std::map<TaskId, Commands> tasks;
        for (const Command* kernel : kernels)
            tasks[kernel->task].push_back(kernel);
        for (const auto& [id, launches] : tasks) {
            const Task& task = found.catalogue.tasks[id];
            const Value occupancy = threadOccupancy(found.catalogue, task, device);
            const auto* share = std::get_if<Quantity>(&occupancy);
            const double filled = share ? static_cast<double>(share->amount) * std::max(1.0, atOnce) / enough : 1;
            if (filled > 0.55 || durationOf(launches) < found.leastSaving())
                continue;
            found.advice.push_back({label("Work size underfills the device"),
                                    found.savingIfScaled(filled, launches, Category::Kernels),
                                    found.locate(*launches.front()),
                                    Text::tr("With its work size of %1, %2 can fill at most %3 of %4. It ran for %5.")
                                        .arg(task.globalSize, nameOf(found.catalogue, id), readable(occupancy),
                                             nameOf(found.catalogue, device), timeText(durationOf(launches))),
                                    Text::tr("Spread the same work over more work items and work-groups. The estimate "
                                             "is the most that this could save."),
                                    linkTo(*launches.front()), Category::Kernels});
        }
    }
}

} // namespace queuescope::advice
