// NVIDIA's cards, through NVML: finds them and their MIG instances, and opens the sources that each can have.
#include "collector/agent/metrics/metric_source.h"
#include "collector/agent/metrics/nvml_card.h"
#include "collector/format/hex.h"

#include <dlfcn.h>

namespace queuescope::agent {

using namespace wire;
using namespace nvml;

namespace {

constexpr const char* nvmlSourceName = "NVML";

ChannelInfo describe(const Library& library, Device device)
{
    ChannelInfo channel{nvmlSourceName, Vendor::Nvidia};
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

/// Returns a sentence on why the card has no GPM counters, or nothing if it has them.
std::string whyNoGpm(const Library& library, Device device)
{
    GpmSupport support;
    const Status status = library.nvmlGpmQueryDeviceSupport(device, &support);
    if (status == Status::Success && support.isSupported != 0)
        return {};
    unsigned architecture = 0;
    if (library.nvmlDeviceGetArchitecture(device, &architecture) == Status::Success &&
        architecture < hopperArchitecture)
        return "NVML has no SM activity, as that needs GPM, which came with Hopper.";
    if (status == Status::Success || status == Status::NotSupported)
        return "NVML has no SM activity, as the driver offers no GPM for this card.";
    if (status == Status::FunctionNotFound)
        return "NVML has no SM activity, as the driver is too old to have GPM.";
    return library.explain("NVML has no SM activity, as asking for GPM failed", status);
}

bool isSplitByMig(const Library& library, Device device)
{
    unsigned current = 0;
    unsigned pending = 0;
    return library.nvmlDeviceGetMigMode(device, &current, &pending) == Status::Success && current == migEnabled;
}

std::vector<Device> migInstancesOf(const Library& library, Device device)
{
    unsigned slots = 0;
    library.nvmlDeviceGetMaxMigDeviceCount(device, &slots);
    std::vector<Device> instances;
    for (unsigned slot = 0; slot < slots; ++slot) {
        Device instance = nullptr;
        if (library.nvmlDeviceGetMigDeviceHandleByIndex(device, slot, &instance) == Status::Success)
            instances.push_back(instance);
    }
    return instances;
}

/// Returns the card, followed by those of its MIG instances that have counters.
std::vector<Card> openCard(MetricSources& sources, const MetricOptions& options, MetricSink& sink,
                           const Library& library, Device device)
{
    Card card{library, device, describe(library, device)};
    card.info.note = wholeCardNote;
    const bool wantsCounters = options.preset != Preset::None;
    const std::string obstacle = whyNoGpm(library, device);
    if (wantsCounters && !obstacle.empty())
        card.info.note += ' ' + obstacle;
    const bool isSplit = isSplitByMig(library, device);
    if (isSplit) {
        card.instances = migInstancesOf(library, device);
        card.info.problem =
            "MIG splits this card, and NVML then gives no utilisation for it, only its clock and power. " +
            (obstacle.empty() ? "With gpu-counters-mode, GPM measures each instance." : obstacle);
    }
    card.channels.push_back(sink.addChannel(card.info));
    if (wantsCounters && !isSplit)
        addPmChannel(sink, card);
    const bool usesGpm = wantsCounters && obstacle.empty();
    if (usesGpm && !isSplit)
        openGpmSource(sources, options, sink, card);
    openUtilisationSource(sources, options, sink, card);

    std::vector<Card> cards{card};
    if (!usesGpm)
        return cards;
    for (Device handle : card.instances) {
        Card instance{library, handle, describe(library, handle)};
        instance.info.pciAddress.clear(); // All instances have the card's, so only the UUID tells whose work it is.
        instance.info.note = "One MIG instance, with other programs' work on it.";
        openGpmSource(sources, options, sink, instance);
        cards.push_back(instance);
    }
    return cards;
}

} // namespace

void openNvmlSources(MetricSources& sources, const MetricOptions& options, MetricSink& sink, const TargetView& target)
{
    const auto fail = [&](const std::string& problem) {
        sink.addChannel({.source = nvmlSourceName, .vendor = Vendor::Nvidia, .problem = problem});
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
    std::vector<Card> cards;
    for (unsigned index = 0; index < count; ++index) {
        Device device = nullptr;
        status = library.nvmlDeviceGetHandleByIndex_v2(index, &device);
        if (status == Status::Success)
            std::ranges::move(openCard(sources, options, sink, library, device), std::back_inserter(cards));
        else
            fail(library.explain("NVML cannot open card " + std::to_string(index), status));
    }
    openPmSource(sources, options, sink, cards);
    if (!cards.empty())
        openCardChooser(sources, sink, std::move(cards), target);
    if (count == 0)
        fail(status == Status::Success ? "NVML finds no card." : library.explain("NVML did not start", status));
}

} // namespace queuescope::agent
