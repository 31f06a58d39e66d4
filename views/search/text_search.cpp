#include "views/search/text_search.h"

#include "views/common/colours.h"

#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace queuescope {

TextSearch::TextSearch(QPlainTextEdit& view) : QWidget(&view), m_view(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(view.rect());
    hide();
    view.installEventFilter(this);
    connect(&view, &QPlainTextEdit::textChanged, this, &TextSearch::findAll);
    connect(&view, &QPlainTextEdit::selectionChanged, this, &TextSearch::changed);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(view.horizontalScrollBar(), &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
}

void TextSearch::setPhrase(const QString& phrase)
{
    m_phrase = phrase;
    findAll();
}

void TextSearch::findAll()
{
    m_matches.clear();
    if (!m_phrase.isEmpty()) {
        const QString text = m_view.toPlainText();
        for (qsizetype start = text.indexOf(m_phrase, 0, Qt::CaseInsensitive); start >= 0;
             start = text.indexOf(m_phrase, start + m_phrase.size(), Qt::CaseInsensitive))
            m_matches.push_back(static_cast<int>(start));
    }
    setVisible(!m_matches.empty());
    update();
    emit changed();
}

qsizetype TextSearch::firstFrom(int position) const
{
    return std::ranges::lower_bound(m_matches, position) - m_matches.begin();
}

qsizetype TextSearch::selectedNumber() const
{
    const QTextCursor cursor = m_view.textCursor();
    const qsizetype index = firstFrom(cursor.selectionStart());
    const bool isSelected = index < count() && m_matches[index] == cursor.selectionStart() &&
                            cursor.selectionEnd() == cursor.selectionStart() + m_phrase.size();
    return isSelected ? index + 1 : 0;
}

void TextSearch::selectNearest()
{
    select(firstFrom(m_view.textCursor().selectionStart()));
}

void TextSearch::step(Direction direction)
{
    const qsizetype nearest = firstFrom(m_view.textCursor().selectionStart());
    if (direction == Direction::Backwards)
        select(nearest - 1);
    else
        select(selectedNumber() > 0 ? nearest + 1 : nearest);
}

void TextSearch::select(qsizetype index)
{
    QTextCursor cursor = m_view.textCursor();
    if (m_matches.empty()) {
        cursor.setPosition(cursor.selectionStart());
        m_view.setTextCursor(cursor);
        return;
    }
    const int start = m_matches[(index + count()) % count()];
    cursor.setPosition(start);
    cursor.setPosition(start + static_cast<int>(m_phrase.size()), QTextCursor::KeepAnchor);
    const int scrolledTo = m_view.verticalScrollBar()->value();
    m_view.horizontalScrollBar()->setValue(0);
    m_view.setTextCursor(cursor);
    if (m_view.verticalScrollBar()->value() != scrolledTo)
        m_view.centerCursor();
}

bool TextSearch::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(m_view.rect());
    return false;
}

void TextSearch::paintEvent(QPaintEvent*)
{
    const QColor accent = Theme(palette()).accent;
    QPainter painter(this);
    paintMap(painter, accent);
    painter.setClipRect(m_view.viewport()->geometry());
    painter.translate(m_view.viewport()->pos());
    paintMatches(painter, accent);
}

void TextSearch::paintMatches(QPainter& painter, const QColor& colour) const
{
    const auto placeOf = [this](int position) {
        QTextCursor cursor(m_view.document());
        cursor.setPosition(position);
        return m_view.cursorRect(cursor);
    };
    const int length = static_cast<int>(m_phrase.size());
    painter.setPen(colour);
    painter.setBrush(withAlpha(colour, 0.18F));
    // Going row by row keeps the work in proportion to the screen, even if a line is very long.
    int previousStart = -1;
    for (int y = 0; y < m_view.viewport()->height(); y += std::max(1, m_view.fontMetrics().height() / 2)) {
        const int start = m_view.cursorForPosition({0, y}).position();
        if (std::exchange(previousStart, start) == start)
            continue;
        const int end = m_view.cursorForPosition({m_view.viewport()->width(), y}).position();
        for (qsizetype index = firstFrom(start - length + 1); index < firstFrom(end); ++index) {
            const QRect left = placeOf(std::max(start, m_matches[index]));
            const QRect right = placeOf(std::min(end, m_matches[index] + length));
            const int rightEdge = right.top() == left.top() ? right.left() : m_view.viewport()->width();
            painter.drawRect(left.left(), left.top(), rightEdge - left.left(), left.height() - 1);
        }
    }
}

void TextSearch::paintMap(QPainter& painter, const QColor& colour) const
{
    const QScrollBar& bar = *m_view.verticalScrollBar();
    if (!bar.isVisible())
        return;
    const QPoint corner = bar.mapTo(&m_view, QPoint());
    const auto startAt = [&](int y) {
        const auto number = static_cast<int>(std::int64_t{m_view.blockCount()} * y / bar.height());
        const QTextBlock block = m_view.document()->findBlockByNumber(number);
        return block.isValid() ? block.position() : m_view.document()->characterCount();
    };
    // The marks take half of the width, as a view may have its own there.
    for (int y = 0; y < bar.height(); ++y) {
        if (firstFrom(startAt(y)) < firstFrom(startAt(y + 1)))
            painter.fillRect(corner.x(), corner.y() + y - 1, bar.width() / 2, 2, colour);
    }
}

} // namespace queuescope
