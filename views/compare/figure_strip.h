// The line numbers and the figures of both versions, between their code.
#pragma once

#include "views/compare/difference_rows.h"

#include <QWidget>

namespace queuescope {

class VersionPane;
struct Theme;

class FigureStrip : public QWidget {
    Q_OBJECT

public:
    /// The strip lines its rows up with the pane's lines, so the two widgets must have their top edges level.
    explicit FigureStrip(VersionPane& pane);

    /// The comparison and the rows must live until the next call.
    void showRows(const VersionComparison& comparison, std::span<const DifferenceRow> rows,
                  const std::vector<const FigureType*>& types);
    /// Points out the row that the user has stepped to.
    void markRow(std::optional<int> row);
    /// Returns all figures of a row, for its tooltip.
    [[nodiscard]] QString describe(int row) const;

private:
    struct ShownFigure {
        const FigureType* type;
        int cellWidth;
    };

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintTitles(QPainter& painter, const Theme& theme) const;
    void paintLine(QPainter& painter, const Theme& theme, const AlignedLine& line, const QRectF& place) const;

    VersionPane& m_pane;
    const VersionComparison* m_comparison = nullptr;
    std::span<const DifferenceRow> m_rows;
    std::vector<ShownFigure> m_figures;
    int m_numberWidth = 0;
    std::optional<int> m_markedRow;
};

} // namespace queuescope
