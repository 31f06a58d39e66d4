#include "views/compare/change_tree.h"

#include "model/export/table_formats.h"
#include "model/table/names.h"
#include "views/common/widgets.h"
#include "views/compare/trend_colours.h"
#include "views/grids/grid_content.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace queuescope {
namespace {

namespace change {
enum Column { Name, TimeA, TimeB, Bar, Difference, Change, Verdict, Count, ColumnCount };
}

QColor colourOfChange(Trend trend, const Theme& theme)
{
    return trend == Trend::None ? theme.faintText : colourOf(trend, theme);
}

/// Holds one line of the tree, which is a row or the sum of a group.
class ChangeItem : public QTreeWidgetItem {
public:
    void setValue(int column, const Value& value)
    {
        m_values.at(column) = value;
        const auto* blank = std::get_if<Blank>(&value);
        const bool isRise = amountOf(value) > 0 && (column == change::Difference || column == change::Change);
        setText(column, (isRise ? "+" : "") + readable(value));
        setToolTip(column, asToolTip(blank ? blank->reason.translated() : readable(value)));
        if (column != change::Name && column != change::Verdict)
            setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    [[nodiscard]] const Value& value(int column) const { return m_values.at(column); }

    /// `scale` is the difference that fills one side of the bar.
    void setDifference(const Value& difference, Nanoseconds scale, Trend trend, const Theme& theme)
    {
        setValue(change::Difference, difference);
        m_values.at(change::Bar) = asDuration(std::abs(amountOf(difference)));
        setData(change::Bar, Qt::UserRole,
                static_cast<double>(amountOf(difference)) / static_cast<double>(std::max<Nanoseconds>(1, scale)));
        for (const int column : {change::Bar, change::Difference, change::Change, change::Verdict})
            setForeground(column, colourOfChange(trend, theme));
    }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->header()->sortIndicatorSection();
        const Value& others = static_cast<const ChangeItem&>(other).value(column);
        if (std::holds_alternative<Blank>(value(column)) || std::holds_alternative<Blank>(others))
            return !std::holds_alternative<Blank>(others);
        return isLess(value(column), others);
    }

    bool isKernel = false;

private:
    std::array<Value, change::ColumnCount> m_values;
};

/// Draws a saving to the left of the middle, and a loss to the right.
class ChangeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_HasFocus;
        QStyledItemDelegate::paint(painter, plain, index);
        if (index.column() != change::Bar)
            return;
        const QRectF area = option.rect.adjusted(8, 0, -8, 0);
        const double share = std::clamp(index.data(Qt::UserRole).toDouble(), -1.0, 1.0);
        const QRectF bar(area.center().x(), area.center().y() - 5, share * area.width() / 2, 10);
        painter->fillRect(QRectF(area.center().x(), area.top(), 1, area.height()), Theme(option.palette).line);
        painter->fillRect(bar.normalized(), index.data(Qt::ForegroundRole).value<QBrush>());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(4, 8);
    }
};

QString titleOf(Compared kind)
{
    constexpr std::array titles{label("Kernels"), label("Transfers"), label("Launch intervals"), label("API calls"),
                                label("CPU functions")};
    return titles.at(static_cast<std::size_t>(kind)).translated();
}

ChangeItem* makeRowItem(const ComparedRow& row, Nanoseconds scale, const Theme& theme)
{
    auto* item = new ChangeItem;
    item->isKernel = row.kind == Compared::Kernel && row.a && row.b;
    item->setValue(change::Name, row.name);
    item->setData(change::Name, Qt::AccessibleTextRole, row.name);
    QStringList counts;
    QStringList medians;
    for (const auto& [column, side] : {std::pair(change::TimeA, row.a), {change::TimeB, row.b}}) {
        item->setValue(column, side ? asDuration(side->total) : Blank{row.whyNotInBoth()});
        if (side) {
            counts << readable(asCount(side->count));
            medians << readable(asDuration(side->median));
        }
    }
    item->setDifference(orBlank(row.difference(), Unit::Duration, row.whyNotInBoth()), scale, row.trend(), theme);
    item->setValue(change::Change, row.change());
    item->setValue(change::Verdict, labelOf(row.verdict()));
    if (const std::optional<double> spread = row.spread()) {
        const Value share = asShare(std::llround(*spread), std::llround(row.a->typical));
        item->setToolTip(change::Verdict, ChangeTree::tr("Chance could make a change of %1.").arg(readable(share)));
    }
    if (row.kind == Compared::Function) {
        item->setValue(change::Count, Blank{label("Functions are sampled, not counted.")});
        return item;
    }
    counts.removeDuplicates();
    item->setValue(change::Count, asCount(row.b.value_or(row.a.value_or(Side())).count));
    item->setText(change::Count, counts.join(" → "));
    item->setToolTip(change::Count, ChangeTree::tr("Median time: %1").arg(medians.join(" → ")));
    return item;
}

ChangeItem* makeSumItem(const ComparedGroup& group, Nanoseconds scale, const Theme& theme)
{
    auto* item = new ChangeItem;
    item->setValue(change::Name,
                   QString("%1 (%2)").arg(titleOf(group.kind), readable(asCount(std::ssize(group.rows)))));
    // The intervals of different kernels cover the same time, so they have no sum.
    if (group.kind == Compared::Interval) {
        item->setToolTip(change::Name, ChangeTree::tr("The time from one launch of a kernel to its next."));
        return item;
    }
    constexpr Label unrecorded = label("One of the runs did not record its time.");
    const std::optional<Nanoseconds> a = group.total(&ComparedRow::a);
    const std::optional<Nanoseconds> b = group.total(&ComparedRow::b);
    item->setValue(change::TimeA, orBlank(a, Unit::Duration, unrecorded));
    item->setValue(change::TimeB, orBlank(b, Unit::Duration, unrecorded));
    if (a && b) {
        item->setDifference(asDuration(*b - *a), scale, group.trend(), theme);
        item->setValue(change::Change, asShare(*b - *a, *a));
    }
    return item;
}

bool isDeviceWork(const ComparedGroup& group)
{
    return group.kind <= Compared::Transfer;
}

/// Returns the greatest difference of the device's work or of the host's, each of which has a scale of its own.
Nanoseconds scaleOf(const std::vector<ChangeGroup>& groups, bool ofDevice)
{
    Nanoseconds scale = 0;
    for (const ChangeGroup& shown : groups) {
        const ComparedGroup& group = shown.compared;
        if (isDeviceWork(group) != ofDevice)
            continue;
        Nanoseconds sum = 0;
        for (const ComparedRow& row : group.rows) {
            sum += group.kind == Compared::Interval ? 0 : row.difference().value_or(0);
            scale = std::max(scale, std::abs(row.difference().value_or(0)));
        }
        // A change that is small beside the whole must not fill the bar.
        scale = std::max({scale, std::abs(sum), group.total(&ComparedRow::a).value_or(0) / 5});
    }
    return scale;
}

} // namespace

ChangeGroup::ChangeGroup(ComparedGroup group) : compared(std::move(group))
{
    QStringList names;
    for (const ComparedRow& row : compared.rows)
        names << row.name;
    shortNames = shortNamesOf(names);
}

ChangeTree::ChangeTree()
{
    setAccessibleName(tr("Changes"));
    setItemDelegate(new ChangeDelegate(this));
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    const std::array<std::pair<QString, QString>, change::ColumnCount> headings{
        {{tr("Name"), tr("Double-click a kernel to compare its two versions.")},
         {tr("Time A"), tr("The total time in the baseline.")},
         {tr("Time B"), tr("The total time in the run that is compared with the baseline.")},
         {tr("less | more"), tr("The difference. The device's work has one scale, and the host's another.")},
         {tr("Difference"), tr("B less A.")},
         {tr("Change"),
          tr("Of the total, with the fastest and slowest fifth counted as average, unless those reverse or rule it.")},
         {tr("Verdict"), tr("Whether the change is more than chance could make. If that is not known, it is grey.")},
         {tr("Count"), tr("The number of launches or calls, in A and then in B.")}}};
    setColumnCount(change::ColumnCount);
    for (int column = 0; column < change::ColumnCount; ++column) {
        const bool isText = column == change::Name || column == change::Verdict;
        headerItem()->setText(column, headings.at(column).first);
        headerItem()->setToolTip(column, asToolTip(headings.at(column).second));
        headerItem()->setTextAlignment(column, Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
    }
    headerItem()->setTextAlignment(change::Bar, Qt::AlignCenter);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionsClickable(true);
    header()->setResizeContentsPrecision(100);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(change::Name, QHeaderView::Stretch);
    header()->setSectionResizeMode(change::Bar, QHeaderView::Interactive);
    setColumnWidth(change::Bar, 14 * fontMetrics().height());
    connect(header(), &QHeaderView::sectionClicked, this, &ChangeTree::sortBy);
    connect(this, &QTreeWidget::itemExpanded, this, &ChangeTree::fillGroup);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("&Copy Rows")), &QAction::triggered, this, &ChangeTree::copyRows);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* activated) {
        if (const auto* item = static_cast<const ChangeItem*>(activated); item->isKernel)
            emit kernelActivated(readable(item->value(change::Name)));
    });
}

void ChangeTree::showGroups(std::vector<ChangeGroup> groups)
{
    clear();
    m_groups = std::move(groups);
    header()->setSortIndicator(-1, Qt::DescendingOrder);
    const Theme theme(palette());
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    for (const ChangeGroup& group : m_groups) {
        const bool isOfDevice = isDeviceWork(group.compared);
        ChangeItem* sum = makeSumItem(group.compared, scaleOf(m_groups, isOfDevice), theme);
        for (int column = 0; column < change::ColumnCount; ++column)
            sum->setFont(column, bold);
        sum->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        addTopLevelItem(sum);
        sum->setExpanded(isOfDevice || !isDeviceWork(m_groups.front().compared));
    }
}

void ChangeTree::fillGroup(QTreeWidgetItem* sum)
{
    if (sum->parent() || sum->childCount() > 0)
        return;
    const auto& [group, shortNames] = m_groups.at(indexOfTopLevelItem(sum));
    const Nanoseconds scale = scaleOf(m_groups, isDeviceWork(group));
    const Theme theme(palette());
    QList<QTreeWidgetItem*> items;
    for (const ComparedRow& row : group.rows) {
        QString name = shortNames.value(row.name, row.name);
        if (row.device != group.rows.front().device)
            name += QString(" (%1)").arg(labelOf(row.device).translated());
        items << makeRowItem(row, scale, theme);
        items.last()->setText(change::Name, name);
    }
    sum->addChildren(items);
    if (const int column = header()->sortIndicatorSection(); column >= 0)
        sum->sortChildren(column, header()->sortIndicatorOrder());
    hideMismatches(*sum);
}

void ChangeTree::search(const QString& text)
{
    m_searchText = text;
    const auto matches = [&](const ComparedRow& row) { return row.name.contains(text, Qt::CaseInsensitive); };
    for (int group = 0; group < topLevelItemCount(); ++group) {
        hideMismatches(*topLevelItem(group));
        if (!text.isEmpty() && std::ranges::any_of(m_groups.at(group).compared.rows, matches))
            topLevelItem(group)->setExpanded(true);
    }
}

void ChangeTree::hideMismatches(const QTreeWidgetItem& sum) const
{
    for (int row = 0; row < sum.childCount(); ++row) {
        auto* item = static_cast<ChangeItem*>(sum.child(row));
        const bool matches = readable(item->value(change::Name)).contains(m_searchText, Qt::CaseInsensitive);
        if (item->isHidden() == matches)
            item->setHidden(!matches);
    }
}

void ChangeTree::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copyRows();
    else
        QTreeWidget::keyPressEvent(event);
}

void ChangeTree::sortBy(int column)
{
    header()->setSortIndicatorShown(true);
    for (int group = 0; group < topLevelItemCount(); ++group)
        topLevelItem(group)->sortChildren(column, header()->sortIndicatorOrder());
}

void ChangeTree::copyRows()
{
    QStringList lines;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::Selected); *item; ++item) {
        QStringList cells;
        for (int column = 0; column < change::ColumnCount; ++column) {
            if (column != change::Bar)
                cells << spreadsheetField(static_cast<const ChangeItem*>(*item)->value(column), "\t");
        }
        lines << cells.join('\t');
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace queuescope
