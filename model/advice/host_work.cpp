// This rule finds host functions that the run waits for, including a library's silent fall-back to the CPU.
#include "model/advice/rule.h"
#include "model/diagnosis/host_share.h"
#include "model/table/names.h"

namespace queuescope::advice {

namespace {

/// Returns the library function that the stack's own frame called, together with that frame's line.
auto libraryCallOf(const CallSites& sites, StackId stack)
{
    const Frame* own = sites.ownFrame(stack);
    const Frame* called = sites.calledFrame(stack);
    return own && called ? std::optional(std::tuple(called->symbol, own->file, own->line)) : std::nullopt;
}

/// Returns true if the library call that computes at the place also fetches data from the device, and launches nothing.
bool isFallBack(const Findings& found, const Place& place)
{
    const CallSites& sites = found.context.sites;
    const auto libraryCall = libraryCallOf(sites, place.stack);
    bool fetches = false;
    std::set<StackId> seen;
    for (const Command& command : found.trace.commands) {
        if (!libraryCall || !seen.insert(command.stack).second || libraryCallOf(sites, command.stack) != libraryCall)
            continue;
        const Activity activity = found.trace.activityOf(command);
        if (activity == Activity::Kernel)
            return false;
        fetches |= activity == Activity::Download || activity == Activity::Mapping;
    }
    return fetches;
}

/// Returns what the run would save if the host's work at the place took half as long.
Nanoseconds savingIfHalved(const Findings& found, const Place& place)
{
    const HostShare share(
        found.trace, [&](StackId stack) { return shortened(hostWorkText(found.context, stack)) == place.name; },
        static_cast<double>(place.time) / static_cast<double>(found.budget.of(Category::HostComputing).time));
    const Scenario halved{
        [&](const Charge& charge, const TimeRange& span) { return share.factorOf(charge, span, 0.5); }};
    return std::min(savingOf(found.schedule, halved), place.time / 2);
}

} // namespace

void hostWork(Findings& found)
{
    constexpr std::size_t mostPlaces = 2;
    const std::vector<Place>& places = found.budget.of(Category::HostComputing).places;
    for (const Place& place : std::span(places).first(std::min(mostPlaces, places.size()))) {
        // Work that the user cannot find in their source is left to the next steps.
        if (10 * place.time < found.budget.whole - found.budget.of(Category::Profiler).time ||
            siteText(found.context, place.stack).isEmpty())
            continue;
        Advice advice{.rule = label("Host work leaves the device idle"),
                      .saving = savingIfHalved(found, place),
                      .site = found.locate(place),
                      .evidence =
                          Text::tr("The run waited %1 for the host in %2.").arg(timeText(place.time), place.text),
                      .change = Text::tr("Make that work faster, move it into a kernel, or let it run while the device "
                                         "computes."),
                      .link = place.evidence,
                      .category = Category::HostComputing};
        if (isImporting(found.context, place.stack)) {
            advice.rule = label("Slow imports");
            advice.change = Text::tr("Import only what this run needs, or do more work in each run. "
                                     "python -X importtime lists the time of each module.");
        } else if (isFallBack(found, place)) {
            advice.rule = label("A library falls back to the CPU");
            advice.evidence += ' ' + Text::tr("That call fetches its data from the device, and launches no kernel.");
            advice.change = Text::tr("Use a function or a data type for which the library has a kernel, or give this "
                                     "step less data.");
        }
        advice.change += ' ' + Text::tr("The estimate is for halving that time.");
        found.advice.push_back(std::move(advice));
    }
}

} // namespace queuescope::advice
