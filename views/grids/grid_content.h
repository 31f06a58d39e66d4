// What a grid needs to know of its table. It is worked out off the GUI thread.
#pragma once

#include "model/table/table.h"

#include <QHash>

namespace queuescope {

/// Says how much a column tells, judging by the first rows of its table.
struct ColumnContent {
    /// This is the sum that the column's bars are shares of. It is 0 if the column has no bars.
    std::int64_t total = 0;
    std::optional<Label> whyBlank; ///< It is set if every cell is blank.
    bool isConstant = false;       ///< This is true if there are several rows, and all have the same text.
};

struct GridContent {
    /// A grid evaluates this many rows at a time, and judges its columns by this many.
    static constexpr std::size_t nearRowCount = 1024;

    GridContent() = default;
    /// The columns are judged by those of `whole`, of which `shown` may be a part.
    GridContent(Table shown, const Table& whole);

    Table table;
    /// These are the rows around the visible ones, with their cells already evaluated.
    Table nearRows;
    std::size_t firstNearRow = 0;
    std::vector<ColumnContent> columns;
    bool hasUnjudgedRows = false;
    QHash<QString, QString> shortNames;
};

/// Returns true if the column holds the names of kernels or functions, which may be very long.
[[nodiscard]] bool holdsNames(const Column& column);
/// Returns true if the column holds sentences, which wrap where other texts are elided.
[[nodiscard]] bool holdsSentences(const Column& column);

/// Returns a short form for each name that has one. Names that differ keep forms that differ.
[[nodiscard]] QHash<QString, QString> shortNamesOf(const QStringList& names);

/// Returns the amount of a number, or 0 for any other value.
[[nodiscard]] std::int64_t amountOf(const Value& value);

} // namespace queuescope
