// What to record about an object that a call has made: created(function, the object, the call's parameters).
#pragma once

#include "collector/inject/apis/opencl/counting/originals.h"
#include "collector/inject/apis/opencl/earlier_objects.h"
#include "collector/inject/apis/opencl/objects.h"
#include "collector/inject/apis/opencl/programs.h"
#include "collector/inject/apis/opencl/queues.h"
#include "collector/inject/apis/opencl/runtime/tag.h"
#include "collector/inject/capture/known_allocations.h"

#include <numeric>

namespace queuescope::inject {

/// An earlier context at this address took its allocations with it. Its last release does not show, as other objects
/// hold it too.
template <F function>
void created(Tag<function>, cl_context context, auto...)
{
    forgetAllocationsOf(context);
}

template <F function>
void created(Tag<function>, cl_command_queue queue, cl_context, cl_device_id device, auto...)
{
    recordQueue(queue, device);
}

template <F function>
requires OneOf<function, F::clSVMAlloc, F::clSVMAllocARM>
void created(Tag<function>, void* address, cl_context context, cl_svm_mem_flags flags, std::size_t bytes, auto...)
{
    using enum wire::CapturedMemoryKind;
    recordAllocation(address, bytes, wire::MemoryKind::Svm, onlyDeviceOf(context));
    if (function == F::clSVMAlloc)
        noteAllocation(context, address, bytes, (flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) != 0 ? FineSvm : CoarseSvm);
}

void created(Tag<F::clSVMAllocWithPropertiesKHR>, void* address, cl_context context, const cl_ulong* properties,
             cl_uint typeIndex, std::size_t bytes, auto...)
{
    recordUnifiedSvm(address, bytes, context, properties, typeIndex);
}

void created(Tag<F::clCreateBufferWithProperties>, cl_mem buffer, cl_context, const cl_ulong* properties, auto...)
{
    recordDeviceAddresses(buffer, properties);
}

void created(Tag<F::clHostMemAllocINTEL>, void* address, cl_context context, auto, std::size_t bytes, auto...)
{
    recordAllocation(address, bytes, wire::MemoryKind::HostUsm);
    noteAllocation(context, address, bytes, wire::CapturedMemoryKind::HostUsm);
}

void created(Tag<F::clDeviceMemAllocINTEL>, void* address, cl_context context, cl_device_id device, auto,
             std::size_t bytes, auto...)
{
    recordAllocation(address, bytes, wire::MemoryKind::DeviceUsm, device);
    noteAllocation(context, address, bytes, wire::CapturedMemoryKind::DeviceUsm);
}

void created(Tag<F::clSharedMemAllocINTEL>, void* address, cl_context context, cl_device_id device, auto,
             std::size_t bytes, auto...)
{
    recordAllocation(address, bytes, wire::MemoryKind::SharedUsm, device);
    noteAllocation(context, address, bytes, wire::CapturedMemoryKind::SharedUsm);
}

void created(Tag<F::clCreateProgramWithSource>, cl_program program, cl_context, cl_uint count, const char** strings,
             const std::size_t* lengths, auto...)
{
    recordSourceProgram(program, count, strings, lengths);
}

void created(Tag<F::clCreateProgramWithBinary>, cl_program program, cl_context, cl_uint count, const cl_device_id*,
             const std::size_t* lengths, auto...)
{
    recordProgram(program, wire::ProgramOrigin::Binary, std::accumulate(lengths, lengths + count, std::uint64_t{0}));
    noteProgram(program, {}, false);
}

template <F function>
requires OneOf<function, F::clCreateProgramWithIL, F::clCreateProgramWithILKHR>
void created(Tag<function>, cl_program program, cl_context, const void* code, std::size_t bytes, auto...)
{
    recordProgram(program, wire::ProgramOrigin::IntermediateLanguage, bytes);
    noteProgram(program, {static_cast<const char*>(code), bytes}, true);
}

void created(Tag<F::clCreateProgramWithBuiltInKernels>, cl_program program, auto...)
{
    recordProgram(program, wire::ProgramOrigin::BuiltIn);
    noteProgram(program, {}, false);
}

void created(Tag<F::clLinkProgram>, cl_program program, cl_context, cl_uint deviceCount, const cl_device_id* devices,
             const char* options, cl_uint inputCount, const cl_program* inputs, auto...)
{
    recordProgram(program, wire::ProgramOrigin::Linked);
    for (cl_program input : std::span(inputs, inputCount)) {
        registerOnFirstUse(input);
        recordObject(wire::ObjectEvent::LinkedInput, program, input);
    }
    recordBuild(program, {devices, deviceCount}, options);
    noteLink(program, options, {inputs, inputCount});
}

void created(Tag<F::clCreateKernel>, cl_kernel kernel, cl_program program, auto...)
{
    recordKernels(program, {&kernel, 1});
}

void created(Tag<F::clCloneKernel>, cl_kernel kernel, cl_kernel original, auto...)
{
    registerOnFirstUse(original);
    recordObject(wire::ObjectEvent::KernelClone, kernel, original);
    noteClone(kernel, original);
}

template <F function>
void created(Tag<function>, cl_sampler sampler, auto...)
{
    noteArgumentObject(sampler, ArgumentObject::Sampler);
}

template <F function>
void created(Tag<function>, cl_event event, auto...)
{
    recordObject(wire::ObjectEvent::UserEvent, event);
}

void created(Tag<F::clCreateCommandBufferKHR>, cl_command_buffer_khr buffer, cl_uint, const cl_command_queue* queues,
             auto...)
{
    recordObject(wire::ObjectEvent::CommandBuffer, buffer, queues[0]);
}

void created(Tag<F::clRemapCommandBufferKHR>, cl_command_buffer_khr buffer, cl_command_buffer_khr original, cl_bool,
             cl_uint, const cl_command_queue* queues, auto...)
{
    describe([&](ThreadRecorder& recorder) {
        recorder.appendObject(wire::ObjectEvent::CommandBuffer, handleOf(buffer),
                              {.owner = handleOf(queues[0]), .size = handleOf(original)});
    });
}

} // namespace queuescope::inject
