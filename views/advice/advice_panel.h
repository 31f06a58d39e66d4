// Shows the verdict, all advice as a ranked list, and the details of the chosen piece.
#pragma once

#include "model/advice/advice_list.h"
#include "views/common/panel.h"

class QScrollArea;
class QVBoxLayout;

namespace queuescope {

class GridView;

class AdvicePanel : public Panel {
    Q_OBJECT

public:
    explicit AdvicePanel(Selection& selection);

    [[nodiscard]] TableMaker tableMaker() const override;

private:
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
};

} // namespace queuescope
