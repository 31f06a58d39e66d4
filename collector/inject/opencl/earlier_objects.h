// Describes objects that are older than the collection, by asking their runtime. Does nothing for others.
#pragma once

#include "collector/inject/common_records.h"
#include "collector/inject/opencl/runtime.h"

namespace queuescope::inject {

void adopt(cl_mem memory);
void adopt(cl_program program);
void adopt(cl_kernel kernel);

/// The queue, and all that the command names.
void adopt(cl_command_queue queue, const CommandDescription& command);

} // namespace queuescope::inject
