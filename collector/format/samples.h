// What the agent's sampler writes into a stream's Samples blocks: records of a header and a body of any length.
#pragma once

#include <cstdint>

namespace queuescope::wire {

enum class SampleRecordType : std::uint32_t {
    Module = 1,   ///< value: its number. Body: path, a NUL, build id in hex.
    ModuleImage,  ///< value: its number. Body: the file, for one that finalising could not find again.
    ThreadName,   ///< Body: the name.
    Stack,        ///< value: CPU time in ns. Body: code addresses, innermost first.
    State,        ///< value: the ThreadState from here on.
    PythonLine,   ///< value: its number. Body: the function, a NUL, the file, a NUL, the line in decimal.
    BlockedStack, ///< Body: as of a Stack. The thread was blocked there at that time.
};

struct SampleRecordHeader {
    SampleRecordType type;
    std::uint32_t bodyBytes;
    std::int32_t pid;
    std::int32_t tid;
    std::uint64_t hostNs;
    std::uint64_t value;
};

enum class ThreadState : std::uint32_t { Ended, Running, Preempted, Blocked };

/// A module's number above the address in its ELF file. A caller's address lies inside its call instruction.
using CodeAddress = std::uint64_t;
constexpr unsigned addressBits = 44;

constexpr CodeAddress codeAddress(std::uint32_t module, std::uint64_t address)
{
    return CodeAddress{module} << addressBits | (address & ((CodeAddress{1} << addressBits) - 1));
}

/// The path of every module that a process compiled in memory.
constexpr const char* jitModulePath = "[jit]";

/// The path of the module that holds all Python frames. Its addresses only number the lines.
constexpr const char* pythonModulePath = "[python]";
/// In a stack, this module's addresses are the numbers of PythonLine records. It has no Module record.
constexpr std::uint32_t pythonModule = (1U << (64 - addressBits)) - 1;

/// Module 0 has no code, only these two marks.
constexpr CodeAddress dynamicCode = 0;
constexpr CodeAddress unwindingFailed = 1;

} // namespace queuescope::wire
