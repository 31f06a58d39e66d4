// Reads a kernel's machine code, its address and its lines from the debug ELF that Intel's driver makes of a module.
#pragma once

#include "collector/format/kernel_analysis.h"

namespace queuescope::replay {

/// An OpenCL build is told that its source has this name, so that it can be told from its headers.
constexpr const char* intelSourceName = "<kernel>";

/// An instruction has 16 bytes, or 8 if it is compacted.
constexpr std::size_t instructionAlignment = 8;

struct CodeSection {
    std::uint64_t address = 0;
    std::string bytes;
    std::vector<wire::CompilerLine> lines; ///< This has an item for every 8 bytes.
};

/// Returns the kernel's own section, and then that of the functions which the module's kernels share, if there is one.
/// Throws a std::runtime_error with a clause if the file lacks the kernel.
[[nodiscard]] std::vector<CodeSection> codeOfKernel(std::string debugElf, const std::string& kernel);

[[nodiscard]] bool hasLines(const std::vector<CodeSection>& code);

} // namespace queuescope::replay
