// This rule finds a run that spends long compiling kernels, which a cache would spare it.
#include "model/advice/rule.h"

namespace queuescope::advice {

namespace {

/// A runtime answers from its cache in less than this, unless it has a long source to preprocess.
constexpr Nanoseconds longestCacheHit = 75'000'000;

/// PoCL preprocesses a source to look it up in its cache. That is a small part of a real build.
bool onlyPreprocesses(const Findings& found, ThreadId thread, const TimeRange& build)
{
    const auto isPreprocessor = [&](const Frame& frame) {
        return found.catalogue.symbols[frame.symbol].name.startsWith("clang::PrintPreprocessedAction::");
    };
    const std::span<const Sample> samples = eventsIn(found.trace.of(thread).samples, build);
    const auto preprocessing = std::ranges::count_if(samples, [&](const Sample& sample) {
        return found.context.sites.findFrame(sample.stack, isPreprocessor) != nullptr;
    });
    return 2 * preprocessing > std::ssize(samples);
}

bool cameFromCache(const Findings& found, ThreadId thread, const Call& call)
{
    const TimeRange build{call.span.start, call.span.end - found.context.attribution.compilers().linesTimeOf(call)};
    Nanoseconds time = build.length();
    for (const Bar& state : eventsIn(found.trace.of(thread).states, build)) {
        if (static_cast<wire::ThreadState>(state.key) == wire::ThreadState::Preempted)
            time -= state.span.clippedTo(build).length();
    }
    return time < longestCacheHit || onlyPreprocesses(found, thread, build);
}

bool isThroughSycl(const Findings& found, StackId stack)
{
    const CallSites& sites = found.context.sites;
    return sites.findFrame(stack, [&](const Frame& frame) { return sites.moduleOf(frame).startsWith("libsycl"); });
}

QString changeAt(const Findings& found, const Place& place)
{
    if (isThroughSycl(found, place.stack))
        return Text::tr("Set SYCL_CACHE_PERSISTENT=1, or compile the kernels ahead of time with -fsycl-targets.");
    const ProgramId program = place.task ? found.catalogue.tasks[place.task].program : ProgramId();
    if (program && found.catalogue.programs[program].origin == wire::ProgramOrigin::Binary) {
        return Text::tr("The kernel came as a binary, which the runtime still compiled for its work size. Keep the "
                        "runtime's kernel cache, and the next run will not.");
    }
    return Text::tr("Keep the runtime's kernel cache from run to run. If a second run compiles too, then the cache "
                    "is off, or the source or options change each time: keep them constant, or save the binaries "
                    "and load those.");
}

} // namespace

void longCompiling(Findings& found)
{
    const BudgetPart& compiling = found.budget.of(Category::Compiling);
    if (compiling.time < found.leastSaving())
        return;
    const CompilerActivity& compilers = found.context.attribution.compilers();
    std::unordered_set<const Call*> cacheHits;
    std::size_t builds = 0;
    found.forEachCall([&](ThreadId thread, const Call& call) {
        const Build* build = compilers.buildOf(call);
        if (!build)
            return;
        const bool isOfBinary = found.catalogue.programs[build->program].origin == wire::ProgramOrigin::Binary;
        if (isOfBinary || cameFromCache(found, thread, call))
            cacheHits.insert(&call);
        else
            ++builds;
    });
    constexpr double shareLeftWithCache = 0.1;
    const Nanoseconds saving = found.savingIfScaled(shareLeftWithCache, [&](const Charge& charge) {
        return charge.category == Category::Compiling && !cacheHits.contains(charge.call);
    });
    if (saving < longestCacheHit)
        return;
    const Place& place = compiling.places.front();
    QString evidence = Text::tr("Compiling took %1, of which %2 went into %3.")
                           .arg(timeText(compiling.time), timeText(place.time), place.text);
    if (builds > 1)
        evidence += ' ' + Text::tr("%1 builds were too slow to have come from a cache.").arg(countText(builds));
    found.advice.push_back({label("Long compiling"), saving, found.locate(place), evidence, changeAt(found, place),
                            place.evidence, Category::Compiling});
}

} // namespace queuescope::advice
