// Finds where a page may end in a widget that scrolls, so that no row or line of text is cut in half.
#pragma once

class QAbstractScrollArea;
class QPlainTextEdit;
class QTextCursor;

namespace queuescope {

struct PageBreak {
    int y = 0;         ///< The page ends above this row of the viewport's pixels.
    int nextValue = 0; ///< At this value of the vertical scroll bar, the viewport starts with what follows.
};

/// Returns the last good break in what the area shows now. The area must have more below that.
[[nodiscard]] PageBreak lastBreakIn(QAbstractScrollArea& area);
/// Returns the value of the vertical scroll bar at which the cursor's line is at the top.
[[nodiscard]] int scrollValueAt(const QPlainTextEdit& editor, const QTextCursor& cursor);

} // namespace queuescope
