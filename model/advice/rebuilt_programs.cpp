// This rule finds a source that is built again with the same options, for the same device.
#include "model/advice/rule.h"

namespace queuescope::advice {

void rebuiltPrograms(Findings& found)
{
    const Catalogue& catalogue = found.catalogue;
    using BuildCall = std::pair<ThreadId, const Call*>;
    std::map<std::tuple<ProcessId, SourceId, DeviceId, QString>, std::vector<BuildCall>> alike;
    found.forEachCall([&](ThreadId thread, const Call& call) {
        const Build* build = found.context.attribution.compilers().buildOf(call);
        if (!build || !build->succeeded)
            return;
        if (const Program& program = catalogue.programs[build->program]; program.source)
            alike[{program.process, program.source, build->device, build->options}].emplace_back(thread, &call);
    });
    for (auto& entry : alike) {
        std::vector<BuildCall>& builds = entry.second;
        std::ranges::sort(builds, {}, [](const BuildCall& build) { return build.second->span.start; });
        if (builds.size() < 2)
            continue;
        std::unordered_set<const Call*> needless;
        Nanoseconds time = 0;
        for (const BuildCall& build : std::span(builds).subspan(1)) {
            needless.insert(build.second);
            time += build.second->span.length() - found.context.attribution.compilers().linesTimeOf(*build.second);
        }
        if (time < found.leastSaving())
            continue;
        const Nanoseconds saving = found.savingIfScaled(0, [&](const Charge& charge) {
            return charge.category == Category::Compiling && needless.contains(charge.call);
        });
        const Call& again = *builds[1].second;
        found.advice.push_back(
            {label("Program rebuilt"),
             saving,
             found.locate(builds[1].first, again),
             Text::tr("One source was built %1 times with the same options. The builds after the first took %2.")
                 .arg(countText(builds.size()), timeText(time)),
             Text::tr("Build it once, and keep the program and its kernels."),
             {.filter = {.time = again.span}, .function = again.function},
             Category::Compiling});
    }
}

} // namespace queuescope::advice
