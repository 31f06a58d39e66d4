// Intel's GPUs, through Level Zero's metric streamers. They count for the whole device, whichever API the target uses.
#include "collector/agent/metrics/intel_metrics.h"
#include "collector/agent/metrics/level_zero_devices.h"
#include "collector/agent/metrics/sample_merger.h"
#include "collector/agent/metrics/sysman_source.h"

#include <algorithm>

namespace queuescope::agent {

using namespace wire;

namespace {

constexpr const char* sourceName = "Level Zero metrics";
constexpr std::uint64_t shortestStreamIntervalNs = 100'000;
/// Before Xe2, traffic counters have 32 bits, and at a terabyte a second they wrap in little more than 100 ms. So
/// longer samples are merged from samples of this length.
constexpr std::uint64_t longestStreamIntervalNs = 10'000'000;
constexpr std::uint32_t reportsInBuffer = 32768;

std::string withCode(const std::string& what, ze_result_t result)
{
    std::array<char, 16> code{};
    std::snprintf(code.data(), code.size(), "0x%x", result);
    return what + (result == ZE_RESULT_SUCCESS ? "." : std::string(" (") + code.data() + ").");
}

std::string whyRefused(ze_result_t result, const std::string& pciAddress)
{
    const std::string text = withCode("The driver refused to stream the GPU's metrics", result);
    if (const std::string denial = whyKernelDeniesMetrics(pciAddress); !denial.empty())
        return text + ' ' + denial;
    if (const std::string rival = whoStreamsMetrics(); !rival.empty())
        return text + ' ' + rival;
    switch (result) {
    case ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE:
    case ZE_RESULT_ERROR_NOT_AVAILABLE: return text + " Another program is streaming them: end that profiler first.";
    case ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS: return text + " Permission was denied.";
    default:
        return text + " It gives no reason. A profiler of another user or container may be streaming them, or the "
                      "kernel may be too old for this GPU's metrics.";
    }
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

/// Puts samples on the host's clock. Their timestamps wrap, on some GPUs sooner than the device's own timer, but always
/// after a power of two of its ticks. So both are compared modulo a shorter power of two.
class SampleClock {
public:
    SampleClock(const LevelZeroLoader& loader, ze_device_handle_t device) : m_loader(loader), m_device(device)
    {
        const ze_device_properties_t properties = loader.propertiesOf(device);
        m_turnTicks = std::uint64_t{1} << std::clamp(
                          std::min(properties.timestampValidBits, properties.kernelTimestampValidBits), 1U, 29U) >>
                      1;
        m_nsPerTick = 1e9 / static_cast<double>(std::max<std::uint64_t>(1, properties.timerResolution));
    }

    /// Updates the offset for the samples just read, given the timestamp of the last one.
    void synchronise(double lastNs, std::uint64_t periodNs)
    {
        constexpr double latencyNs = 50e6;
        std::uint64_t driversHostNs = 0;
        std::uint64_t ticks = 0;
        const std::uint64_t before = os::hostNanoseconds();
        const bool tellsTime =
            m_loader.zeDeviceGetGlobalTimestamps(m_device, &driversHostNs, &ticks) == ZE_RESULT_SUCCESS;
        const std::uint64_t after = os::hostNanoseconds();
        m_hostNs = before <= driversHostNs && driversHostNs <= after ? driversHostNs : before;
        m_deviceNs = static_cast<double>(ticks % m_turnTicks) * m_nsPerTick;
        m_sharesTimer = tellsTime && (m_sharesTimer || ageOf(lastNs) < static_cast<double>(periodNs) + latencyNs);
        if (!m_sharesTimer) // The last sample has only just ended, give or take a period.
            m_deviceNs = lastNs;
    }

    [[nodiscard]] std::uint64_t toHost(double sampleNs) const
    {
        return m_hostNs - static_cast<std::uint64_t>(ageOf(sampleNs));
    }

private:
    [[nodiscard]] double ageOf(double sampleNs) const
    {
        const double turnNs = static_cast<double>(m_turnTicks) * m_nsPerTick;
        const double age = std::fmod(m_deviceNs - sampleNs, turnNs);
        return age < 0 ? age + turnNs : age;
    }

    const LevelZeroLoader& m_loader;
    ze_device_handle_t m_device;
    std::uint64_t m_turnTicks;
    double m_nsPerTick;
    std::uint64_t m_hostNs = 0;
    double m_deviceNs = 0;
    bool m_sharesTimer = false;
};

/// One GPU, and the group that it is to stream.
struct StreamPlan {
    LevelZeroDevice device;
    std::size_t tileCount;
    zet_metric_group_handle_t handle;
    MetricGroup group;
    std::uint64_t intervalNs;

    [[nodiscard]] SampleMerger makeMerger() const
    {
        std::vector<bool> isSummed;
        for (const MetricGroup::Column& column : group.columns)
            isSummed.push_back(column.kind == MetricGroup::Kind::Total);
        return {isSummed, tileCount, intervalNs > longestStreamIntervalNs ? intervalNs : 0};
    }
};

class LevelZeroSource : public MetricSource {
public:
    LevelZeroSource(const LevelZeroLoader& loader, StreamPlan plan, MetricSink& sink, std::uint32_t channel)
        : m_loader(loader), m_plan(std::move(plan)), m_clocks(m_plan.tileCount, {m_loader, m_plan.device.handle}),
          m_merger(m_plan.makeMerger()), m_sink(sink), m_channel(channel)
    {
    }

    LevelZeroSource(const LevelZeroSource&) = delete;
    LevelZeroSource& operator=(const LevelZeroSource&) = delete;

    ~LevelZeroSource() override
    {
        report(m_merger.finish());
        if (m_streamer)
            m_loader.zetMetricStreamerClose(m_streamer);
        if (m_context) {
            m_loader.zetContextActivateMetricGroups(m_context, m_plan.device.handle, 0, nullptr);
            m_loader.zeContextDestroy(m_context);
        }
    }

    ze_result_t open()
    {
        const ze_context_desc_t context{ZE_STRUCTURE_TYPE_CONTEXT_DESC};
        m_description.samplingPeriod = static_cast<std::uint32_t>(
            std::clamp(m_plan.intervalNs, shortestStreamIntervalNs, longestStreamIntervalNs));
        ze_result_t result = m_loader.zeContextCreate(m_plan.device.driver, &context, &m_context);
        if (result == ZE_RESULT_SUCCESS)
            result = m_loader.zetContextActivateMetricGroups(m_context, m_plan.device.handle, 1, &m_plan.handle);
        if (result == ZE_RESULT_SUCCESS)
            result = m_loader.zetMetricStreamerOpen(m_context, m_plan.device.handle, m_plan.handle, &m_description,
                                                    nullptr, &m_streamer);
        return result;
    }

    [[nodiscard]] std::uint64_t pauseNs() const override { return 20'000'000; }

    void read(std::uint64_t) override
    {
        const std::span<const std::uint8_t> raw = readRaw();
        if (raw.empty())
            return;
        if (m_plan.tileCount > 1)
            calculateTiles(raw);
        else
            calculate(raw);
        report(m_merger.take());
        if (m_merger.hasMissedTile())
            m_sink.setProblem(m_channel, "One of the GPU's tiles gave no samples for a while, which leaves gaps.");
    }

private:
    static constexpr const char* cannotCalculate = "The driver could not calculate the GPU's metrics";
    static constexpr auto calculation = ZET_METRIC_GROUP_CALCULATION_TYPE_METRIC_VALUES;

    std::span<const std::uint8_t> readRaw()
    {
        const char* failed = "Reading the GPU's metrics failed";
        std::size_t bytes = 0;
        if (!works(failed, m_loader.zetMetricStreamerReadData(m_streamer, UINT32_MAX, &bytes, nullptr)) || bytes == 0)
            return {};
        m_raw.resize(std::max(m_raw.size(), bytes));
        const ze_result_t result = m_loader.zetMetricStreamerReadData(m_streamer, UINT32_MAX, &bytes, m_raw.data());
        // When one tile has dropped samples, Intel's driver returns before it has noted the tiles' sizes.
        if (!works(failed, result) || (result != ZE_RESULT_SUCCESS && m_plan.tileCount > 1))
            return {};
        return std::span(m_raw).first(bytes);
    }

    void calculate(std::span<const std::uint8_t> raw)
    {
        std::uint32_t count = 0;
        const auto call = [&](zet_typed_value_t* values) {
            return works(cannotCalculate, m_loader.zetMetricGroupCalculateMetricValues(
                                              m_plan.handle, calculation, raw.size(), raw.data(), &count, values));
        };
        if (!call(nullptr) || count == 0)
            return;
        std::vector<zet_typed_value_t> values(count);
        if (call(values.data()))
            addSamples(0, std::span(values).first(count));
    }

    void calculateTiles(std::span<const std::uint8_t> raw)
    {
        std::uint32_t tiles = 0;
        std::uint32_t total = 0;
        const auto call = [&](std::uint32_t* counts, zet_typed_value_t* values) {
            const ze_result_t result =
                m_calculateTiles(m_plan.handle, calculation, raw.size(), raw.data(), &tiles, &total, counts, values);
            // This is Intel's answer when no tile has a new report.
            return result != ZE_RESULT_ERROR_INVALID_SIZE && works(cannotCalculate, result);
        };
        if (!call(nullptr, nullptr) || total == 0)
            return;
        std::vector<std::uint32_t> counts(tiles);
        std::vector<zet_typed_value_t> values(total);
        if (!call(counts.data(), values.data()))
            return;
        std::span<const zet_typed_value_t> rest = values;
        for (std::size_t tile = 0; tile < std::min(counts.size(), m_plan.tileCount); ++tile) {
            addSamples(tile, rest.first(counts[tile]));
            rest = rest.subspan(counts[tile]);
        }
    }

    void addSamples(std::size_t tile, std::span<const zet_typed_value_t> typedValues)
    {
        const MetricGroup& group = m_plan.group;
        std::vector<double> numbers(typedValues.size() / group.width * group.width);
        if (numbers.empty())
            return;
        std::ranges::transform(typedValues.first(numbers.size()), numbers.begin(), numberOf);
        std::span<const double> values = numbers;
        SampleClock& clock = m_clocks[tile];
        clock.synchronise(values.last(group.width)[group.endColumn], m_description.samplingPeriod);
        for (; !values.empty(); values = values.subspan(group.width)) {
            const std::uint64_t endNs = clock.toHost(values[group.endColumn]);
            m_merger.add(
                tile, {endNs - static_cast<std::uint64_t>(values[group.lengthColumn]), endNs, group.convert(values)});
        }
    }

    void report(const std::vector<TimedSample>& samples)
    {
        for (const TimedSample& sample : samples)
            m_plan.group.report(sample.values, m_sink, m_channel, sample.startNs, sample.endNs);
    }

    bool works(const char* failure, ze_result_t result)
    {
        if (result == ZE_RESULT_WARNING_DROPPED_DATA) {
            m_sink.setProblem(m_channel,
                              "The driver dropped samples, which leaves gaps. A longer gpu-sampling-interval "
                              "prevents that.");
        } else if (result != ZE_RESULT_SUCCESS) {
            m_sink.setProblem(m_channel, withCode(failure, result));
        }
        return result == ZE_RESULT_SUCCESS || result == ZE_RESULT_WARNING_DROPPED_DATA;
    }

    using CalculateTiles = decltype(&zetMetricGroupCalculateMultipleMetricValuesExp);

    LevelZeroLoader m_loader;
    CalculateTiles m_calculateTiles =
        findInLevelZeroLoader<CalculateTiles>("zetMetricGroupCalculateMultipleMetricValuesExp");
    StreamPlan m_plan;
    std::vector<SampleClock> m_clocks; ///< Each tile has a timer of its own.
    SampleMerger m_merger;
    MetricSink& m_sink;
    std::uint32_t m_channel;
    ze_context_handle_t m_context = nullptr;
    zet_metric_streamer_desc_t m_description{ZET_STRUCTURE_TYPE_METRIC_STREAMER_DESC, nullptr, reportsInBuffer};
    zet_metric_streamer_handle_t m_streamer = nullptr;
    std::vector<std::uint8_t> m_raw;
};

std::optional<StreamPlan> planStream(const LevelZeroLoader& loader, const LevelZeroDevice& device,
                                     const MetricOptions& options)
{
    std::vector<zet_metric_group_handle_t> handles;
    std::vector<OfferedGroup> offered;
    for (auto* handle : listOf(zet_metric_group_handle_t{}, loader.zetMetricGroupGet, device.handle)) {
        zet_metric_group_properties_t group{ZET_STRUCTURE_TYPE_METRIC_GROUP_PROPERTIES};
        loader.zetMetricGroupGetProperties(handle, &group);
        if ((group.samplingType & ZET_METRIC_GROUP_SAMPLING_TYPE_FLAG_TIME_BASED) == 0)
            continue;
        handles.push_back(handle);
        offered.push_back({group.name});
        for (zet_metric_handle_t metric : listOf(zet_metric_handle_t{}, loader.zetMetricGet, handle)) {
            zet_metric_properties_t properties{ZET_STRUCTURE_TYPE_METRIC_PROPERTIES};
            loader.zetMetricGetProperties(metric, &properties);
            offered.back().metrics.emplace_back(properties.name);
        }
    }
    const std::optional<MetricGroup> group = chooseGroup(offered, options);
    if (!group)
        return std::nullopt;
    std::uint32_t tileCount = 0;
    findInLevelZeroLoader<decltype(&zeDeviceGetSubDevices)>("zeDeviceGetSubDevices")(device.handle, &tileCount,
                                                                                     nullptr);
    return StreamPlan{device, std::max(tileCount, 1U), handles[group->place], *group, options.intervalNs};
}

/// With both libraries loaded, Xe2 and Ponte Vecchio may still offer only EuStallSampling, which needs neither.
std::string whyNoGroup(const std::string& pciAddress)
{
    const std::string text = "The driver offers no metrics of this GPU's EU activity. ";
    if (const std::string denial = whyKernelDeniesMetrics(pciAddress); !denial.empty())
        return text + denial;
    return text + "libigdmd.so.1 and libigdml.so.1 are installed, but they or the kernel may be too old for this GPU.";
}

/// Returns whether it now streams the GPU's frequency.
bool openStream(MetricSources& sources, const MetricOptions& options, MetricSink& sink, const LevelZeroLoader& loader,
                const LevelZeroDevice& device, ChannelInfo info)
{
    const std::optional<StreamPlan> plan = planStream(loader, device, options);
    if (!plan) {
        info.problem = whyNoGroup(info.pciAddress);
        sink.addChannel(info);
        return false;
    }
    const std::string extent =
        plan->tileCount > 1 ? "All " + std::to_string(plan->tileCount) + " tiles of the GPU" : "The whole GPU";
    info.note = extent + ", with other programs' work, from the group " + plan->group.name + '.' + plan->group.caveats;
    const std::uint32_t channel = sink.addChannel(info);
    auto source = std::make_unique<LevelZeroSource>(loader, *plan, sink, channel);
    if (const ze_result_t result = source->open(); result != ZE_RESULT_SUCCESS) {
        sink.setProblem(channel, whyRefused(result, info.pciAddress));
        return false;
    }
    sources.push_back(std::move(source));
    return std::ranges::count(plan->group.columns, Metric::Frequency, &MetricGroup::Column::metric) > 0;
}

/// Sets a variable only while the driver starts, as a roofline's second run would inherit it.
class ScopedVariable {
public:
    ScopedVariable(const char* name, bool isOn) : m_name(name)
    {
        if (const char* before = getenv(name))
            m_before = before;
        setenv(name, isOn ? "1" : "0", 1);
    }

    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

    ~ScopedVariable()
    {
        if (m_before)
            setenv(m_name, m_before->c_str(), 1);
        else
            unsetenv(m_name);
    }

private:
    const char* m_name;
    std::optional<std::string> m_before;
};

} // namespace

void openLevelZeroSources(MetricSources& sources, const MetricOptions& options, MetricSink& sink)
{
    const auto fail = [&](const char* source, const std::string& problem) {
        sink.addChannel({.source = source, .vendor = Vendor::Intel, .problem = problem});
    };
    const std::string obstacle = whyMetricsMustStayOff();
    const ScopedVariable metrics("ZET_ENABLE_METRICS", obstacle.empty());
    const bool needsOldSysman = !hasZesInit();
    const ScopedVariable oldSysman("ZES_ENABLE_SYSMAN", needsOldSysman);
    const std::optional<LevelZeroLoader> loader = openLevelZeroLoader();
    if (!loader)
        return fail(sourceName, whyNoLevelZeroLoader());
    const ze_result_t result = loader->zeInit(ZE_INIT_FLAG_GPU_ONLY);
    const auto devices = result == ZE_RESULT_SUCCESS ? devicesOf(*loader) : std::vector<LevelZeroDevice>();
    // With no driver at all, an old loader's zesInit crashes. So without devices it is tried only if metrics may be
    // why.
    const bool mayHaveCards = !devices.empty() || (!needsOldSysman && obstacle.empty());
    auto cards = mayHaveCards ? startSysman() : std::vector<zes_device_handle_t>();
    const bool usesOldSysman = cards.empty();

    std::set<std::string> clockedCards;
    for (const LevelZeroDevice& device : devices) {
        const ze_device_properties_t properties = loader->propertiesOf(device.handle);
        ChannelInfo info{sourceName, std::to_string(properties.vendorId), properties.name, hexOf(properties.uuid.id),
                         loader->pciAddressOf(device.handle)};
        if (!obstacle.empty()) {
            info.problem = obstacle;
            sink.addChannel(info);
        } else if (openStream(sources, options, sink, *loader, device, info)) {
            clockedCards.insert(info.pciAddress);
        }
        if (usesOldSysman)
            cards.push_back(device.handle);
    }
    // The loader may report a driver that could not start its metrics as no driver at all.
    if (devices.empty() && obstacle.empty() && (!cards.empty() || result == ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE))
        fail(sourceName, whyNoGroup({}));
    else if (devices.empty())
        fail(sourceName, whyNoLevelZeroDevice());
    if (!cards.empty() && !openSysmanSources(sources, options, sink, cards, clockedCards)) {
        fail(sysmanSourceName, usesOldSysman
                                   ? "Sysman did not start, so there is no power. From Xe2 on it needs zesInit, which "
                                     "an old Level Zero loader lacks."
                                   : "Sysman started, but describes no GPU.");
    }
}

} // namespace queuescope::agent
