#include "model/reports/summary/sampling_diagnostics.h"

#include "collector/format/samples.h"
#include "model/reports/summary/diagnostics.h"
#include "model/table/names.h"
#include "model/totals/cpu_profile.h"

namespace queuescope {
namespace {

Label noteOnSystemTime(const Catalogue& catalogue, const CpuProfile& profile)
{
    if (catalogue.fact(Fact::Sampler) == "timers")
        return label("Samples include system time. Thread states are approximate.");
    // Only the timers read Python's frames.
    const auto isPython = [&](const Frame* frame) {
        const ModuleId module = catalogue.symbols[frame->symbol].module;
        return module && catalogue.modules[module].path == wire::pythonModulePath;
    };
    for (const WeightedStack& stack : profile.stacks) {
        if (std::ranges::any_of(stack.frames, isPython))
            return label("Timers sampled Python's threads, with system time. Other samples leave it out.");
    }
    return label("Samples leave out time in the operating system.");
}

} // namespace

void addSampling(std::vector<Property>& properties, const Query& wholeRun)
{
    const Catalogue& catalogue = wholeRun.catalogue();
    const QString sampler = catalogue.fact(Fact::Sampler);
    const CpuProfile profile = sampler.isEmpty() ? CpuProfile() : cpuProfileOf(wholeRun);
    properties.push_back({label("CPU Sampler"), orBlank(sampler, label("The CPU was not sampled.")),
                          noteOnSystemTime(catalogue, profile)});
    if (sampler.isEmpty())
        return;
    if (const QString reason = catalogue.fact(Fact::WhyNoPerfEvents); !reason.isEmpty())
        properties.push_back({label("Why Not Perf Events"), reason});
    Nanoseconds cut = 0;
    for (const WeightedStack& stack : profile.stacks)
        cut += catalogue.symbols[stack.frames.back()->symbol].name == unwindingFailedName ? stack.time : 0;
    properties.insert(
        properties.end(),
        {{label("CPU Samples"), asCount(wholeRun.result->eventCount(TrackKind::Samples))},
         {label("Sampled CPU Time"), asDuration(profile.total)},
         {label("Lost Samples"), orBlank(catalogue.numberFact(Fact::LostSamples), Unit::Count, cutShort)},
         {label("Stacks Not Unwound"), asShare(cut, profile.total), label("Their outer callers are missing.")}});
    if (const std::optional<std::int64_t> bytes = catalogue.numberFact(Fact::StackCopyBytes)) {
        properties.push_back({label("Stack Copied"), asBytes(*bytes),
                              label("By each sample, at most. If it is below 32 KiB, raise 'ulimit -l'.")});
    }
}

} // namespace queuescope
