// The CPU's call tree from the outermost functions down, opened along its hottest path or to what is searched for.
#pragma once

#include "views/profile/call_tree_panel.h"

class QTreeView;

namespace queuescope {

class CallTreeModel;

class TopDownPanel : public CallTreePanel {
public:
    explicit TopDownPanel(Selection& selection);

private:
    void showTree(const CallTree& tree) override;
    void openToInterest();

    QTreeView* m_view;
    CallTreeModel* m_model;
};

} // namespace queuescope
