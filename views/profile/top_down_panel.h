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
    void copyRow() const;
    /// Narrows the indentation of a deep tree, so that its deepest open rows keep room for their names.
    void fitIndentation();

    QTreeView* m_view;
    CallTreeModel* m_model;
    int m_deepestOpened = 1;
};

} // namespace queuescope
