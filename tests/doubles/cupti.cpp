// Stands in for CUPTI's PM sampling, and for the few functions of CUDA's driver that go with it. It measures nothing.
// It shows the same cards as the stand-in in nvml.cpp. These words in the variable TEST_NVML change what it does:
//
//   three-cards, volta, turing, other-names (for the memory's traffic), root-only, busy, no-decoding
//
// In TEST_NVML_FOLDER, "sampled-N" holds the sampler's process id while card N is sampled, and "started" gets N at each
// start. While "overflow" is there, the card's buffer overflows.
//
// SMs are active for 80% in every other tenth of a second on CLOCK_REALTIME, and for 40% in the rest. They issue for
// 30%, and hold 50% of their warps plus the card's number. 2 GB/s are read, and 1 GB/s is written.
#include "tests/doubles/nvidia_traits.h"

#include <chrono>
#include <cstring>
#include <cupti_pmsampling.h>
#include <cupti_profiler_host.h>
#include <cupti_profiler_target.h>
#include <cupti_target.h>
#include <filesystem>
#include <fstream>
#include <span>
#include <unistd.h>

using namespace queuescope::doubles;

struct CUpti_Profiler_Host_Object {
    std::uint8_t passes = 0;
};

struct CUpti_PmSampling_Object {
    std::size_t card = 0;
    const std::uint8_t* configuration = nullptr;
    std::uint64_t intervalNs = 0;
    std::uint64_t decodedUntilNs = 0;
    std::uint64_t stoppedNs = UINT64_MAX;
    bool hasOverflowed = false;
};

namespace {

constexpr std::uint8_t onePass = 1;
constexpr int kilohertz = 1'500'000;

/// An image is this, followed by a byte for each sample that it has room for.
struct Image {
    std::size_t card;
    std::uint64_t startNs;
    std::uint64_t intervalNs;
    std::size_t count;
};

const Image& imageAt(const std::uint8_t* bytes)
{
    return *reinterpret_cast<const Image*>(bytes);
}

std::uint64_t nowNs()
{
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

std::string markOf(const CUpti_PmSampling_Object& session)
{
    return pathOf("sampled-" + std::to_string(session.card));
}

int capability()
{
    if (is("volta"))
        return 70;
    return is("turing") ? 75 : 90;
}

double valueOf(std::string_view name, const Image& image, std::size_t index)
{
    const std::uint64_t middleNs = image.startNs + index * image.intervalNs + image.intervalNs / 2;
    if (name.starts_with("sm__cycles_active"))
        return middleNs / 100'000'000 % 2 == 0 ? 80 : 40;
    if (name.starts_with("sm__issue_active"))
        return 30;
    if (name.starts_with("sm__warps_active"))
        return 50 + static_cast<double>(image.card);
    return static_cast<double>(image.intervalNs) * (name.ends_with("read.sum") ? 2 : 1);
}

} // namespace

CUresult cuInit(unsigned)
{
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int* count)
{
    *count = is("three-cards") ? 3 : 1;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice* device, int ordinal)
{
    *device = ordinal;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetUuid(CUuuid* uuid, CUdevice device)
{
    *uuid = {{'\xAB'}};
    uuid->bytes[15] = static_cast<char>(device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice)
{
    if (attribute == CU_DEVICE_ATTRIBUTE_CLOCK_RATE)
        *value = kilohertz;
    else
        *value = attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? capability() / 10 : capability() % 10;
    return CUDA_SUCCESS;
}

CUptiResult cuptiGetResultString(CUptiResult, const char** text)
{
    *text = "an error of the test double";
    return CUPTI_SUCCESS;
}

CUptiResult cuptiProfilerInitialize(CUpti_Profiler_Initialize_Params*)
{
    return CUPTI_SUCCESS;
}

CUptiResult cuptiDeviceGetChipName(CUpti_Device_GetChipName_Params* call)
{
    call->pChipName = "Test Double Chip";
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingGetCounterAvailability(CUpti_PmSampling_GetCounterAvailability_Params* call)
{
    call->counterAvailabilityImageSize = 1;
    return is("root-only") ? CUPTI_ERROR_INSUFFICIENT_PRIVILEGES : CUPTI_SUCCESS;
}

CUptiResult cuptiProfilerHostInitialize(CUpti_Profiler_Host_Initialize_Params* call)
{
    call->pHostObject = new CUpti_Profiler_Host_Object;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiProfilerHostDeinitialize(CUpti_Profiler_Host_Deinitialize_Params* call)
{
    delete call->pHostObject;
    return CUPTI_SUCCESS;
}

/// As with the real one, each call takes a pass of its own.
CUptiResult cuptiProfilerHostConfigAddMetrics(CUpti_Profiler_Host_ConfigAddMetrics_Params* call)
{
    for (const std::string_view name : std::span(call->ppMetricNames, call->numMetrics)) {
        if (name.starts_with("dram__") && name.starts_with("dram__bytes_op_") != is("other-names"))
            return CUPTI_ERROR_INVALID_PARAMETER;
    }
    ++call->pHostObject->passes;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiProfilerHostGetConfigImageSize(CUpti_Profiler_Host_GetConfigImageSize_Params* call)
{
    call->configImageSize = sizeof(std::uint64_t);
    return CUPTI_SUCCESS;
}

CUptiResult cuptiProfilerHostGetConfigImage(CUpti_Profiler_Host_GetConfigImage_Params* call)
{
    std::memset(call->pConfigImage, call->pHostObject->passes, call->configImageSize);
    return CUPTI_SUCCESS;
}

CUptiResult cuptiProfilerHostEvaluateToGpuValues(CUpti_Profiler_Host_EvaluateToGpuValues_Params* call)
{
    for (std::size_t name = 0; name < call->numMetrics; ++name)
        call->pMetricValues[name] =
            valueOf(call->ppMetricNames[name], imageAt(call->pCounterDataImage), call->rangeIndex);
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingEnable(CUpti_PmSampling_Enable_Params* call)
{
    if (is("busy"))
        return CUPTI_ERROR_HARDWARE_BUSY;
    call->pPmSamplingObject = new CUpti_PmSampling_Object{call->deviceIndex};
    std::ofstream(markOf(*call->pPmSamplingObject)) << getpid();
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingDisable(CUpti_PmSampling_Disable_Params* call)
{
    std::remove(markOf(*call->pPmSamplingObject).c_str());
    delete call->pPmSamplingObject;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingSetConfig(CUpti_PmSampling_SetConfig_Params* call)
{
    const bool isInCycles = call->triggerMode == CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_SYSCLK_INTERVAL;
    if (*call->pConfig != onePass || (is("turing") && !isInCycles))
        return CUPTI_ERROR_NOT_SUPPORTED;
    call->pPmSamplingObject->configuration = call->pConfig;
    call->pPmSamplingObject->intervalNs =
        isInCycles ? call->samplingInterval * 1'000'000 / kilohertz : call->samplingInterval;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingGetCounterDataSize(CUpti_PmSampling_GetCounterDataSize_Params* call)
{
    call->counterDataSize = sizeof(Image) + call->maxSamples;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingCounterDataImageInitialize(CUpti_PmSampling_CounterDataImage_Initialize_Params* call)
{
    new (call->pCounterData) Image{};
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingStart(CUpti_PmSampling_Start_Params* call)
{
    call->pPmSamplingObject->decodedUntilNs = nowNs();
    std::ofstream(pathOf("started"), std::ios::app) << call->pPmSamplingObject->card;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingStop(CUpti_PmSampling_Stop_Params* call)
{
    call->pPmSamplingObject->stoppedNs = nowNs();
    return CUPTI_SUCCESS;
}

/// As the real one does, it reads the configuration again, and never recovers from an overflow.
CUptiResult cuptiPmSamplingDecodeData(CUpti_PmSampling_DecodeData_Params* call)
{
    CUpti_PmSampling_Object& session = *call->pPmSamplingObject;
    if (is("no-decoding") || session.configuration[0] != onePass || session.configuration[7] != onePass)
        return CUPTI_ERROR_UNKNOWN;
    session.hasOverflowed |= std::filesystem::exists(pathOf("overflow"));
    call->overflow = session.hasOverflowed;
    if (session.hasOverflowed)
        return CUPTI_ERROR_OUT_OF_MEMORY;
    const std::size_t due = (std::min(nowNs(), session.stoppedNs) - session.decodedUntilNs) / session.intervalNs;
    const std::size_t count = std::min(due, call->counterDataImageSize - sizeof(Image));
    new (call->pCounterDataImage) Image{session.card, session.decodedUntilNs, session.intervalNs, count};
    session.decodedUntilNs += due * session.intervalNs;
    call->decodeStopReason = count < due ? CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNTER_DATA_FULL
                                         : CUPTI_PM_SAMPLING_DECODE_STOP_REASON_END_OF_RECORDS;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingGetCounterDataInfo(CUpti_PmSampling_GetCounterDataInfo_Params* call)
{
    call->numCompletedSamples = imageAt(call->pCounterDataImage).count;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiPmSamplingCounterDataGetSampleInfo(CUpti_PmSampling_CounterData_GetSampleInfo_Params* call)
{
    const Image& image = imageAt(call->pCounterDataImage);
    call->startTimestamp = image.startNs + call->sampleIndex * image.intervalNs;
    call->endTimestamp = call->startTimestamp + image.intervalNs;
    return CUPTI_SUCCESS;
}
