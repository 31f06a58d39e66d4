#include "app/gui/dialogs/wording.h"

namespace queuescope {

const std::vector<Question>& questions()
{
    static const std::vector<Question> all{
        {"gpu-hotspots", label("Where does the time go?"), label("Start here. One run, traced and sampled.")},
        {"kernel-analysis", label("Why is a kernel slow?"), label("Runs the program twice, then replays kernels.")},
        {"gpu-offload", label("What runs when on each queue?"), label("One run, traced only: the least overhead.")},
        {"roofline", label("How near the peak are the kernels?"), label("Runs the program twice, once much slower.")},
        {"cpugpu-concurrency", label("Why does the device sit idle?"),
         label("One run, with the host's stacks but no counters.")},
        {"hotspots", label("Which CPU code is hot?"), label("One run, sampled only: no GPU data.")}};
    return all;
}

const std::vector<KnobLabel>& knobLabels()
{
    namespace knob = wire::knob;
    static const std::vector<KnobLabel> all{
        {&knob::tasksOfInterest, label("Kernels"), label("All, or a list such as blur*,sum")},
        {&knob::kernelLines, label("Kernel lines")},
        {&knob::simdWidth, label("SIMD width")},
        {&knob::countedRunTimeoutS, label("Counted run's timeout"), label("Automatic"), label(" s")},
        {&knob::countersMode, label("GPU counters")},
        {&knob::metricGroup, label("Intel metric group"), label("Chosen by the counters' preset")},
        {&knob::gpuIntervalUs, label("GPU sample interval"), {}, label(" µs")},
        {&knob::samplingMode, label("CPU sampler")},
        {&knob::samplingIntervalMs, label("CPU sample interval"), {}, label(" ms")},
        {&knob::traceApis, label("Trace API calls")},
        {&knob::deviceUsage, label("Device usage")},
        {&knob::sampleStacks, label("CPU stacks")},
        {&knob::enqueueStacks, label("Call sites")},
        {&knob::skipCacheFlush, label("Skip cache flushes")}};
    return all;
}

} // namespace queuescope
