// Lists the views of a result, in the groups that the tabs and the View menu show.
#pragma once

#include "model/text.h"

#include <QKeySequence>
#include <vector>

namespace queuescope {

struct ViewType {
    QString name;
    Label title;
    Qt::Key key; ///< Together with Ctrl, this key opens the view.
    Label purpose;
    bool isOptional = false; ///< Only some results have this view.

    [[nodiscard]] QKeySequence shortcut() const { return Qt::CTRL | key; }
};

struct ViewGroup {
    Label title;
    std::vector<ViewType> views;
};

[[nodiscard]] const std::vector<ViewGroup>& viewGroups();
/// Returns the views that every result has, in the order of their tabs.
[[nodiscard]] std::vector<ViewType> viewTypes();
/// Returns the view of that name, which has to exist.
[[nodiscard]] const ViewType& findViewType(const QString& name);

} // namespace queuescope
