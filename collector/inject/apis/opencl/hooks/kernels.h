// The hooks that record what kernels and their programs are given.
#pragma once

#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/hooks/tracing.h"

namespace queuescope::inject {

cl_int hook(Tag<F::clSetKernelArg>, auto real, cl_kernel kernel, cl_uint index, std::size_t bytes, const void* value)
{
    TracedCall call(F::clSetKernelArg);
    const cl_int result = real(kernel, index, bytes, value);
    if (call.remembersKernels() && result == CL_SUCCESS) [[unlikely]]
        noteSetting(kernel, SettingKind::Argument, index, bytes, value, real);
    if (bytes == sizeof(cl_mem) && result == CL_SUCCESS) {
        wire::Handle handle = 0;
        if (value)
            std::memcpy(&handle, value, sizeof handle);
        call.end<wire::ArgumentCallRecord>(result, wire::RecordType::ArgumentCall, handleOf(kernel), index, handle);
    } else {
        call.end(result);
        if (!value && result == CL_SUCCESS) [[unlikely]]
            recordLocalArgument(kernel, index, bytes);
    }
    return result;
}

template <F function>
concept SetsAddress = OneOf<function, F::clSetKernelArgSVMPointer, F::clSetKernelArgSVMPointerARM,
                            F::clSetKernelArgMemPointerINTEL, F::clSetKernelArgDevicePointerEXT>;

template <F function>
requires SetsAddress<function> cl_int hook(Tag<function>, auto real, cl_kernel kernel, cl_uint index,
                                           const void* address)
{
    TracedCall call(function);
    const cl_int result = real(kernel, index, address);
    if (call.remembersKernels() && result == CL_SUCCESS) [[unlikely]]
        noteAddress(kernel, index, address, real);
    call.end<wire::ArgumentCallRecord>(result, wire::RecordType::ArgumentCall, handleOf(kernel), index,
                                       handleOf(address));
    return result;
}

template <F function>
requires OneOf<function, F::clSetKernelExecInfo, F::clSetKernelExecInfoARM> cl_int
hook(Tag<function>, auto real, cl_kernel kernel, cl_kernel_exec_info name, std::size_t bytes, const void* value)
{
    const cl_int result = tracePlain<function>(real, kernel, name, bytes, value);
    if (result == CL_SUCCESS)
        noteSetting(kernel, SettingKind::ExecutionInfo, name, bytes, value, real);
    return result;
}

cl_int hook(Tag<F::clSetProgramSpecializationConstant>, auto real, auto... arguments)
{
    const cl_int result = tracePlain<F::clSetProgramSpecializationConstant>(real, arguments...);
    if (result == CL_SUCCESS)
        noteConstant(arguments...);
    return result;
}

template <F function>
concept CountsReferences =
    OneOf<function, F::clRetainProgram, F::clRetainKernel, F::clReleaseKernel, F::clRetainSampler, F::clReleaseSampler>;

template <F function>
requires CountsReferences<function> cl_int hook(Tag<function>, auto real, auto object)
{
    noteReferences(object, nameStartsWith(function, "clRetain") ? 1 : -1);
    const cl_int result = tracePlain<function>(real, object);
    if (function == F::clReleaseKernel)
        collectForDestructors();
    return result;
}

} // namespace queuescope::inject
