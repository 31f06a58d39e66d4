// Kernel and host source with the time and the counts of each line. For a program, also its build options and log.
#pragma once

#include "model/reports/host/line_table.h"
#include "model/totals/counts.h"
#include "model/totals/device_lines.h"
#include "views/common/panel.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace queuescope {

class AssemblyView;
class CodeView;

class SourcePanel : public Panel {
    Q_OBJECT

public:
    explicit SourcePanel(Selection& selection);

    [[nodiscard]] TableMaker tableMaker() const override { return makerOf(sourceLineTable); }

private:
    /// A document is a device program, a file that was sampled, or both.
    struct Document {
        ProgramId program;
        SourceFileId file;
    };

    void listDocuments();
    void refresh() override;
    void goToTarget(const LineCosts& ofFunction, const LineCounts& countsOfFunction);
    void showDocument();
    void showAssembly();
    void browse();
    [[nodiscard]] QString targetFunction() const;

    std::vector<Document> m_documents;
    std::optional<Link> m_target = Link(); ///< The panel goes to this link once the costs are known.
    LineCosts m_costs;
    LineCounts m_counts;
    DeviceLines m_deviceLines;
    InstructionCosts m_instructionCosts;
    std::map<SourceFileId, QString> m_browsedPaths;
    int m_shown = -1;
    QComboBox* m_choice;
    QPushButton* m_hotter;
    QPushButton* m_cooler;
    QPushButton* m_browse;
    QLabel* m_functionNote;
    QLabel* m_fileNote;
    QPushButton* m_showsAllCounts;
    QPushButton* m_showsAssembly;
    CodeView* m_code;
    AssemblyView* m_assembly;
    QPlainTextEdit* m_builds;
    LatestJob m_job;
};

} // namespace queuescope
