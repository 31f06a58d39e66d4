// A large part of the budget that no rule has an action for still gets the next thing to look at.
#include "model/advice/hottest_line.h"
#include "model/advice/kernels/kernel_advice.h"
#include "model/advice/rule.h"
#include "model/diagnosis/bound.h"

namespace queuescope::advice {

namespace {

QString nextStepFor(const Findings& found, Category category)
{
    if (category == Category::Unknown && found.trace.query.result->eventCount(TrackKind::Samples) == 0)
        return Text::tr("Collect again with gpu-hotspots, which also samples the host.");
    if (category == Category::Kernels && found.catalogue.hasPass(wire::Pass::Captured)) {
        const QString step = Text::tr("Read that kernel line by line in the Source view. Then time an edit or another "
                                      "work-group size in Try a change (-replay), without running the program again.");
        return (step + ' ' + whyNoGpuRules(found.catalogue)).trimmed();
    }
    // Each names the window's view or field, and then the command line's option.
    constexpr std::array<Label, categoryCount> steps{
        label(
            "Collect with the analysis type kernel-analysis. It tells what limits that kernel, line by line, and what "
            "to change."),
        label("See which data moves, and whether it could stay on the device, in Bottom-up by call site (-report "
              "gpu-computing-tasks -group-by call-site)."),
        label("See which programs are built, and whether this run needs them all, in the Source view (-report "
              "programs)."),
        label("See which calls take the time, and whether fewer contexts, queues or buffers would do, in API calls "
              "(-report api-calls). Starting a driver is a fixed cost, which only a longer run makes up for."),
        label("See which lines launch and wait most often in Bottom-up by call site (-report gpu-computing-tasks "
              "-group-by call-site), and give each launch more work."),
        label("See which functions take the time in the Flame graph or in Top-down (-report top-down)."),
        label("See what the thread waits for there, such as a file, a lock or a sleep, and whether the device could "
              "work meanwhile."),
        label("Run it again on a quiet machine, or with no more threads than cores."),
        label("This time is the profiler's, not the program's. A second run reuses kernels with line information. "
              "To do without them, set Kernel lines to none (-knob kernel-lines=none)."),
        label("Run it again on a device that no other program is using.")};
    return steps[static_cast<std::size_t>(category)].translated();
}

} // namespace

void addNextSteps(Findings& found, const TimeBudget& budget)
{
    for (const BudgetPart& part : budget.parts) {
        // An action for a small corner of a category does not account for the rest of it.
        const auto covers = [&](const Advice& advice) {
            return advice.category == part.category && 5 * advice.saving.value_or(0) >= part.time;
        };
        if (5 * part.time <= budget.whole || std::ranges::any_of(found.advice, covers))
            continue;
        Advice step{.rule = label("Next to look at"),
                    .evidence = Text::tr("%1: %2 (%3).")
                                    .arg(labelOf(part.category).translated(), timeText(part.time),
                                         readable(asShare(part.time, budget.whole))),
                    .change = nextStepFor(found, part.category),
                    .category = part.category};
        if (!part.places.empty()) {
            step.evidence += ' ' + Text::tr("Its largest part is %1.").arg(detailOf(part));
            step.site = found.locate(part.places.front());
            step.link = part.places.front().evidence;
        }
        if (const std::optional<HotLine> line = hottestLineOf(found.context, part); line && line->isInKernel)
            step.site = {line->place, line->link};
        found.advice.push_back(std::move(step));
    }
}

} // namespace queuescope::advice
