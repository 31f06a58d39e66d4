#include "views/search/row_search.h"

#include <QTreeView>

namespace queuescope {
namespace {

/// Returns the rows that are not folded away, from top to bottom.
QModelIndexList matchingRowsOf(const QTreeView& tree, const QString& phrase)
{
    QModelIndexList rows;
    for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row)) {
        if (row.data().toString().contains(phrase, Qt::CaseInsensitive))
            rows << row;
    }
    return rows;
}

/// Takes -1 if no row is current.
int nextOf(int current, int count, Direction direction)
{
    if (direction == Direction::Forwards)
        return (current + 1) % count;
    return current > 0 ? current - 1 : count - 1;
}

} // namespace

void stepToRow(QAbstractItemView& view, const QString& phrase, Direction direction)
{
    if (!view.model() || view.model()->rowCount() == 0)
        return;
    const auto* tree = qobject_cast<QTreeView*>(&view);
    if (!tree) {
        // A grid keeps only the rows that match.
        const int row = nextOf(view.currentIndex().row(), view.model()->rowCount(), direction);
        view.setCurrentIndex(view.model()->index(row, 0));
    } else if (const QModelIndexList rows = matchingRowsOf(*tree, phrase); !rows.isEmpty()) {
        const auto current = static_cast<int>(rows.indexOf(view.currentIndex().siblingAtColumn(0)));
        view.setCurrentIndex(rows[nextOf(current, static_cast<int>(rows.size()), direction)]);
    }
}

} // namespace queuescope
