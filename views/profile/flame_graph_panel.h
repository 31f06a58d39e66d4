// The call tree as nested bars, callers on top, each as wide as its share of the CPU time.
#pragma once

#include "views/common/colours.h"
#include "views/profile/call_tree_panel.h"

namespace queuescope {

class FlameGraph : public QWidget {
    Q_OBJECT

public:
    struct Box {
        std::size_t node;
        QRectF rect;
    };

    explicit FlameGraph(Selection& selection);

    void setTree(const CallTree& tree);
    /// Returns the boxes that are at least half a pixel wide. The zoomed node and its callers take the whole width.
    [[nodiscard]] std::vector<Box> boxes() const;
    [[nodiscard]] QString nameOf(std::size_t node) const;

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void zoomTo(std::size_t node);
    [[nodiscard]] std::optional<std::size_t> nodeAt(const QPointF& position) const;
    [[nodiscard]] QColor colourOf(std::size_t node, const Theme& theme) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 7; }

    Selection& m_selection;
    const EventColours& m_colours;
    mutable CodeOwners m_owners;
    std::map<SymbolId, const Frame*> m_frameOfSymbol; ///< Any one of a function's frames tells whose code it is.
    QHash<QString, QColor> m_apiColours;
    CallTree m_tree = std::make_shared<const std::vector<CallNode>>(1);
    std::size_t m_zoomed = 0;
};

class FlameGraphPanel : public CallTreePanel {
public:
    explicit FlameGraphPanel(Selection& selection);

private:
    void showTree(const CallTree& tree) override { m_graph->setTree(tree); }

    FlameGraph* m_graph;
};

} // namespace queuescope
