// Unwinds a whole copy of a stack.
#pragma once

#include "collector/agent/sampling/unwinding/code_module.h"

#include <functional>

namespace queuescope::agent {

struct CodePlace {
    CodeModule* module = nullptr; ///< This is null for code that has no file.
    std::uint64_t address = 0;    ///< This is the address in the module's file.
    std::uint64_t loadBias = 0;   ///< Adding this gives the address in the process.
};

/// Returns what lies at an address of the process, or nothing if no code does.
using CodeFinder = std::function<std::optional<CodePlace>(std::uint64_t)>;

struct NativeFrame {
    CodePlace code;
    std::uint64_t stackStart = 0;
    std::uint64_t stackEnd = 0; ///< This is 0 if the frame's caller was not found.
};

struct NativeStack {
    std::vector<NativeFrame> frames; ///< The innermost comes first.
    bool isWhole = false;

    /// Returns the innermost frame that lies in a Python interpreter, or null.
    [[nodiscard]] const NativeFrame* inPython() const;
};

enum class Unwinding {
    None, ///< Only the innermost frame is wanted.
    FromAllRegisters,
    /// Only the stack pointer and the program counter are known, and the others are 0.
    FromTwoRegisters,
};

[[nodiscard]] NativeStack unwindStack(const CodeFinder& findCode, const wire::Registers& registers,
                                      std::span<const std::byte> stack, Unwinding unwinding);

} // namespace queuescope::agent
