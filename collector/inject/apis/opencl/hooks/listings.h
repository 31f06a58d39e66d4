// The hooks of the calls that fill an array with devices or kernels.
#pragma once

#include "collector/inject/apis/opencl/hooks/tracing.h"
#include "collector/inject/apis/opencl/runtime/devices.h"

namespace queuescope::inject {

/// This serves calls that fill an array and may be given no place for the count. Passing one makes no valid call
/// invalid.
template <F function, typename Object>
cl_int traceListing(auto callRuntime, cl_uint capacity, Object* objects, cl_uint* count, auto record)
{
    cl_uint ownCount = 0;
    cl_uint* place = objects && !count ? &ownCount : count;
    const cl_int result = tracePlain<function>(callRuntime, capacity, objects, place);
    if (result == CL_SUCCESS && objects)
        record(std::span<const Object>(objects, std::min(capacity, *place)));
    return result;
}

cl_int hook(Tag<F::clGetDeviceIDs>, auto real, cl_platform_id platform, cl_device_type type, auto... list)
{
    return traceListing<F::clGetDeviceIDs>([=](auto... passed) { return real(platform, type, passed...); }, list...,
                                           recordDevices);
}

cl_int hook(Tag<F::clGetDeviceIDsFromVA_APIMediaAdapterINTEL>, auto real, cl_platform_id platform, cl_uint adapterType,
            void* adapter, cl_uint adapterSet, auto... list)
{
    return traceListing<F::clGetDeviceIDsFromVA_APIMediaAdapterINTEL>(
        [=](auto... passed) { return real(platform, adapterType, adapter, adapterSet, passed...); }, list...,
        recordDevices);
}

template <F function>
requires OneOf<function, F::clCreateSubDevices, F::clCreateSubDevicesEXT>
    cl_int hook(Tag<function>, auto real, cl_device_id parent, auto properties, auto... list)
{
    return traceListing<function>([=](auto... passed) { return real(parent, properties, passed...); }, list...,
                                  recordSubDevices);
}

cl_int hook(Tag<F::clCreateKernelsInProgram>, auto real, cl_program program, auto... list)
{
    return traceListing<F::clCreateKernelsInProgram>([=](auto... passed) { return real(program, passed...); }, list...,
                                                     [=](auto kernels) { recordKernels(program, kernels); });
}

} // namespace queuescope::inject
