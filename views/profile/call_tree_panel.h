#pragma once

#include "model/totals/cpu_profile.h"
#include "views/common/panel.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace queuescope {

using CallTree = std::shared_ptr<const std::vector<CallNode>>;

/// Computes the tree for the filter, and says why if there is none.
class CallTreePanel : public Panel {
    Q_OBJECT

public:
    explicit CallTreePanel(Selection& selection);

    [[nodiscard]] TableMaker tableMaker() const override;

protected:
    void setView(QWidget* view);
    /// Adds a box, ticked at first, that leaves out the callers above the program's own code.
    void offerOwnCode();
    [[nodiscard]] Cost cost() const;
    virtual void showTree(const CallTree& tree) = 0;

private:
    void refresh() override;
    void showMessage(const QString& text);

    QComboBox* m_cost;
    QCheckBox* m_ownCode;
    QStackedWidget* m_pages;
    QLabel* m_message;
    LatestJob m_job;
};

} // namespace queuescope
