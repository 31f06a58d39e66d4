// The summary as a page of cards. Every finding and row leads to its evidence.
#pragma once

#include "model/reports/summary/summary.h"
#include "views/common/panel.h"
#include "views/common/paper_form.h"
#include "views/common/widgets.h"

#include <QPointer>

class QBoxLayout;
class QScrollArea;

namespace queuescope {

class SummaryPanel : public Panel, public HasPaperForm {
    Q_OBJECT

public:
    explicit SummaryPanel(Selection& selection);

    [[nodiscard]] TableMaker tableMaker() const override { return makerOf(summaryTable); }
    void setForPaper(bool isForPaper) override;

private:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    /// Puts the facts below the grids where both do not fit side by side.
    void arrangeColumns();
    void showSections(const std::vector<Section>& sections);
    void showMessage(const QString& text);
    QWidget* makeTiles(const Table& figures);
    void addSentences(const Section& section, QBoxLayout& rows);
    QWidget* makeProperties(const Table& properties);
    QWidget* makeGrid(const Section& section);

    QScrollArea* m_scroller;
    QPointer<QBoxLayout> m_columns;
    bool m_isForPaper = false;
    LatestJob m_job;
};

} // namespace queuescope
