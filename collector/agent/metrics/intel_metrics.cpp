#include "collector/agent/metrics/intel_metrics.h"

#include <algorithm>

namespace queuescope::agent {

using namespace wire;

namespace {

enum class Kind { Percent, Megahertz, Total };

struct Known {
    Preset preset; ///< None for those that every preset has.
    Metric metric;
    Kind kind;
    std::vector<std::string_view> names;
};

const std::vector<Known>& knownMetrics()
{
    using enum Metric;
    using enum Kind;
    using enum Preset;
    static const std::vector<Known> all{
        {None, EuActive, Percent, {"EuActive", "XveActive", "XVE_ACTIVE"}},
        {None, EuStalled, Percent, {"EuStall", "XveStall", "XVE_STALL"}},
        {None, EuOccupancy, Percent, {"EuThreadOccupancy", "XveThreadOccupancy", "XVE_THREADS_OCCUPANCY_ALL"}},
        {None, Frequency, Megahertz, {"AvgGpuCoreFrequencyMHz"}},
        {None, MemoryRead, Total, {"GtiReadThroughput", "GPU_MEMORY_BYTE_READ"}},
        {None, MemoryWrite, Total, {"GtiWriteThroughput", "GPU_MEMORY_BYTE_WRITE"}},
        {Overview, L3Misses, Total, {"L3Misses", "L3_MISS"}},
        {Overview, SamplerBusy, Percent, {"SamplersBusy"}},
        {Overview, SamplerBottleneck, Percent, {"SamplerBottleneck"}},
        {Overview, TextureReads, Total, {"SamplerTexels"}},
        {GlobalLocalAccesses, UntypedRead, Total, {"UntypedBytesRead"}},
        {GlobalLocalAccesses, UntypedWrite, Total, {"UntypedBytesWritten"}},
        {GlobalLocalAccesses, TypedRead, Total, {"TypedBytesRead"}},
        {GlobalLocalAccesses, TypedWrite, Total, {"TypedBytesWritten"}},
        {GlobalLocalAccesses, L1Read, Total, {"LOAD_STORE_CACHE_BYTE_READ"}},
        {GlobalLocalAccesses, L1Write, Total, {"LOAD_STORE_CACHE_BYTE_WRITE"}},
        {GlobalLocalAccesses, L3Bandwidth, Total, {"L3ShaderThroughput"}},
        {GlobalLocalAccesses, SlmRead, Total, {"SlmBytesRead", "SLM_BYTE_READ"}},
        {GlobalLocalAccesses, SlmWrite, Total, {"SlmBytesWritten", "SLM_BYTE_WRITE"}},
        {GlobalLocalAccesses, CommandStreamer, Percent, {"GpuBusy", "COMMAND_PARSER_COMPUTE_ENGINE_BUSY"}},
        {ComputeExtended, FloatPipe, Percent, {"FpuActive", "XVE_INST_EXECUTED_ALU0_ALL_UTILIZATION"}},
        {ComputeExtended, IntegerPipe, Percent, {"EmActive", "XVE_INST_EXECUTED_ALU1_ALL_UTILIZATION"}},
        {ComputeExtended,
         MatrixPipe,
         Percent,
         {"XmxActive", "XVE_INST_EXECUTED_XMX_ALL_UTILIZATION", "XVE_INST_EXECUTED_ALU2_ALL_UTILIZATION"}},
        {ComputeExtended, SendPipe, Percent, {"EuSendActive", "SendActive", "XVE_INST_EXECUTED_SEND_ALL_UTILIZATION"}},
        {ComputeExtended, ThreadsStarted, Total, {"CsThreads", "XVE_COMPUTE_THREAD_COUNT"}},
        {ComputeExtended, Atomics, Total, {"ShaderAtomics", "XVE_ATOMIC_ACCESS_COUNT", "L3_ATOMIC_ACCESS"}},
        {ComputeExtended, Barriers, Total, {"ShaderBarriers", "XVE_BARRIER_MESSAGE_COUNT"}}};
    return all;
}

std::optional<MetricGroup> describeGroup(const LevelZeroLoader& loader, zet_metric_group_handle_t handle,
                                         const std::string& groupName, Preset preset)
{
    std::vector<std::string> names;
    for (zet_metric_handle_t metric : listOf(zet_metric_handle_t{}, loader.zetMetricGet, handle)) {
        zet_metric_properties_t properties{ZET_STRUCTURE_TYPE_METRIC_PROPERTIES};
        loader.zetMetricGetProperties(metric, &properties);
        names.emplace_back(properties.name);
    }
    const auto indexOf = [&](const std::vector<std::string_view>& wanted) {
        return static_cast<std::size_t>(std::find_first_of(names.begin(), names.end(), wanted.begin(), wanted.end()) -
                                        names.begin());
    };
    MetricGroup group{handle, groupName, names.size(), indexOf({"GpuTime"}), indexOf({"QueryBeginTime"})};
    for (const Known& known : knownMetrics()) {
        const double scale = known.kind == Kind::Percent ? sharePerPercent : known.kind == Kind::Megahertz ? 1e6 : 1e9;
        if (const std::size_t index = indexOf(known.names);
            index < names.size() && (known.preset == Preset::None || known.preset == preset))
            group.columns.push_back({index, known.metric, scale, known.kind == Kind::Total});
    }
    const bool isUsable = group.lengthColumn < names.size() && group.endColumn < names.size() &&
                          !group.columns.empty() && group.columns.front().metric == Metric::EuActive;
    return isUsable ? std::optional(group) : std::nullopt;
}

} // namespace

void MetricGroup::report(std::span<const zet_typed_value_t> sample, MetricSink& sink, std::uint32_t channel,
                         std::uint64_t endNs) const
{
    const double lengthNs = numberOf(sample[lengthColumn]);
    const std::uint64_t startNs = endNs - static_cast<std::uint64_t>(lengthNs);
    double idle = wholeShare;
    for (const Column& column : columns) {
        double value = numberOf(sample[column.index]) * column.scale / (column.isTotal ? lengthNs : 1);
        // The counters behind a share are not read at one instant, so it can pass 100%.
        if (column.scale == sharePerPercent)
            value = std::min<double>(value, column.metric == Metric::EuStalled ? idle : wholeShare);
        sink.add(channel, column.metric, startNs, endNs, value);
        if (column.metric == Metric::EuActive || column.metric == Metric::EuStalled)
            idle -= value;
        if (column.metric == Metric::EuStalled)
            sink.add(channel, Metric::EuIdle, startNs, endNs, idle);
    }
}

std::optional<MetricGroup> chooseGroup(const LevelZeroLoader& loader, ze_device_handle_t device, Preset preset)
{
    std::optional<MetricGroup> best;
    const auto rank = [](const MetricGroup& group) {
        return std::pair(group.columns.size(), group.name == "ComputeBasic");
    };
    for (zet_metric_group_handle_t handle : listOf(zet_metric_group_handle_t{}, loader.zetMetricGroupGet, device)) {
        zet_metric_group_properties_t properties{ZET_STRUCTURE_TYPE_METRIC_GROUP_PROPERTIES};
        loader.zetMetricGroupGetProperties(handle, &properties);
        const std::string name = properties.name;
        if ((properties.samplingType & ZET_METRIC_GROUP_SAMPLING_TYPE_FLAG_TIME_BASED) == 0 ||
            (name != "ComputeBasic" && name != "RenderBasic" && name != "ComputeExtended"))
            continue;
        if (const auto group = describeGroup(loader, handle, name, preset);
            group && (!best || rank(*best) < rank(*group)))
            best = group;
    }
    return best;
}

double numberOf(const zet_typed_value_t& value)
{
    switch (value.type) {
    case ZET_VALUE_TYPE_UINT32: return value.value.ui32;
    case ZET_VALUE_TYPE_UINT64: return static_cast<double>(value.value.ui64);
    case ZET_VALUE_TYPE_FLOAT32: return value.value.fp32;
    case ZET_VALUE_TYPE_FLOAT64: return value.value.fp64;
    default: return value.value.b8;
    }
}

} // namespace queuescope::agent
