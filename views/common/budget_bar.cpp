#include "views/common/budget_bar.h"

#include "model/diagnosis/charge.h"
#include "model/reports/causes/budget_table.h"
#include "views/common/widgets.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace queuescope {

QColor colourOf(Category category, const Theme& theme)
{
    const Meaning meaning = meaningOf(category);
    return meaning == Meaning::Unimportant ? theme.line : colourOf(meaning);
}

void paintBudget(QPainter& painter, const QRectF& area, const std::vector<BudgetSlice>& slices, double whole)
{
    QRectF place(area.topLeft(), QSizeF(0, area.height()));
    for (const BudgetSlice& slice : slices) {
        place.moveLeft(place.right());
        place.setWidth(area.width() * slice.amount / std::max(1.0, whole));
        painter.fillRect(place.adjusted(0, 0, place.width() > 3 ? -1 : 0, 0), slice.colour);
        if (!slice.text.isEmpty() && painter.fontMetrics().horizontalAdvance(slice.text) + 12 < place.width()) {
            painter.setPen(textColourOn(slice.colour));
            painter.drawText(place, Qt::AlignCenter, slice.text);
        }
    }
}

QLabel* makeSwatch(const QColor& colour)
{
    QPixmap square(12, 12);
    square.fill(colour);
    auto* swatch = new QLabel;
    swatch->setPixmap(square);
    return swatch;
}

BudgetBar::BudgetBar(const Table& budget, Selection& selection) : m_selection(selection)
{
    const Theme theme(palette());
    for (std::size_t row = 0; row < budget.rowCount(); ++row) {
        const auto cell = [&](const char* column) { return budget.at(row, budget.column(column)); };
        m_parts.push_back({readable(cell("Category")), readable(cell("Time")), readable(cell("Share")),
                           readable(cell("Detail")), static_cast<double>(std::get<Quantity>(cell("Time")).amount),
                           colourOf(categoryNamed(exact(cell("Category"))), theme), budget.link(row)});
        m_whole += m_parts.back().amount;
    }
    setFixedHeight(2 * fontMetrics().height());
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Time Budget"));
}

QWidget* BudgetBar::withLegend(const Table& budget, Selection& selection)
{
    auto* body = new QWidget;
    auto* layout = new QGridLayout(body);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setHorizontalSpacing(12);
    layout->setVerticalSpacing(3);
    auto* bar = new BudgetBar(budget, selection);
    constexpr int detailColumn = 4;
    layout->addWidget(bar, 0, 0, 1, detailColumn + 1);
    layout->setRowMinimumHeight(0, bar->height() + 8);
    layout->setColumnStretch(detailColumn, 1);
    int row = 0;
    for (const Part& part : bar->m_parts) {
        if (part.amount < bar->m_whole / 100) // Such a part still has its tooltip.
            continue;
        ++row;
        QLabel* name = makeLink(part.name, [&selection, link = part.link] { selection.follow(link); });
        int column = 0;
        for (QLabel* cell : {makeSwatch(part.colour), name, makeLabel(part.time), makeLabel(part.share)}) {
            cell->setWordWrap(false);
            cell->setMinimumWidth(cell->sizeHint().width());
            layout->addWidget(cell, row, column, column >= 2 ? Qt::AlignRight : Qt::AlignLeft);
            ++column;
        }
        layout->addWidget(makeLabel(part.detail, Emphasis::Faint), row, detailColumn);
    }
    return body;
}

const BudgetBar::Part* BudgetBar::partAt(const QPointF& point) const
{
    if (!QRectF(rect()).contains(point))
        return nullptr;
    double rest = m_whole * point.x() / width();
    for (const Part& part : m_parts) {
        rest -= part.amount;
        if (rest < 0)
            return &part;
    }
    return nullptr;
}

void BudgetBar::paintEvent(QPaintEvent*)
{
    std::vector<BudgetSlice> slices;
    slices.reserve(m_parts.size());
    for (const Part& part : m_parts)
        slices.push_back({part.amount, part.colour, part.name + ' ' + part.share});
    QPainter painter(this);
    paintBudget(painter, rect(), slices, m_whole);
}

void BudgetBar::mouseReleaseEvent(QMouseEvent* event)
{
    if (const Part* part = partAt(event->position()); part && event->button() == Qt::LeftButton)
        m_selection.follow(part->link);
}

bool BudgetBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const Part* part = partAt(help->pos())) {
        const QString text = QString("%1: %2 (%3)\n%4").arg(part->name, part->time, part->share, part->detail);
        QToolTip::showText(help->globalPos(), asToolTip(text), this);
    }
    return true;
}

} // namespace queuescope
