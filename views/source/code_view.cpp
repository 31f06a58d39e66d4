#include "views/source/code_view.h"

#include "views/common/colours.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace queuescope {

CodeView::CodeView() : m_gutter(new QWidget(this))
{
    setReadOnly(true);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setViewportMargins(8 * fontMetrics().horizontalAdvance('0'), 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::showFirstMatch(const QRegularExpression& pattern)
{
    const QRegularExpressionMatch match = pattern.match(toPlainText());
    if (!match.hasMatch())
        return;
    QTextEdit::ExtraSelection line{QTextCursor(document()->findBlock(static_cast<int>(match.capturedEnd())))};
    line.format.setBackground(withAlpha(Theme(palette()).accent, 0.16F));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({line});
    setTextCursor(line.cursor);
    centerCursor();
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(0, 0, viewportMargins().left(), height());
}

void CodeView::paintGutter()
{
    const Theme theme(palette());
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme.background);
    painter.setPen(theme.faintText);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height())
            break;
        painter.drawText(QRectF(0, line.top(), m_gutter->width() - 12, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace queuescope
