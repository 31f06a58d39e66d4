// The hooks that record when memory is retained, released and freed.
#pragma once

#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/hooks/tracing.h"
#include "collector/inject/core/device_allocations.h"

namespace queuescope::inject {

/// The importer counts the program's references, to learn when it lets go of a buffer.
template <F function>
requires OneOf<function, F::clRetainMemObject, F::clReleaseMemObject> cl_int hook(Tag<function>, auto real,
                                                                                  cl_mem memory)
{
    using enum wire::ObjectEvent;
    recordObject(function == F::clRetainMemObject ? MemoryRetained : MemoryReleased, memory);
    noteReferences(memory, function == F::clRetainMemObject ? 1 : -1);
    const cl_int result = tracePlain<function>(real, memory);
    if (function == F::clReleaseMemObject)
        collectForDestructors();
    return result;
}

/// The release is recorded first, as another thread may get the same address before the call returns.
cl_int traceFree(void* address, auto traceCall)
{
    recordObject(wire::ObjectEvent::MemoryFreed, address);
    const std::uint64_t allocations = deviceAllocationCount();
    const cl_int result = traceCall();
    if (result == CL_SUCCESS)
        forgetDeviceAllocation(address, allocations);
    return result;
}

template <F function>
requires OneOf<function, F::clMemFreeINTEL, F::clMemBlockingFreeINTEL> cl_int hook(Tag<function>, auto real,
                                                                                   cl_context context, void* address)
{
    const auto freeNowOrLater = [=](auto... all) {
        // The program may rely on a blocking free to wait for its commands.
        if (function == F::clMemBlockingFreeINTEL)
            forgetAllocation(address);
        else if (isCapturing() && postponeFreeIfHeld(address, [=] { real(all...); }))
            return CL_SUCCESS;
        return real(all...);
    };
    const cl_int result = traceFree(address, [&] { return tracePlain<function>(freeNowOrLater, context, address); });
    if (function == F::clMemBlockingFreeINTEL)
        collectFinished();
    return result;
}

cl_int hook(Tag<F::clSVMFreeWithPropertiesKHR>, auto real, cl_context context, const cl_ulong* properties,
            cl_bitfield flags, void* address)
{
    forgetAllocation(address);
    return traceFree(
        address, [&] { return tracePlain<F::clSVMFreeWithPropertiesKHR>(real, context, properties, flags, address); });
}

template <F function>
requires OneOf<function, F::clSVMFree, F::clSVMFreeARM>
void hook(Tag<function>, auto real, cl_context context, void* address)
{
    traceFree(address, [&] {
        TracedCall call(function);
        if (!isCapturing() || !postponeFreeIfHeld(address, [=] { real(context, address); }))
            real(context, address);
        call.end(CL_SUCCESS);
        return CL_SUCCESS;
    });
}

cl_int hook(Tag<F::clEnqueueSVMFree>, auto real, cl_command_queue queue, cl_uint count, void** addresses, auto... rest)
{
    for (const void* address : std::span(addresses, addresses ? count : 0))
        forgetAllocation(address);
    return traceEnqueue<F::clEnqueueSVMFree>(real, queue, count, addresses, rest...);
}

} // namespace queuescope::inject
