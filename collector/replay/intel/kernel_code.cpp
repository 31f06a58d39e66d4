#include "collector/replay/intel/kernel_code.h"

#include "collector/replay/intel/unit_lines.h"

#include <algorithm>
#include <gelf.h>
#include <map>
#include <memory>
#include <optional>

namespace queuescope::replay {

using wire::CompilerLine;

namespace {

constexpr std::string_view codePrefix = ".text.";
/// Intel's compiler puts functions that are recursive, or called through a pointer, into a kernel of this name.
constexpr const char* sharedFunctions = "Intel_Symbol_Table_Void_Program";

struct ElfCode {
    std::string kernel;
    std::uint64_t address = 0;
    std::string_view padded;
    std::uint64_t size = 0;
    std::optional<Dwarf_Die> unit;
};

/// The key is the section's index.
using ElfCodes = std::map<std::size_t, ElfCode>;

void takeSizesFromSymbols(Elf_Data* symbols, ElfCodes& codes)
{
    GElf_Sym symbol;
    for (int index = 0; gelf_getsym(symbols, index, &symbol); ++index) {
        const auto found = codes.find(symbol.st_shndx);
        if (found == codes.end() || GELF_ST_TYPE(symbol.st_info) != STT_FUNC)
            continue;
        ElfCode& code = found->second;
        code.size = std::clamp(symbol.st_value + symbol.st_size - code.address, code.size, code.padded.size());
    }
}

ElfCodes codeSectionsOf(Elf* elf)
{
    std::size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    ElfCodes codes;
    Elf_Data* symbols = nullptr;
    for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
        GElf_Shdr header{};
        const char* name = gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : nullptr;
        Elf_Data* data = elf_getdata(section, nullptr);
        if (header.sh_type == SHT_SYMTAB)
            symbols = data;
        if (name && data && data->d_buf && std::string_view(name).starts_with(codePrefix)) {
            codes[elf_ndxscn(section)] = {
                name + codePrefix.size(), header.sh_addr, {static_cast<const char*>(data->d_buf), data->d_size}};
        }
    }
    takeSizesFromSymbols(symbols, codes);
    return codes;
}

/// The compiler writes a unit for each section, in their order, but leaves some at address 0. Their size tells then.
void pairWithUnits(Dwarf* dwarf, ElfCodes& codes)
{
    auto unpaired = codes.begin();
    Dwarf_Die die;
    for (Dwarf_CU* unit = nullptr; dwarf_get_units(dwarf, unit, &unit, nullptr, nullptr, &die, nullptr) == 0;) {
        Dwarf_Addr start = 0;
        Dwarf_Addr end = 0;
        if (dwarf_lowpc(&die, &start) != 0 || dwarf_highpc(&die, &end) != 0)
            continue;
        const auto found = std::find_if(start == 0 ? unpaired : codes.begin(), codes.end(), [&](const auto& code) {
            return start == 0 ? code.second.size == end : code.second.address == start;
        });
        if (found == codes.end())
            continue;
        found->second.unit = die;
        unpaired = std::next(found);
    }
}

CodeSection sectionWithLines(const ElfCode& code)
{
    CodeSection section{code.address, std::string(code.padded.substr(0, code.size))};
    section.lines.resize(code.size / instructionAlignment);
    if (code.unit) {
        UnitLines lines(*code.unit, section.lines.size());
        for (std::size_t slot = 0; slot < section.lines.size(); ++slot)
            section.lines[slot] = lines.at(slot);
    }
    return section;
}

} // namespace

std::vector<CodeSection> codeOfKernel(std::string debugElf, const std::string& kernel)
{
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, decltype(&elf_end)> elf(elf_memory(debugElf.data(), debugElf.size()), elf_end);
    const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(dwarf_begin_elf(elf.get(), DWARF_C_READ, nullptr),
                                                             dwarf_end);
    ElfCodes codes = codeSectionsOf(elf.get());
    pairWithUnits(dwarf.get(), codes);
    std::vector<CodeSection> sections;
    for (const std::string& name : {kernel, std::string(sharedFunctions)}) {
        for (const auto& [index, code] : codes) {
            if (code.kernel == name && code.address != 0)
                sections.push_back(sectionWithLines(code));
        }
        if (sections.empty())
            throw std::runtime_error("its driver does not say where its code is. Install Intel's 25.22 or later");
    }
    return sections;
}

bool hasLines(const std::vector<CodeSection>& code)
{
    return std::ranges::any_of(code.front().lines, [](const CompilerLine& line) { return line.number != 0; });
}

} // namespace queuescope::replay
