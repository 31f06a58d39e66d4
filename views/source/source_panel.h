// Kernel and host source with the time and the counts of each line. For a program, also its build options and log.
#pragma once

#include "model/lines/source_figures.h"
#include "model/reports/host/line_table.h"
#include "model/source/shown_source.h"
#include "views/common/panel.h"
#include "views/source/source_documents.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace queuescope {

class AssemblyView;
class CodeView;
class FunctionList;
class KernelHeader;
class StallLegend;

class SourcePanel : public Panel {
    Q_OBJECT

public:
    enum class Command {
        NextHotLine,
        PreviousHotLine,
        AllCounts,
        Assembly,
        Reformat,
        BuildLog,
        GoToFunction,
        GoToLine
    };

    explicit SourcePanel(Selection& selection);

    /// Performs the command once the text has been loaded, which may be at once.
    void perform(Command command);

    [[nodiscard]] TableMaker tableMaker() const override { return makerOf(sourceLineTable); }

private:
    void layOut();
    void connectParts();
    void performWaitingCommands();
    void performNow(Command command);
    void refresh() override;
    void goToTarget(const LineToOpen& hottest);
    void goToLine(const SourceLine& line);
    void showDocument();
    void loadDocument();
    void showText();
    void followRow(int row);
    void showKernel(TaskId task);
    void showAssembly();
    void browse();
    [[nodiscard]] TaskId targetTask() const;
    [[nodiscard]] QString targetFunction() const;
    [[nodiscard]] SourceDocument document() const;
    [[nodiscard]] TaskId longestKernelIn(const SourceDocument& place) const;

    std::vector<SourceDocument> m_documents;
    std::optional<Link> m_target = Link(); ///< The panel goes to this link once the figures are known.
    std::vector<Command> m_waitingCommands;
    SourceFigures m_figures;
    std::map<SourceFileId, QString> m_browsedPaths;
    int m_shown = -1;
    ShownSource m_source;
    std::set<int> m_reformatted;         ///< Holds the indices of the documents that the user wants reformatted.
    std::map<int, TaskId> m_definitions; ///< Holds the document's launched kernels by the lines that define them.
    TaskId m_kernel;                     ///< The header and the assembly are of this kernel.
    bool m_choseAssembly = false;        ///< It is set once the user has turned the assembly on or off.
    QComboBox* m_choice;
    FunctionList* m_functions;
    QPushButton* m_hotter;
    QPushButton* m_cooler;
    QPushButton* m_browse;
    QLabel* m_functionNote;
    QLabel* m_fileNote;
    QPushButton* m_showsAllCounts;
    QPushButton* m_showsAssembly;
    QPushButton* m_reformats;
    QPushButton* m_showsBuilds;
    QLabel* m_reformatNote;
    QWidget* m_reformatBar;
    KernelHeader* m_header;
    CodeView* m_code;
    AssemblyView* m_assembly;
    QLabel* m_assemblyNote;
    StallLegend* m_legend;
    QPlainTextEdit* m_builds;
    LatestJob m_job;
};

} // namespace queuescope
