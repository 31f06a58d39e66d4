// Gives a sampled kernel's instructions their text, with the user's nvdisasm.
#pragma once

#include "collector/replay/nvidia/sampling_answer.h"

namespace queuescope::replay {

/// queuescope-cupti leaves the sampled module in the capture's folder under this name.
constexpr const char* cubinFileName = "kernel.cubin";

/// Takes what `nvdisasm -c` printed, and returns the text at each offset. Offsets take the place of labels.
[[nodiscard]] std::map<std::uint64_t, std::string> readListing(const std::string& listing,
                                                               const FunctionOffsets& functions);

/// Fills in the text of the analysis's instructions. If there is none, or if the analysis would then have more than
/// `mostBytes`, it drops them and says why.
void addAssembly(wire::KernelAnalysis& analysis, const FunctionOffsets& functions, const std::string& folder,
                 std::size_t mostBytes);

} // namespace queuescope::replay
