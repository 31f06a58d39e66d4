#include "views/source/code_view.h"

#include "model/analysis/value.h"
#include "views/common/colours.h"
#include "views/source/c_highlighter.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace queuescope {
namespace {

/// The gutter's columns, in characters.
constexpr std::array<int, 4> columnWidths{7, 10, 8, 10};

} // namespace

CodeView::CodeView(Syntax syntax)
    : m_costColumns(syntax == Syntax::C ? 3 : 2), m_gutter(new QWidget(this)), m_marks(new QWidget(verticalScrollBar()))
{
    setReadOnly(true);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    if (syntax == Syntax::C)
        new CHighlighter(document(), Theme(palette()).background.lightness() < 128);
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

void CodeView::setCosts(std::map<int, CpuCost> costs, Nanoseconds total)
{
    m_costs = std::move(costs);
    m_total = total;
    m_hottestFirst.clear();
    for (const auto& entry : m_costs) {
        if (entry.second.self > 0)
            m_hottestFirst.push_back(entry.first);
    }
    std::stable_sort(m_hottestFirst.begin(), m_hottestFirst.end(),
                     [this](int one, int other) { return m_costs[one].self > m_costs[other].self; });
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
    setExtraSelections(marks);
}

void CodeView::markLines(const std::vector<int>& lines)
{
    setMarks(lines);
    if (extraSelections().isEmpty())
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
    const auto current = std::find(m_hottestFirst.begin(), m_hottestFirst.end(), textCursor().blockNumber() + 1);
    const std::ptrdiff_t rank = current == m_hottestFirst.end() ? 0 : current - m_hottestFirst.begin() + step;
    showLine(m_hottestFirst[std::clamp<std::ptrdiff_t>(rank, 0, std::ssize(m_hottestFirst) - 1)]);
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if ((watched != m_gutter && watched != m_marks) || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    watched == m_gutter ? paintGutter() : paintMarks();
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargins();
}

void CodeView::placeMargins()
{
    const int characters =
        std::accumulate(columnWidths.begin(), columnWidths.begin() + 1 + (m_costs.empty() ? 0 : m_costColumns), 0);
    const int left = (characters + 2) * fontMetrics().horizontalAdvance('0');
    setViewportMargins(left, m_costs.empty() ? 0 : fontMetrics().height() + 8, 0, 0);
    m_gutter->setGeometry(0, 0, left, viewport()->geometry().bottom() + 1);
    m_marks->setGeometry(0, 0, verticalScrollBar()->sizeHint().width(), height());
}

void CodeView::paintGutter()
{
    const Theme theme(palette());
    QPainter painter(m_gutter);
    const auto paintRow = [&](const QRectF& row, const QStringList& cells, const QColor& colour) {
        int characters = 0;
        for (qsizetype column = 0; column < std::min(cells.size(), 1 + m_costColumns); ++column) {
            characters += columnWidths[column];
            painter.setPen(cells.size() == 1 ? theme.faintText : colour);
            painter.drawText(QRectF(0, row.top(), characters * fontMetrics().horizontalAdvance('0'), row.height()),
                             Qt::AlignRight | Qt::AlignVCenter, cells[column]);
        }
    };
    painter.fillRect(m_gutter->rect(), theme.background);
    const int top = viewportMargins().top();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        const QRectF row(0, line.top() + top, m_gutter->width() - 6, fontMetrics().lineSpacing() + 1);
        if (row.top() > height())
            break;
        const int number = sourceLineOf(block.blockNumber() + 1);
        QStringList cells{number > 0 ? QString::number(number) : QString()};
        if (const auto found = m_costs.find(block.blockNumber() + 1); found != m_costs.end()) {
            const CpuCost& cost = found->second;
            painter.fillRect(row, heatOf(cost));
            cells << (cost.self > 0
                          ? QStringList{readable(asDuration(cost.self)), readable(asShare(cost.self, m_total))}
                          : QStringList(2))
                  << readable(asDuration(cost.total));
        }
        paintRow(row, cells, theme.text);
    }
    if (top > 0) {
        painter.fillRect(0, 0, m_gutter->width(), top, theme.background);
        paintRow(QRectF(0, 0, 0, top), {tr("Line"), tr("CPU Time"), tr("Share"), tr("Total")}, theme.faintText);
    }
}

void CodeView::paintMarks()
{
    QPainter painter(m_marks);
    for (const int line : m_hottestFirst)
        painter.fillRect(QRectF(0, (line - 1.0) / blockCount() * verticalScrollBar()->height(), m_marks->width(), 3),
                         heatOf(m_costs[line]));
}

QColor CodeView::heatOf(const CpuCost& cost) const
{
    if (cost.self == 0)
        return Qt::transparent;
    const float share = static_cast<float>(cost.self) / static_cast<float>(m_costs.at(m_hottestFirst.front()).self);
    return withAlpha(0xF2762E, 0.08F + 0.55F * share);
}

} // namespace queuescope
