// A list of results, each with the facts that tell it from the others and its time budget as a thin bar.
#pragma once

#include "app/gui/settings/result_outline.h"

#include <QListWidget>

namespace queuescope {

struct ResultEntry {
    QString title;
    QString state; ///< This says what is going on, or what is wrong. It is empty for a result that is ready.
    bool hasProblem = false;
    ResultOutline outline;
};

class ResultList : public QListWidget {
    Q_OBJECT

public:
    /// A narrow list leads with each result's title. A wide one leads with its command, and needs fewer lines.
    enum class Form { Narrow, Wide };

    explicit ResultList(Form form);

    static void describe(QListWidgetItem& item, const ResultEntry& entry);
    [[nodiscard]] static ResultEntry entryOf(const QListWidgetItem& item);
};

} // namespace queuescope
