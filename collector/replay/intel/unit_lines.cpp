#include "collector/replay/intel/unit_lines.h"

#include "collector/format/library_headers.h"

#include <dwarf.h>
#include <filesystem>

namespace queuescope::replay {

using wire::CompilerLine;

namespace {

bool isOfProgram(const CompilerLine& line)
{
    return line.number != 0 && !wire::isLibraryHeader(line.path);
}

} // namespace

UnitLines::UnitLines(Dwarf_Die unit, std::size_t slots) : m_unit(unit), m_scopes(1), m_scopeOfSlot(slots)
{
    dwarf_lowpc(&m_unit, &m_start);
    dwarf_getsrcfiles(&m_unit, &m_files, nullptr);
    addScopesIn(m_unit, {});
}

CompilerLine UnitLines::at(std::size_t slot)
{
    Dwarf_Line* row = dwarf_getsrc_die(&m_unit, m_start + slot * instructionAlignment);
    int number = 0;
    dwarf_lineno(row, &number);
    CompilerLine own = lineIn(dwarf_linesrc(row, nullptr, nullptr), number);
    if (isOfProgram(own))
        return own;
    const CompilerLine caller = callerOf(own, m_scopes[m_scopeOfSlot[slot]]);
    return caller.number != 0 ? caller : own;
}

CompilerLine UnitLines::callerOf(const CompilerLine& line, const Scope& scope) const
{
    // The line belongs to the last function that is declared above it.
    const auto next = m_unplacedCallers.upper_bound(line);
    if (line.number == 0 || next == m_unplacedCallers.begin())
        return scope.caller;
    const auto& [declaration, callers] = *std::prev(next);
    const bool isUnplaced = declaration.path == line.path && declaration != scope.declaration;
    return isUnplaced && callers.size() == 1 ? *callers.begin() : scope.caller;
}

CompilerLine UnitLines::lineIn(const char* file, Dwarf_Word number)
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

CompilerLine UnitLines::lineOf(Dwarf_Die& die, unsigned fileAttribute, unsigned lineAttribute)
{
    Dwarf_Attribute attribute;
    Dwarf_Word file = 0;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr_integrate(&die, fileAttribute, &attribute), &file);
    dwarf_formudata(dwarf_attr_integrate(&die, lineAttribute, &attribute), &number);
    return lineIn(dwarf_filesrc(m_files, file, nullptr, nullptr), number);
}

void UnitLines::addScope(Dwarf_Die& die, const Scope& scope)
{
    std::set<CompilerLine>& unplacedCallers = m_unplacedCallers[scope.declaration];
    Dwarf_Addr base = 0;
    Dwarf_Addr start = 0;
    Dwarf_Addr end = 0;
    std::ptrdiff_t next = dwarf_ranges(&die, 0, &base, &start, &end);
    if (next <= 0 && dwarf_tag(&die) == DW_TAG_inlined_subroutine)
        unplacedCallers.insert(scope.caller);
    for (; next > 0; next = dwarf_ranges(&die, next, &base, &start, &end)) {
        const std::size_t last = std::min((end - m_start) / instructionAlignment, m_scopeOfSlot.size());
        for (std::size_t slot = (start - m_start) / instructionAlignment; slot < last; ++slot)
            m_scopeOfSlot[slot] = m_scopes.size();
    }
    m_scopes.push_back(scope);
}

void UnitLines::addScopesIn(Dwarf_Die parent, const CompilerLine& caller)
{
    Dwarf_Die child;
    for (int status = dwarf_child(&parent, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
        const bool isCall = dwarf_tag(&child) == DW_TAG_inlined_subroutine;
        const CompilerLine site = isCall ? lineOf(child, DW_AT_call_file, DW_AT_call_line) : CompilerLine();
        const CompilerLine& innermost = isOfProgram(site) ? site : caller;
        // An inner scope is added after the one around it, and so takes its slots over.
        if (isCall || (dwarf_tag(&child) == DW_TAG_subprogram && dwarf_hasattr(&child, DW_AT_low_pc) != 0))
            addScope(child, {lineOf(child, DW_AT_decl_file, DW_AT_decl_line), innermost});
        addScopesIn(child, innermost);
    }
}

} // namespace queuescope::replay
