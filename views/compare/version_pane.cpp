#include "views/compare/version_pane.h"

#include "views/common/widgets.h"
#include "views/compare/trend_colours.h"
#include "views/source/c_highlighter.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace queuescope {

VersionPane::VersionPane(Version version) : m_version(version), m_title(makeLabel({}, Emphasis::Faint))
{
    setReadOnly(true);
    setAccessibleName(version == Version::A ? tr("Source of A") : tr("Source of B"));
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(2 * fontMetrics().horizontalAdvance(' '));
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    // A scroll bar in only one of the two panes would shorten it, and their lines would drift apart.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setViewportMargins(0, fontMetrics().height() + 8, 0, 0);
    m_title->setParent(this);
    m_title->setFont(QApplication::font());
    m_title->setWordWrap(false);
    new CHighlighter(document(), Theme(palette()).background.lightness() < 128);
}

void VersionPane::showRows(const VersionComparison& comparison, std::span<const DifferenceRow> rows)
{
    m_rows = rows;
    QStringList texts;
    for (const DifferenceRow& row : rows) {
        // Qt would start a new block at a paragraph separator.
        const QString text = row.line && codeOf(*row.line) ? codeOf(*row.line)->text : QString();
        texts << QString(text).replace(QChar::ParagraphSeparator, ' ');
    }
    setPlainText(texts.join('\n'));
    markChangedWords();
    const KernelVersion& version = m_version == Version::A ? comparison.a() : comparison.b();
    QStringList title{(m_version == Version::A ? "A: " : "B: ") + version.result->name()};
    if (!rows.empty() && !pathOf(*rows.front().part).isEmpty())
        title << pathOf(*rows.front().part);
    m_titleText = title.join("  ·  ");
    placeTitle();
}

void VersionPane::revealChangedWords(int row)
{
    horizontalScrollBar()->setValue(0);
    const QList<QTextEdit::ExtraSelection> marks = extraSelections();
    const auto first = std::ranges::find(marks, row, [](const auto& mark) { return mark.cursor.blockNumber(); });
    if (first == marks.end())
        return;
    QTextCursor start = first->cursor;
    start.setPosition(start.selectionStart());
    if (const int left = cursorRect(start).left(); left > viewport()->width() * 9 / 10)
        horizontalScrollBar()->setValue(left - viewport()->width() / 2);
}

QRectF VersionPane::placeOf(int row) const
{
    const QRectF place = blockBoundingGeometry(document()->findBlockByNumber(row)).translated(contentOffset());
    return {0, place.top() + titleHeight(), static_cast<double>(viewport()->width()),
            blockBoundingRect(document()->findBlockByNumber(row)).height() -
                (row + 1 == blockCount() ? document()->documentMargin() : 0)};
}

int VersionPane::firstVisibleRow() const
{
    return firstVisibleBlock().blockNumber();
}

void VersionPane::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeTitle();
}

void VersionPane::paintEvent(QPaintEvent* event)
{
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.setFont(m_title->font());
    for (int number = firstVisibleRow(); number < std::ssize(m_rows) && placeOf(number).top() < height(); ++number) {
        const DifferenceRow& row = m_rows[number];
        const QRectF place = placeOf(number).translated(0, -titleHeight());
        if (!row.line) {
            painter.fillRect(place, theme.band);
            painter.setPen(theme.faintText);
            painter.drawText(place.adjusted(4, 0, 0, 0), Qt::AlignVCenter, headingOf(*row.part));
        } else if (!codeOf(*row.line)) {
            painter.fillRect(place, QBrush(theme.line, Qt::BDiagPattern));
        } else if (row.isEdited()) {
            painter.fillRect(place, changedLineFill(theme));
        }
        if (row.line && row.line->followsGap) {
            painter.setPen(QPen(theme.faintText, 1, Qt::DotLine));
            painter.drawLine(place.topLeft(), place.topRight());
        }
    }
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

void VersionPane::markChangedWords()
{
    QList<QTextEdit::ExtraSelection> marks;
    const QColor fill = changedWordFill(Theme(palette()));
    for (int number = 0; number < std::ssize(m_rows); ++number) {
        const AlignedLine* line = m_rows[number].line;
        if (!line || line->edit != LineEdit::Changed)
            continue;
        const auto [ofA, ofB] = changedWords(line->a->text, line->b->text);
        const int start = document()->findBlockByNumber(number).position();
        for (const TextSpan& span : m_version == Version::A ? ofA : ofB) {
            QTextEdit::ExtraSelection& mark = marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(document())});
            mark.cursor.setPosition(start + static_cast<int>(span.start));
            mark.cursor.setPosition(start + static_cast<int>(span.end), QTextCursor::KeepAnchor);
            mark.format.setBackground(fill);
        }
    }
    setExtraSelections(marks);
}

const std::optional<CodeLine>& VersionPane::codeOf(const AlignedLine& line) const
{
    return m_version == Version::A ? line.a : line.b;
}

QString VersionPane::pathOf(const AlignedPart& part) const
{
    return (m_version == Version::A ? part.pathA : part.pathB).section('/', -1);
}

QString VersionPane::headingOf(const AlignedPart& part) const
{
    if (part.pathA.isEmpty() && part.pathB.isEmpty())
        return tr("Code without line information");
    const QString path = pathOf(part);
    return !path.isEmpty() && path == pathOf(*m_rows.front().part) ? tr("Elsewhere in %1").arg(path) : path;
}

void VersionPane::placeTitle()
{
    m_title->setGeometry(4, 0, width() - 8, titleHeight());
    m_title->setText(m_title->fontMetrics().elidedText(m_titleText, Qt::ElideMiddle, m_title->width()));
}

} // namespace queuescope
