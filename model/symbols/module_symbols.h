// Names the code at an address of one executable, library or compiled kernel.
#pragma once

#include "model/symbols/demangling.h"
#include "model/symbols/disassembly.h"
#include "model/symbols/line_info.h"

#include <QStringList>
#include <optional>

namespace queuescope {

class ModuleSymbols {
public:
    /// Reads `image`, or else a file with that build id: at `path`, or under its name in one of `folders`.
    ModuleSymbols(const QString& path, const QString& buildId, const QByteArray& image, const QStringList& folders);

    /// Why it has no names at all; empty if it was found.
    [[nodiscard]] const QString& problem() const { return m_problem; }
    /// The OpenCL kernel that PoCL compiled into this module, if any.
    [[nodiscard]] const QString& kernelName() const { return m_kernelName; }
    [[nodiscard]] bool isJitCode() const { return m_isJitCode; }
    [[nodiscard]] bool holdsKernels() const { return m_isJitCode || !m_kernelName.isEmpty(); }
    [[nodiscard]] bool hasLines() const { return m_lines && !m_lines->isEmpty(); }
    [[nodiscard]] const ElfSymbol* functionAt(std::uint64_t address) const;
    [[nodiscard]] std::vector<MachineInstruction> disassemble(const ElfSymbol& function) const
    {
        return queuescope::disassemble(m_file, function);
    }
    /// Innermost first, and never empty. A function that is not known has no name.
    [[nodiscard]] std::vector<ResolvedFrame> framesAt(std::uint64_t address);

private:
    void findDebugFile(const QString& path, const QStringList& folders);

    [[nodiscard]] std::vector<ResolvedFrame> kernelFramesAt(std::uint64_t address, const ElfSymbol& function);

    bool m_isJitCode;
    ElfFile m_file;
    ElfFile m_debugFile;
    std::optional<LineInfo> m_lines;
    std::vector<ElfSymbol> m_functions;
    std::map<std::uint64_t, std::map<std::uint64_t, std::uint64_t>> m_twinsOfFunction;
    QString m_kernelName;
    QString m_problem;
    FunctionNames m_names;
};

} // namespace queuescope
