// Stands in for NVIDIA's management library, with one card. It measures nothing.
// TEST_NVML is "no-gpm" for an older card, or "no-driver".
#include "collector/agent/metrics/nvml_api.h"
#include "collector/wire/ticks.h"

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <span>

using namespace queuescope::agent::nvml;

struct queuescope::agent::nvml::OpaqueGpmSample {
    std::uint64_t takenNs;
};

namespace {

bool is(const char* kind)
{
    const char* setting = std::getenv("TEST_NVML");
    return setting && std::strcmp(setting, kind) == 0;
}

template <typename T>
Status answer(T* place, const T& value)
{
    *place = value;
    return Status::Success;
}

Status answerText(char* place, const char* text)
{
    std::strcpy(place, text);
    return Status::Success;
}

} // namespace

extern "C" {

const char* nvmlErrorString(Status)
{
    return "Driver Not Loaded";
}

Status nvmlInit_v2()
{
    return is("no-driver") ? Status::DriverNotLoaded : Status::Success;
}

Status nvmlDeviceGetCount_v2(unsigned* count)
{
    return answer(count, 1U);
}

Status nvmlDeviceGetHandleByIndex_v2(unsigned, Device* device)
{
    return answer(device, Device());
}

Status nvmlDeviceGetName(Device, char* name, unsigned)
{
    return answerText(name, "Test Double Card");
}

Status nvmlDeviceGetUUID(Device, char* uuid, unsigned)
{
    return answerText(uuid, "GPU-01234567-89ab-cdef-0123-456789abcdef");
}

Status nvmlDeviceGetClockInfo(Device, int, unsigned* megahertz)
{
    return answer(megahertz, 1500U);
}

Status nvmlDeviceGetSamples(Device, SampleKind kind, std::uint64_t lastSeen, int*, unsigned* count, Sample* samples)
{
    constexpr std::uint64_t periodUs = 20'000;
    constexpr unsigned kept = 100;
    if (!samples)
        return answer(count, kept);
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    const std::uint64_t last = (now.tv_sec * 1'000'000 + now.tv_nsec / 1000) / periodUs;
    *count = 0;
    for (std::uint64_t number = std::max(lastSeen / periodUs, last - kept) + 1; number <= last; ++number)
        samples[(*count)++] = {number * periodUs, kind == SampleKind::Power ? 123'456U : 42U};
    return *count == 0 ? Status::NotFound : Status::Success;
}

Status nvmlGpmQueryDeviceSupport(Device, GpmSupport* support)
{
    return answer(&support->isSupported, is("no-gpm") ? 0U : 1U);
}

Status nvmlGpmSampleAlloc(GpmSample* sample)
{
    return answer(sample, new OpaqueGpmSample);
}

Status nvmlGpmSampleFree(GpmSample sample)
{
    delete sample;
    return Status::Success;
}

Status nvmlGpmSampleGet(Device, GpmSample sample)
{
    return answer(sample, {queuescope::wire::hostNanoseconds()});
}

/// As the real one does, it calls a 0 for too short a window a success, and so a NaN.
Status nvmlGpmMetricsGet(GpmRequest* request)
{
    const bool isTooShort = request->later->takenNs - request->earlier->takenNs < 100'000'000;
    for (GpmMetric& metric : std::span(request->metrics).first(request->count))
        metric = {metric.id, Status::Success, isTooShort ? 0 : metric.id == GpmId::Fp64 ? NAN : 60};
    return Status::Success;
}
}
