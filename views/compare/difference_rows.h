// Lays two aligned sources out as rows, which both panes of code and the figures between them share.
#pragma once

#include "model/reports/versions/version_comparison.h"

namespace queuescope {

/// A row is either a line, or a heading that names the files of the lines below it. It refers to its comparison.
struct DifferenceRow {
    const AlignedPart* part;
    const AlignedLine* line = nullptr; ///< It is null for a heading.

    [[nodiscard]] bool isEdited() const { return line && line->edit != LineEdit::None; }
};

/// The first part has no heading, since the panes' titles name its files.
inline std::vector<DifferenceRow> differenceRowsOf(const VersionComparison& comparison)
{
    std::vector<DifferenceRow> rows;
    for (const AlignedPart& part : comparison.parts()) {
        if (!rows.empty())
            rows.push_back({&part});
        for (const AlignedLine& line : part.lines)
            rows.push_back({&part, &line});
    }
    return rows;
}

} // namespace queuescope
