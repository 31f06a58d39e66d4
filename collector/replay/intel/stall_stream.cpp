#include "collector/replay/intel/stall_stream.h"

#include "collector/replay/intel/stall_obstacles.h"

#include <algorithm>

namespace queuescope::replay {

namespace {

constexpr std::string_view pointerMetric = "IP";

/// Turns on the metrics of this one GPU. The function has had two names, and older loaders know neither.
void enableMetrics(const LevelZeroGpu& gpu)
{
    constexpr int deviceHandle = 1;
    void* driversOwnHandle = gpu.device;
    levelZero().zelLoaderTranslateHandle(deviceHandle, gpu.device, &driversOwnHandle);
    for (const char* name : {"zetDeviceEnableMetricsExp", "zetIntelDeviceEnableMetricsExp"}) {
        void* enable = nullptr;
        if (levelZero().zeDriverGetExtensionFunctionAddress(gpu.driver, name, &enable) == ZE_RESULT_SUCCESS && enable) {
            reinterpret_cast<ze_result_t (*)(void*)>(enable)(driversOwnHandle);
            return;
        }
    }
}

/// Xe2 adds PSDepStall, which concerns pixel shaders. It counts as Other, as does any name that is still to come.
std::optional<EuStall> stallOfMetric(zet_metric_handle_t metric)
{
    using enum EuStall;
    static const std::map<std::string_view, EuStall> stalls{
        {"Active", Active},      {"ControlStall", Control}, {"PipeStall", Pipe}, {"SendStall", Send},
        {"DistStall", Distance}, {"SbidStall", Scoreboard}, {"SyncStall", Sync}, {"InstrFetchStall", InstructionFetch}};
    zet_metric_properties_t properties{ZET_STRUCTURE_TYPE_METRIC_PROPERTIES};
    checkLevelZero(levelZero().zetMetricGetProperties(metric, &properties), "zetMetricGetProperties");
    if (properties.name == pointerMetric)
        return std::nullopt;
    const auto found = stalls.find(properties.name);
    return found == stalls.end() ? Other : found->second;
}

void checkReading(ze_result_t result, const char* step, StallReading& reading)
{
    if (result == ZE_RESULT_WARNING_DROPPED_DATA)
        reading.isWhole = false;
    else
        checkLevelZero(result, step);
}

} // namespace

zet_metric_group_handle_t findStallGroup(const LevelZeroGpu& gpu)
{
    if (const std::string obstacle = whyNoStallSampling(gpu.design(), levelZero().pciAddressOf(gpu.device));
        !obstacle.empty())
        throw std::runtime_error(obstacle);
    enableMetrics(gpu);
    for (auto* group : wire::listOf(zet_metric_group_handle_t{}, levelZero().zetMetricGroupGet, gpu.device)) {
        zet_metric_group_properties_t properties{ZET_STRUCTURE_TYPE_METRIC_GROUP_PROPERTIES};
        levelZero().zetMetricGroupGetProperties(group, &properties);
        if (std::string_view(properties.name) == "EuStallSampling")
            return group;
    }
    throw std::runtime_error(whyDriverOffersNoStalls(gpu.design()));
}

StallStream::StallStream(const LevelZeroGpu& gpu, zet_metric_group_handle_t group)
    : m_context(gpu.makeContext()), m_group(group)
{
    const ReplayLoader& ze = levelZero();
    for (zet_metric_handle_t metric : wire::listOf(zet_metric_handle_t{}, ze.zetMetricGet, m_group))
        m_columns.push_back(stallOfMetric(metric));
    m_pointerColumn = std::find(m_columns.begin(), m_columns.end(), std::nullopt) - m_columns.begin();
    if (m_pointerColumn == m_columns.size())
        throw std::runtime_error("its driver's stall samples have no addresses");
    checkLevelZero(ze.zetContextActivateMetricGroups(m_context.get(), gpu.device, 1, &m_group),
                   "zetContextActivateMetricGroups");
    // The driver rounds this period to the GPU's longest, 1757 cycles, at which its buffers last longest.
    constexpr std::uint32_t periodNs = 1'000'000;
    zet_metric_streamer_desc_t description{ZET_STRUCTURE_TYPE_METRIC_STREAMER_DESC, nullptr, 1, periodNs};
    m_streamer = makeInLevelZero("zetMetricStreamerOpen", ze.zetMetricStreamerClose, ze.zetMetricStreamerOpen,
                                 m_context.get(), gpu.device, m_group, &description, nullptr);
    std::size_t mostBytes = 0;
    checkLevelZero(ze.zetMetricStreamerReadData(m_streamer.get(), UINT32_MAX, &mostBytes, nullptr),
                   "zetMetricStreamerReadData");
    m_records.resize(mostBytes);
}

void StallStream::readInto(StallReading& reading)
{
    std::size_t bytes = m_records.size();
    checkReading(levelZero().zetMetricStreamerReadData(m_streamer.get(), UINT32_MAX, &bytes, m_records.data()),
                 "zetMetricStreamerReadData", reading);
    // Given no bytes, the driver would decode one stale record.
    if (bytes != 0)
        decode(bytes, reading);
}

void StallStream::decode(std::size_t bytes, StallReading& reading) const
{
    // A GPU with several tiles gives a set of rows for each, one after the other.
    std::uint32_t setCount = 0;
    std::uint32_t valueCount = 0;
    const auto calculate = [&](std::uint32_t* setSizes, zet_typed_value_t* values) {
        constexpr auto type = ZET_METRIC_GROUP_CALCULATION_TYPE_METRIC_VALUES;
        ze_result_t result = levelZero().zetMetricGroupCalculateMultipleMetricValuesExp(
            m_group, type, bytes, m_records.data(), &setCount, &valueCount, setSizes, values);
        // An old loader, such as Debian 12's, may reach only the function for one tile.
        if (result == ZE_RESULT_ERROR_UNINITIALIZED || result == ZE_RESULT_ERROR_UNSUPPORTED_FEATURE) {
            result = levelZero().zetMetricGroupCalculateMetricValues(m_group, type, bytes, m_records.data(),
                                                                     &valueCount, values);
        }
        checkReading(result, "decoding its samples", reading);
    };
    calculate(nullptr, nullptr);
    std::vector<std::uint32_t> setSizes(setCount);
    std::vector<zet_typed_value_t> values(valueCount);
    calculate(setSizes.data(), values.data());
    values.resize(valueCount);
    for (std::size_t row = 0; row + m_columns.size() <= values.size(); row += m_columns.size()) {
        // The GPU counts addresses in units of 8 bytes.
        const auto pointer =
            static_cast<InstructionPointer>(values[row + m_pointerColumn].value.ui64 << 3 & UINT32_MAX);
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            if (const std::uint64_t count = values[row + column].value.ui64; m_columns[column] && count != 0)
                reading.counts[{pointer, *m_columns[column]}] += count;
        }
    }
}

} // namespace queuescope::replay
