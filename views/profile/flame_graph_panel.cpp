#include "views/profile/flame_graph_panel.h"

#include "views/common/legend.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace queuescope {
namespace {

constexpr int margin = 10;

} // namespace

FlameGraph::FlameGraph(Selection& selection)
    : m_selection(selection), m_colours(selection.colours()), m_owners(selection.catalogue())
{
    const Catalogue& catalogue = selection.catalogue();
    for (const ApiFunction& function : catalogue.functions)
        m_apiColours.insert(function.name, m_colours.of(catalogue.functions.idOf(function)));
    setAccessibleName(tr("Flame graph"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&selection, &Selection::searchTextChanged, this, qOverload<>(&QWidget::update));
}

void FlameGraph::setTree(const CallTree& tree)
{
    m_tree = tree;
    if (m_frameOfSymbol.empty()) {
        for (const Frame& frame : m_selection.catalogue().frames)
            m_frameOfSymbol.try_emplace(frame.symbol, &frame);
    }
    m_zoomed = 0;
    const auto deepest = std::max_element(
        tree->begin(), tree->end(), [](const CallNode& one, const CallNode& other) { return one.depth < other.depth; });
    setMinimumHeight((deepest->depth + 1) * rowHeight() + 2 * margin);
    update();
}

std::vector<FlameGraph::Box> FlameGraph::boxes() const
{
    const std::vector<CallNode>& nodes = *m_tree;
    const double whole = width() - 2 * margin;
    const auto boxOf = [&](std::size_t node, double left, double boxWidth) {
        return Box{node, QRectF(left, margin + nodes[node].depth * rowHeight(), boxWidth, rowHeight())};
    };
    std::vector<Box> found{boxOf(m_zoomed, margin, whole)};
    for (std::size_t next = 0; next < found.size(); ++next) {
        double left = found[next].rect.left();
        for (const std::size_t child : nodes[found[next].node].children) {
            const double boxWidth =
                whole * static_cast<double>(nodes[child].cost.total) / static_cast<double>(nodes[m_zoomed].cost.total);
            if (boxWidth >= 0.5)
                found.push_back(boxOf(child, left, boxWidth));
            left += boxWidth;
        }
    }
    for (std::size_t node = m_zoomed; node != 0; node = nodes[node].parent)
        found.push_back(boxOf(nodes[node].parent, margin, whole));
    return found;
}

QString FlameGraph::nameOf(std::size_t node) const
{
    return node == 0 ? tr("Total, %1").arg(readable(asDuration(m_tree->front().cost.total)))
                     : m_selection.catalogue().symbols[(*m_tree)[node].symbol].name;
}

bool FlameGraph::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<std::size_t> node = nodeAt(help->pos())) {
        const CpuCost& cost = (*m_tree)[*node].cost;
        text = tr("%1\n%2 (%3), of which %4 in its own code\nClick to zoom; double-click for the source.")
                   .arg(nameOf(*node), readable(asDuration(cost.total)),
                        readable(asShare(cost.total, m_tree->front().cost.total)), readable(asDuration(cost.self)));
    }
    QToolTip::showText(help->globalPos(), asToolTip(text), this);
    return true;
}

void FlameGraph::paintEvent(QPaintEvent* event)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    for (const Box& box : boxes()) {
        if (!box.rect.intersects(event->rect()))
            continue;
        const QColor colour = colourOf(box.node, theme);
        painter.fillRect(box.rect.adjusted(0, 0, box.rect.width() > 3 ? -1 : 0, -1), colour);
        if (const QRectF room = box.rect.adjusted(4, 0, -3, -1); room.width() > 30) {
            painter.setPen(textColourOn(colour));
            painter.drawText(
                room, Qt::AlignVCenter | Qt::TextSingleLine,
                fontMetrics().elidedText(nameOf(box.node), Qt::ElideRight, static_cast<int>(room.width())));
        }
    }
}

void FlameGraph::mousePressEvent(QMouseEvent* event)
{
    zoomTo(nodeAt(event->position()).value_or(0));
}

void FlameGraph::keyPressEvent(QKeyEvent* event)
{
    const CallNode& node = (*m_tree)[m_zoomed];
    const std::vector<std::size_t>& siblings = (*m_tree)[node.parent].children;
    const auto own = std::find(siblings.begin(), siblings.end(), m_zoomed);
    switch (event->key()) {
    case Qt::Key_Up: return zoomTo(node.parent);
    case Qt::Key_Down: return zoomTo(node.children.empty() ? m_zoomed : node.children.front());
    case Qt::Key_Left: return zoomTo(own == siblings.end() || own == siblings.begin() ? m_zoomed : own[-1]);
    case Qt::Key_Right: return zoomTo(siblings.end() - own < 2 ? m_zoomed : own[1]);
    case Qt::Key_Return: return m_selection.follow({.symbol = node.symbol});
    default: QWidget::keyPressEvent(event);
    }
}

void FlameGraph::zoomTo(std::size_t node)
{
    m_zoomed = node;
    m_selection.point({.symbol = (*m_tree)[m_zoomed].symbol});
    setAccessibleDescription(nameOf(node));
    update();
}

void FlameGraph::mouseDoubleClickEvent(QMouseEvent*)
{
    m_selection.follow({.symbol = (*m_tree)[m_zoomed].symbol});
}

std::optional<std::size_t> FlameGraph::nodeAt(const QPointF& position) const
{
    for (const Box& box : boxes()) {
        if (box.rect.contains(position))
            return box.node;
    }
    return std::nullopt;
}

QColor FlameGraph::colourOf(std::size_t node, const Theme& theme) const
{
    const Catalogue& catalogue = m_selection.catalogue();
    if (const QString& text = m_selection.searchText(); !text.isEmpty())
        return node != 0 && nameOf(node).contains(text, Qt::CaseInsensitive) ? theme.accent : theme.line;
    if (node == 0)
        return theme.line;
    const Frame& frame = *m_frameOfSymbol.at((*m_tree)[node].symbol);
    const CodeOwner owner = m_owners.of(frame);
    // What a kernel or an API function calls is a paler shade of that one's colour.
    for (std::size_t outer = node; outer != 0; outer = (*m_tree)[outer].parent) {
        const Symbol& caller = catalogue.symbols[(*m_tree)[outer].symbol];
        const QColor colour = caller.isKernel ? m_colours.ofKernel(caller.name) : m_apiColours.value(caller.name);
        if (colour.isValid() && (caller.isKernel || owner != CodeOwner::Program))
            return mixed(colour, theme.background, outer == node ? 0 : 0.35F);
    }
    return owner == CodeOwner::Plumbing ? theme.line : queuescope::colourOf(meaningOf(owner));
}

FlameGraphPanel::FlameGraphPanel(Selection& selection) : CallTreePanel(selection), m_graph(new FlameGraph(selection))
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_graph);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* legend = new Legend;
    legend->add({tr("The program's own code"), {colourOf(Meaning::HostWork)}});
    legend->add(Meaning::LibraryCode);
    legend->addKernels(selection.catalogue());
    for (const Meaning meaning : {Meaning::Upload, Meaning::Download, Meaning::Copy, Meaning::Launch,
                                  Meaning::Compiling, Meaning::SetUp, Meaning::OtherCall, Meaning::Waiting})
        legend->add(meaning);
    auto* view = new QWidget;
    auto* layout = fill<QVBoxLayout>(view);
    layout->addWidget(scroller, 1);
    auto* strip = new QHBoxLayout;
    strip->setContentsMargins(margin, 0, margin, 4);
    strip->addWidget(legend);
    layout->addLayout(strip);
    setView(view);
    offerOwnCode();
}

} // namespace queuescope
