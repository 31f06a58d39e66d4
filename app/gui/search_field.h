// Searches the names of tasks and calls in the result that is showing. Enter steps through the matches.
#pragma once

#include "views/common/selection.h"

#include <QLineEdit>
#include <QPointer>

namespace queuescope {

class SearchField : public QLineEdit {
    Q_OBJECT

public:
    SearchField();

    void attach(Selection* selection);
    void findNext(Direction direction);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void showSearch();

    QPointer<Selection> m_selection;
};

} // namespace queuescope
