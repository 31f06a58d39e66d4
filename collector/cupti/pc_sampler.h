// Samples the program counters of a context's kernels, with the reason why each warp was not running.
#pragma once

#include "collector/cupti/libraries.h"

#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace queuescope::cupti {

/// Only modules that are loaded after it is made can be sampled.
class PcSampler {
public:
    /// The kernel's time sets how often it is sampled.
    PcSampler(CUcontext context, std::uint64_t kernelNs);
    PcSampler(const PcSampler&) = delete;
    PcSampler& operator=(const PcSampler&) = delete;
    ~PcSampler();

    void start();
    void stop();
    [[nodiscard]] std::uint64_t sampleCount() const { return m_sampleCount; }
    /// Returns the module that has the function, or nothing.
    [[nodiscard]] std::string_view cubinWith(const std::string& function) const;
    /// Prints each sampled function with its samples. Those of the kernel's own module come with their instructions.
    void print(std::ostream& answer, std::string_view kernelCubin) const;

private:
    /// Holds room for CUPTI to put instructions and their counts in.
    struct Batch {
        explicit Batch(std::size_t reasonCount);

        std::vector<CUpti_PCSamplingStallReason> counts;
        std::vector<CUpti_PCSamplingPCData> instructions;
        CUpti_PCSamplingData data{};
    };
    struct Function {
        std::uint64_t module;
        std::string name;

        auto operator<=>(const Function&) const = default;
    };
    using CountsByReason = std::map<std::uint32_t, std::uint64_t>;

    static void onResource(void* sampler, CUpti_CallbackDomain, CUpti_CallbackId, const void* data);
    void findReasons();
    void configure(std::uint64_t kernelNs);

    CUcontext m_context;
    std::map<std::uint64_t, std::string> m_cubins; ///< The key is the checksum by which samples name their module.
    std::map<std::uint32_t, std::string> m_reasons;
    Batch m_configured{0};
    Batch m_read{0};
    std::map<Function, std::map<std::uint64_t, CountsByReason>> m_samples; ///< The inner key is the offset.
    std::uint64_t m_sampleCount = 0;
};

} // namespace queuescope::cupti
