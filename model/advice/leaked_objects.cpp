// Many more objects of a kind are created or retained than released.
#include "model/advice/rule.h"

#include <QRegularExpression>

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
        const char* takes;
        const char* gives;
    };
    constexpr std::array kinds{
        Kind{label("memory objects"), "^cl(Create((Sub)?Buffer|Image|Pipe|FromGL(Buf|Tex|Ren))|RetainMemObject)",
             "^clReleaseMemObject"},
        Kind{label("allocations"), "^(clSVMAlloc|cl.*MemAlloc|zeMemAlloc)", "^(cl.*SVMFree|clMem.*Free|zeMemFree)"},
        Kind{label("kernels"), "^(cl(Create|Clone|Retain)Kernel|zeKernelCreate)", "^(clReleaseKernel|zeKernelDestroy)"},
        Kind{label("programs"), "^(cl(Create|Link|Retain)Program|zeModuleCreate)",
             "^(clReleaseProgram|zeModuleDestroy)"},
        Kind{label("queues"), "^(cl(Create|Retain)CommandQueue|zeCommand(Queue|List)Create)",
             "^(clReleaseCommandQueue|zeCommand(Queue|List)Destroy)"}};

    // With those inside other calls, as a callback may release what a thread made.
    std::map<FunctionId, std::int64_t> succeeded;
    found.trace.query.forEachCallTotals(
        [&](ThreadId, const CallTotals& totals) { succeeded[totals.function] += totals.count - totals.failed; });
    for (const Kind& kind : kinds) {
        const QRegularExpression takes(kind.takes);
        const QRegularExpression gives(kind.gives);
        std::int64_t held = 0;
        std::pair<std::int64_t, FunctionId> commonest;
        for (const auto& [function, count] : succeeded) {
            const QString& name = catalogue.functions[function].name;
            held += name.contains(takes) ? count : name.contains(gives) ? -count : 0;
            if (name.contains(takes))
                commonest = std::max(commonest, {count, function});
        }
        if (held < fewest * std::max<std::int64_t>(1, std::ssize(catalogue.ranks)))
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
