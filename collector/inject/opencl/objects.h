// Records memory, and the objects that need no more than a handle and an owner.
#pragma once

#include "collector/inject/opencl/runtime.h"
#include "collector/wire/records.h"

namespace queuescope::inject {

void recordMemoryObject(cl_mem memory);
void recordAllocation(const void* address, std::size_t bytes, wire::MemoryKind kind);
void recordObject(wire::ObjectEvent event, const void* handle, const void* owner = nullptr, std::int32_t detail = 0);

} // namespace queuescope::inject
