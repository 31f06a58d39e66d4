// Lays commands out in tracks: rows for each queue, and the busy time of each device.
#pragma once

#include "model/store/result_writer.h"

#include <deque>

namespace queuescope {

void writeCommandTracks(ResultWriter& writer, std::deque<Command> commands);

} // namespace queuescope
