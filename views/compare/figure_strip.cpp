#include "views/compare/figure_strip.h"

#include "views/common/widgets.h"
#include "views/compare/trend_colours.h"
#include "views/compare/version_pane.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace queuescope {
namespace {

constexpr int cellPadding = 5;

QString cellTextOf(const Value& value)
{
    return std::holds_alternative<Blank>(value) ? QString() : briefly(value);
}

QString titleOf(const FigureType& type, char version)
{
    return type.shortName.translated() + ' ' + version;
}

QString reasonOrValue(const Value& value)
{
    const auto* blank = std::get_if<Blank>(&value);
    return blank ? '(' + blank->reason.translated() + ')' : readable(value);
}

/// Returns the share of the slower version's launch that a time is, so that both sides have one scale. It is 0 for any
/// other figure.
double shareOfLaunch(const Value& value, const VersionComparison& comparison)
{
    const auto* time = std::get_if<Quantity>(&value);
    if (!time || time->unit != Unit::Duration)
        return 0;
    return static_cast<double>(time->amount) /
           static_cast<double>(*std::max(comparison.a().launchTime, comparison.b().launchTime));
}

} // namespace

FigureStrip::FigureStrip(VersionPane& pane) : m_pane(pane)
{
    setAccessibleName(tr("Figures of each line"));
    connect(&pane, &QPlainTextEdit::updateRequest, this, qOverload<>(&QWidget::update));
}

void FigureStrip::showRows(const VersionComparison& comparison, std::span<const DifferenceRow> rows,
                           const std::vector<const FigureType*>& types)
{
    m_comparison = &comparison;
    m_rows = rows;
    m_figures.clear();
    const auto widthOf = [this](const QString& text) {
        return fontMetrics().horizontalAdvance(text) + 2 * cellPadding;
    };
    m_numberWidth = widthOf("0000");
    int total = 2 * m_numberWidth;
    for (const FigureType* type : types) {
        int width = widthOf(titleOf(*type, 'B'));
        for (const DifferenceRow& row : rows) {
            const ComparedFigure figure = row.line ? comparison.figure(*type, *row.line) : ComparedFigure();
            width = std::max({width, widthOf(cellTextOf(figure.a)), widthOf(cellTextOf(figure.b))});
        }
        m_figures.push_back({type, width});
        total += 2 * width;
    }
    setFixedWidth(total);
    update();
}

void FigureStrip::markRow(std::optional<int> row)
{
    m_markedRow = row;
    update();
}

QString FigureStrip::describe(int row) const
{
    if (row < 0 || row >= std::ssize(m_rows) || !m_rows[row].line)
        return {};
    QStringList lines;
    for (const FigureType& type : lineFigureTypes()) {
        const ComparedFigure figure = m_comparison->figure(type, *m_rows[row].line);
        if (!type.isDetail && !figure.isEmpty())
            lines
                << QString("%1: %2 → %3").arg(type.name.translated(), reasonOrValue(figure.a), reasonOrValue(figure.b));
    }
    return lines.join('\n');
}

bool FigureStrip::event(QEvent* event)
{
    if (event->type() == QEvent::Wheel)
        return QApplication::sendEvent(m_pane.verticalScrollBar(), event);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int row = m_pane.cursorForPosition({0, help->y() - m_pane.titleHeight()}).blockNumber();
    QToolTip::showText(help->globalPos(), help->y() < m_pane.titleHeight() ? QString() : asToolTip(describe(row)),
                       this);
    return true;
}

void FigureStrip::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    paintTitles(painter, theme);
    painter.setClipRect(0, m_pane.titleHeight(), width(), m_pane.viewport()->height());
    for (int row = m_pane.firstVisibleRow(); row < std::ssize(m_rows) && m_pane.placeOf(row).top() < height(); ++row) {
        QRectF place = m_pane.placeOf(row);
        place.setWidth(width());
        if (m_rows[row].line)
            paintLine(painter, theme, *m_rows[row].line, place);
        else
            painter.fillRect(place, theme.band);
        if (row == m_markedRow) {
            for (const int left : {0, width() - 3})
                painter.fillRect(QRectF(left, place.top(), 3, place.height()), theme.accent);
        }
    }
    painter.setClipping(false);
    painter.setPen(theme.line);
    int edge = m_numberWidth;
    for (const ShownFigure& figure : m_figures) {
        painter.drawLine(edge, 0, edge, height());
        edge += 2 * figure.cellWidth;
    }
    painter.drawLine(edge, 0, edge, height());
}

void FigureStrip::paintTitles(QPainter& painter, const Theme& theme) const
{
    painter.setPen(theme.faintText);
    int left = m_numberWidth;
    for (const ShownFigure& figure : m_figures) {
        for (const char version : {'A', 'B'}) {
            painter.drawText(QRect(left, 0, figure.cellWidth - cellPadding, m_pane.titleHeight()),
                             Qt::AlignRight | Qt::AlignVCenter, titleOf(*figure.type, version));
            left += figure.cellWidth;
        }
    }
}

void FigureStrip::paintLine(QPainter& painter, const Theme& theme, const AlignedLine& line, const QRectF& place) const
{
    QRectF cell(0, place.top(), 0, place.height());
    const auto paintCell = [&](int width, const QString& text, const QColor& colour, const QColor& fill,
                               double share = 0) {
        cell = {cell.right(), cell.top(), static_cast<double>(width), cell.height()};
        painter.fillRect(cell, fill);
        painter.fillRect(cell.adjusted((1 - share) * width, 1, 0, -1), withAlpha(colour, 0.2F));
        painter.setPen(colour);
        painter.drawText(cell.adjusted(0, 0, -cellPadding, 0), Qt::AlignRight | Qt::AlignVCenter, text);
    };
    const auto paintNumber = [&](const std::optional<CodeLine>& code) {
        paintCell(m_numberWidth, code && code->place.second > 0 ? QString::number(code->place.second) : QString(),
                  theme.faintText, code && line.edit != LineEdit::None ? changedLineFill(theme) : theme.background);
    };
    paintNumber(line.a);
    for (const auto& [type, width] : m_figures) {
        const ComparedFigure figure = m_comparison->figure(*type, line);
        const auto paintValue = [&, cellWidth = width](const Value& value, Trend trend) {
            const QColor colour = figure.differs() ? colourOf(trend, theme) : theme.faintText;
            paintCell(cellWidth, figure.isEmpty() ? QString() : cellTextOf(value), colour, fillOf(trend, theme),
                      shareOfLaunch(value, *m_comparison));
        };
        paintValue(figure.a, Trend::None);
        paintValue(figure.b, figure.trend);
    }
    paintNumber(line.b);
}

} // namespace queuescope
