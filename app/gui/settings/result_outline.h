// The few facts that tell one result from another in a list.
#pragma once

#include "model/diagnosis/charge.h"
#include "model/query/query.h"

#include <QDateTime>
#include <QVariantMap>

namespace queuescope {

struct ResultOutline {
    QString command;  ///< The program has no folder here. For an import, this is the name of the trace.
    QString analysis; ///< This is the type's name. It is empty for an import.
    QString devices;
    QDateTime started;
    std::optional<Nanoseconds> elapsed;
    std::vector<std::pair<Category, Nanoseconds>> budget; ///< It is empty if it is not known.
    bool hasFailed = false;

    /// Returns the analysis type's title.
    [[nodiscard]] QString analysisText() const;
    /// Returns the time of day for a run of today, and adds the date for any other.
    [[nodiscard]] QString startText() const;
    [[nodiscard]] QString elapsedText() const;

    [[nodiscard]] QVariantMap toSettings() const;
    [[nodiscard]] static ResultOutline fromSettings(const QVariantMap& saved);
};

/// Returns the command as one line, without the program's folder.
[[nodiscard]] QString shortCommandOf(QStringList words);
/// Returns all but the budget.
[[nodiscard]] ResultOutline outlineOf(const Catalogue& catalogue);
/// Adds the budget, unless the result is so large that this would take long. It reads events.
[[nodiscard]] ResultOutline outlineWithBudgetOf(const Query& query);

} // namespace queuescope
