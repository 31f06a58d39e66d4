// A report that is meant for reading consists of findings, and of sections that each hold a table.
#pragma once

#include "model/table/table.h"

namespace queuescope {

/// A finding is one sentence of a verdict, with a link to its evidence.
struct Finding {
    bool isProblem = false;
    QString text;
    Link link;
};

enum class SectionLayout {
    Sentences,  ///< The table is a property table whose names are "Problem" or "Finding".
    Figures,    ///< The table is a property table of headline numbers.
    Properties, ///< The table is a plain property table.
    Grid,
    Lead,   ///< Sentences that open a page. The first that is no problem is its headline.
    Budget, ///< The table is that of the time budget, which is drawn as one stacked bar.
};

struct Section {
    Label title;
    QString subject; ///< The subject is what the section is about, such as a device. It may be empty.
    SectionLayout layout;
    Table table;
    std::size_t shownRowCount = 8;

    /// Returns the rows to show: the first `shownRowCount` of a grid, or all rows for any other layout.
    [[nodiscard]] Table shownRows() const
    {
        return layout == SectionLayout::Grid ? table.limited(shownRowCount) : table;
    }

    [[nodiscard]] bool isTabular() const { return layout == SectionLayout::Grid || layout == SectionLayout::Budget; }
    [[nodiscard]] bool isProse() const { return layout == SectionLayout::Sentences || layout == SectionLayout::Lead; }

    [[nodiscard]] QString heading() const
    {
        return subject.isEmpty() ? title.translated() : title.translated() + ": " + subject;
    }
};

} // namespace queuescope
