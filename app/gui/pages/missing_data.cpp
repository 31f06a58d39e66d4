#include "app/gui/pages/missing_data.h"

#include "model/graph/extent.h"
#include "model/reports/device/roofline.h"
#include "model/reports/kernels/kernel_tables.h"
#include "model/totals/cpu_profile.h"
#include "model/totals/run_outcome.h"

#include <QMap>

namespace queuescope {
namespace {

using Lack = std::optional<MissingData>;

/// This analysis type collects all that a single run can.
constexpr const char* broadestAnalysis = "gpu-hotspots";

Lack lackWithoutRemedy(const QString& reason)
{
    return reason.isEmpty() ? Lack() : MissingData{reason};
}

/// `reason` applies if the APIs were traced.
Lack lackInTrace(const Result& result, const QString& reason, const char* analysis = broadestAnalysis)
{
    if (!reason.isEmpty() && !result.catalogue().hasTrace() && !result.catalogue().wasImported())
        return MissingData{Text::tr("This run did not trace OpenCL or Level Zero."), analysis};
    return lackWithoutRemedy(reason);
}

Lack lackOfCalls(const Result& result)
{
    return lackInTrace(result, whyNoCalls(result));
}

Lack lackOfCauses(const Result& result)
{
    if (result.catalogue().wasImported())
        return MissingData{importsHaveNoCauses.translated(), broadestAnalysis};
    return lackOfCalls(result);
}

Lack lackOfSamples(const Result& result)
{
    const QString reason = whyNoSamples(result);
    if (!reason.isEmpty() && result.catalogue().fact(Fact::Sampler).isEmpty())
        return MissingData{Text::tr("This run did not sample the CPU."), broadestAnalysis};
    return lackWithoutRemedy(reason);
}

Lack lackOfHotspots(const Result& result)
{
    if (result.eventCount(TrackKind::Samples) > 0 || !result.catalogue().buffers.empty())
        return {};
    return lackInTrace(result, whyNoCommands(result));
}

/// Without samples, a call tree can still show device time under the stacks that enqueued it.
Lack lackOfStacks(const Result& result)
{
    Lack lack = lackOfSamples(result);
    if (lack)
        lack->isPartial = whyNoHostStacks(result).isEmpty() && result.eventCount(TrackKind::Commands) > 0;
    return lack;
}

Lack lackOfMetrics(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (catalogue.series.empty() && catalogue.channels.empty()) {
        if (catalogue.hasTrace() && !whyNoCommands(result).isEmpty())
            return lackWithoutRemedy(whyNoCommands(result));
        return MissingData{Text::tr("This run did not record the devices' metrics."), broadestAnalysis};
    }
    const bool hasGpu = std::ranges::count(catalogue.devices, wire::DeviceKind::Gpu, &Device::kind) > 0;
    if (hasGpu && catalogue.knobs()[wire::knob::countersMode] == wire::CountersMode::None)
        return MissingData{Text::tr("This run did not read the GPU's hardware counters."), broadestAnalysis, true};
    return {};
}

Lack lackOfKernels(const Result& result)
{
    return lackInTrace(result, whyNoKernels(result));
}

Lack lackOfCounts(const Result& result)
{
    if (Lack lack = lackInTrace(result, whyNoKernels(result), "roofline"))
        return lack;
    if (!result.catalogue().wasCounted())
        return MissingData{Text::tr("This run did not count the kernels' operations and bytes."), "roofline"};
    return lackWithoutRemedy(whyNoRoofline(result));
}

Lack lackOfCaptures(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (catalogue.hasPass(wire::Pass::Captured) && !catalogue.analysedKernels.empty())
        return {};
    if (Lack lack = lackInTrace(result, whyNoKernels(result), "kernel-analysis"))
        return lack;
    return MissingData{Text::tr("This run did not capture a launch to replay."), "kernel-analysis"};
}

Lack lackOfSource(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    const Lack samples = lackOfSamples(result);
    const QString remedy = samples ? samples->analysis : QString();
    if (catalogue.programs.empty() && catalogue.sourceFiles.empty())
        return MissingData{Text::tr("The result holds no device program, and no sampled code with line information."),
                           remedy};
    if (!remedy.isEmpty() && catalogue.lineCounts.empty() && catalogue.lineSamples.empty())
        return MissingData{Text::tr("This run did not sample the CPU, so no line has a time."), remedy, true};
    return {};
}

} // namespace

std::optional<MissingData> missingDataOf(const QString& view, const Result& result)
{
    static const QMap<QString, Lack (*)(const Result&)> checks{
        {"advice", lackOfCauses},       {"bottom-up", lackOfHotspots},    {"top-down", lackOfStacks},
        {"flame-graph", lackOfStacks},  {"caller-callee", lackOfSamples}, {"api-calls", lackOfCalls},
        {"gpu-metrics", lackOfMetrics}, {"kernel", lackOfKernels},        {"roofline", lackOfCounts},
        {"try", lackOfCaptures},        {"source", lackOfSource}};
    return checks.contains(view) ? checks[view](result) : Lack();
}

} // namespace queuescope
