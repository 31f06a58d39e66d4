// Shows the recommendation, the variants that were tried, and the note on the chosen one.
#pragma once

#include "app/replay/trials.h"
#include "views/common/selection.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace queuescope {

class GridView;

class TrialList : public QWidget {
    Q_OBJECT

public:
    explicit TrialList(Selection& selection);

    /// Shows the trials, and chooses the last.
    void setTrials(Trials trials);
    [[nodiscard]] const Trials& trials() const { return m_trials; }
    void choose(const Trial& trial);
    /// Returns null if no row is chosen.
    [[nodiscard]] const Trial* chosen() const;
    void setHeadline(const QString& text);

signals:
    void choiceChanged();
    void activated();

private:
    void showNote();

    Trials m_trials;
    QLabel* m_headline;
    GridView* m_grid;
    QPlainTextEdit* m_note;
};

} // namespace queuescope
