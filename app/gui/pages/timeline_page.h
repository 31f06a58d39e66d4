// The timeline at the window's full width, over its legend or the details of what is selected.
#pragma once

class QWidget;

namespace queuescope {

class Selection;

[[nodiscard]] QWidget* makeTimelinePage(Selection& selection);

} // namespace queuescope
