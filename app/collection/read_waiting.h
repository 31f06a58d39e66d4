#pragma once

#include "collector/os/linux/file_descriptor.h"

#include <QByteArray>
#include <optional>

namespace queuescope {

/// Returns the bytes that wait in a non-blocking pipe or terminal, which may be none. Returns nothing once its other
/// end is closed.
[[nodiscard]] std::optional<QByteArray> readWaiting(const os::FileDescriptor& source);

} // namespace queuescope
