#include "app/gui/pages/output_view.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace queuescope {

OutputView::OutputView()
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(' '));
    document()->setDocumentMargin(10);
    setPlaceholderText(tr("The program has written nothing."));
    setAccessibleName(tr("Output of the program"));
}

void OutputView::setOutput(const QString& text)
{
    m_output = text;
    if (isVisible())
        showOutput();
}

void OutputView::showEvent(QShowEvent* event)
{
    QPlainTextEdit::showEvent(event);
    showOutput();
}

void OutputView::resizeEvent(QResizeEvent* event)
{
    followingTheEnd([&] { QPlainTextEdit::resizeEvent(event); });
}

void OutputView::showOutput()
{
    if (m_output == m_shown)
        return;
    const QStringView output = m_output;
    const qsizetype sameLetters = std::ranges::mismatch(output, std::as_const(m_shown)).in1 - output.begin();
    const qsizetype sameLines = output.first(sameLetters).lastIndexOf('\n') + 1;
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(sameLines));
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    followingTheEnd([&] { cursor.insertText(m_output.sliced(sameLines)); });
    m_shown = m_output;
}

void OutputView::followingTheEnd(const std::function<void()>& change)
{
    const bool follows = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    change();
    if (follows)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace queuescope
