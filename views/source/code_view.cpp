#include "views/source/code_view.h"

#include "views/common/colours.h"
#include "views/common/widgets.h"
#include "views/source/c_highlighter.h"
#include "views/source/link_layer.h"
#include "views/source/python_highlighter.h"

#include <QFontDatabase>
#include <QInputDialog>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace queuescope {

CodeView::CodeView()
    : m_gutter(new Gutter(this, [this] { return visibleRows(); })), m_marks(new QWidget(verticalScrollBar())),
      m_links(new LinkLayer(*this))
{
    setReadOnly(true);
    setAccessibleName(tr("Source"));
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    m_marks->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_gutter->installEventFilter(this);
    m_marks->installEventFilter(this);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        // A search selects its match while the focus is in its field.
        if (!hasFocus() && !textCursor().hasSelection())
            return;
        setMarks({currentRow()});
        emit rowChosen(currentRow());
    });
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::showText(const QString& text, Syntax syntax, const LineMap& map, const std::set<int>& leftOutRows)
{
    m_map = map;
    m_leftOut = leftOutRows;
    m_figures = {};
    delete std::exchange(m_highlighter, nullptr);
    setPlainText(text);
    setMarks({});
    const bool isDark = Theme(palette()).background.lightness() < 128;
    if (syntax == Syntax::C)
        m_highlighter = new CHighlighter(document(), isDark);
    else
        m_highlighter = new PythonHighlighter(document(), isDark);
    m_highlighter->rehighlight();
}

void CodeView::setFigures(const LineFigures& figures, GutterChoices choices)
{
    m_figures = figures;
    m_gutter->setColumns(gutterColumnsOf(figures, choices));
    const std::map<int, std::int64_t> heat = figures.heat();
    m_hottestFirst.assign(heat.begin(), heat.end());
    std::ranges::stable_sort(m_hottestFirst, std::greater(), [](const auto& entry) { return entry.second; });
    placeMargins();
    viewport()->update();
    m_marks->update();
}

void CodeView::setMarks(const std::vector<int>& rows)
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const int row : rows) {
        if (const QTextBlock block = document()->findBlockByNumber(row - 1); block.isValid()) {
            marks.append({QTextCursor(block)});
            marks.last().format.setBackground(withAlpha(Theme(palette()).accent, 0.14F));
            marks.last().format.setProperty(QTextFormat::FullWidthSelection, true);
        }
    }
    setExtraSelections(marks);
}

void CodeView::markRows(const std::vector<int>& rows)
{
    if (const QTextBlock first = document()->findBlockByNumber(rows.empty() ? -1 : rows.front() - 1); first.isValid()) {
        setTextCursor(QTextCursor(first));
        centerCursor();
    }
    setMarks(rows);
}

void CodeView::markLine(int line)
{
    markRows({m_map.rowsOf(line).first});
}

void CodeView::showLine(int line)
{
    markLine(line);
    if (line > 0)
        emit rowChosen(currentRow());
}

void CodeView::showRow(int row)
{
    markRows({row});
    emit rowChosen(currentRow());
}

void CodeView::showHotLine(int step)
{
    if (m_hottestFirst.empty())
        return;
    const auto current = std::ranges::find(m_hottestFirst, currentRow(), &Heat::first);
    const std::ptrdiff_t rank = current == m_hottestFirst.end() ? 0 : current - m_hottestFirst.begin() + step;
    const int row = m_hottestFirst[std::clamp<std::ptrdiff_t>(rank, 0, std::ssize(m_hottestFirst) - 1)].first;
    showRow(row);
}

void CodeView::askForLine()
{
    const int lastLine = m_map.linesOn(blockCount()).last;
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to Line"));
    dialog->setLabelText(tr("Line, from 1 to %1:").arg(lastLine));
    dialog->setIntRange(1, lastLine);
    dialog->setIntValue(currentLine());
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int line) {
        setFocus();
        showLine(line);
    });
    dialog->open();
}

int CodeView::currentLine() const
{
    const int number = m_map.numberOf(currentRow());
    return number > 0 ? number : m_map.linesOn(currentRow()).first;
}

CodeView::Dimming CodeView::dimmingOf(int row) const
{
    if (m_leftOut.contains(row))
        return Dimming::LeftOut;
    const auto counts = m_figures.counts.find(row);
    const bool neverRan = counts != m_figures.counts.end() && counts->second[wire::CountKind::Executions] == 0;
    return neverRan ? Dimming::NeverRan : Dimming::None;
}

std::optional<int> CodeView::dividedLineOn(int row) const
{
    const LineRange lines = m_map.linesOn(row);
    for (const int line : {lines.first, lines.last}) {
        const LineRange rows = m_map.rowsOf(line);
        if (rows.first < rows.last && rows.holds(row) && m_figures.hasAny(rows.first))
            return line;
    }
    return std::nullopt;
}

std::vector<GutterRow> CodeView::visibleRows() const
{
    std::vector<GutterRow> rows;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > viewport()->height())
            break;
        const int row = block.blockNumber() + 1;
        const std::optional<int> dividedLine = dividedLineOn(row);
        QString note;
        if (m_leftOut.contains(row) && (rows.empty() || !m_leftOut.contains(row - 1)))
            note = tr("left out by the preprocessor");
        else if (dividedLine && !m_figures.hasAny(row) && (rows.empty() || m_figures.hasAny(row - 1)))
            note = tr("figures are for all of line %1").arg(*dividedLine);
        const double height = std::min(place.height(), fontMetrics().lineSpacing() + 1.0);
        rows.push_back({row, place.top(), height, sourceLineOf(row), dimmingOf(row) != Dimming::None,
                        dividedLine.has_value(), note});
    }
    return rows;
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        explain(*static_cast<QHelpEvent*>(event));
        return true;
    }
    if (watched != m_marks || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintMarks();
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargins();
}

void CodeView::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    paintDimming();
    m_links->paint();
}

void CodeView::placeMargins()
{
    const int barHeight = horizontalScrollBar()->isVisible() ? horizontalScrollBar()->height() : 0;
    setViewportMargins(m_gutter->fitInto({width(), height() - barHeight}));
    m_marks->setGeometry(0, 0, verticalScrollBar()->sizeHint().width(), height());
}

void CodeView::paintDimming()
{
    const Theme theme(palette());
    QPainter painter(viewport());
    for (const GutterRow& row : visibleRows()) {
        const QColor veil =
            dimmingOf(row.row) == Dimming::LeftOut ? mixed(theme.background, theme.text, 0.08F) : theme.background;
        if (row.isFaint)
            painter.fillRect(QRectF(0, row.top, viewport()->width(), row.height), withAlpha(veil, 0.6F));
    }
}

void CodeView::paintMarks()
{
    QPainter painter(m_marks);
    for (const auto& [row, heat] : m_hottestFirst)
        painter.fillRect(QRectF(0, (row - 1.0) / blockCount() * verticalScrollBar()->height(), m_marks->width(), 3),
                         colourOfHeat(static_cast<double>(heat) / static_cast<double>(m_hottestFirst.front().second)));
}

void CodeView::explain(const QHelpEvent& event)
{
    const int row = cursorForPosition({0, event.y() - viewportMargins().top()}).blockNumber() + 1;
    QStringList parts;
    if (const LineRange lines = m_map.linesOn(row); lines.first < lines.last)
        parts << tr("Lines %1 to %2 of the original text").arg(lines.first).arg(lines.last);
    if (m_leftOut.contains(row))
        parts << tr("The preprocessor left this code out.");
    const std::optional<int> dividedLine = dividedLineOn(row);
    if (dividedLine)
        parts << tr("Line %1 was measured as a whole, so its figures cannot be divided among its rows.")
                     .arg(*dividedLine);
    parts << describeRow(m_figures, dividedLine && !m_figures.hasAny(row) ? m_map.rowsOf(*dividedLine).first : row);
    parts << m_links->describe(row);
    QToolTip::showText(event.globalPos(), parts.isEmpty() ? QString() : asToolTip(parts.join("\n\n")), m_gutter);
}

CodeView* shownCodeIn(const QWidget& parent)
{
    for (CodeView* code : parent.findChildren<CodeView*>()) {
        if (code->isVisible())
            return code;
    }
    return nullptr;
}

} // namespace queuescope
