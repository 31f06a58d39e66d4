// Steps through the rows of a grid or a tree that have a phrase in their names. A grid keeps only such rows.
// A tree gives the whole name of a row as its accessible text, because the shown one may be shortened.
#pragma once

#include "model/timeline/lanes.h"

class QAbstractItemView;

namespace queuescope {

[[nodiscard]] bool hasMatchingRow(const QAbstractItemView& view, const QString& phrase);
/// Makes the next such row the current one and unfolds it. It starts over at the end.
void stepToRow(QAbstractItemView& view, const QString& phrase, Direction direction);

} // namespace queuescope
