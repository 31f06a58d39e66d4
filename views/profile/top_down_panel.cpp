#include "views/profile/top_down_panel.h"

#include "model/export/table_formats.h"
#include "model/reports/host/cpu_tables.h"
#include "model/table/glossary.h"
#include "model/table/names.h"
#include "views/common/share_delegate.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTreeView>

namespace queuescope {

class CallTreeModel : public QAbstractItemModel {
public:
    enum Column { Function, Total, Self, Module, ColumnCount };

    CallTreeModel(const Catalogue& catalogue, QObject* parent) : QAbstractItemModel(parent), m_catalogue(catalogue) {}

    [[nodiscard]] const std::vector<CallNode>& nodes() const { return *m_tree; }
    [[nodiscard]] const CallNode& nodeOf(const QModelIndex& index) const { return nodes()[index.internalId()]; }
    void setTree(const CallTree& tree, Cost cost)
    {
        beginResetModel();
        m_cost = cost;
        m_tree = tree;
        endResetModel();
    }
    [[nodiscard]] QModelIndex indexOf(std::size_t node) const
    {
        const std::vector<std::size_t>& siblings = nodes()[nodes()[node].parent].children;
        return node == 0
                   ? QModelIndex()
                   : createIndex(static_cast<int>(std::find(siblings.begin(), siblings.end(), node) - siblings.begin()),
                                 0, node);
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override
    {
        return hasIndex(row, column, parent) ? createIndex(row, column, nodeOf(parent).children[row]) : QModelIndex();
    }
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override { return indexOf(nodeOf(child).parent); }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.column() > 0 ? 0 : static_cast<int>(nodeOf(parent).children.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return ColumnCount; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
            return {};
        const bool isCpu = m_cost == Cost::CpuTime;
        const std::array names{label("Function"), isCpu ? label("CPU Time:Total") : label("Device Time:Total"),
                               isCpu ? label("CPU Time") : label("Device Time"), label("Module")};
        switch (role) {
        case Qt::DisplayRole: return names[section].translated();
        case Qt::ToolTipRole: return asToolTip(explanationOf(queuescope::Column{names[section]}).translated());
        case Qt::TextAlignmentRole: return alignmentOf(section);
        default: return {};
        }
    }

    [[nodiscard]] Value valueOf(const QModelIndex& index) const
    {
        const CallNode& node = nodeOf(index);
        switch (index.column()) {
        case Function: return m_catalogue.symbols[node.symbol].name;
        case Module: return moduleNameOf(m_catalogue, node.symbol);
        case Self: return asDuration(node.cost.self);
        default: break;
        }
        if (m_cost == Cost::CpuTime && !m_hasStacks)
            return Blank{label("Stacks were not collected.")};
        return asDuration(node.cost.total);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const int column = index.column();
        const Value value = valueOf(index);
        if (const auto* blank = std::get_if<Blank>(&value))
            return role == Qt::ToolTipRole ? asToolTip(blank->reason.translated()) : QVariant();
        const Nanoseconds time = column == Total ? nodeOf(index).cost.total : nodeOf(index).cost.self;
        switch (role) {
        case Qt::DisplayRole: return shortened(readable(value));
        case Qt::AccessibleTextRole: return readable(value);
        case ShareDelegate::barColourRole:
            return colourOf(m_cost == Cost::CpuTime ? Meaning::HostWork : Meaning::DeviceWork);
        case Qt::ToolTipRole:
            return asToolTip(column == Total || column == Self ? readable(asShare(time, nodes()[0].cost.total))
                                                               : readable(value));
        case Qt::TextAlignmentRole: return alignmentOf(column);
        case ShareDelegate::shareRole:
            return column == Total ? static_cast<double>(time) /
                                         static_cast<double>(std::max<Nanoseconds>(1, nodes()[0].cost.total))
                                   : QVariant();
        default: return {};
        }
    }

private:
    static QVariant alignmentOf(int column)
    {
        return (Qt::AlignVCenter | (column == Total || column == Self ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }

    const Catalogue& m_catalogue;
    bool m_hasStacks = m_catalogue.hasStacks();
    Cost m_cost = Cost::CpuTime;
    CallTree m_tree = std::make_shared<const std::vector<CallNode>>(1);
};

TopDownPanel::TopDownPanel(Selection& selection)
    : CallTreePanel(selection), m_view(new QTreeView), m_model(new CallTreeModel(selection.catalogue(), this))
{
    m_view->setModel(m_model);
    m_view->setAccessibleName(tr("Call tree"));
    m_view->setItemDelegate(new ShareDelegate(m_view));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setUniformRowHeights(true);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setAlternatingRowColors(true);
    m_view->setExpandsOnDoubleClick(false);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setDefaultSectionSize(14 * fontMetrics().height());
    m_view->header()->setSectionResizeMode(CallTreeModel::Function, QHeaderView::Stretch);
    m_view->header()->setSectionResizeMode(CallTreeModel::Self, QHeaderView::ResizeToContents);
    setView(m_view);
    QAction* copy = m_view->addAction(tr("&Copy Row"));
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(copy, &QAction::triggered, this, &TopDownPanel::copyRow);
    connect(m_view->header(), &QHeaderView::sectionResized, this, &TopDownPanel::fitIndentation);
    connect(m_view, &QTreeView::expanded, this, [this](QModelIndex index) {
        int depth = 1;
        for (; index.isValid(); index = index.parent())
            ++depth;
        m_deepestOpened = std::max(m_deepestOpened, depth);
        fitIndentation();
    });
    connect(m_view, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { this->selection().point({.symbol = m_model->nodeOf(index).symbol}); });
    connect(m_view, &QTreeView::activated, this,
            [this](const QModelIndex& index) { this->selection().follow({.symbol = m_model->nodeOf(index).symbol}); });
    connect(&selection, &Selection::searchTextChanged, this, &TopDownPanel::openToInterest);
}

void TopDownPanel::showTree(const CallTree& tree)
{
    m_model->setTree(tree, cost());
    m_deepestOpened = 1;
    openToInterest();
    fitIndentation();
}

void TopDownPanel::copyRow() const
{
    const QModelIndex current = m_view->currentIndex();
    if (!current.isValid())
        return;
    QStringList cells;
    for (int column = 0; column < CallTreeModel::ColumnCount; ++column)
        cells << spreadsheetField(m_model->valueOf(current.siblingAtColumn(column)), "\t");
    QGuiApplication::clipboard()->setText(cells.join('\t'));
}

void TopDownPanel::fitIndentation()
{
    constexpr int narrowest = 4;
    constexpr int widest = 14;
    const int spare = m_view->columnWidth(CallTreeModel::Function) - 14 * fontMetrics().height();
    m_view->setIndentation(std::clamp(spare / m_deepestOpened, narrowest, widest));
}

void TopDownPanel::openToInterest()
{
    const std::vector<CallNode>& nodes = m_model->nodes();
    const QString& text = selection().searchText();
    const auto costOf = [&](std::size_t node) {
        return text.isEmpty() ? nodes[node].cost.self : nodes[node].cost.total;
    };
    std::size_t best = 0;
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        if ((best == 0 || costOf(node) > costOf(best)) &&
            selection().catalogue().symbols[nodes[node].symbol].name.contains(text, Qt::CaseInsensitive))
            best = node;
    }
    // A library without symbols is a long chain of nameless frames, which would push its caller out of sight.
    const auto isNameless = [&](std::size_t node) {
        return node != 0 && selection().catalogue().symbols[nodes[node].symbol].name.startsWith('[');
    };
    while (text.isEmpty() && isNameless(best) && isNameless(nodes[best].parent))
        best = nodes[best].parent;
    m_view->setCurrentIndex(m_model->indexOf(best));
    m_view->scrollTo(m_view->currentIndex());
}

} // namespace queuescope
