// NVIDIA's cards, through NVML: the driver's own samples on every card, and GPM's counters from Hopper on.
#include "collector/agent/metrics/metric_source.h"
#include "collector/agent/metrics/nvml_api.h"
#include "collector/wire/hex.h"

#include <dlfcn.h>

namespace queuescope::agent {

using namespace wire;
using namespace nvml;

namespace {

constexpr const char* sourceName = "NVML";
/// GPM refreshes every 100 ms. A shorter window gives 0 or NaN, with a code of success.
constexpr std::uint64_t shortestWindowNs = 100'000'000;
constexpr double bytesPerMebibyte = 1 << 20;

template <typename... Args>
Status missingFunction(Args...)
{
    return Status::FunctionNotFound;
}

struct Library {
#define MEMBER(name, parameters) Status(*name) parameters = missingFunction;
    QUEUESCOPE_NVML(MEMBER)
#undef MEMBER
    const char* (*errorString)(Status) = nullptr;

    explicit Library(void* handle)
    {
#define BIND(name, parameters)                                                                                         \
    if (void* address = dlsym(handle, #name))                                                                          \
        name = reinterpret_cast<decltype(name)>(address);
        QUEUESCOPE_NVML(BIND)
#undef BIND
        errorString = reinterpret_cast<decltype(errorString)>(dlsym(handle, "nvmlErrorString"));
    }

    [[nodiscard]] std::string explain(const std::string& what, Status status) const
    {
        const std::string text = what + ": " + (errorString ? errorString(status) : "no such function") + '.';
        switch (status) {
        case Status::DriverNotLoaded: return text + " 'sudo modprobe nvidia' loads it.";
        case Status::VersionMismatch: return text + " The driver has been updated: restart the machine.";
        case Status::NoPermission: return text + " Check 'ls -l /dev/nvidia*', and a container's access to them.";
        default: return text;
        }
    }
};

struct Counter {
    GpmId id;
    Metric metric;
    double scale = sharePerPercent;
    bool isExtended = false;
};

constexpr std::array counters{Counter{GpmId::SmActive, Metric::SmActive},
                              Counter{GpmId::SmOccupancy, Metric::SmOccupancy},
                              Counter{GpmId::Fp32, Metric::Fp32},
                              Counter{GpmId::Fp64, Metric::Fp64},
                              Counter{GpmId::DramBandwidth, Metric::MemoryBandwidthUse},
                              Counter{GpmId::PcieToGpu, Metric::PcieToDevice, bytesPerMebibyte},
                              Counter{GpmId::PcieFromGpu, Metric::PcieToHost, bytesPerMebibyte},
                              Counter{GpmId::Integer, Metric::IntegerPipe, sharePerPercent, true},
                              Counter{GpmId::Tensor, Metric::MatrixPipe, sharePerPercent, true}};

std::uint64_t microsecondsSince1970()
{
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
}

ChannelInfo describe(const Library& library, Device device)
{
    ChannelInfo channel{sourceName, Vendor::Nvidia};
    std::array<char, 97> text{};
    if (library.nvmlDeviceGetName(device, text.data(), text.size() - 1) == Status::Success)
        channel.deviceName = text.data();
    if (library.nvmlDeviceGetUUID(device, text.data(), text.size() - 1) == Status::Success) {
        channel.uuid = &text[std::size("GPU")];
        std::erase(channel.uuid, '-');
    }
    if (PciInfo pci{}; library.nvmlDeviceGetPciInfo_v3(device, &pci) == Status::Success)
        channel.pciAddress = pciAddress(pci.domain, pci.bus, pci.device, 0);
    return channel;
}

class NvmlSource : public MetricSource {
public:
    NvmlSource(const Library& library, Device device, const MetricOptions& options, MetricSink& sink)
        : m_library(library), m_device(device), m_options(options), m_sink(sink)
    {
        ChannelInfo channel = describe(library, device);
        GpmSupport support;
        library.nvmlGpmQueryDeviceSupport(device, &support);
        channel.note = support.isSupported != 0
                           ? "The whole card, with other programs' work. Its counters refresh every 100 ms."
                           : "The whole card, with other programs' work. It has no GPM, which came with Hopper, so "
                             "there is plain utilisation but no SM activity.";
        m_channel = sink.addChannel(channel);
        if (options.preset != Preset::None && support.isSupported != 0)
            startCounters();
        if (!m_hasCounters)
            addLog(SampleKind::GpuBusy, Metric::GpuBusy, sharePerPercent);
        if (options.preset == Preset::None)
            return;
        if (!m_hasCounters)
            addLog(SampleKind::MemoryBusy, Metric::MemoryBusy, sharePerPercent);
        addLog(SampleKind::Power, Metric::Power, 1);
    }

    NvmlSource(const NvmlSource&) = delete;
    NvmlSource& operator=(const NvmlSource&) = delete;

    ~NvmlSource() override
    {
        for (GpmSample sample : {m_request.earlier, m_request.later}) {
            if (sample)
                m_library.nvmlGpmSampleFree(sample);
        }
    }

    [[nodiscard]] std::uint64_t pauseNs() const override { return std::max(m_options.intervalNs, shortestWindowNs); }

    void read(std::uint64_t nowNs) override
    {
        if (m_hasCounters && nowNs - m_windowStartNs >= shortestWindowNs)
            readCounters();
        for (Log& log : m_logs)
            readLog(log);
        const std::uint64_t startNs = std::exchange(m_lastReadNs, nowNs);
        if (unsigned megahertz = 0; m_options.preset != Preset::None &&
                                    m_library.nvmlDeviceGetClockInfo(m_device, smClock, &megahertz) == Status::Success)
            m_sink.add(m_channel, Metric::Frequency, startNs, nowNs, megahertz * 1e6);
    }

private:
    /// The driver keeps these samples itself, each with the time at which its period ended.
    struct Log {
        SampleKind kind;
        Metric metric;
        double scale;
        std::vector<Sample> room;
        std::uint64_t lastSeen = 0;
    };

    void addLog(SampleKind kind, Metric metric, double scale)
    {
        int type = 0;
        unsigned count = 0;
        const Status status = m_library.nvmlDeviceGetSamples(m_device, kind, 0, &type, &count, nullptr);
        if (status == Status::Success || status == Status::NotFound)
            m_logs.push_back({kind, metric, scale, std::vector<Sample>(std::max(count, 256U))});
        else if (metric == Metric::GpuBusy)
            m_sink.setProblem(m_channel, m_library.explain("The card does not tell its utilisation", status));
    }

    void readLog(Log& log)
    {
        int type = 0;
        auto count = static_cast<unsigned>(log.room.size());
        if (m_library.nvmlDeviceGetSamples(m_device, log.kind, log.lastSeen, &type, &count, log.room.data()) !=
            Status::Success)
            return;
        const std::uint64_t offsetNs = hostNanoseconds() - microsecondsSince1970() * 1000;
        for (const Sample& sample : std::span(log.room).first(std::min<std::size_t>(count, log.room.size()))) {
            const std::uint64_t end = sample.microsecondsSince1970;
            if (end <= log.lastSeen)
                continue;
            if (const std::uint64_t start = std::exchange(log.lastSeen, end); start != 0)
                m_sink.add(m_channel, log.metric, start * 1000 + offsetNs, end * 1000 + offsetNs,
                           sample.value * log.scale);
        }
    }

    void startCounters()
    {
        for (const Counter& counter : counters) {
            if (!counter.isExtended || m_options.preset == Preset::ComputeExtended)
                m_request.metrics[m_request.count++].id = counter.id;
        }
        m_hasCounters = works(m_library.nvmlGpmSampleAlloc(&m_request.earlier)) &&
                        works(m_library.nvmlGpmSampleAlloc(&m_request.later)) &&
                        works(m_library.nvmlGpmSampleGet(m_device, m_request.earlier));
        m_windowStartNs = hostNanoseconds();
    }

    void readCounters()
    {
        if (!works(m_library.nvmlGpmSampleGet(m_device, m_request.later)))
            return;
        const std::uint64_t startNs = std::exchange(m_windowStartNs, hostNanoseconds());
        const bool isWhole = works(m_library.nvmlGpmMetricsGet(&m_request));
        for (std::size_t index = 0; isWhole && index < m_request.count; ++index) {
            if (const GpmMetric& answer = m_request.metrics[index]; answer.status == Status::Success)
                m_sink.add(m_channel, counters[index].metric, startNs, m_windowStartNs,
                           answer.value * counters[index].scale);
        }
        std::swap(m_request.earlier, m_request.later);
    }

    bool works(Status status)
    {
        if (status != Status::Success)
            m_sink.setProblem(m_channel, m_library.explain("The card's counters could not be read", status));
        return status == Status::Success;
    }

    Library m_library;
    Device m_device;
    MetricOptions m_options;
    MetricSink& m_sink;
    std::uint32_t m_channel = 0;
    std::vector<Log> m_logs;
    GpmRequest m_request;
    bool m_hasCounters = false;
    std::uint64_t m_windowStartNs = 0;
    std::uint64_t m_lastReadNs = hostNanoseconds();
};

} // namespace

void openNvmlSources(MetricSources& sources, const MetricOptions& options, MetricSink& sink)
{
    const auto fail = [&](const std::string& problem) {
        sink.addChannel({.source = sourceName, .vendor = Vendor::Nvidia, .problem = problem});
    };
    void* handle = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
    if (!handle) {
        return fail(std::filesystem::exists("/dev/nvidiactl")
                        ? "libnvidia-ml.so.1 is missing. On Debian: apt-get install libnvidia-ml1. In a container, add "
                          "'utility' to NVIDIA_DRIVER_CAPABILITIES."
                        : "NVIDIA's driver is not installed.");
    }
    const Library library(handle);
    unsigned count = 0;
    Status status = library.nvmlInit_v2();
    if (status == Status::Success)
        status = library.nvmlDeviceGetCount_v2(&count);
    for (unsigned index = 0; index < count; ++index) {
        Device device = nullptr;
        if ((status = library.nvmlDeviceGetHandleByIndex_v2(index, &device)) == Status::Success)
            sources.push_back(std::make_unique<NvmlSource>(library, device, options, sink));
        else
            fail(library.explain("NVML cannot open card " + std::to_string(index), status));
    }
    if (count == 0)
        fail(status == Status::Success ? "NVML finds no card." : library.explain("NVML did not start", status));
}

} // namespace queuescope::agent
