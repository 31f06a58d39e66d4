// This rule finds memory that is repeatedly freed and then allocated again.
#include "model/advice/rule.h"

namespace queuescope::advice {

void buffersInALoop(Findings& found)
{
    constexpr std::size_t fewest = 8;
    struct Churn {
        std::vector<const Call*> frees; ///< No allocation has followed these frees yet.
        std::vector<const Call*> allocations;
        std::unordered_set<const Call*> needless;
        Nanoseconds time = 0;
        /// This is the time of allocations that also copied data. It is no saving, as a reused buffer needs the copy
        /// too.
        Nanoseconds copyingTime = 0;
    };
    std::map<ThreadId, Churn> threads;
    found.forEachCall([&](ThreadId thread, const Call& call) {
        const ApiFunction& function = found.trace.functionOf(call);
        const bool isOfMemory =
            function.object == wire::ObjectKind::MemoryObject || function.object == wire::ObjectKind::Allocation;
        if (function.role == FunctionRole::Release && isOfMemory) {
            threads[thread].frees.push_back(&call);
        } else if (function.role == FunctionRole::Allocate && !threads[thread].frees.empty()) {
            Churn& churn = threads[thread];
            if (call.enqueued)
                churn.copyingTime += call.span.length();
            else
                churn.time += call.span.length();
            churn.time += churn.frees.back()->span.length();
            churn.needless.insert({churn.frees.back(), &call});
            churn.frees.pop_back();
            churn.allocations.push_back(&call);
        }
    });
    for (const auto& [thread, churn] : threads) {
        if (churn.allocations.size() < fewest || churn.time < found.leastSaving())
            continue;
        const Call& example = **std::max_element(
            churn.allocations.begin(), churn.allocations.end(),
            [](const Call* one, const Call* other) { return one->span.length() < other->span.length(); });
        QString evidence = Text::tr("%1 times, memory was released and then allocated again. Those calls took %2.")
                               .arg(countText(churn.allocations.size()), timeText(churn.time + churn.copyingTime));
        if (churn.copyingTime > 0) {
            evidence += ' ' + Text::tr("The saving leaves out the %1 of those that also copied data in.")
                                  .arg(timeText(churn.copyingTime));
        }
        const Nanoseconds saving = found.savingIfScaled(0, [&needless = churn.needless](const Charge& charge) {
            return charge.category == Category::RuntimeSetUp && needless.contains(charge.call);
        });
        found.advice.push_back({label("Buffers created in a loop"),
                                saving,
                                found.locate(thread, example),
                                evidence,
                                Text::tr("Create the buffers once, before the loop, and use them again."),
                                {.filter = {.time = example.span}, .function = example.function},
                                Category::RuntimeSetUp});
    }
}

} // namespace queuescope::advice
