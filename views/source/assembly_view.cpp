#include "views/source/assembly_view.h"

namespace queuescope {

namespace {

QString instructionText(std::uint64_t address, const QString& text, int digits)
{
    return QString("%1  ").arg(address, digits, 16) + text;
}

} // namespace

QString whyNoAssembly(const AnalysedKernel* kernel)
{
    if (kernel && !kernel->whyNoInstructions.isEmpty())
        return AssemblyView::tr("There is no assembly: %1.").arg(kernel->whyNoInstructions);
    if (kernel && kernel->method == wire::LineMethod::Clocks)
        return AssemblyView::tr("There is no assembly, as clocks time lines and not instructions.");
    return AssemblyView::tr("There is no assembly, as this kernel's instructions were not sampled.");
}

AssemblyView::AssemblyView()
{
    setAccessibleName(tr("Assembly"));
    connect(this, &CodeView::rowChosen, this, [this](int row) {
        if (const int line = sourceLineOf(row); line > 0)
            emit sourceLineChosen(line);
    });
}

void AssemblyView::showFile(const Catalogue& catalogue, SourceFileId file, const InstructionCosts& costs)
{
    std::set<ModuleId> modules;
    for (const Instruction& instruction : catalogue.instructions) {
        if (file && instruction.file == file)
            modules.insert(instruction.module);
    }
    QStringList texts;
    LineFigures figures;
    m_rows.clear();
    for (const Instruction& instruction : catalogue.instructions) {
        if (!modules.contains(instruction.module))
            continue;
        texts << instructionText(instruction.address, instruction.text, 6);
        m_rows.push_back({instruction.file == file ? instruction.line : 0});
        if (const auto cost = costs.find({instruction.module, instruction.address}); cost != costs.end()) {
            m_rows.back().time = cost->second;
            figures.cpu[static_cast<int>(texts.size())] = {cost->second, cost->second};
            figures.cpuTotal += cost->second;
        }
    }
    setPlainText(texts.join('\n'));
    setFigures(figures);
}

void AssemblyView::showKernel(const Catalogue& catalogue, Id<AnalysedKernel> kernel, SourceFileId file,
                              const DeviceInstructionTimes& times, Nanoseconds total)
{
    QStringList texts;
    LineFigures figures;
    m_rows.clear();
    for (const DeviceInstruction& instruction : catalogue.deviceInstructions) {
        if (instruction.kernel != kernel)
            continue;
        texts << instructionText(instruction.offset, instruction.text, 4);
        m_rows.push_back({instruction.file == file ? instruction.line : 0});
        if (const auto time = times.find(catalogue.deviceInstructions.idOf(instruction)); time != times.end()) {
            m_rows.back().time = time->second.total();
            figures.device[static_cast<int>(texts.size())] = time->second;
            figures.deviceTotal += time->second.total();
        }
    }
    // A kernel whose lines are in several files may have more time than this one.
    figures.deviceTotal = std::max(figures.deviceTotal, total);
    setPlainText(texts.join('\n'));
    setFigures(figures);
}

void AssemblyView::markSourceLines(LineRange lines)
{
    std::vector<int> rows;
    for (int row = 1; row <= std::ssize(m_rows); ++row) {
        if (lines.holds(sourceLineOf(row)))
            rows.push_back(row);
    }
    std::ranges::stable_sort(rows, std::greater(), [this](int row) { return m_rows[row - 1].time; });
    markRows(rows);
}

} // namespace queuescope
