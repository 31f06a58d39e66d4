#include "collector/format/request.h"

namespace queuescope::wire {

namespace {

using KnobChange = std::pair<const KnobSpec*, std::string_view>;

/// Returns the knobs that every type has, with these changed or added.
KnobSettings knobsWith(std::initializer_list<KnobChange> changes)
{
    KnobSettings settings;
    const KnobSpec* const common[]{&knob::traceApis,      &knob::deviceUsage,   &knob::countersMode,
                                   &knob::metricGroup,    &knob::gpuIntervalUs, &knob::enqueueStacks,
                                   &knob::skipCacheFlush, &knob::kernelLines,   &knob::tasksOfInterest};
    for (const KnobSpec* spec : common)
        settings.set(*spec, spec->unsetValue);
    settings.set(knob::enqueueStacks, "true");
    for (const auto& [spec, text] : changes)
        settings.set(*spec, text);
    return settings;
}

KnobSettings withSampling(KnobSettings settings)
{
    settings.set(knob::samplingMode, "auto");
    settings.set(knob::samplingIntervalMs, knob::samplingIntervalMs.unsetValue);
    settings.set(knob::sampleStacks, knob::sampleStacks.unsetValue);
    return settings;
}

} // namespace

const std::vector<AnalysisSpec>& analysisSpecs()
{
    static const std::vector<AnalysisSpec> all{
        {{"gpu-hotspots"},
         "gh",
         translatable("GPU hotspots"),
         translatable("Calls, commands, GPU counters, CPU stacks and kernel lines."),
         withSampling(knobsWith({{&knob::countersMode, "overview"}, {&knob::kernelLines, "sampling"}}))},
        {{"gpu-offload", "xpu-offload"},
         "go",
         translatable("GPU offload"),
         translatable("Every call and command, on each queue and device."),
         knobsWith({})},
        {{"cpugpu-concurrency"},
         "cgc",
         translatable("CPU/GPU concurrency"),
         translatable("Calls, commands, CPU stacks and thread states."),
         withSampling(knobsWith({}))},
        {{"hotspots", "advanced-hotspots"},
         "hs",
         translatable("Hotspots"),
         translatable("CPU stacks and source lines."),
         withSampling(knobsWith(
             {{&knob::traceApis, "false"}, {&knob::deviceUsage, "false"}, {&knob::kernelLines, "sampling"}}))},
        {{"roofline"},
         "rf",
         translatable("Roofline"),
         translatable("Two runs: kernels timed, and then counted line by line."),
         knobsWith({{&knob::kernelLines, "counts"}, {&knob::countedRunTimeoutS, "0"}}),
         {Pass::Main, Pass::Counted}},
        {{"kernel-analysis"},
         "ka",
         translatable("Kernel analysis"),
         translatable("Two runs and a replay: each kernel line's time, stalls and accesses."),
         withSampling(knobsWith(
             {{&knob::countersMode, "overview"}, {&knob::kernelLines, "sampling"}, {&knob::simdWidth, "auto"}})),
         {Pass::Main, Pass::Captured}}};
    return all;
}

std::vector<Pass> passesOf(std::string_view analysis)
{
    for (const AnalysisSpec& spec : analysisSpecs()) {
        if (std::ranges::count(spec.names, analysis) != 0)
            return spec.passes;
    }
    return {Pass::Main};
}

bool hasPass(std::string_view analysis, Pass pass)
{
    return std::ranges::count(passesOf(analysis), pass) != 0;
}

} // namespace queuescope::wire
