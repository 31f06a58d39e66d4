// The code of two versions side by side, with the figures of each line between them.
#pragma once

#include "views/compare/difference_rows.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace queuescope {

class FigureStrip;
class VersionPane;

class DifferenceView : public QWidget {
    Q_OBJECT

public:
    DifferenceView();

    void showComparison(VersionComparisonPointer comparison);
    void stepBy(int changes) { showChange(m_change + changes); }

private:
    [[nodiscard]] QLayout* makeBar();
    void showFigures();
    /// Goes to that run of edited lines, counting from 0. It wraps round at both ends.
    void showChange(std::ptrdiff_t change);

    VersionComparisonPointer m_comparison;
    std::vector<DifferenceRow> m_rows;
    std::vector<const FigureType*> m_types;
    std::vector<int> m_changes; ///< These are the first rows of the runs of edited lines.
    std::ptrdiff_t m_change = 0;
    VersionPane* m_a;
    VersionPane* m_b;
    FigureStrip* m_strip;
    QComboBox* m_figure;
    QLabel* m_position;
    QPushButton* m_previous;
    QPushButton* m_next;
};

} // namespace queuescope
