// Knows which counters a chip has for the figures that we want, and works the figures out from a sample.
#pragma once

#include "collector/cupti/libraries.h"

#include <array>
#include <cupti_profiler_host.h>
#include <memory>
#include <span>
#include <vector>

/// Makes the parameters of a CUPTI call. They begin with their own size and a reserved pointer.
#define CUPTI_PARAMETERS(type, name, ...)                                                                              \
    type name                                                                                                          \
    {                                                                                                                  \
        type##_STRUCT_SIZE, nullptr, __VA_ARGS__                                                                       \
    }

namespace queuescope::cupti {

/// These are the percentages of active SMs, of issuing schedulers and of resident warps, and then the bytes read from
/// the card's memory and written to it. A figure that the chip lacks is NaN.
using Figures = std::array<double, 5>;

class CounterSet {
public:
    explicit CounterSet(std::size_t device);

    [[nodiscard]] std::span<const char*> names() { return m_names; }
    /// Returns the image that tells the card to count these.
    [[nodiscard]] std::vector<std::uint8_t> configuration() const;
    [[nodiscard]] Figures figuresOf(std::span<const std::uint8_t> samples, std::size_t index);

private:
    struct HostCloser {
        void operator()(CUpti_Profiler_Host_Object* host) const;
    };

    std::vector<std::uint8_t> m_available; ///< CUPTI may read this for as long as the host object lives.
    std::unique_ptr<CUpti_Profiler_Host_Object, HostCloser> m_host;
    std::vector<const char*> m_names;
};

} // namespace queuescope::cupti
