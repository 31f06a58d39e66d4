// Records buffers, images, pipes and allocations.
#pragma once

#include "collector/inject/apis/opencl/runtime/runtime.h"
#include "collector/inject/core/common_records.h"
#include "collector/inject/core/traced_call.h"
#include "collector/inject/core/transfers.h"

#include <optional>

namespace queuescope::inject {

void recordMemoryObject(cl_mem memory);
/// Returns whether the call that made the object has copied the host's data into it.
[[nodiscard]] bool wasFilledFromHost(cl_mem memory);
/// Ends a call that made `memory`, or failed to, and records the object. If the call also copied the host's data into
/// it, the call is recorded as that transfer too.
void endMemoryCreation(TracedCall& call, cl_int result, cl_mem memory, const std::optional<Transfer>& initialCopy);
/// Records the addresses of a buffer, if the properties that it was made with ask for a device address.
void recordDeviceAddresses(cl_mem buffer, const cl_ulong* properties);
/// Records an allocation of cl_khr_unified_svm, whose kind is an index into a list of its platform.
void recordUnifiedSvm(const void* address, std::size_t bytes, cl_context context, const cl_ulong* properties,
                      cl_uint typeIndex);
/// Returns the context's device, or null if it has several.
[[nodiscard]] cl_device_id onlyDeviceOf(cl_context context);

} // namespace queuescope::inject
