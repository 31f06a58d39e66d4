// What happens around each call: hook(function, the real function, the call's parameters). Only calls with special
// meaning have a hook of their own.
#pragma once

#include "collector/inject/apis/opencl/hooks/builds.h"
#include "collector/inject/apis/opencl/hooks/entry_points.h"
#include "collector/inject/apis/opencl/hooks/hiding.h"
#include "collector/inject/apis/opencl/hooks/kernels.h"
#include "collector/inject/apis/opencl/hooks/listings.h"
#include "collector/inject/apis/opencl/hooks/memory.h"
#include "collector/inject/apis/opencl/hooks/waits.h"
#include "collector/inject/apis/opencl/runtime/newer_api.h"
#include "collector/inject/core/dormancy.h"

namespace queuescope::inject {

/// A null answer only says that the extension is absent, so it does not count as a failure.
template <F function, typename... Args>
requires OneOf<function, F::clGetExtensionFunctionAddress, F::clGetExtensionFunctionAddressForPlatform>
void* hook(Tag<function>, auto real, Args... arguments)
{
    TracedCall call(function);
    void* address = real(arguments...);
    call.end(CL_SUCCESS);
    const char* name = std::get<sizeof...(Args) - 1>(std::tuple(arguments...));
    return address && (wasLaunchedDormant() || currentRecorder()) ? wrapExtension(name, address) : address;
}

/// The calls of a few nanoseconds that programs make by the million. While we are idle, they need nothing from us:
/// they make no object, finish no command and start no thread.
template <F function>
constexpr bool isLight(Tag<function>, auto...)
{
    return SetsAddress<function> ||
           OneOf<function, F::clRetainEvent, F::clReleaseEvent, F::clRetainCommandQueue, F::clRetainContext,
                 F::clGetKernelInfo, F::clGetKernelWorkGroupInfo, F::clGetMemObjectInfo>;
}

constexpr bool isLight(Tag<F::clSetKernelArg>, cl_kernel, cl_uint, std::size_t, const void* value)
{
    return value != nullptr; // The size of a local argument is recorded in a pause too.
}

template <F function, typename Real, typename... Args>
auto trace(Real real, Args... arguments)
{
    if constexpr (requires { hook(Tag<function>{}, real, arguments...); })
        return hook(Tag<function>{}, real, arguments...);
    else
        return traceByKind<function>(real, arguments...);
}

} // namespace queuescope::inject
