#include "model/symbols/twin_alignment.h"

#include <capstone/capstone.h>

namespace queuescope {
namespace {

/// The search keeps edits squared over two integers: 200 MB at this many.
constexpr int mostTwinEdits = 10'000;

struct Listing {
    std::vector<unsigned> mnemonics;
    std::vector<std::uint64_t> addresses;
};

Listing disassemble(const ElfFile& file, const ElfSymbol& function)
{
    Listing listing;
    csh handle = 0;
    if (cs_open(CS_ARCH_X86, CS_MODE_64, &handle) != CS_ERR_OK)
        return listing;
    cs_option(handle, CS_OPT_SKIPDATA, CS_OPT_ON); // It does not know every AVX-512 instruction.
    const std::span<const std::uint8_t> code = file.codeOf(function);
    cs_insn* instructions = nullptr;
    const std::size_t count = cs_disasm(handle, code.data(), code.size(), function.start, 0, &instructions);
    for (const cs_insn& instruction : std::span(instructions, count)) {
        listing.mnemonics.push_back(instruction.id);
        listing.addresses.push_back(instruction.address);
    }
    cs_free(instructions, count);
    cs_close(&handle);
    return listing;
}

} // namespace

std::vector<std::pair<int, int>> commonSubsequence(const std::vector<unsigned>& one, const std::vector<unsigned>& other,
                                                   int mostEdits)
{
    // Myers' method. reach[d][i] is how far into `one` d edits lead, on the diagonal x - y = 2i - d.
    std::vector<std::vector<int>> reach;
    const auto takesFromOther = [&](int edits, int index) {
        return index == 0 || (index < edits && reach[edits - 1][index - 1] < reach[edits - 1][index]);
    };
    const auto afterEdit = [&](int edits, int index) {
        return edits == 0                     ? 0
               : takesFromOther(edits, index) ? reach[edits - 1][index]
                                              : reach[edits - 1][index - 1] + 1;
    };
    for (int edits = 0; edits <= mostEdits; ++edits) {
        reach.emplace_back(edits + 1);
        for (int index = 0; index <= edits; ++index) {
            int& x = reach[edits][index] = afterEdit(edits, index);
            int y = x - (2 * index - edits);
            for (; x < std::ssize(one) && y < std::ssize(other) && one[x] == other[y]; ++y)
                ++x;
            if (x < std::ssize(one) || y < std::ssize(other))
                continue;
            std::vector<std::pair<int, int>> pairs;
            for (; edits >= 0; --edits) {
                for (int matched = reach[edits][index]; matched-- > afterEdit(edits, index);)
                    pairs.emplace_back(matched, matched - (2 * index - edits));
                index -= edits == 0 || takesFromOther(edits, index) ? 0 : 1;
            }
            return {pairs.rbegin(), pairs.rend()};
        }
    }
    return {};
}

std::map<std::uint64_t, std::uint64_t> alignTwin(const ElfFile& file, const ElfSymbol& running, const ElfSymbol& twin)
{
    const Listing own = disassemble(file, running);
    const Listing other = disassemble(file, twin);
    std::map<std::uint64_t, std::uint64_t> partners;
    for (const std::uint64_t address : own.addresses)
        partners[address] = 0;
    for (const auto& pair : commonSubsequence(own.mnemonics, other.mnemonics, mostTwinEdits))
        partners[own.addresses[pair.first]] = other.addresses[pair.second];
    return partners;
}

} // namespace queuescope
