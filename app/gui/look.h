#pragma once

namespace queuescope {

/// Sets the application's style. It is light or dark as the desktop's palette is.
void applyLook();

} // namespace queuescope
