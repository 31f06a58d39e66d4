// Finds a phrase in a view of text, marks its matches there and on the scroll bar, and steps through them.
#pragma once

#include "model/timeline/lanes.h"

#include <QWidget>

class QPlainTextEdit;

namespace queuescope {

/// It lies over the view, which owns it, and so leaves the view's own colours and marks alone.
class TextSearch : public QWidget {
    Q_OBJECT

public:
    explicit TextSearch(QPlainTextEdit& view);

    [[nodiscard]] QPlainTextEdit& view() const { return m_view; }
    /// Marks the matches, in any case of letters. The cursor stays where it is.
    void setPhrase(const QString& phrase);
    /// Selects the first match that starts at or after the selection.
    void selectNearest();
    /// Selects the next match, and starts over at the end of the text.
    void step(Direction direction);

    [[nodiscard]] qsizetype count() const { return std::ssize(m_matches); }
    /// Returns the number of the selected match from 1, or 0 if none is selected.
    [[nodiscard]] qsizetype selectedNumber() const;

signals:
    void changed();

private:
    void findAll();
    void select(qsizetype index);
    /// Returns the index of the first match that starts at or after the position.
    [[nodiscard]] qsizetype firstFrom(int position) const;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintMatches(QPainter& painter, const QColor& colour) const;
    void paintMap(QPainter& painter, const QColor& colour) const;

    QPlainTextEdit& m_view;
    QString m_phrase;
    std::vector<int> m_matches; ///< Holds where each starts, in order.
};

} // namespace queuescope
