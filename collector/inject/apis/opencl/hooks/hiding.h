// The hooks that hide the profiler from the program.
#pragma once

#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/hooks/tracing.h"
#include "collector/inject/apis/opencl/program_callbacks.h"

namespace queuescope::inject {

template <F function>
requires OneOf<function, F::clCreateCommandQueue, F::clCreateCommandQueueWithProperties,
               F::clCreateCommandQueueWithPropertiesKHR>
    cl_command_queue hook(Tag<function>, auto real, auto... arguments)
{
    return traceThrough<function>([](auto... all) { return createQueue(all...); }, real, arguments...);
}

cl_int hook(Tag<F::clGetCommandQueueInfo>, auto real, auto... arguments)
{
    return traceThrough<F::clGetCommandQueueInfo>(getQueueInfo, real, arguments...);
}

cl_int hook(Tag<F::clSetCommandQueueProperty>, auto real, auto... arguments)
{
    return traceThrough<F::clSetCommandQueueProperty>(setQueueProperty, real, arguments...);
}

cl_int hook(Tag<F::clGetEventProfilingInfo>, auto real, auto... arguments)
{
    return traceThrough<F::clGetEventProfilingInfo>(getProfilingInfo, real, arguments...);
}

/// Our references to finished events would keep these objects, and the program's memory, alive.
template <F function>
requires OneOf<function, F::clReleaseCommandQueue, F::clReleaseContext> cl_int hook(Tag<function>, auto real,
                                                                                    auto object)
{
    const cl_int result = tracePlain<function>(real, object);
    collectFinished();
    collectForDestructors();
    return result;
}

template <F function>
requires OneOf<function, F::clSetMemObjectDestructorCallback, F::clSetProgramReleaseCallback,
               F::clSetContextDestructorCallback>
    cl_int hook(Tag<function>, auto real, auto... arguments)
{
    return traceThrough<function>([](auto... all) { return setDestructorCallback(all...); }, real, arguments...);
}

} // namespace queuescope::inject
