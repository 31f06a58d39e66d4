#include "views/source/function_list.h"

#include "views/source/gutter.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace queuescope {
namespace {

constexpr int fractionRole = FunctionList::shareTextRole + 1;

/// Draws the share at the right, on a bar.
class FunctionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int shareWidth = 12 * option.fontMetrics.horizontalAdvance('0');
        QStyleOptionViewItem name = option;
        name.rect.adjust(0, 0, -shareWidth, 0);
        QStyledItemDelegate::paint(painter, name, index);
        const QRectF place(name.rect.right() + 4, option.rect.top() + 2, shareWidth - 8, option.rect.height() - 4);
        painter->fillRect(
            QRectF(place.topLeft(), QSizeF(place.width() * index.data(fractionRole).toDouble(), place.height())),
            colourOfHeat(1));
        painter->setPen(option.palette.text().color());
        painter->drawText(place, Qt::AlignRight | Qt::AlignVCenter, index.data(FunctionList::shareTextRole).toString());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 6);
    }
};

QString explainShares(const LineFigures& figures)
{
    if (figures.onlyCalls())
        return figures.cpu.empty() ? QString()
                                   : FunctionList::tr("Each function's time includes the functions that it calls.");
    if (figures.device.empty() && figures.cpuTotal == 0)
        return FunctionList::tr("Each function has its own share of the operations that were counted in this file.");
    return FunctionList::tr(
        "Each function has its own share of this file's time, without the functions that it calls.");
}

} // namespace

FunctionList::FunctionList()
{
    setAccessibleName(tr("Functions"));
    setPlaceholderText(tr("Go to a function"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(20);
    setItemDelegate(new FunctionDelegate(this));
    // Some styles would make the list as high as the screen.
    setStyleSheet("combobox-popup: 0");
    connect(this, &QComboBox::activated, this,
            [this](int item) { emit rowChosen(m_functions.at(itemData(item).toInt()).lines.first); });
}

void FunctionList::showShares(const LineFigures& figures, const LineMap& map)
{
    struct Entry {
        int function;
        std::int64_t cost = 0;
        bool sharesLine = false;
    };
    std::vector<Entry> entries;
    for (int function = 0; function < std::ssize(m_functions); ++function)
        entries.push_back({function});
    std::int64_t total = 0;
    for (const auto& [row, cost] : figures.heat()) {
        total += cost;
        const LineRange rows{row, map.rowsOf(map.linesOn(row).last).last};
        // A row's cost goes to the innermost function around it. If several functions share one original line, it is
        // not known which of them has the cost.
        std::vector<Entry*> owners;
        for (Entry& entry : entries) {
            const LineRange own = m_functions[entry.function].lines;
            if (own.first > rows.last || own.last < rows.first)
                continue;
            if (!owners.empty() && m_functions[owners.back()->function].lines.last > own.first)
                owners.pop_back();
            owners.push_back(&entry);
        }
        for (Entry* owner : owners) {
            owner->cost += cost;
            owner->sharesLine = owner->sharesLine || owners.size() > 1;
        }
    }
    std::ranges::stable_sort(entries, std::greater(), &Entry::cost);

    clear();
    for (const Entry& entry : entries) {
        const int item = count();
        addItem(m_functions[entry.function].name, entry.function);
        if (entry.sharesLine) {
            setItemData(item, "?", shareTextRole);
            setItemData(item, tr("It shares a line with another function, and a line's cost cannot be divided."),
                        Qt::ToolTipRole);
        } else if (entry.cost > 0) {
            // Times that include calls overlap, so they are no shares of a whole.
            setItemData(item, readable(figures.onlyCalls() ? asDuration(entry.cost) : asShare(entry.cost, total)),
                        shareTextRole);
            setItemData(item,
                        static_cast<double>(entry.cost) /
                            static_cast<double>(figures.onlyCalls() ? entries.front().cost : total),
                        fractionRole);
        }
    }
    setEnabled(count() > 0);
    setToolTip(explainShares(figures));
}

void FunctionList::followRow(int row)
{
    setCurrentIndex(findData(functionAt(row)));
}

int FunctionList::functionAt(int row) const
{
    int found = static_cast<int>(m_functions.size()) - 1;
    while (found >= 0 && !m_functions[found].lines.holds(row))
        --found;
    return found;
}

void FunctionList::paintEvent(QPaintEvent*)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).adjusted(2, 0, -4, 0);
    const QString share = currentData(shareTextRole).toString();
    const bool isInFunction = currentIndex() >= 0;
    painter.setPen(isInFunction ? palette().text().color() : palette().placeholderText().color());
    painter.drawText(field, Qt::AlignRight | Qt::AlignVCenter, share);
    painter.drawText(field, Qt::AlignLeft | Qt::AlignVCenter,
                     fontMetrics().elidedText(isInFunction ? currentText() : placeholderText(), Qt::ElideMiddle,
                                              field.width() - fontMetrics().horizontalAdvance(share + "  ")));
}

} // namespace queuescope
