#include "model/diagnosis/compiler_activity.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

bool isInCompiler(const Catalogue& catalogue, const CallSites& sites, StackId stack)
{
    // These are the compilers of PoCL, Mesa, Intel, NVIDIA and AMD, and the linkers that some of them start.
    static const QRegularExpression modules(
        "^(lib(LLVM|clang|igc|igdfcl|iga|opencl-clang|common_clang|OclCpuBackEnd|amd_comgr|bfd|lld|"
        "nvidia-(nvvm|ptxjitcompiler|compiler|gpucomp))|(.*-)?(ld|lld|clang)([-.].*)?$)");
    return sites.findFrame(stack, [&](const Frame& frame) {
        const QString& name = catalogue.symbols[frame.symbol].name;
        const QString module = sites.moduleOf(frame);
        const bool isDynamicLoader = module.startsWith("ld-");
        return name.startsWith("llvm::") || name.startsWith("clang::") ||
               (!isDynamicLoader && modules.match(module).hasMatch());
    }) != nullptr;
}

TimeRange compilingPartOf(const std::vector<Sample>& all, const TimeRange& span)
{
    const std::span<const Sample> samples = eventsIn(all, span);
    if (samples.empty())
        return {span.start, span.start};
    TimeRange part =
        TimeRange{samples.front().span.start - samples.front().cpuTime, samples.back().span.start}.clippedTo(span);
    Nanoseconds sampled = 0;
    for (const Sample& sample : samples)
        sampled += sample.cpuTime;
    // Samples miss the time in the operating system, in files and in waiting for a core, so a tenth is enough.
    if (10 * sampled < part.length())
        return {span.start, span.start};
    const Nanoseconds unseenEdge = samples.back().cpuTime + part.length() / 4;
    if (part.start - span.start <= unseenEdge)
        part.start = span.start;
    if (span.end - part.end <= unseenEdge)
        part.end = span.end;
    return part;
}

} // namespace

CompilerActivity::CompilerActivity(const Trace& trace, const CallSites& sites)
{
    std::map<StackId, bool> known;
    for (const auto& [id, thread] : trace.threads) {
        for (const Sample& sample : thread.samples) {
            const auto [entry, isNew] = known.try_emplace(sample.stack);
            if (isNew)
                entry->second = !sample.task && isInCompiler(trace.catalogue, sites, sample.stack);
            if (!entry->second)
                continue;
            m_samples.push_back(sample);
            if (eventsIn(thread.calls, {sample.span.start, sample.span.start + 1}).empty())
                m_backgroundSamples.push_back(sample);
        }
    }
    for (std::vector<Sample>* samples : {&m_samples, &m_backgroundSamples})
        std::ranges::sort(*samples, {}, [](const Sample& sample) { return sample.span.start; });
    matchBuilds(trace);
}

void CompilerActivity::matchBuilds(const Trace& trace)
{
    // A build is recorded just after its call returns, or later if it ran in the background.
    std::map<ProcessId, std::map<Nanoseconds, const Call*>> callsByEnd;
    for (const auto& [id, thread] : trace.threads) {
        for (const Call& call : thread.calls) {
            if (trace.roleOf(call) == FunctionRole::Build)
                callsByEnd[trace.catalogue.threads[id].process][call.span.end] = &call;
        }
    }
    for (const Build& build : trace.catalogue.builds) {
        const std::map<Nanoseconds, const Call*>& calls = callsByEnd[trace.catalogue.programs[build.program].process];
        const auto after = calls.upper_bound(build.time);
        if (after == calls.begin())
            continue;
        const Call* call = std::prev(after)->second;
        if (!m_builds.try_emplace(call, &build).second)
            continue;
        // With a cold cache, the two builds take about as long as each other.
        const Nanoseconds lines = linesTimeOf(*call);
        if (lines > 3 * (call->span.length() - lines))
            m_missedCache.insert(build.program);
    }
}

TimeRange CompilerActivity::within(const TimeRange& span) const
{
    return compilingPartOf(m_samples, span);
}

TimeRange CompilerActivity::inBackgroundWithin(const TimeRange& span) const
{
    return compilingPartOf(m_backgroundSamples, span);
}

const Build* CompilerActivity::buildOf(const Call& call) const
{
    const auto found = m_builds.find(&call);
    return found == m_builds.end() ? nullptr : found->second;
}

Nanoseconds CompilerActivity::linesTimeOf(const Call& build) const
{
    const Build* made = buildOf(build);
    return made ? std::clamp<Nanoseconds>(made->linesTime.value_or(0), 0, build.span.length()) : 0;
}

} // namespace queuescope
