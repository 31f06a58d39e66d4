#include "views/source/gutter.h"

#include "model/palette/accents.h"
#include "views/common/colours.h"
#include "views/source/stall_legend.h"

#include <QPainter>
#include <QScrollBar>

namespace queuescope {
namespace {

constexpr int lineNumberCharacters = 6;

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
int charactersOf(std::span<const GutterColumn> columns)
{
    int characters = lineNumberCharacters + 2;
    for (const GutterColumn& column : columns)
        characters += column.characters;
    return characters;
}

} // namespace

QColor colourOfHeat(double heat)
{
    return heat > 0 ? withAlpha(colourOf(heatTint), 0.08F + 0.55F * static_cast<float>(heat)) : Qt::transparent;
}

Gutter::Gutter(QWidget* view, std::function<std::vector<GutterRow>()> visibleRows)
    : QWidget(view), m_visibleRows(std::move(visibleRows)), m_scrollBar(new QScrollBar(Qt::Horizontal, this))
{
    m_scrollBar->setObjectName("figures");
    m_scrollBar->setAccessibleName(tr("Columns of figures"));
    m_scrollBar->setFocusPolicy(Qt::TabFocus);
    m_scrollBar->hide();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
}

void Gutter::setColumns(std::vector<GutterColumn> columns)
{
    m_allColumns = std::move(columns);
}

QMargins Gutter::fitInto(const QSize& room)
{
    const int mostCharacters = room.width() * 47 / 100 / letterWidth();
    m_columns = m_allColumns;
    while (charactersOf(m_columns) > mostCharacters && !m_columns.empty()) {
        const Importance least = std::ranges::min(m_columns, {}, &GutterColumn::importance).importance;
        if (least == Importance::Essential)
            break;
        std::erase_if(m_columns, [least](const GutterColumn& column) { return column.importance == least; });
    }
    int steps = 0;
    while (steps + 2 < std::ssize(m_columns) &&
           m_columns.front().characters + charactersOf(std::span(m_columns).subspan(steps + 1)) > mostCharacters)
        ++steps;
    m_scrollBar->setRange(0, steps);
    m_scrollBar->setPageStep(std::max(1, static_cast<int>(m_columns.size()) - 1 - steps));
    m_scrollBar->setVisible(steps > 0);

    const int characters = steps > 0 ? mostCharacters : charactersOf(m_columns);
    const int barHeight = steps > 0 ? m_scrollBar->sizeHint().height() : 0;
    m_headerHeight = m_columns.empty() ? 0 : fontMetrics().height() + 8 + barHeight;
    setGeometry(0, 0, characters * letterWidth(), room.height());
    if (steps > 0) {
        const int left = (lineNumberCharacters + m_columns.front().characters + 1) * letterWidth();
        m_scrollBar->setGeometry(left, m_headerHeight - barHeight, width() - letterWidth() - left, barHeight);
    }
    update();
    return {width(), m_headerHeight, 0, 0};
}

std::vector<Gutter::PlacedColumn> Gutter::placedColumns() const
{
    std::vector<PlacedColumn> placed;
    int left = lineNumberCharacters * letterWidth();
    for (int index = 0; index < std::ssize(m_columns); index += index == 0 ? 1 + m_scrollBar->value() : 1) {
        const int columnWidth = m_columns[index].characters * letterWidth();
        if (left + columnWidth + letterWidth() > width())
            break;
        placed.push_back({&m_columns[index], left, columnWidth});
        left += columnWidth;
    }
    return placed;
}

void Gutter::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const int letter = letterWidth();
    const std::vector<PlacedColumn> columns = placedColumns();
    const auto paintRow = [&](const QRectF& row, const QString& number, const QColor& colour, auto cellOf) {
        painter.setPen(theme.faintText);
        painter.drawText(QRectF(0, row.top(), lineNumberCharacters * letter, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter, number);
        painter.setPen(colour);
        for (const auto& [column, left, columnWidth] : columns) {
            const QRectF place(left, row.top(), columnWidth, row.height());
            const GutterCell cell = cellOf(*column);
            painter.fillRect(place.translated(letter, 0), colourOfHeat(cell.heat));
            const QRectF inner = column->alignment == Qt::AlignLeft ? place.adjusted(2 * letter, 0, letter, 0) : place;
            painter.drawText(inner, static_cast<int>(column->alignment | Qt::AlignVCenter), cell.text);
            const double margin = cell.isMinor ? std::floor(inner.height() / 2) - 1 : 3;
            if (cell.stalls)
                paintStalls(painter, inner.adjusted(0, margin, 0, -margin), *cell.stalls);
        }
    };
    painter.fillRect(rect(), theme.background);
    for (const GutterRow& row : m_visibleRows()) {
        const QRectF place(0, row.top + m_headerHeight, width(), row.height);
        paintRow(place, row.number > 0 ? QString::number(row.number) : QString(),
                 row.isFaint ? theme.faintText : theme.text, [&row](const GutterColumn& column) {
                     return column.cells.contains(row.row) ? column.cells.at(row.row) : GutterCell();
                 });
        const QRectF notePlace = place.adjusted((lineNumberCharacters + 2) * letter, 0, -2 * letter, 0);
        painter.setPen(theme.faintText);
        if (notePlace.width() > 4 * letter)
            painter.drawText(notePlace, Qt::AlignRight | Qt::AlignVCenter,
                             fontMetrics().elidedText(row.note, Qt::ElideRight, static_cast<int>(notePlace.width())));
        if (row.isPartOfLine)
            painter.fillRect(QRectF(width() - letter + 2, place.top(), 2, place.height()), theme.accent);
    }
    if (m_headerHeight > 0) {
        painter.fillRect(0, 0, width(), m_headerHeight, theme.background);
        paintRow(QRectF(0, 0, 0, fontMetrics().height() + 8), tr("Line"), theme.faintText,
                 [](const GutterColumn& column) { return GutterCell{column.title}; });
    }
}

} // namespace queuescope
