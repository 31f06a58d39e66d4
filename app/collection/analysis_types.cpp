#include "app/collection/analysis_types.h"

#include "model/nearest_name.h"

namespace queuescope {

namespace {

KnobValues samplingDefaults(const QString& tracesOpenCl, const QString& kernelLines)
{
    return {{"enable-gpu-runtimes", tracesOpenCl},
            {"enable-gpu-usage", tracesOpenCl},
            {"sampling-mode", "auto"},
            {"sampling-interval", "2"},
            {"enable-stack-collection", "true"},
            {"enable-tasks-stack-collection", "false"},
            {"kernel-lines", kernelLines}};
}

} // namespace

QString Knob::accepted() const
{
    return choices.isEmpty() ? QString("%1..%2").arg(least).arg(greatest) : choices.join('|');
}

QString Knob::checked(const QString& value) const
{
    const double number = value.toDouble();
    if (choices.isEmpty() ? !(least <= number && number <= greatest) : !choices.contains(value.toLower()))
        throw UsageError(Text::tr("The knob '%1' takes %2, not '%3'.").arg(name, accepted(), value));
    return choices.isEmpty() ? QString::number(number) : value.toLower();
}

const std::vector<Knob>& knobs()
{
    const QStringList onOrOff{"true", "false"};
    static const std::vector<Knob> all{
        {"enable-gpu-runtimes", label("Trace OpenCL calls and commands"), onOrOff},
        {"enable-gpu-usage", label("Show when each device is busy"), onOrOff},
        {"enable-stack-collection", label("Unwind the stack of each CPU sample"), onOrOff},
        {"enable-tasks-stack-collection", label("Record the host stack that enqueues each command"), onOrOff},
        {"sampling-interval", label("Milliseconds of CPU time between samples"), {}, 0.1, 1000},
        {"sampling-mode", label("Sample with perf events (hw) or timers (sw)"), {"auto", "hw", "sw"}},
        {"kernel-lines", label("Time for each kernel line, on CPU devices"), {"none", "sampling"}}};
    return all;
}

const std::vector<AnalysisType>& analysisTypes()
{
    static const std::vector<AnalysisType> all{
        {{"gpu-hotspots"},
         "gh",
         label("GPU hotspots"),
         label("Calls, commands, CPU stacks and kernel lines."),
         samplingDefaults("true", "sampling")},
        {{"gpu-offload", "xpu-offload"},
         "go",
         label("GPU offload"),
         label("Every OpenCL call and command, on each queue and device."),
         {{"enable-gpu-runtimes", "true"}, {"enable-gpu-usage", "true"}, {"enable-tasks-stack-collection", "false"}}},
        {{"cpugpu-concurrency"},
         "cgc",
         label("CPU/GPU concurrency"),
         label("Calls, commands, CPU stacks and thread states."),
         samplingDefaults("true", "none")},
        {{"hotspots", "advanced-hotspots"},
         "hs",
         label("Hotspots"),
         label("CPU stacks and source lines."),
         samplingDefaults("false", "sampling")}};
    return all;
}

const Knob& findKnob(const QString& name)
{
    QStringList known;
    for (const Knob& knob : knobs()) {
        if (knob.name == name)
            return knob;
        known << knob.name;
    }
    static const QStringList planned{"gpu-counters-mode", "gpu-sampling-interval", "computing-tasks-of-interest"};
    if (planned.contains(name))
        throw notBuiltYet(Text::tr("knob"), name, known);
    throw unknownName(Text::tr("knob"), name, known);
}

const AnalysisType& findAnalysisType(const QString& name)
{
    QStringList known;
    for (const AnalysisType& type : analysisTypes()) {
        if (type.names.contains(name))
            return type;
        known << type.names;
    }
    if (name == "roofline")
        throw notBuiltYet(Text::tr("analysis type"), name, known);
    throw unknownName(Text::tr("analysis type"), name, known);
}

} // namespace queuescope
