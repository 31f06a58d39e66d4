// This rule finds API calls that returned errors.
#include "model/advice/rule.h"

namespace queuescope::advice {

void failedCalls(Findings& found)
{
    struct Failures {
        ThreadId thread;
        const Call* first;
        std::size_t count = 0;
    };
    std::map<std::pair<FunctionId, std::int32_t>, Failures> kinds;
    found.forEachCall([&](ThreadId thread, const Call& call) {
        if (!call.failed() || found.catalogue.functions[call.function].mayFailHarmlessly())
            return;
        Failures& failures = kinds.try_emplace({call.function, call.result}, Failures{thread, &call}).first->second;
        ++failures.count;
    });
    for (const auto& entry : kinds) {
        const Call& call = *entry.second.first;
        const ApiFunction& function = found.catalogue.functions[call.function];
        found.advice.push_back(
            {label("Failed calls"),
             std::nullopt,
             found.locate(entry.second.thread, call),
             Text::tr("%1 returned %2. Count: %3.")
                 .arg(function.name, resultName(found.catalogue, call.function, call.result),
                      countText(entry.second.count)),
             Text::tr("Check that the program expects this. Work that was refused is missing from its results and from "
                      "its time."),
             {.filter = {.time = call.span}, .function = call.function}});
    }
}

} // namespace queuescope::advice
