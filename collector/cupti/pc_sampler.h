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
    /// Prints a line for each instruction and reason: "samples", their count, the reason, the line and the file.
    void print(std::ostream& answer) const;

private:
    /// Holds room for CUPTI to put instructions and their counts in.
    struct Batch {
        explicit Batch(std::size_t reasonCount);

        std::vector<CUpti_PCSamplingStallReason> counts;
        std::vector<CUpti_PCSamplingPCData> instructions;
        CUpti_PCSamplingData data{};
    };
    struct Instruction {
        std::uint64_t module;
        std::string function;
        std::uint64_t offset;

        auto operator<=>(const Instruction&) const = default;
    };

    static void onResource(void* sampler, CUpti_CallbackDomain, CUpti_CallbackId, const void* data);
    void findReasons();
    void configure(std::uint64_t kernelNs);

    CUcontext m_context;
    std::map<std::uint64_t, std::string> m_cubins; ///< The key is the checksum by which samples name their module.
    std::map<std::uint32_t, std::string> m_reasons;
    Batch m_configured{0};
    Batch m_read{0};
    std::map<Instruction, std::map<std::uint32_t, std::uint64_t>> m_samples;
    std::uint64_t m_sampleCount = 0;
};

} // namespace queuescope::cupti
