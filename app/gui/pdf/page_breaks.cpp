#include "app/gui/pdf/page_breaks.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace queuescope {
namespace {

PageBreak breakBetweenRows(const QAbstractItemView& view)
{
    int y = 0;
    int rows = 0;
    for (;; ++rows) {
        const QRect row = view.visualRect(view.indexAt({1, y}));
        if (row.bottom() < y || row.bottom() >= view.viewport()->height())
            break;
        y = row.bottom() + 1;
    }
    const bool countsRows = view.verticalScrollMode() == QAbstractItemView::ScrollPerItem;
    return {y, view.verticalScrollBar()->value() + (countsRows ? rows : y)};
}

PageBreak breakBetweenLines(const QPlainTextEdit& editor)
{
    QTextCursor cursor = editor.cursorForPosition({0, editor.viewport()->height() - 1});
    // A wrapped line stays in one piece, unless it fills the page.
    if (cursor.block() != editor.cursorForPosition({0, 0}).block())
        cursor.movePosition(QTextCursor::StartOfBlock);
    return {editor.cursorRect(cursor).top(), scrollValueAt(editor, cursor)};
}

/// Returns the top of the outermost card or chart that the viewport's lower edge cuts, unless that would leave much of
/// the page empty. A card that fits on a page is worth more empty room. Otherwise it returns that edge.
int topOfCutWidget(const QAbstractScrollArea& area)
{
    const int edge = area.viewport()->height();
    int highest = edge;
    for (const QWidget* widget : area.viewport()->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->isWindow())
            continue;
        const int top = widget->mapTo(area.viewport(), QPoint()).y();
        const bool isShortCard = widget->objectName() == "card" && widget->height() <= edge;
        if (top > (isShortCard ? edge / 5 : edge * 3 / 5) && top + widget->height() > edge)
            highest = std::min(highest, top);
    }
    return highest;
}

int colourChangesInRow(const QImage& picture, int y)
{
    int changes = 0;
    for (int x = 1; x < picture.width(); ++x)
        changes += static_cast<int>(picture.pixel(x, y) != picture.pixel(x - 1, y));
    return changes;
}

/// Text and shapes change the colour along a row of pixels, so the row with the fewest changes passes between them.
PageBreak breakAtPlainestRow(QAbstractScrollArea& area)
{
    const int edge = area.viewport()->height();
    const int pageStep = area.verticalScrollBar()->pageStep(); // It leaves out what stays in place, such as a ruler.
    QImage picture(area.viewport()->size(), QImage::Format_RGB32);
    picture.fill(area.palette().window().color());
    area.viewport()->render(&picture);
    const int lowest = topOfCutWidget(area) - 1;
    int best = lowest;
    int fewest = INT_MAX;
    for (int y = lowest; y > lowest - pageStep / 5; --y) {
        if (const int changes = colourChangesInRow(picture, y); changes < fewest) {
            fewest = changes;
            best = y;
        }
    }
    return {best + 1, area.verticalScrollBar()->value() + pageStep - (edge - best - 1)};
}

} // namespace

int scrollValueAt(const QPlainTextEdit& editor, const QTextCursor& cursor)
{
    std::ignore = editor.cursorRect(cursor); // It lays out the cursor's block.
    const QTextLine line = cursor.block().layout()->lineForTextPosition(cursor.positionInBlock());
    return cursor.block().firstLineNumber() + line.lineNumber();
}

PageBreak lastBreakIn(QAbstractScrollArea& area)
{
    if (const auto* view = qobject_cast<QAbstractItemView*>(&area))
        return breakBetweenRows(*view);
    if (const auto* editor = qobject_cast<QPlainTextEdit*>(&area))
        return breakBetweenLines(*editor);
    return breakAtPlainestRow(area);
}

} // namespace queuescope
