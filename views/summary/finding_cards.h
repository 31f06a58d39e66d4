// Sets out the sentences of a summary. Each link is named after the view that it leads to.
#pragma once

#include "model/table/section.h"

class QWidget;

namespace queuescope {

class Selection;

/// Says how the first finding that is no problem is set.
enum class FirstFinding { Plain, Headline, Code };

[[nodiscard]] QWidget* makeFindings(const Table& findings, FirstFinding first, Selection& selection);
/// Makes a row of cards, each of which leads with its saving. `actions` is the table of the section What to Do.
[[nodiscard]] QWidget* makeActionCards(const Table& actions, Selection& selection);

} // namespace queuescope
