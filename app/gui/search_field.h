// Searches what the window is showing: a text, or else the names of tasks, calls and functions. Enter steps through
// the matches.
#pragma once

#include "views/common/selection.h"

#include <QLineEdit>
#include <QPointer>
#include <QTimer>

class QLabel;
class QPlainTextEdit;

namespace queuescope {

class ResultTabs;
class TextSearch;

class SearchField : public QLineEdit {
    Q_OBJECT

public:
    SearchField();

    /// Takes the result that is showing, or null.
    void attach(ResultTabs* tabs);
    /// Takes the focus, and the words that are selected in a text.
    void start();
    void findNext(Direction direction);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void search(const QString& phrase);
    /// Returns the view of text that had the focus last, or else the largest. It is null if none is showing.
    [[nodiscard]] QPlainTextEdit* shownText() const;
    /// Returns the grid, tree or flame graph that shows the matches itself. It is null if none is showing.
    [[nodiscard]] QWidget* searchedPanel() const;
    void followWindow();
    void showSearch();
    [[nodiscard]] bool findsNothing() const;

    QPointer<ResultTabs> m_tabs;
    QPointer<QPlainTextEdit> m_focusedText;
    QPointer<TextSearch> m_textSearch; ///< It is null while names are searched.
    QString m_phraseInText;            ///< It is kept apart from the search for names, which would empty the grids.
    QLabel* m_count;
    QTimer m_followSoon;
};

} // namespace queuescope
