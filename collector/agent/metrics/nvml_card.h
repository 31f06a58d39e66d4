// Declares what the sources that read NVIDIA's cards share.
#pragma once

#include "collector/agent/metrics/metric_source.h"
#include "collector/agent/metrics/nvml_api.h"

#include <atomic>
#include <chrono>
#include <dlfcn.h>

namespace queuescope::agent::nvml {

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

/// The sources of one card share this state between their threads.
struct CardState {
    std::atomic<bool> isWanted{true}; ///< This is false while the program is known to use only other cards.
    std::atomic<bool> isKnownToBeUsed{false};
    std::atomic<bool> hasGpmUtilisation{false};
    std::atomic<std::uint64_t> gpmUntilNs{0}; ///< This is the end of the last utilisation that GPM gave.
};

/// A whole card, or one of its MIG instances.
struct Card {
    Library library;
    Device device;
    wire::ChannelInfo info;
    std::shared_ptr<CardState> state = std::make_shared<CardState>();
    std::vector<std::uint32_t> channels;
    std::vector<Device> instances; ///< These are its MIG instances. Only root may list the processes of their card.
    std::optional<std::uint32_t> pmChannel; ///< This is that one of its channels which PM sampling reports on.
};

constexpr const char* wholeCardNote = "The whole card, with other programs' work.";

/// Returns what must be added to a time on CLOCK_REALTIME, which NVIDIA's samples use, to get the host's time.
inline std::uint64_t realTimeToHostNs()
{
    // The thread may be preempted between two reads, so the clocks are read until two reads lie close together.
    constexpr std::uint64_t greatestErrorNs = 20'000;
    for (int triesLeft = 5;; --triesLeft) {
        const std::uint64_t hostNs = os::hostNanoseconds();
        const std::chrono::nanoseconds realTime = std::chrono::system_clock::now().time_since_epoch();
        if (os::hostNanoseconds() - hostNs < greatestErrorNs || triesLeft == 0)
            return hostNs - static_cast<std::uint64_t>(realTime.count());
    }
}

/// Adds the source of utilisation, clock and power, which reports on the card's first channel.
void openUtilisationSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink, const Card& card);
/// Adds a channel to the card, which has a problem if the counters cannot be read.
void openGpmSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink, Card& card);
void addPmChannel(MetricSink& sink, Card& card);
/// Adds the source for all cards that have a channel for PM sampling. It returns once that source is ready.
void openPmSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink,
                  const std::vector<Card>& cards);
void openCardChooser(MetricSources& sources, MetricSink& sink, std::vector<Card> cards, const TargetView& target);

} // namespace queuescope::agent::nvml
