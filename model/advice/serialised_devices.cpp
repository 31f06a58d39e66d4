// This rule finds two devices that run the same kernel in turns instead of at the same time.
#include "model/advice/rule.h"
#include "model/graph/spans.h"

namespace queuescope::advice {

void serialisedDevices(Findings& found)
{
    const Trace& trace = found.trace;
    const Catalogue& catalogue = found.catalogue;
    std::map<DeviceId, Commands> kernels = found.kernelsByDevice();
    std::set<std::pair<DeviceId, QString>> runs;
    for (const auto& [device, own] : kernels) {
        for (const Command* kernel : own)
            runs.emplace(device, nameOf(catalogue, kernel->task));
    }
    struct Turns {
        const IdleGap* longest = nullptr;
        Nanoseconds time = 0;
    };
    std::map<std::pair<DeviceId, DeviceId>, Turns> pairs;
    for (const IdleGap& gap : found.gaps) {
        const Explanation& why = gap.explanation;
        const Command* blocker = trace.find(why.blocker.id);
        if (why.cause != Cause::Dependency || (why.edge != EdgeKind::HostWait && why.edge != EdgeKind::SharedBuffer) ||
            !gap.next.id || !blocker)
            continue;
        const DeviceId other = trace.deviceOf(*blocker);
        // A program that tries one device after another waits for many commands in one gap.
        const bool isOneTurn =
            2 * (blocker->span.end - blocker->call.start) >= why.time || why.edge == EdgeKind::SharedBuffer;
        const bool isSameWork =
            !trace.isKernel(*blocker) || runs.contains({gap.device, nameOf(catalogue, blocker->task)});
        if (other == gap.device || !isOneTurn || !isSameWork)
            continue;
        Turns& turns = pairs[std::minmax(gap.device, other)];
        turns.time += why.time;
        if (!turns.longest || gap.span.length() > turns.longest->span.length())
            turns.longest = &gap;
    }
    for (const auto& [devices, turns] : pairs) {
        const std::vector<TimeRange> one = found.busySpans(kernels[devices.first]);
        const std::vector<TimeRange> other = found.busySpans(kernels[devices.second]);
        const Nanoseconds shorter = std::min(lengthOf(one), lengthOf(other));
        const Nanoseconds overlap = lengthOf(intersectionOf(one, other));
        if (4 * overlap >= shorter)
            continue;
        const Explanation& why = turns.longest->explanation;
        found.advice.push_back({label("Devices take turns"),
                                std::min(shorter - overlap, turns.time),
                                found.locate(*trace.find(why.blocker.id)),
                                Text::tr("%1 and %2 computed at the same time for only %3. In the longest pause: %4.")
                                    .arg(nameOf(catalogue, devices.first), nameOf(catalogue, devices.second),
                                         timeText(overlap), detailOf(catalogue, why)),
                                why.edge == EdgeKind::HostWait
                                    ? Text::tr("Enqueue and flush the work of both devices before waiting for either.")
                                    : Text::tr("Give each device a buffer of its own to write to."),
                                {.filter = {.time = turns.longest->span}},
                                Category::Kernels});
    }
}

} // namespace queuescope::advice
