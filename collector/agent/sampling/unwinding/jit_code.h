// Finds code that a process has compiled in memory and registered through GDB's JIT interface, as Intel's CPU runtime
// does.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace queuescope::agent {

constexpr const char* jitDescriptorName = "__jit_debug_descriptor";

struct JitSection {
    std::uint64_t start; ///< This is the code's address in the process.
    std::uint64_t end;
    std::uint64_t imageAddress;
};

struct JitObject {
    std::string image; ///< This is an ELF file with its relocations applied, at small addresses of our choice.
    std::vector<JitSection> code;
};

/// Returns the registered objects, or none if the process is gone or its memory may not be read.
[[nodiscard]] std::vector<JitObject> readJitObjects(std::int32_t pid, std::uint64_t descriptorAddress);

} // namespace queuescope::agent
