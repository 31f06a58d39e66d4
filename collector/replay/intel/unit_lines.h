// Finds the line of each instruction of one DWARF unit. Code of SYCL's and C++'s own headers gets the line of the
// program that called it, where that can be told.
#pragma once

#include "collector/replay/intel/kernel_code.h"

#include <elfutils/libdw.h>
#include <map>
#include <set>

namespace queuescope::replay {

/// A slot is 8 bytes of the unit's code.
class UnitLines {
public:
    UnitLines(Dwarf_Die unit, std::size_t slots);

    [[nodiscard]] wire::CompilerLine at(std::size_t slot);

private:
    /// This is a function's own code, or an inlined call of it.
    struct Scope {
        wire::CompilerLine declaration;
        wire::CompilerLine caller; ///< It is the innermost call around it that the program's own code makes.
    };

    [[nodiscard]] wire::CompilerLine lineIn(const char* file, Dwarf_Word number);
    [[nodiscard]] wire::CompilerLine lineOf(Dwarf_Die& die, unsigned fileAttribute, unsigned lineAttribute);
    void addScope(Dwarf_Die& die, const Scope& scope);
    void addScopesIn(Dwarf_Die parent, const wire::CompilerLine& caller);
    /// Returns no line if the call is not known.
    [[nodiscard]] wire::CompilerLine callerOf(const wire::CompilerLine& line, const Scope& scope) const;

    Dwarf_Die m_unit;
    Dwarf_Addr m_start = 0;
    Dwarf_Files* m_files = nullptr;
    std::vector<Scope> m_scopes;
    std::vector<std::size_t> m_scopeOfSlot;
    /// Intel's compiler gives no addresses to an inlined call that was one operation, such as an atomic or an fma.
    /// This has each function's declaration, with the callers of such calls.
    std::map<wire::CompilerLine, std::set<wire::CompilerLine>> m_unplacedCallers;
};

} // namespace queuescope::replay
