// The series that every device has, as they follow from the trace: busy time, queue depth and memory allocated.
#pragma once

#include "model/import/memory_lives.h"
#include "model/store/result_writer.h"

#include <deque>

namespace queuescope {

void writeCommandSeries(ResultWriter& writer, const std::deque<Command>& commands, const MemoryLives& memory);

} // namespace queuescope
