// An executable or library that a target has mapped, with its call frame information.
#pragma once

#include "collector/agent/sampling/unwinding/python_module.h"
#include "collector/ipc/timer_slots.h"

#include <elfutils/libdw.h>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace queuescope::agent {

/// These DWARF expressions find the caller's registers from one code address.
struct FrameRule {
    std::vector<Dwarf_Op> frameAddress;
    /// Registers that are not listed are unchanged.
    std::vector<std::pair<std::size_t, std::vector<Dwarf_Op>>> registers;
    bool isOutermost = false;
    bool isSignalFrame = false;
};

class CodeModule {
public:
    /// A file that cannot be read gives a module without rules.
    /// `image` is for code that has no file.
    CodeModule(std::string path, std::uint64_t inode, std::string image = {});

    [[nodiscard]] const std::string& path() const { return m_path; }
    [[nodiscard]] std::string buildId() const;
    [[nodiscard]] std::uint64_t addressOf(std::uint64_t fileOffset) const;
    /// Returns the address of GDB's JIT descriptor in the module, or 0 if it has none.
    [[nodiscard]] std::uint64_t jitDescriptorAddress();
    [[nodiscard]] const FrameRule* ruleAt(std::uint64_t address);
    /// Returns null unless the module holds a Python interpreter.
    [[nodiscard]] const PythonModule* python();
    /// Returns at most that many bytes of the file, from those that are loaded at the address.
    [[nodiscard]] std::string_view bytesAt(std::uint64_t address, std::size_t bytes) const;
    /// Returns the start of the function at the address, from the index of the call frame information.
    [[nodiscard]] std::optional<std::uint64_t> functionStartOf(std::uint64_t address) const;
    /// Returns the file's bytes if it is deleted or lives in a kernel cache, and otherwise nothing.
    [[nodiscard]] std::span<const std::byte> imageToKeep() const;

    /// This is 0 until a sample has touched the module.
    std::uint32_t number = 0;

private:
    [[nodiscard]] std::optional<FrameRule> readRule(std::uint64_t address);

    std::string m_path;
    std::uint64_t m_inode;
    std::string m_memory;
    std::unique_ptr<Elf, decltype(&elf_end)> m_elf{nullptr, elf_end};
    std::unique_ptr<Dwarf, decltype(&dwarf_end)> m_dwarf{nullptr, dwarf_end};
    std::unique_ptr<Dwarf_CFI, decltype(&dwarf_cfi_end)> m_exceptionFrames{nullptr, dwarf_cfi_end};
    bool m_hasTriedDwarf = false;
    std::optional<std::uint64_t> m_jitDescriptor;
    std::vector<GElf_Phdr> m_segments;
    GElf_Phdr m_frameIndex{};
    bool m_mayHoldPython = false;
    std::optional<PythonModule> m_python;
    std::unordered_map<std::uint64_t, std::optional<FrameRule>> m_rules;
};

} // namespace queuescope::agent
