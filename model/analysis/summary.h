// The summary of a run: the answer first, then the hottest work, then the platform.
#pragma once

#include "model/analysis/query.h"
#include "model/analysis/table.h"

namespace queuescope {

enum class SectionLayout {
    Sentences,  ///< A property table whose names are "Problem" or "Finding".
    Figures,    ///< A property table of headline numbers.
    Properties, ///< A property table.
    Grid,
};

struct Section {
    Label title;
    QString subject; ///< The device that it is about, if any.
    SectionLayout layout;
    Table table;
    std::size_t shownRowCount = 8;

    /// Of a grid, only the first few.
    [[nodiscard]] Table shownRows() const
    {
        return layout == SectionLayout::Grid ? table.limited(shownRowCount) : table;
    }

    [[nodiscard]] QString heading() const
    {
        return subject.isEmpty() ? title.translated() : title.translated() + ": " + subject;
    }
};

[[nodiscard]] std::vector<Section> summarySections(const Query& query);
/// The same as one table of Section, Subject, Name, Value, Unit and Note, for CSV and JSON.
[[nodiscard]] Table summaryTable(const Query& query);

} // namespace queuescope
