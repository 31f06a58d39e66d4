// The instructions behind a source file, with the time of each.
#pragma once

#include "views/source/code_view.h"

namespace queuescope {

/// Takes the analysis of the kernel, if it has one, and returns a sentence.
[[nodiscard]] QString whyNoAssembly(const AnalysedKernel* kernel);

class AssemblyView : public CodeView {
    Q_OBJECT

public:
    AssemblyView();

    /// Shows the CPU's instructions of the functions that the file's samples fell in.
    void showFile(const Catalogue& catalogue, SourceFileId file, const InstructionCosts& costs);
    /// Shows a kernel's instructions, with their lines in that file. Shares are of `total`, as those of the lines are.
    void showKernel(const Catalogue& catalogue, Id<AnalysedKernel> kernel, SourceFileId file,
                    const DeviceInstructionTimes& times, Nanoseconds total);
    /// Marks the instructions of these source lines, and scrolls to the hottest.
    void markSourceLines(LineRange lines);

signals:
    void sourceLineChosen(int line);

private:
    struct Row {
        int sourceLine; ///< It is 0 if the instruction has no line in this file.
        Nanoseconds time = 0;
    };

    [[nodiscard]] int sourceLineOf(int row) const override
    {
        return row <= std::ssize(m_rows) ? m_rows[row - 1].sourceLine : 0;
    }

    std::vector<Row> m_rows;
};

} // namespace queuescope
