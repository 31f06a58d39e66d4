#include "app/collection/analysis_types.h"

#include "model/nearest_name.h"

namespace queuescope {

QString Knob::checked(const QString& value) const
{
    if (!choices.contains(value.toLower()))
        throw UsageError(Text::tr("The knob '%1' takes %2, not '%3'.").arg(name, choices.join('|'), value));
    return value.toLower();
}

const std::vector<Knob>& knobs()
{
    const QStringList onOrOff{"true", "false"};
    static const std::vector<Knob> all{{"enable-gpu-runtimes", label("Trace OpenCL calls and commands"), onOrOff},
                                       {"enable-gpu-usage", label("Show when each device is busy"), onOrOff}};
    return all;
}

const std::vector<AnalysisType>& analysisTypes()
{
    static const std::vector<AnalysisType> all{{{"gpu-offload", "xpu-offload"},
                                                "go",
                                                label("GPU offload"),
                                                label("Every OpenCL call and command, on each queue and device."),
                                                {{"enable-gpu-runtimes", "true"}, {"enable-gpu-usage", "true"}}}};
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
    static const QStringList planned{
        "gpu-counters-mode",          "gpu-sampling-interval",         "sampling-interval", "sampling-mode",
        "enable-stack-collection",    "enable-tasks-stack-collection", "collection-detail", "kernel-lines",
        "computing-tasks-of-interest"};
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
    if (QStringList{"cpugpu-concurrency", "gpu-hotspots", "hotspots", "advanced-hotspots", "roofline"}.contains(name))
        throw notBuiltYet(Text::tr("analysis type"), name, known);
    throw unknownName(Text::tr("analysis type"), name, known);
}

} // namespace queuescope
