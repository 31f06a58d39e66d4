// Read-only source text, with each line's number and cost in the gutter and its heat on the scroll bar.
#pragma once

#include "model/analysis/cpu_profile.h"

#include <QPlainTextEdit>

namespace queuescope {

class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    /// By line number, from 1. Shares are of `total`.
    void setCosts(std::map<int, CpuCost> costs, Nanoseconds total);
    /// Marks the line and scrolls to it.
    void showLine(int line);
    /// Steps through the lines in the order of their own time: 1 to the next cooler, -1 back.
    void showHotLine(int step);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void placeMargins();
    void paintGutter();
    void paintMarks();
    [[nodiscard]] QColor heatOf(const CpuCost& cost) const;

    QWidget* m_gutter;
    QWidget* m_marks;
    std::map<int, CpuCost> m_costs;
    std::vector<int> m_hottestFirst;
    Nanoseconds m_total = 0;
};

} // namespace queuescope
