// Source lines and inlined calls, from DWARF.
#pragma once

#include "model/symbols/demangling.h"
#include "model/symbols/elf_file.h"

#include <QHash>
#include <QStringList>
#include <elfutils/libdw.h>
#include <map>

namespace queuescope {

struct ResolvedFrame {
    QString function;
    QString file; ///< Empty, with line 0, where there is none.
    int line = 0;
};

struct Definitions {
    QStringList units;                          ///< The source files that were compiled.
    QHash<QByteArray, ResolvedFrame> functions; ///< By the names that the linker knows.
};

[[nodiscard]] Definitions definitionsIn(const ElfFile& file);

class LineInfo {
public:
    /// The file must outlive this.
    explicit LineInfo(const ElfFile& file);

    [[nodiscard]] bool isEmpty() const { return m_units.empty(); }
    /// Innermost first; the last is the function that holds the address. Empty if nothing is known.
    [[nodiscard]] std::vector<ResolvedFrame> framesAt(std::uint64_t address);

private:
    struct Covered {
        std::uint64_t start;
        Dwarf_Die die;
    };
    using RangesByEnd = std::map<std::uint64_t, Covered>;

    static void addRanges(RangesByEnd& ranges, Dwarf_Die die);
    static void addFunctions(RangesByEnd& ranges, Dwarf_Die parent);
    static Dwarf_Die* find(RangesByEnd& ranges, std::uint64_t address);

    std::unique_ptr<Dwarf, decltype(&dwarf_end)> m_dwarf;
    RangesByEnd m_units;
    std::map<Dwarf_Off, RangesByEnd> m_functionsOfUnit;
    FunctionNames m_names;
};

} // namespace queuescope
