#include "collector/cupti/pm_sampling/card_sampler.h"

#include <stdexcept>
#include <utility>

namespace queuescope::cupti {

namespace {

/// The samples of this much time can wait to be read. Each read takes longer if there is room for more.
constexpr std::chrono::seconds longestBacklog{1};
/// A busy H100 fills 32 MiB in under 1.5 s.
constexpr std::size_t bufferBytes = 128 << 20;
constexpr int mostFailuresInARow = 3;
constexpr int turing = 75;
constexpr int firstWithTimeTrigger = 86;

int attributeOf(int ordinal, CUdevice_attribute attribute)
{
    CUdevice device = 0;
    CALL_CUDA(cuDeviceGet, &device, ordinal);
    int value = 0;
    CALL_CUDA(cuDeviceGetAttribute, &value, attribute, device);
    return value;
}

/// Returns the compute capability as one number, such as 86.
int capabilityOf(int device)
{
    return 10 * attributeOf(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
           attributeOf(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
}

CounterSet countersOf(int device)
{
    if (capabilityOf(device) < turing)
        throw std::runtime_error("the chip is too old, as PM sampling came with Turing");
    return CounterSet(static_cast<std::size_t>(device));
}

} // namespace

CardSampler::CardSampler(int device, std::chrono::nanoseconds interval)
    : m_device(device), m_interval(interval), m_counters(countersOf(device)),
      m_configuration(m_counters.configuration())
{
    start();
}

void CardSampler::start()
{
    m_session.reset();
    CUPTI_PARAMETERS(CUpti_PmSampling_Enable_Params, enable, static_cast<std::size_t>(m_device));
    CALL_CUPTI(cuptiPmSamplingEnable, &enable);
    m_session.reset(enable.pPmSamplingObject);

    const auto mostSamples = static_cast<std::uint32_t>(longestBacklog / m_interval);
    CUPTI_PARAMETERS(CUpti_PmSampling_SetConfig_Params, settings, m_session.get(), m_configuration.size(),
                     m_configuration.data(), bufferBytes, static_cast<std::uint64_t>(m_interval.count()),
                     CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_TIME_INTERVAL);
    if (capabilityOf(m_device) < firstWithTimeTrigger) {
        // These chips count the cycles of a clock that runs about as fast as the SMs'. The times are still exact.
        settings.triggerMode = CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_SYSCLK_INTERVAL;
        settings.samplingInterval =
            settings.samplingInterval * attributeOf(m_device, CU_DEVICE_ATTRIBUTE_CLOCK_RATE) / 1'000'000;
    }
    CALL_CUPTI(cuptiPmSamplingSetConfig, &settings);

    CUPTI_PARAMETERS(CUpti_PmSampling_GetCounterDataSize_Params, size, m_session.get(), m_counters.names().data(),
                     m_counters.names().size(), mostSamples);
    CALL_CUPTI(cuptiPmSamplingGetCounterDataSize, &size);
    m_image.resize(size.counterDataSize);
    clearImage();

    CUPTI_PARAMETERS(CUpti_PmSampling_Start_Params, request, m_session.get());
    CALL_CUPTI(cuptiPmSamplingStart, &request);
    m_isRunning = m_isAtFirstSample = true;
}

void CardSampler::stop()
{
    CUPTI_PARAMETERS(CUpti_PmSampling_Stop_Params, request, m_session.get());
    CALL_CUPTI(cuptiPmSamplingStop, &request);
    m_isRunning = false;
}

std::vector<CounterSample> CardSampler::take()
{
    CUPTI_PARAMETERS(CUpti_PmSampling_DecodeData_Params, decoding, m_session.get(), m_image.data(), m_image.size());
    const CUptiResult result = CUPTI_FUNCTION(cuptiPmSamplingDecodeData)(&decoding);
    const bool hasOverflowed = result == CUPTI_ERROR_OUT_OF_MEMORY || decoding.overflow != 0;
    m_failuresInARow = result == CUPTI_SUCCESS || hasOverflowed ? 0 : m_failuresInARow + 1;
    if (m_failuresInARow == mostFailuresInARow)
        check(result, "cuptiPmSamplingDecodeData");
    const bool isDecoded = result == CUPTI_SUCCESS && !hasOverflowed;
    std::vector<CounterSample> samples;
    if (isDecoded) {
        samples = readImage();
        clearImage();
    }
    // A session gives no sound samples any more once the card's buffer or the image has been full.
    const bool wasFull = decoding.decodeStopReason == CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNTER_DATA_FULL;
    if ((!isDecoded || wasFull) && m_isRunning) {
        stop();
        start();
    }
    return samples;
}

std::vector<CounterSample> CardSampler::readImage()
{
    CUPTI_PARAMETERS(CUpti_PmSampling_GetCounterDataInfo_Params, contents, m_image.data(), m_image.size());
    CALL_CUPTI(cuptiPmSamplingGetCounterDataInfo, &contents);
    std::vector<CounterSample> samples;
    for (std::size_t index = 0; index < contents.numCompletedSamples; ++index) {
        // The first sample reaches back to before the start.
        if (std::exchange(m_isAtFirstSample, false))
            continue;
        CUPTI_PARAMETERS(CUpti_PmSampling_CounterData_GetSampleInfo_Params, times, m_session.get(), m_image.data(),
                         m_image.size(), index);
        CALL_CUPTI(cuptiPmSamplingCounterDataGetSampleInfo, &times);
        if (times.startTimestamp < times.endTimestamp)
            samples.push_back({times.startTimestamp, times.endTimestamp, m_counters.figuresOf(m_image, index)});
    }
    return samples;
}

void CardSampler::clearImage()
{
    CUPTI_PARAMETERS(CUpti_PmSampling_CounterDataImage_Initialize_Params, request, m_session.get(), m_image.size(),
                     m_image.data());
    CALL_CUPTI(cuptiPmSamplingCounterDataImageInitialize, &request);
}

void CardSampler::SessionCloser::operator()(CUpti_PmSampling_Object* session) const
{
    CUPTI_PARAMETERS(CUpti_PmSampling_Disable_Params, request, session);
    CUPTI_FUNCTION(cuptiPmSamplingDisable)(&request);
}

} // namespace queuescope::cupti
