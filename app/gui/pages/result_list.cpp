#include "app/gui/pages/result_list.h"

#include "model/short_text.h"
#include "views/common/budget_bar.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace queuescope {
namespace {

constexpr int entryRole = Qt::UserRole;
constexpr int entryPadding = 8;
constexpr int budgetHeight = 4;
constexpr int budgetGap = 5;

struct EntryLine {
    QString text;
    QString figure; ///< It stands at the right, and is never cut short.
    Emphasis emphasis = Emphasis::Faint;
    Qt::TextElideMode elision = Qt::ElideRight;
};

QString failureOf(const ResultOutline& outline)
{
    return outline.hasFailed ? ResultList::tr("The program failed") : QString();
}

std::vector<EntryLine> linesOfEntry(const ResultEntry& entry, ResultList::Form form)
{
    const ResultOutline& outline = entry.outline;
    std::vector<EntryLine> lines;
    if (form == ResultList::Form::Narrow) {
        lines = {{entry.title, outline.elapsedText(), Emphasis::Heading, Qt::ElideMiddle},
                 {outline.command, {}, Emphasis::Plain, Qt::ElideMiddle},
                 {joinFacts({outline.analysisText(), outline.startText()}), {}, Emphasis::Faint, Qt::ElideMiddle},
                 {outline.devices}};
    } else {
        lines = {{outline.command, outline.elapsedText(), Emphasis::Heading, Qt::ElideMiddle},
                 {entry.title, joinFacts({outline.analysisText(), outline.devices.left(40), outline.startText()}),
                  outline.command.isEmpty() ? Emphasis::Heading : Emphasis::Faint, Qt::ElideLeft}};
    }
    lines.push_back({failureOf(outline), {}, Emphasis::Problem});
    lines.push_back({entry.state, {}, entry.hasProblem ? Emphasis::Problem : Emphasis::Plain});
    std::erase_if(lines, [](const EntryLine& line) { return line.text.isEmpty(); });
    return lines;
}

void paintEntryLine(QPainter& painter, QRect area, const EntryLine& line, const QStyleOptionViewItem& option)
{
    const Theme theme(QApplication::palette());
    QFont font = option.font;
    painter.setFont(font);
    painter.setPen(line.emphasis == Emphasis::Faint ? theme.faintText : theme.text);
    if (!line.figure.isEmpty()) {
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, line.figure);
        area.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(line.figure) - entryPadding, 0);
    }
    if (line.emphasis == Emphasis::Heading)
        font.setWeight(QFont::DemiBold);
    if (line.emphasis == Emphasis::Problem)
        painter.setPen(theme.problem);
    painter.setFont(font);
    painter.drawText(area, Qt::AlignVCenter, painter.fontMetrics().elidedText(line.text, line.elision, area.width()));
}

void paintBudgetOf(QPainter& painter, const QRectF& area, const ResultOutline& outline)
{
    const Theme theme(QApplication::palette());
    std::vector<BudgetSlice> slices;
    double whole = 0;
    for (const auto& [category, time] : outline.budget) {
        slices.push_back({static_cast<double>(time), colourOf(category, theme)});
        whole += slices.back().amount;
    }
    paintBudget(painter, area, slices, whole);
}

class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(ResultList::Form form, QObject* parent) : QStyledItemDelegate(parent), m_form(form) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const auto entry = index.data(entryRole).value<ResultEntry>();
        QRect area = option.rect.adjusted(entryPadding, entryPadding, -entryPadding, 0);
        area.setHeight(lineHeight(option));
        painter->save();
        for (const EntryLine& line : linesOfEntry(entry, m_form)) {
            paintEntryLine(*painter, area, line, option);
            area.translate(0, area.height());
        }
        paintBudgetOf(*painter, QRect(area.left(), area.top() + budgetGap, area.width(), budgetHeight), entry.outline);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto entry = index.data(entryRole).value<ResultEntry>();
        int height = static_cast<int>(linesOfEntry(entry, m_form).size()) * lineHeight(option) + 2 * entryPadding;
        if (!entry.outline.budget.empty())
            height += budgetGap + budgetHeight;
        return {1, height};
    }

private:
    static int lineHeight(const QStyleOptionViewItem& option) { return option.fontMetrics.height() + 2; }

    ResultList::Form m_form;
};

} // namespace

ResultList::ResultList(Form form)
{
    setItemDelegate(new EntryDelegate(form, this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ResultList::describe(QListWidgetItem& item, const ResultEntry& entry)
{
    const ResultOutline& outline = entry.outline;
    QStringList lines{entry.title,
                      entry.state,
                      failureOf(outline),
                      outline.command,
                      joinFacts({outline.analysisText(), outline.startText(), outline.elapsedText()}),
                      outline.devices};
    for (const auto& [category, time] : outline.budget)
        lines << tr("%1: %2").arg(labelOf(category).translated(), readable(asDuration(time)));
    lines.removeAll(QString());
    item.setData(entryRole, QVariant::fromValue(entry));
    // The text is not painted, but screen readers say it.
    item.setText(lines.join('\n'));
    item.setToolTip(asToolTip(item.text()));
    QListWidget& list = *item.listWidget();
    list.doItemsLayout();
    // An entry that grows may push the selected one out of sight.
    for (const QListWidgetItem* selected : list.selectedItems())
        list.scrollToItem(selected);
}

ResultEntry ResultList::entryOf(const QListWidgetItem& item)
{
    return item.data(entryRole).value<ResultEntry>();
}

} // namespace queuescope
