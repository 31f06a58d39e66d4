#pragma once

#include "model/symbols/elf_file.h"

#include <vector>

namespace queuescope {

struct MachineInstruction {
    std::uint64_t address;
    unsigned mnemonic;
    QString text;
};

/// x86-64, in Intel's syntax. Bytes that are not understood are listed as data.
[[nodiscard]] std::vector<MachineInstruction> disassemble(const ElfFile& file, const ElfSymbol& function);

} // namespace queuescope
