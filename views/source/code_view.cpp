#include "views/source/code_view.h"

#include "model/table/value.h"
#include "views/common/colours.h"
#include "views/common/widgets.h"
#include "views/source/c_highlighter.h"
#include "views/source/link_layer.h"
#include "views/source/python_highlighter.h"
#include "views/source/stall_legend.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace queuescope {
namespace {

constexpr int lineNumberCharacters = 6;

QColor colourOfHeat(double heat)
{
    return heat > 0 ? withAlpha(0xF2762E, 0.08F + 0.55F * static_cast<float>(heat)) : Qt::transparent;
}

void paintStalls(QPainter& painter, const QRectF& bar, const DeviceTime& time)
{
    Nanoseconds sum = 0;
    const auto edge = [&] {
        return std::round(bar.left() + bar.width() * static_cast<double>(sum) / static_cast<double>(time.total()));
    };
    for (const auto& [reason, part] : rankedStalls(time)) {
        const double left = edge();
        sum += part;
        painter.fillRect(QRectF(left, bar.top(), edge() - left, bar.height()), colourOfStall(reason));
    }
}

/// Returns the width of a gutter with these columns.
int charactersOf(const std::vector<GutterColumn>& columns)
{
    int characters = lineNumberCharacters + 2;
    for (const GutterColumn& column : columns)
        characters += column.characters;
    return characters;
}

} // namespace

CodeView::CodeView()
    : m_gutter(new QWidget(this)), m_marks(new QWidget(verticalScrollBar())), m_links(new LinkLayer(*this))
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
        if (!hasFocus())
            return;
        setMarks({textCursor().blockNumber() + 1});
        emit lineChosen(textCursor().blockNumber() + 1);
    });
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::showText(const QString& text, Syntax syntax)
{
    delete std::exchange(m_highlighter, nullptr);
    setPlainText(text);
    const bool isDark = Theme(palette()).background.lightness() < 128;
    if (syntax == Syntax::C)
        m_highlighter = new CHighlighter(document(), isDark);
    else
        m_highlighter = new PythonHighlighter(document(), isDark);
    m_highlighter->rehighlight();
}

void CodeView::setFigures(const LineFigures& figures, bool showsAllCounts)
{
    m_figures = figures;
    m_allColumns = deviceColumns(figures.device, figures.deviceTotal);
    std::vector<GutterColumn> counted = countColumns(figures.counts, showsAllCounts);
    for (GutterColumn& column : counted) {
        if (!figures.patterns.empty() && !showsAllCounts)
            column.importance = Importance::CountsOfTracedKernel;
    }
    for (const std::vector<GutterColumn>& more :
         {timeColumns(figures.cpu, figures.cpuTotal, m_showsTotals),
          modelledColumns(showsAllCounts ? std::map<int, Patterns>() : figures.patterns), counted})
        m_allColumns.insert(m_allColumns.end(), more.begin(), more.end());
    m_hottestFirst.clear();
    m_neverRan.clear();
    for (const auto& [line, time] : figures.device)
        m_hottestFirst.emplace_back(line, time.total());
    for (const auto& [line, cost] : figures.cpu) {
        if (figures.device.empty())
            m_hottestFirst.emplace_back(line, cost.self);
    }
    for (const auto& [line, ofLine] : figures.counts) {
        if (figures.device.empty() && figures.cpuTotal == 0)
            m_hottestFirst.emplace_back(line, ofLine.weight());
        if (ofLine[wire::CountKind::Executions] == 0)
            m_neverRan.insert(line);
    }
    std::erase_if(m_hottestFirst, [](const auto& entry) { return entry.second <= 0; });
    std::stable_sort(m_hottestFirst.begin(), m_hottestFirst.end(),
                     [](const auto& one, const auto& other) { return one.second > other.second; });
    setMarks({});
    placeMargins();
    update();
}

void CodeView::setMarks(const std::vector<int>& lines)
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : lines) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
            marks.append({QTextCursor(block)});
            marks.last().format.setBackground(withAlpha(Theme(palette()).accent, 0.14F));
            marks.last().format.setProperty(QTextFormat::FullWidthSelection, true);
        }
    }
    for (const int line : m_neverRan) {
        marks.append({QTextCursor(document()->findBlockByNumber(line - 1))});
        marks.last().cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        marks.last().format.setForeground(withAlpha(Theme(palette()).faintText, 0.6F));
    }
    setExtraSelections(marks);
}

void CodeView::markLines(const std::vector<int>& lines)
{
    setMarks(lines);
    if (extraSelections().size() == std::ssize(m_neverRan))
        return;
    setTextCursor(extraSelections().first().cursor);
    centerCursor();
}

void CodeView::showLine(int line)
{
    markLines({line});
    if (line > 0)
        emit lineChosen(line);
}

void CodeView::showHotLine(int step)
{
    if (m_hottestFirst.empty())
        return;
    const auto current = std::find_if(m_hottestFirst.begin(), m_hottestFirst.end(), [this](const auto& entry) {
        return entry.first == textCursor().blockNumber() + 1;
    });
    const std::ptrdiff_t rank = current == m_hottestFirst.end() ? 0 : current - m_hottestFirst.begin() + step;
    showLine(m_hottestFirst[std::clamp<std::ptrdiff_t>(rank, 0, std::ssize(m_hottestFirst) - 1)].first);
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        explain(*static_cast<QHelpEvent*>(event));
        return true;
    }
    if ((watched != m_gutter && watched != m_marks) || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    if (watched == m_gutter)
        paintGutter();
    else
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
    m_links->paint();
}

void CodeView::placeMargins()
{
    const int letter = fontMetrics().horizontalAdvance('0');
    m_columns = m_allColumns;
    // The code keeps most of the width.
    while (charactersOf(m_columns) * letter > 0.47 * width() && !m_columns.empty()) {
        const Importance least = std::ranges::min(m_columns, {}, &GutterColumn::importance).importance;
        if (least == Importance::Essential)
            break;
        std::erase_if(m_columns, [least](const GutterColumn& column) { return column.importance == least; });
    }
    const int left = charactersOf(m_columns) * letter;
    setViewportMargins(left, m_columns.empty() ? 0 : fontMetrics().height() + 8, 0, 0);
    m_gutter->setGeometry(0, 0, left, viewport()->geometry().bottom() + 1);
    m_marks->setGeometry(0, 0, verticalScrollBar()->sizeHint().width(), height());
}

void CodeView::paintGutter()
{
    const Theme theme(palette());
    QPainter painter(m_gutter);
    const int letter = fontMetrics().horizontalAdvance('0');
    const auto paintRow = [&](const QRectF& row, const QString& number, const QColor& colour, auto cellOf) {
        QRectF place(0, row.top(), lineNumberCharacters * letter, row.height());
        painter.setPen(theme.faintText);
        painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter, number);
        painter.setPen(colour);
        for (const GutterColumn& column : m_columns) {
            place = {place.right(), place.top(), static_cast<double>(column.characters * letter), place.height()};
            const GutterCell cell = cellOf(column);
            painter.fillRect(place.translated(letter, 0), colourOfHeat(cell.heat));
            const QRectF inner = column.alignment == Qt::AlignLeft ? place.adjusted(2 * letter, 0, letter, 0) : place;
            painter.drawText(inner, static_cast<int>(column.alignment | Qt::AlignVCenter), cell.text);
            const double margin = cell.isMinor ? std::floor(inner.height() / 2) - 1 : 3;
            if (cell.stalls)
                paintStalls(painter, inner.adjusted(0, margin, 0, -margin), *cell.stalls);
        }
    };
    painter.fillRect(m_gutter->rect(), theme.background);
    const int top = viewportMargins().top();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset()).translated(0, top);
        if (row.top() > height())
            break;
        const int line = block.blockNumber() + 1;
        paintRow({0, row.top(), 0, fontMetrics().lineSpacing() + 1.0},
                 sourceLineOf(line) > 0 ? QString::number(sourceLineOf(line)) : QString(),
                 m_neverRan.contains(line) ? theme.faintText : theme.text, [line](const GutterColumn& column) {
                     return column.cells.contains(line) ? column.cells.at(line) : GutterCell();
                 });
    }
    if (top > 0) {
        painter.fillRect(0, 0, m_gutter->width(), top, theme.background);
        paintRow(QRectF(0, 0, 0, top), tr("Line"), theme.faintText,
                 [](const GutterColumn& column) { return GutterCell{column.title}; });
    }
}

void CodeView::paintMarks()
{
    QPainter painter(m_marks);
    for (const auto& [line, heat] : m_hottestFirst)
        painter.fillRect(QRectF(0, (line - 1.0) / blockCount() * verticalScrollBar()->height(), m_marks->width(), 3),
                         colourOfHeat(heat / m_hottestFirst.front().second));
}

void CodeView::explain(const QHelpEvent& event)
{
    const int line = cursorForPosition({0, event.y() - viewportMargins().top()}).blockNumber() + 1;
    QStringList parts;
    if (m_figures.device.contains(line))
        parts << describeStalls(m_figures.device.at(line));
    if (m_figures.patterns.contains(line))
        parts << describePatterns(m_figures.patterns.at(line));
    if (m_figures.counts.contains(line))
        parts << describeCounts(m_figures.counts.at(line));
    QToolTip::showText(event.globalPos(), parts.isEmpty() ? QString() : asToolTip(parts.join("\n\n")), m_gutter);
}

} // namespace queuescope
