#include "views/search/row_search.h"

#include <QTreeView>

namespace queuescope {
namespace {

/// Returns up to `most` rows from top to bottom, also those that are folded away. It takes -1 for all.
QModelIndexList matchingRowsOf(const QAbstractItemModel& tree, const QString& phrase, int most)
{
    if (phrase.isEmpty())
        return {};
    return tree.match(tree.index(0, 0), Qt::AccessibleTextRole, phrase, most, Qt::MatchContains | Qt::MatchRecursive);
}

/// Takes -1 if no row is current.
int nextOf(int current, int count, Direction direction)
{
    if (direction == Direction::Forwards)
        return (current + 1) % count;
    return current > 0 ? current - 1 : count - 1;
}

} // namespace

bool hasMatchingRow(const QAbstractItemView& view, const QString& phrase)
{
    if (!view.model() || view.model()->rowCount() == 0)
        return false;
    return !qobject_cast<const QTreeView*>(&view) || !matchingRowsOf(*view.model(), phrase, 1).isEmpty();
}

void stepToRow(QAbstractItemView& view, const QString& phrase, Direction direction)
{
    if (!view.model() || view.model()->rowCount() == 0)
        return;
    if (!qobject_cast<QTreeView*>(&view)) {
        const int row = nextOf(view.currentIndex().row(), view.model()->rowCount(), direction);
        view.setCurrentIndex(view.model()->index(row, 0));
    } else if (const QModelIndexList rows = matchingRowsOf(*view.model(), phrase, -1); !rows.isEmpty()) {
        const auto current = static_cast<int>(rows.indexOf(view.currentIndex().siblingAtColumn(0)));
        view.setCurrentIndex(rows[nextOf(current, static_cast<int>(rows.size()), direction)]);
        view.scrollTo(view.currentIndex());
    }
}

} // namespace queuescope
