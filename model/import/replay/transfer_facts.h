// Works out what a command does with host memory, and from that an upload's checksum and whether memory is pageable.
#pragma once

#include "model/import/replay/pending_command.h"

namespace queuescope {

/// Returns the host memory that the command may write. The command must have its buffers.
[[nodiscard]] HostWrites hostWritesOf(const PendingCommand& pending, const Command& command, const Handles& handles);

/// Notes the host memory that a map or an unmap hands out or takes back.
void followMappings(const PendingCommand& pending, Handles& handles);

/// Returns the upload's checksum, or nothing if the target took none or the source may have changed since.
[[nodiscard]] std::optional<std::uint32_t> checksumOf(const PendingCommand& pending, const Command& command,
                                                      const Handles& handles);

/// Returns true if the host's side of the upload or download is in no allocation, mapping or buffer.
[[nodiscard]] bool usesPageableMemory(const PendingCommand& pending, Activity activity, const Handles& handles);

} // namespace queuescope
