// Stands in for NVIDIA's management library. It measures nothing. TEST_NVML lists its traits, with commas between:
//
//   no-driver, ampere, three-cards, mig (two instances)
//   no-gpm, gpm-query-fails, gpm-metrics-fail, gpm-answers-fail (each metric has an error of its own)
//   no-samples, empty-samples, no-rates
//
// In TEST_NVML_FOLDER, each poll appends its card's digit to "polls". GPM fails once "gpm-fails" is there, and
// "user-of-N" names a process on card N. A card's figures are higher by its number.
#include "collector/agent/metrics/nvml_api.h"
#include "tests/doubles/nvidia_traits.h"

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <span>
#include <string>

using namespace queuescope::agent::nvml;
using namespace queuescope::doubles;

struct queuescope::agent::nvml::OpaqueGpmSample {
    std::uint64_t snapshot;
    unsigned card;
};

namespace {

/// A handle is its number: the card's index, plus 16 for the first MIG instance and 32 for the second.
constexpr unsigned perInstance = 16;

unsigned numberOf(Device device)
{
    return static_cast<unsigned>(reinterpret_cast<std::uintptr_t>(device));
}

Device handleOf(std::uintptr_t number)
{
    return reinterpret_cast<Device>(number);
}

void notePoll(Device device)
{
    std::ofstream(pathOf("polls"), std::ios::app) << numberOf(device) % perInstance;
}

constexpr std::uint64_t periodUs = 100'000;

/// Returns the current period. The card's snapshots and the driver's samples both come when it changes.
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

const char* nvmlErrorString(Status status)
{
    if (status == Status::DriverNotLoaded)
        return "Driver Not Loaded";
    return status == Status::NoPermission ? "No Permission" : "Not Supported";
}

Status nvmlInit_v2()
{
    return is("no-driver") ? Status::DriverNotLoaded : Status::Success;
}

Status nvmlDeviceGetCount_v2(unsigned* count)
{
    return answer(count, is("three-cards") ? 3U : 1U);
}

Status nvmlDeviceGetHandleByIndex_v2(unsigned index, Device* device)
{
    return answer(device, handleOf(index));
}

Status nvmlDeviceGetName(Device, char* name, unsigned)
{
    return answerText(name, "Test Double Card");
}

Status nvmlDeviceGetUUID(Device device, char* uuid, unsigned capacity)
{
    std::snprintf(uuid, capacity, "%s-ab000000-0000-0000-0000-0000000000%02x",
                  numberOf(device) < perInstance ? "GPU" : "MIG", numberOf(device));
    return Status::Success;
}

Status nvmlDeviceGetPciInfo_v3(Device device, PciInfo* pci)
{
    return answer(pci, {.bus = numberOf(device) % perInstance + 1});
}

Status nvmlDeviceGetArchitecture(Device, unsigned* architecture)
{
    return answer(architecture, is("ampere") ? 7U : 9U);
}

Status nvmlDeviceGetMigMode(Device, unsigned* current, unsigned* pending)
{
    *pending = 1;
    return answer(current, is("mig") ? 1U : 0U);
}

Status nvmlDeviceGetMaxMigDeviceCount(Device, unsigned* count)
{
    return answer(count, 7U);
}

Status nvmlDeviceGetMigDeviceHandleByIndex(Device card, unsigned index, Device* instance)
{
    return index < 2 ? answer(instance, handleOf(numberOf(card) + perInstance * (index + 1))) : Status::NotFound;
}

Status nvmlDeviceGetComputeRunningProcesses_v2(Device device, unsigned* count, ProcessInfo* users)
{
    users[0] = {.pid = 1}; // Every card has another program's work.
    const bool isUsed = !(std::ifstream(pathOf("user-of-" + std::to_string(numberOf(device)))) >> users[1].pid).fail();
    return answer(count, isUsed ? 2U : 1U);
}

Status nvmlDeviceGetClockInfo(Device device, int, unsigned* megahertz)
{
    notePoll(device);
    return answer(megahertz, 1500U);
}

Status nvmlDeviceGetUtilizationRates(Device device, Utilization* rates)
{
    notePoll(device);
    return is("no-rates") || is("mig") ? Status::NotSupported : answer(rates, {33, 11});
}

Status nvmlDeviceGetPowerUsage(Device device, unsigned* milliwatts)
{
    notePoll(device);
    return answer(milliwatts, 77'000U);
}

Status nvmlDeviceGetSamples(Device device, SampleKind kind, std::uint64_t lastSeen, int*, unsigned* count,
                            Sample* samples)
{
    notePoll(device);
    if (is("no-samples") || (is("mig") && kind != SampleKind::Power))
        return Status::NotSupported;
    if (is("empty-samples"))
        return Status::NotFound;
    constexpr unsigned kept = 100;
    if (!samples)
        return answer(count, kept);
    const std::uint64_t last = currentPeriod();
    *count = 0;
    for (std::uint64_t number = std::max(lastSeen / periodUs, last - kept) + 1; number <= last; ++number)
        samples[(*count)++] = {number * periodUs, kind == SampleKind::Power ? 123'456U : 42U + numberOf(device)};
    return *count == 0 ? Status::NotFound : Status::Success;
}

Status nvmlGpmQueryDeviceSupport(Device, GpmSupport* support)
{
    if (is("gpm-query-fails"))
        return Status::NoPermission;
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

Status nvmlGpmSampleGet(Device device, GpmSample sample)
{
    notePoll(device);
    return answer(sample, {currentPeriod(), numberOf(device)});
}

/// As the real one does, it answers two samples of one snapshot with 0 and NaN, and calls that a success.
Status nvmlGpmMetricsGet(GpmRequest* request)
{
    if (is("gpm-metrics-fail") || std::ifstream(pathOf("gpm-fails")))
        return Status::NotSupported;
    const double value = request->later->snapshot == request->earlier->snapshot ? 0 : 60 + request->later->card;
    const Status status = is("gpm-answers-fail") ? Status::NotSupported : Status::Success;
    for (GpmMetric& metric : std::span(request->metrics).first(request->count))
        metric = {metric.id, status, metric.id == GpmId::Fp64 ? NAN : value};
    return Status::Success;
}
}
