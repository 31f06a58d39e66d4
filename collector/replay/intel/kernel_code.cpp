#include "collector/replay/intel/kernel_code.h"

#include <algorithm>
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <filesystem>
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

bool isOfProgram(const CompilerLine& line)
{
    return line.number != 0 && line.path.find("/include/sycl/") == std::string::npos &&
           line.path.find("/include/c++/") == std::string::npos;
}

/// Finds the line of each instruction of one unit.
class UnitLines {
public:
    UnitLines(Dwarf_Die unit, std::size_t slots) : m_unit(unit), m_callers(slots)
    {
        dwarf_lowpc(&m_unit, &m_start);
        dwarf_getsrcfiles(&m_unit, &m_files, nullptr);
        noteCallsIn(m_unit);
    }

    [[nodiscard]] CompilerLine at(std::size_t slot)
    {
        Dwarf_Line* row = dwarf_getsrc_die(&m_unit, m_start + slot * instructionAlignment);
        int number = 0;
        dwarf_lineno(row, &number);
        const CompilerLine own = lineIn(dwarf_linesrc(row, nullptr, nullptr), number);
        return isOfProgram(own) || m_callers[slot].number == 0 ? own : m_callers[slot];
    }

private:
    CompilerLine lineIn(const char* file, Dwarf_Word number)
    {
        if (!file || number == 0)
            return {};
        if (std::string_view(file).ends_with(intelSourceName))
            return {{}, static_cast<std::uint32_t>(number)};
        Dwarf_Attribute attribute;
        const char* folder = dwarf_formstring(dwarf_attr(&m_unit, DW_AT_comp_dir, &attribute));
        // If that folder is relative, libdw has already put it in front of the file's name.
        const std::filesystem::path base = folder && folder[0] == '/' ? folder : "";
        return {(base / file).lexically_normal(), static_cast<std::uint32_t>(number)};
    }

    CompilerLine callerOf(Dwarf_Die& call)
    {
        Dwarf_Attribute attribute;
        Dwarf_Word file = 0;
        Dwarf_Word number = 0;
        dwarf_formudata(dwarf_attr(&call, DW_AT_call_file, &attribute), &file);
        dwarf_formudata(dwarf_attr(&call, DW_AT_call_line, &attribute), &number);
        return lineIn(dwarf_filesrc(m_files, file, nullptr, nullptr), number);
    }

    void noteCall(Dwarf_Die& call)
    {
        const CompilerLine caller = callerOf(call);
        if (!isOfProgram(caller))
            return;
        Dwarf_Addr base = 0;
        Dwarf_Addr start = 0;
        Dwarf_Addr end = 0;
        for (std::ptrdiff_t next = dwarf_ranges(&call, 0, &base, &start, &end); next > 0;
             next = dwarf_ranges(&call, next, &base, &start, &end)) {
            const std::size_t last = std::min((end - m_start) / instructionAlignment, m_callers.size());
            for (std::size_t slot = (start - m_start) / instructionAlignment; slot < last; ++slot)
                m_callers[slot] = caller;
        }
    }

    /// An inner call is noted after the one around it, and so replaces it.
    void noteCallsIn(Dwarf_Die parent)
    {
        Dwarf_Die child;
        for (int status = dwarf_child(&parent, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
            if (dwarf_tag(&child) == DW_TAG_inlined_subroutine)
                noteCall(child);
            noteCallsIn(child);
        }
    }

    Dwarf_Die m_unit;
    Dwarf_Addr m_start = 0;
    Dwarf_Files* m_files = nullptr;
    std::vector<CompilerLine> m_callers; ///< Each is the innermost inlined call that the program's own code makes.
};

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
