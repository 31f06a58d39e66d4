// Decides what a result lacks for each view, and which analysis type would collect that.
#pragma once

#include "model/store/result.h"

namespace queuescope {

struct MissingData {
    QString reason;
    QString analysis;       ///< It is empty if running the program again would not help.
    bool isPartial = false; ///< The view has something to show nonetheless.
};

/// Returns nothing if the result has all that the view of that name needs.
[[nodiscard]] std::optional<MissingData> missingDataOf(const QString& view, const Result& result);

} // namespace queuescope
