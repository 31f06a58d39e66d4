// The Advice page: what to change, over the evidence for it.
#pragma once

class QWidget;

namespace queuescope {

class Selection;

/// The timeline becomes the first piece of evidence, beside the tables of the diagnosis.
[[nodiscard]] QWidget* makeAdvicePage(Selection& selection, QWidget* timeline);

} // namespace queuescope
