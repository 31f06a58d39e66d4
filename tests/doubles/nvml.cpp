// Stands in for NVIDIA's management library, with one card. It measures nothing.
// TEST_NVML is "no-gpm" for an older card, or "no-driver".
#include "collector/agent/metrics/nvml_api.h"

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <span>

using namespace queuescope::agent::nvml;

struct queuescope::agent::nvml::OpaqueGpmSample {
    std::uint64_t snapshot;
};

namespace {

bool is(const char* kind)
{
    const char* setting = std::getenv("TEST_NVML");
    return setting && std::strcmp(setting, kind) == 0;
}

constexpr std::uint64_t periodUs = 100'000;

/// The card's snapshots and the driver's samples both come when this changes.
std::uint64_t currentPeriod()
{
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    return (now.tv_sec * 1'000'000 + now.tv_nsec / 1000) / periodUs;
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

    constexpr unsigned kept = 100;
    if (!samples)
        return answer(count, kept);
    const std::uint64_t last = currentPeriod();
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
    return answer(sample, {currentPeriod()});
}

/// As the real one does, it answers two samples of one snapshot with 0 and NaN, and calls that a success.
Status nvmlGpmMetricsGet(GpmRequest* request)
{
    const bool isStale = request->later->snapshot == request->earlier->snapshot;
    for (GpmMetric& metric : std::span(request->metrics).first(request->count))
        metric = {metric.id, Status::Success, metric.id == GpmId::Fp64 ? NAN : isStale ? 0 : 60};
    return Status::Success;
}
}
