// The hooks that record how programs are built.
#pragma once

#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/hooks/tracing.h"
#include "collector/inject/apis/opencl/runtime/kernel_lines.h"

namespace queuescope::inject {

template <F function>
requires OneOf<function, F::clBuildProgram, F::clCompileProgram> cl_int hook(Tag<function>, auto real,
                                                                             cl_program program, cl_uint count,
                                                                             const cl_device_id* devices,
                                                                             const char* options, auto... rest)
{
    // This is noted first, as the build's callback may go on to launch kernels.
    if constexpr (function == F::clBuildProgram)
        noteBuild(program, options);
    else
        [=](cl_uint headers, const cl_program* texts, const char** names, auto...) {
            noteBuild(program, options, texts && names ? headers : 0, texts, names);
        }(rest...);
    cl_int result = CL_SUCCESS;
    if constexpr (function == F::clBuildProgram)
        result = traceThrough<function>(buildProgram, real, program, count, devices, options, rest...);
    else
        result = tracePlain<function>(real, program, count, devices, options, rest...);
    if (result == CL_SUCCESS || result == CL_BUILD_PROGRAM_FAILURE || result == CL_COMPILE_PROGRAM_FAILURE ||
        result == CL_INVALID_BUILD_OPTIONS || result == CL_INVALID_COMPILER_OPTIONS)
        recordBuild(program, {devices, devices ? count : 0}, options);
    return result;
}

cl_int hook(Tag<F::clGetProgramBuildInfo>, auto real, cl_program program, auto... rest)
{
    recordBuildIfItWasRunning(program);
    return traceThrough<F::clGetProgramBuildInfo>(getBuildInfo, real, program, rest...);
}

cl_int hook(Tag<F::clGetProgramInfo>, auto real, auto... arguments)
{
    return traceThrough<F::clGetProgramInfo>(getProgramInfo, real, arguments...);
}

cl_int hook(Tag<F::clReleaseProgram>, auto real, cl_program program)
{
    recordBuildIfItWasRunning(program);
    releasePlainBuild(program);
    noteReferences(program, -1);
    const cl_int result = tracePlain<F::clReleaseProgram>(real, program);
    collectForDestructors();
    return result;
}

} // namespace queuescope::inject
