// Read-only source text, with each line's number and cost in the gutter and its heat on the scroll bar.
// A line is one of the original text, and a row is one on the screen. They differ if the text was reformatted.
#pragma once

#include "views/source/gutter.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace queuescope {

class LinkLayer;

class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Syntax { C, Python };
    enum class Dimming { None, NeverRan, LeftOut };

    CodeView();

    /// Replaces the text, and colours it as that language.
    void showText(const QString& text, Syntax syntax, const LineMap& map = {}, const std::set<int>& leftOutRows = {});
    /// Fills the gutter.
    void setFigures(const LineFigures& figures, GutterChoices choices = {});
    /// Returns the columns that there is room for.
    [[nodiscard]] const std::vector<GutterColumn>& columns() const { return m_gutter->columns(); }
    [[nodiscard]] LinkLayer& links() const { return *m_links; }
    [[nodiscard]] const LineMap& map() const { return m_map; }
    [[nodiscard]] std::vector<GutterRow> visibleRows() const;
    [[nodiscard]] Dimming dimmingOf(int row) const;
    [[nodiscard]] bool hasHotLines() const { return !m_hottestFirst.empty(); }
    [[nodiscard]] int currentRow() const { return textCursor().blockNumber() + 1; }
    [[nodiscard]] int currentLine() const;

    /// Marks the row on which the line starts, and scrolls to it.
    void markLine(int line);
    /// These two mark and scroll as if the user had chosen the place.
    void showLine(int line);
    void showRow(int row);
    /// Steps through the lines in the order of their self time, or else of their counts. A step of 1 goes to the next
    /// cooler line, and -1 to the next hotter one.
    void showHotLine(int step);
    /// Asks for the number of a line, and shows that line.
    void askForLine();

signals:
    void rowChosen(int row);

protected:
    /// Marks the rows, and scrolls to the first.
    void markRows(const std::vector<int>& rows);
    /// Returns the line number that the gutter shows for a row, or 0 to show none.
    [[nodiscard]] virtual int sourceLineOf(int row) const { return m_map.numberOf(row); }

private:
    using Heat = std::pair<int, std::int64_t>; ///< It holds a row and its cost.

    void setMarks(const std::vector<int>& rows);
    /// Returns the line with figures that is spread over this row and others, if there is one.
    [[nodiscard]] std::optional<int> dividedLineOn(int row) const;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void placeMargins();
    void paintDimming();
    void paintMarks();
    void explain(const QHelpEvent& event);

    QSyntaxHighlighter* m_highlighter = nullptr;
    Gutter* m_gutter;
    QWidget* m_marks;
    LinkLayer* m_links;
    LineMap m_map;
    std::set<int> m_leftOut;
    std::vector<Heat> m_hottestFirst;
    LineFigures m_figures;
};

/// Returns the first view of code that is showing in the widget, or null.
[[nodiscard]] CodeView* shownCodeIn(const QWidget& parent);

} // namespace queuescope
