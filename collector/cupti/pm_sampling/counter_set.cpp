#include "collector/cupti/pm_sampling/counter_set.h"

#include <cmath>
#include <cupti_pmsampling.h>
#include <cupti_target.h>
#include <stdexcept>

namespace queuescope::cupti {

namespace {

/// Returns the names of the figures, with those of the memory's traffic as given.
std::vector<const char*> namesWith(std::initializer_list<const char*> traffic)
{
    std::vector<const char*> names{"sm__cycles_active.avg.pct_of_peak_sustained_elapsed",
                                   "sm__issue_active.avg.pct_of_peak_sustained_elapsed",
                                   "sm__warps_active.avg.pct_of_peak_sustained_elapsed"};
    for (const char* name : traffic)
        names.push_back(name);
    return names;
}

std::vector<std::uint8_t> availableCounters(std::size_t device)
{
    CUPTI_PARAMETERS(CUpti_PmSampling_GetCounterAvailability_Params, availability, device);
    CALL_CUPTI(cuptiPmSamplingGetCounterAvailability, &availability);
    std::vector<std::uint8_t> image(availability.counterAvailabilityImageSize);
    availability.pCounterAvailabilityImage = image.data();
    CALL_CUPTI(cuptiPmSamplingGetCounterAvailability, &availability);
    return image;
}

} // namespace

CounterSet::CounterSet(std::size_t device)
{
    CUPTI_PARAMETERS(CUpti_Device_GetChipName_Params, chip, device);
    CALL_CUPTI(cuptiDeviceGetChipName, &chip);
    m_available = availableCounters(device);
    // Blackwell's graphics chips have other names for the traffic, and a chip may have no memory of its own.
    for (const auto& names : {namesWith({"dram__bytes_read.sum", "dram__bytes_write.sum"}),
                              namesWith({"dram__bytes_op_read.sum", "dram__bytes_op_write.sum"}), namesWith({})}) {
        CUPTI_PARAMETERS(CUpti_Profiler_Host_Initialize_Params, host, CUPTI_PROFILER_TYPE_PM_SAMPLING, chip.pChipName,
                         m_available.data());
        CALL_CUPTI(cuptiProfilerHostInitialize, &host);
        m_host.reset(host.pHostObject);
        m_names = names;
        // Names that are added in separate calls get a pass each, and sampling allows only one.
        CUPTI_PARAMETERS(CUpti_Profiler_Host_ConfigAddMetrics_Params, request, m_host.get(), m_names.data(),
                         m_names.size());
        if (CUPTI_FUNCTION(cuptiProfilerHostConfigAddMetrics)(&request) == CUPTI_SUCCESS)
            return;
    }
    throw std::runtime_error(std::string("CUPTI knows no counters of SM activity for the chip ") + chip.pChipName);
}

std::vector<std::uint8_t> CounterSet::configuration() const
{
    CUPTI_PARAMETERS(CUpti_Profiler_Host_GetConfigImageSize_Params, size, m_host.get());
    CALL_CUPTI(cuptiProfilerHostGetConfigImageSize, &size);
    std::vector<std::uint8_t> image(size.configImageSize);
    CUPTI_PARAMETERS(CUpti_Profiler_Host_GetConfigImage_Params, request, m_host.get(), image.size(), image.data());
    CALL_CUPTI(cuptiProfilerHostGetConfigImage, &request);
    return image;
}

Figures CounterSet::figuresOf(std::span<const std::uint8_t> samples, std::size_t index)
{
    Figures figures;
    figures.fill(NAN);
    CUPTI_PARAMETERS(CUpti_Profiler_Host_EvaluateToGpuValues_Params, request, m_host.get(), samples.data(),
                     samples.size(), index, m_names.data(), m_names.size(), figures.data());
    CALL_CUPTI(cuptiProfilerHostEvaluateToGpuValues, &request);
    return figures;
}

void CounterSet::HostCloser::operator()(CUpti_Profiler_Host_Object* host) const
{
    CUPTI_PARAMETERS(CUpti_Profiler_Host_Deinitialize_Params, request, host);
    CUPTI_FUNCTION(cuptiProfilerHostDeinitialize)(&request);
}

} // namespace queuescope::cupti
