// Sets out the model's tables and sections in HTML.
#pragma once

#include "model/html/colour_keys.h"
#include "model/table/section.h"

namespace queuescope::html {

/// With `tasks`, a row that is about one task has that task's colour.
[[nodiscard]] Markup gridOf(const Table& table, const TaskKeys* tasks = nullptr);
/// Returns the cell for a column's heading, with its explanation as a tooltip.
[[nodiscard]] Markup headingOf(const Column& column, const Markup& addition = {});

struct SectionPlace {
    QString chapter; ///< A section that has this title gets no heading.
    QString subject; ///< A heading does not repeat this subject.
    const TaskKeys* tasks = nullptr;
};

[[nodiscard]] Markup markupOf(const Section& section, const SectionPlace& place = {});

} // namespace queuescope::html
