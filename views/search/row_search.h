// Steps through the rows of a grid or a tree that have a phrase in their names.
#pragma once

#include "model/timeline/lanes.h"

class QAbstractItemView;

namespace queuescope {

/// Makes the next such row the current one, and starts over at the end.
void stepToRow(QAbstractItemView& view, const QString& phrase, Direction direction);

} // namespace queuescope
