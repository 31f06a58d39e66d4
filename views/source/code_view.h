// Read-only source text, with each line's number and cost in the gutter and its heat on the scroll bar.
#pragma once

#include "views/source/gutter_columns.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace queuescope {

class LinkLayer;

class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Syntax { C, Python };

    CodeView();

    /// Replaces the text, and colours it as that language.
    void showText(const QString& text, Syntax syntax);
    /// Fills the gutter.
    void setFigures(const LineFigures& figures, bool showsAllCounts = false);
    /// Returns the columns that there is room for.
    [[nodiscard]] const std::vector<GutterColumn>& columns() const { return m_columns; }
    [[nodiscard]] LinkLayer& links() const { return *m_links; }
    [[nodiscard]] bool hasHotLines() const { return !m_hottestFirst.empty(); }
    /// Marks the lines, and scrolls to the first.
    void markLines(const std::vector<int>& lines);
    /// Marks one line and scrolls to it, as if the user had chosen it.
    void showLine(int line);
    /// Steps through the lines in the order of their self time, or else of their counts. A step of 1 goes to the next
    /// cooler line, and -1 to the next hotter one.
    void showHotLine(int step);

    /// Sets whether the gutter also shows each line's total time, which includes the functions that it called.
    void setShowsTotals(bool showsTotals) { m_showsTotals = showsTotals; }

signals:
    void lineChosen(int line);

protected:
    /// Returns the line number that the gutter shows for a row, or 0 to show none.
    [[nodiscard]] virtual int sourceLineOf(int row) const { return row; }

private:
    void setMarks(const std::vector<int>& lines);
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void placeMargins();
    void paintGutter();
    void paintMarks();
    void explain(const QHelpEvent& event);

    QSyntaxHighlighter* m_highlighter = nullptr;
    QWidget* m_gutter;
    QWidget* m_marks;
    LinkLayer* m_links;
    std::vector<GutterColumn> m_allColumns;
    std::vector<GutterColumn> m_columns;
    std::vector<std::pair<int, double>> m_hottestFirst; ///< Each entry is a line number and its heat.
    std::set<int> m_neverRan;
    LineFigures m_figures;
    bool m_showsTotals = false;
};

} // namespace queuescope
