// One device's roofs on logarithmic axes, with a dot for each kernel.
#pragma once

#include "model/charts/roofline_layout.h"
#include "views/common/colours.h"

#include <QWidget>

class QCPItemLine;
class QCPItemText;
class QCustomPlot;

namespace queuescope {

class LabelPlacer;

struct RooflineDot {
    QString name;
    RooflinePlace place;
    std::optional<wire::RoofKind> bound; ///< If it is set, a line rises from the dot to that roof.
    double headroom = 0;
    Nanoseconds time = 0; ///< It gives the dot its size.
    QColor colour;
    QString description; ///< This is the tooltip.
    Link link;
    /// If this is set, it is the index of an earlier version's dot. That one is drawn hollow, with an arrow to this.
    std::optional<std::size_t> before;
};

/// Returns the point's dot, or nothing if it has no place in a chart.
[[nodiscard]] std::optional<RooflineDot> dotOf(const Catalogue& catalogue, const RooflinePoint& point,
                                               const QColor& colour);

class RooflineChart : public QWidget {
    Q_OBJECT

public:
    RooflineChart();

    /// The names of the first dots get room first.
    void show(const Roofs& roofs, std::vector<RooflineDot> dots);
    /// Shows one dot in little room, without its name and with only the roofs that concern it. It leaves the wheel to
    /// the page around it.
    void showOne(Roofs roofs, RooflineDot dot);
    /// Returns the position, in this widget, of the dot with that index.
    [[nodiscard]] QPoint placeOf(std::size_t dot) const;

signals:
    void chosen(const queuescope::Link& link);

private:
    struct RoofItems {
        QCPItemLine* line;
        QCPItemText* name;
        bool isNamedAbove;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void styleAxes(const Theme& theme);
    void addRoofs(const std::vector<RoofLine>& roofs, const Theme& theme);
    void addDot(std::size_t index, const Theme& theme);
    void placeLabels();
    /// Returns false if a name found no room.
    bool placeRoofNames(LabelPlacer& placer);
    void placeDotNames(LabelPlacer& placer);
    [[nodiscard]] double radiusOf(const RooflineDot& dot) const;
    [[nodiscard]] const RooflineDot* dotAt(const QPoint& position) const;

    QCustomPlot* m_plot;
    std::vector<RooflineDot> m_dots;
    Nanoseconds m_longest = 1;
    std::vector<QCPItemText*> m_names;   ///< These are the labels of the dots.
    std::vector<QCPItemLine*> m_leaders; ///< Each joins a dot to its name, if that stands apart.
    std::vector<RoofItems> m_roofs;      ///< The slopes come first, since they have less room for their names.
};

} // namespace queuescope
