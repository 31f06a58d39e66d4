// This rule finds a thread that keeps a core busy by asking over and over whether a command has finished.
#include "model/advice/rule.h"
#include "model/graph/spans.h"

namespace queuescope::advice {

void busyPolling(Findings& found)
{
    constexpr std::size_t fewest = 1000;
    constexpr Nanoseconds longestPause = 20'000; // A thread that sleeps between its questions takes longer.
    struct Polling {
        std::size_t count = 0;
        const Call* previous = nullptr;
        const Call* example = nullptr;
        std::vector<TimeRange> spans;
    };
    std::map<ThreadId, Polling> threads;
    found.forEachCall([&](ThreadId thread, const Call& call) {
        Polling& polling = threads[thread];
        const bool isPoll = found.trace.roleOf(call) == FunctionRole::Poll;
        const Call* previous = std::exchange(polling.previous, isPoll ? &call : nullptr);
        if (!isPoll || !previous || call.span.start - previous->span.end > longestPause)
            return;
        ++polling.count;
        polling.example = &call;
        if (polling.spans.empty() || polling.spans.back().end != previous->span.end)
            polling.spans.push_back(previous->span);
        polling.spans.back().end = call.span.end;
    });
    for (const auto& [thread, polling] : threads) {
        const Nanoseconds time = lengthOf(polling.spans);
        if (polling.count < fewest || 10 * time < found.budget.workingTime())
            continue;
        const Call& example = *polling.example;
        Advice advice{.rule = label("Busy polling"),
                      .site = found.locate(thread, example),
                      .evidence =
                          Text::tr("%1 was called %2 times without a pause, which kept a core busy for %3.")
                              .arg(found.trace.functionOf(example).name, countText(polling.count + 1), timeText(time)),
                      .change = Text::tr("Wait for the event instead, or sleep between the questions."),
                      .link = {.filter = {.time = polling.spans.back()}, .function = example.function}};
        for (const auto& [device, kernels] : found.kernelsByDevice()) {
            const int cores = found.catalogue.deviceFact(device, "Max Compute Units").toInt();
            if (!found.isOnCpu(*kernels.front()) || cores <= 0)
                continue;
            // The polling thread competes with one worker for each core.
            const Nanoseconds lost = lengthOf(intersectionOf(polling.spans, found.busySpans(kernels))) / (cores + 1);
            if (lost >= found.leastSaving()) {
                advice.saving = lost;
                advice.category = Category::Kernels;
                advice.evidence += ' ' + Text::tr("The kernels of a CPU device needed that core.");
                break;
            }
        }
        found.advice.push_back(std::move(advice));
    }
}

} // namespace queuescope::advice
