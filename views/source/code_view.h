// Read-only source text, with each line's number and cost in the gutter and its heat on the scroll bar.
#pragma once

#include "model/analysis/cpu_profile.h"

#include <QPlainTextEdit>

namespace queuescope {

class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Syntax { C, Assembly };

    explicit CodeView(Syntax syntax = Syntax::C);

    /// By line number, from 1. Shares are of `total`.
    void setCosts(std::map<int, CpuCost> costs, Nanoseconds total);
    /// Marks them, and scrolls to the first.
    void markLines(const std::vector<int>& lines);
    /// The same for one line, as if the user had chosen it.
    void showLine(int line);
    /// Steps through the lines in the order of their own time: 1 to the next cooler, -1 back.
    void showHotLine(int step);

signals:
    void lineChosen(int line);

protected:
    /// What the gutter shows as the line of a row; 0 for nothing.
    [[nodiscard]] virtual int sourceLineOf(int row) const { return row; }

private:
    void setMarks(const std::vector<int>& lines);
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void placeMargins();
    void paintGutter();
    void paintMarks();
    [[nodiscard]] QColor heatOf(const CpuCost& cost) const;

    qsizetype m_costColumns; ///< An instruction calls nothing, so it needs no total.
    QWidget* m_gutter;
    QWidget* m_marks;
    std::map<int, CpuCost> m_costs;
    std::vector<int> m_hottestFirst;
    Nanoseconds m_total = 0;
};

} // namespace queuescope
