// The page that compares a kernel of the baseline with one of this result.
#pragma once

#include "model/reports/versions/version_comparison.h"
#include "views/common/panel.h"
#include "views/compare/compared_runs.h"

class QComboBox;
class QScrollArea;

namespace queuescope {

class DifferenceView;
class VersionRoofline;

class VersionsPanel : public Panel {
    Q_OBJECT

public:
    /// It starts with `pair` if the runs have it, or else with the pair of the named kernel, or else with the longest.
    VersionsPanel(Selection& selection, ComparedRuns runs, QString kernel, KernelPair pair);

    [[nodiscard]] TableMaker tableMaker() const override;
    /// Turns to the pair that has the named kernel.
    void showKernel(const QString& kernel);
    [[nodiscard]] KernelPair chosenPair() const;
    [[nodiscard]] DifferenceView& difference() const { return *m_difference; }

private:
    struct Choices {
        std::vector<NamedKernel> ofA;
        std::vector<NamedKernel> ofB;
        KernelPairing pairing;
    };

    void refresh() override;
    [[nodiscard]] std::pair<Query, Query> queries() const;
    [[nodiscard]] bool isWithinOneResult() const { return m_runs.other == selection().result(); }
    [[nodiscard]] KernelPair firstPair() const;
    [[nodiscard]] std::optional<KernelPair> pairWith(const QString& kernel, QString KernelPair::*side) const;
    void showChoices(Choices choices);
    void choose(const KernelPair& pair);
    void showComparison(const VersionComparisonPointer& comparison);
    void showParts(bool areShown);
    void showMessage(const QString& text);

    ComparedRuns m_runs;
    QString m_firstKernel;
    KernelPair m_wantedPair; ///< It stands for the choice until the lists are filled.
    Choices m_choices;
    VersionComparisonPointer m_comparison;
    QComboBox* m_a;
    QComboBox* m_b;
    QScrollArea* m_summary;
    VersionRoofline* m_roofline;
    DifferenceView* m_difference;
    QWidget* m_content;
    QLabel* m_message;
    LatestJob m_job;
};

} // namespace queuescope
