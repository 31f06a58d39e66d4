// Shows the verdict, all advice as a ranked list, and the details of the chosen piece.
#pragma once

#include "model/advice/advice_list.h"
#include "views/common/panel.h"
#include "views/common/paper_form.h"

class QScrollArea;
class QVBoxLayout;

namespace queuescope {

class GridView;

class AdvicePanel : public Panel, public HasPaperForm {
    Q_OBJECT

public:
    explicit AdvicePanel(Selection& selection);

    [[nodiscard]] TableMaker tableMaker() const override;
    /// On paper, the details of all advice follow each other.
    void setForPaper(bool isForPaper) override;

signals:
    /// Gives the time that the chosen advice is about.
    void evidenceFound(const queuescope::TimeRange& time);

private:
    void findEvidence(const Link& link);
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void showAdvice(AdviceList list);
    void showMessage(const QString& text);
    void showVerdict(const std::vector<Finding>& findings);
    /// Takes no more height than the list and the longest details need, and so leaves the rest to the evidence.
    void limitHeight();

    AdviceList m_list;
    QVBoxLayout* m_layout;
    QWidget* m_verdict;
    QWidget* m_card;
    GridView* m_ranking;
    QScrollArea* m_details;
    LatestJob m_job;
    LatestJob m_evidenceJob;
};

} // namespace queuescope
