// This rule finds kinds of object of which many more are created or retained than released.
#include "model/advice/rule.h"

namespace queuescope::advice {

void leakedObjects(Findings& found)
{
    constexpr std::int64_t fewest = 16; // The few that a program holds until it ends do no harm.
    const Catalogue& catalogue = found.catalogue;
    const bool sawAllCalls = found.trace.query.filter == Filter() && found.trace.pauses.spans().empty() &&
                             catalogue.numberFact(Fact::ExitCode) && catalogue.fact(Fact::Stopped).isEmpty();
    if (!sawAllCalls)
        return;
    struct Kind {
        Label name;
        wire::ObjectKind object;
    };
    constexpr std::array kinds{
        Kind{label("memory objects"), wire::ObjectKind::MemoryObject},
        Kind{label("allocations"), wire::ObjectKind::Allocation}, Kind{label("kernels"), wire::ObjectKind::Kernel},
        Kind{label("programs"), wire::ObjectKind::Program}, Kind{label("queues"), wire::ObjectKind::Queue}};

    // The totals include calls nested in other calls, because a callback may release what a thread created.
    std::map<FunctionId, std::int64_t> succeeded;
    found.trace.query.forEachCallTotals(
        [&](ThreadId, const CallTotals& totals) { succeeded[totals.function] += totals.count - totals.failed; });
    // A library, such as SYCL's runtime, keeps objects in caches that the program cannot release.
    std::set<FunctionId> calledByLibraries;
    found.forEachCall([&](ThreadId, const Call& call) {
        const Frame* called = found.context.sites.calledFrame(call.stack);
        if (called && !found.context.sites.moduleOf(*called).contains("queuescope") &&
            found.context.sites.moduleOf(*called).contains(".so"))
            calledByLibraries.insert(call.function);
    });
    for (const Kind& kind : kinds) {
        std::int64_t held = 0;
        std::pair<std::int64_t, FunctionId> commonest;
        for (const auto& [function, count] : succeeded) {
            if (catalogue.functions[function].object != kind.object)
                continue;
            if (catalogue.functions[function].givesUpReference()) {
                held -= count;
            } else {
                held += count;
                commonest = std::max(commonest, {count, function});
            }
        }
        if (held < fewest * std::max<std::int64_t>(1, std::ssize(catalogue.ranks)) ||
            calledByLibraries.contains(commonest.second))
            continue;
        const Link link{.function = commonest.second};
        found.advice.push_back(
            {label("Leaked objects"),
             std::nullopt,
             {catalogue.functions[commonest.second].name, link},
             Text::tr("%1 references to %2 were never released.").arg(countText(held), kind.name.translated()),
             Text::tr("Release each when it is no longer needed, or a long run may use up the memory."),
             link});
    }
}

} // namespace queuescope::advice
