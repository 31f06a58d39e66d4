// What the two sources that read an NVIDIA card share.
#pragma once

#include "collector/agent/metrics/metric_source.h"
#include "collector/agent/metrics/nvml_api.h"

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

struct Card {
    Library library;
    Device device;
    MetricSink& sink;
    std::uint32_t channel;
};

/// Adds a channel like the card's own. False, with its problem set, if the counters cannot be read.
bool openGpmSource(MetricSources& sources, Card card, wire::ChannelInfo channel, const MetricOptions& options);

} // namespace queuescope::agent::nvml
