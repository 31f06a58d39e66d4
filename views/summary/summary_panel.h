// The summary as a page of cards. Every finding and row leads to its evidence.
#pragma once

#include "model/reports/summary/summary.h"
#include "views/common/panel.h"
#include "views/common/widgets.h"

#include <QPointer>

class QBoxLayout;
class QScrollArea;

namespace queuescope {

class SummaryPanel : public Panel {
    Q_OBJECT

public:
    using Sections = std::vector<Section> (*)(const Query&);

    explicit SummaryPanel(Selection& selection, Sections sectionsOf = summarySections,
                          Table (*tableOf)(const Query&) = summaryTable);

    [[nodiscard]] TableMaker tableMaker() const override { return makerOf(m_tableOf); }

private:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    /// Puts the facts below the grids where both do not fit side by side.
    void arrangeColumns();
    void showSections(const std::vector<Section>& sections);
    void showMessage(const QString& text);
    QWidget* makeTiles(const Table& figures);
    /// `first` is the emphasis of the first sentence that is no problem.
    QWidget* makeSentences(const Table& findings, Emphasis first);
    QWidget* makeProperties(const Table& properties);
    QWidget* makeGrid(const Section& section);

    Sections m_sectionsOf;
    Table (*m_tableOf)(const Query&);
    QScrollArea* m_scroller;
    QPointer<QBoxLayout> m_columns;
    LatestJob m_job;
};

} // namespace queuescope
