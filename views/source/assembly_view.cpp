#include "views/source/assembly_view.h"

namespace queuescope {

AssemblyView::AssemblyView()
{
    setAccessibleName(tr("Assembly"));
    connect(this, &CodeView::lineChosen, this, [this](int row) {
        if (const int line = sourceLineOf(row); line > 0)
            emit sourceLineChosen(line);
    });
}

bool AssemblyView::showFile(const Catalogue& catalogue, SourceFileId file, const InstructionCosts& costs)
{
    std::set<ModuleId> modules;
    for (const Instruction& instruction : catalogue.instructions) {
        if (file && instruction.file == file)
            modules.insert(instruction.module);
    }
    QStringList rows;
    m_sourceLines.clear();
    m_rowCosts.clear();
    Nanoseconds total = 0;
    for (const Instruction& instruction : catalogue.instructions) {
        if (!modules.contains(instruction.module))
            continue;
        rows << QString("%1  ").arg(instruction.address, 6, 16) + instruction.text;
        m_sourceLines.push_back(instruction.file == file ? instruction.line : 0);
        if (const auto cost = costs.find({instruction.module, instruction.address}); cost != costs.end()) {
            m_rowCosts[static_cast<int>(rows.size())] = {cost->second, cost->second};
            total += cost->second;
        }
    }
    setPlainText(rows.join('\n'));
    setCosts(m_rowCosts, total);
    return !rows.isEmpty();
}

void AssemblyView::markSourceLine(int line)
{
    std::vector<int> rows;
    for (int row = 1; row <= std::ssize(m_sourceLines); ++row) {
        if (m_sourceLines[row - 1] == line)
            rows.push_back(row);
    }
    const auto costOf = [this](int row) { return m_rowCosts.contains(row) ? m_rowCosts.at(row).self : 0; };
    std::stable_sort(rows.begin(), rows.end(), [&](int one, int other) { return costOf(one) > costOf(other); });
    markLines(rows);
}

} // namespace queuescope
