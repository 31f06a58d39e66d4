// Makes whole HTML pages. Each is one file that runs no script and loads nothing.
#pragma once

#include "model/query/query.h"
#include "model/table/section.h"

namespace queuescope::html {

/// Returns the full report, for a reader who does not have Queuescope.
[[nodiscard]] QString reportPage(const Query& query);

struct PageHeading {
    QString title;
    QString subtitle;
    QStringList warnings; ///< Those that are not empty stand out above the page's content.
    QString headline;     ///< If there is one, it comes before the warnings, with its explanation.
    QString explanation;
};

/// A browser is slow to open a table with more rows than this.
constexpr std::size_t mostPageRows = 10'000;

/// Throws an Error if the table has too many rows.
[[nodiscard]] QString tablePage(const PageHeading& heading, const Table& table);
[[nodiscard]] QString sectionsPage(const PageHeading& heading, const std::vector<Section>& sections);

} // namespace queuescope::html
