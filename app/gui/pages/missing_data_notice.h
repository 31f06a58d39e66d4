// Tells what a view lacks, and offers to collect it.
#pragma once

#include "app/gui/pages/missing_data.h"
#include "app/gui/pages/view_types.h"

class QWidget;

namespace queuescope {

class Selection;

/// Returns a page that holds the view and the notice. The notice is a strip above a view that is partly filled, and
/// takes the place of any other.
[[nodiscard]] QWidget* withNotice(QWidget* view, const ViewType& type, const MissingData& missing,
                                  Selection& selection);

/// Puts a strip above the view of a program that failed, with a button that leads to its output.
[[nodiscard]] QWidget* withWayToOutput(QWidget* view, const std::function<void()>& showOutput);

} // namespace queuescope
