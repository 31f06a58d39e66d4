// What happens around each call: hook(function, the real function, the call's parameters). Three templates serve
// plain calls, enqueues and command-buffer recording; only calls with special meaning are written out.
#pragma once

#include "collector/inject/apis/opencl/command_descriptions.h"
#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/created_objects.h"
#include "collector/inject/apis/opencl/entry_points.h"
#include "collector/inject/apis/opencl/program_callbacks.h"
#include "collector/inject/apis/opencl/runtime/devices.h"
#include "collector/inject/apis/opencl/runtime/kernel_lines.h"
#include "collector/inject/apis/opencl/runtime/newer_api.h"
#include "collector/inject/apis/opencl/transfer_descriptions.h"
#include "collector/inject/core/device_allocations.h"
#include "collector/inject/core/dormancy.h"

#include <tuple>

namespace queuescope::inject {

template <typename... Args>
constexpr bool endsWithErrorPlace = false;
template <typename First, typename... Rest>
constexpr bool endsWithErrorPlace<First, Rest...> =
    std::is_same_v<std::tuple_element_t<sizeof...(Rest), std::tuple<First, Rest...>>, cl_int*>;

/// Calls the runtime and learns the real result, also where the program passed no place for it.
template <typename Real, typename... Args>
auto callForResult(cl_int& result, Real real, std::tuple<Args...> arguments)
{
    if constexpr (endsWithErrorPlace<Args...>) {
        cl_int*& place = std::get<sizeof...(Args) - 1>(arguments);
        if (!place)
            place = &result;
        const auto object = std::apply(real, arguments);
        result = *place;
        return object;
    } else if constexpr (std::is_pointer_v<decltype(std::apply(real, arguments))>) {
        const auto object = std::apply(real, arguments);
        result = object ? CL_SUCCESS : wire::nullResult;
        return object;
    } else {
        return result = std::apply(real, arguments);
    }
}

template <F function, typename Real, typename... Args>
auto tracePlain(Real real, Args... arguments)
{
    TracedCall call(function);
    cl_int result = CL_SUCCESS;
    const auto returned = callForResult(result, real, std::tuple(arguments...));
    if constexpr (std::is_same_v<decltype(returned), const cl_mem>) {
        std::optional<Transfer> initialCopy;
        if constexpr (requires { transferOf(Tag<function>{}, returned, arguments...); }) {
            if (returned && call.recorder() && wasFilledFromHost(returned))
                initialCopy = transferOf(Tag<function>{}, returned, arguments...);
        }
        endMemoryCreation(call, result, returned, initialCopy);
    } else {
        call.end(result);
    }
    if constexpr (requires { created(Tag<function>{}, returned, arguments...); }) {
        if (returned)
            created(Tag<function>{}, returned, arguments...);
    }
    return returned;
}

LaunchRange rangeOf(Tag<F::clEnqueueNDRangeKernel>, cl_kernel, cl_uint dimensions, const std::size_t* offset,
                    const std::size_t* globalSize, const std::size_t* localSize, auto...)
{
    return {dimensions, offset, globalSize, localSize};
}

LaunchRange rangeOf(Tag<F::clEnqueueTask>, auto...)
{
    static constexpr std::size_t one = 1;
    return {1, nullptr, &one, &one};
}

/// Every enqueue ends with a wait list and an event; the maps add a place for the error.
template <F function, typename Real, typename... Args>
auto traceEnqueue(Real real, cl_command_queue queue, Args... rest)
{
    std::tuple arguments(queue, rest...);
    constexpr bool isMap = endsWithErrorPlace<Args...>;
    constexpr std::size_t event = sizeof...(Args) - (isMap ? 1 : 0);
    TracedEnqueue enqueue(function, queue, commandOf(Tag<function>{}, rest...), std::get<event - 2>(arguments),
                          std::get<event - 1>(arguments), std::get<event>(arguments));
    std::get<event>(arguments) = enqueue.eventPlace();
    cl_int result = CL_SUCCESS;
    if constexpr (OneOf<function, F::clEnqueueNDRangeKernel, F::clEnqueueTask>) {
        const auto launch = [&](cl_kernel kernel, [[maybe_unused]] const std::size_t* localSize) {
            auto changed = arguments;
            std::get<1>(changed) = kernel;
            if constexpr (function == F::clEnqueueNDRangeKernel)
                std::get<5>(changed) = localSize;
            return std::apply(real, changed);
        };
        if (enqueue.isCounting() &&
            enqueue.launchCounted(std::get<1>(arguments), launch, rangeOf(Tag<function>{}, rest...))) [[unlikely]] {
            enqueue.end(CL_SUCCESS);
            return result;
        }
        if (enqueue.isCapturing()) [[unlikely]] {
            const cl_event* waitList = std::get<event - 1>(arguments);
            const std::unique_ptr<LaunchCapture> capture = LaunchCapture::begin(
                queue, std::get<1>(arguments), rangeOf(Tag<function>{}, rest...),
                {waitList, waitList ? std::get<event - 2>(arguments) : 0}, !NoSweepScope::isActive());
            result = std::apply(real, arguments);
            if (capture)
                capture->end(result == CL_SUCCESS ? *enqueue.eventPlace() : nullptr);
            enqueue.end(result);
            return result;
        }
    }
    const auto returned = callForResult(result, real, arguments);
    if constexpr (requires { transferOf(Tag<function>{}, rest...); }) {
        if (result == CL_SUCCESS && enqueue.isRecorded())
            enqueue.addTransfer(transferOf(Tag<function>{}, rest...));
    }
    if constexpr (isMap)
        enqueue.end(result, returned);
    else
        enqueue.end(result);
    return returned;
}

/// In every revision the command buffer comes first, and a launch's kernel fourth.
template <F function, typename Real, typename... Args>
cl_int traceRecording(Real real, void* buffer, void* queue, void* properties, void* fourth, Args... rest)
{
    const cl_int result = tracePlain<function>(real, buffer, queue, properties, fourth, rest...);
    if (result == CL_SUCCESS) {
        recordObject(wire::ObjectEvent::RecordedCommand, buffer,
                     function == F::clCommandNDRangeKernelKHR ? fourth : nullptr, static_cast<std::int32_t>(function));
    }
    return result;
}

constexpr bool nameStartsWith(F function, std::string_view prefix)
{
    return wire::functionNames[static_cast<std::size_t>(function)].starts_with(prefix);
}

template <F function, typename Real, typename... Args>
auto traceByKind(Real real, Args... arguments)
{
    if constexpr (nameStartsWith(function, "clEnqueue"))
        return traceEnqueue<function>(real, arguments...);
    else if constexpr (nameStartsWith(function, "clCommand"))
        return traceRecording<function>(real, arguments...);
    else
        return tracePlain<function>(real, arguments...);
}

/// Traces a call that one of our own functions passes on to the runtime.
template <F function, typename Through, typename Real, typename... Args>
auto traceThrough(Through through, Real real, Args... arguments)
{
    return tracePlain<function>([=](Args... passed) { return through(real, passed...); }, arguments...);
}

// These hooks hide the profiler from the program.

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

// These hooks trace waits.

template <F function>
requires OneOf<function, F::clFinish, F::clFlush> cl_int hook(Tag<function>, auto real, cl_command_queue queue)
{
    TracedCall call(function);
    const HelpingScope helping(function == F::clFinish && waitersHelp(queue));
    const cl_int result = real(queue);
    const wire::Ticks time = call.end<wire::SubjectCallRecord>(result, wire::RecordType::QueueCall, handleOf(queue));
    if (function == F::clFinish)
        collectFinished({call.start(), time, result == CL_SUCCESS ? queue : nullptr});
    return result;
}

cl_int hook(Tag<F::clWaitForEvents>, auto real, cl_uint count, const cl_event* events)
{
    TracedCall call(F::clWaitForEvents);
    if (call.recorder())
        call.recorder()->appendHandles(wire::HandleList::Awaited, call.start(), events, count);
    const HelpingScope helping(count > 0 && events && waitersHelp(events[0]));
    const cl_int result = real(count, events);
    const wire::Ticks time = call.end(result, wire::RecordType::WaitCall);
    collectFinished({.time = time, .events = {events, result == CL_SUCCESS ? count : 0}});
    return result;
}

cl_int hook(Tag<F::clGetEventInfo>, auto real, cl_event event, cl_event_info name, std::size_t capacity, void* value,
            std::size_t* size)
{
    const bool countsOurs = name == CL_EVENT_REFERENCE_COUNT && isPending(event);
    TracedCall call(F::clGetEventInfo, {.needsSite = name == CL_EVENT_COMMAND_EXECUTION_STATUS});
    const cl_int result = real(event, name, capacity, value, size);
    const wire::Ticks time = call.end(result);
    if (result != CL_SUCCESS || !value)
        return result;
    if (countsOurs && *static_cast<cl_uint*>(value) > 1)
        --*static_cast<cl_uint*>(value);
    if (name == CL_EVENT_COMMAND_EXECUTION_STATUS && *static_cast<cl_int*>(value) <= CL_COMPLETE)
        collectPolled(event, *static_cast<cl_int*>(value), time);
    return result;
}

cl_int hook(Tag<F::clSetEventCallback>, auto real, auto... arguments)
{
    return traceThrough<F::clSetEventCallback>(setEventCallback, real, arguments...);
}

cl_int hook(Tag<F::clSetUserEventStatus>, auto real, cl_event event, cl_int status)
{
    // This is recorded first, as the commands that it releases may start before the call returns.
    if (status <= CL_COMPLETE)
        recordObject(wire::ObjectEvent::UserEventSet, event, nullptr, status);
    return tracePlain<F::clSetUserEventStatus>(real, event, status);
}

// These enqueues do not fit the general template.

cl_int hook(Tag<F::clEnqueueMarker>, auto real, cl_command_queue queue, cl_event* event)
{
    TracedEnqueue enqueue(F::clEnqueueMarker, queue, {Operation::Marker}, 0, nullptr, event);
    const cl_int result = real(queue, event); // A null event is an error here, and has to stay one.
    enqueue.end(result);
    return result;
}

cl_int hook(Tag<F::clEnqueueBarrier>, auto real, cl_command_queue queue)
{
    return traceEventlessBarrier(F::clEnqueueBarrier, queue, 0, nullptr, [&] { return real(queue); });
}

cl_int hook(Tag<F::clEnqueueWaitForEvents>, auto real, cl_command_queue queue, cl_uint count, const cl_event* events)
{
    return traceEventlessBarrier(F::clEnqueueWaitForEvents, queue, count, events,
                                 [&] { return real(queue, count, events); });
}

cl_int hook(Tag<F::clEnqueueCommandBufferKHR>, auto real, cl_uint queueCount, cl_command_queue* queues,
            cl_command_buffer_khr buffer, cl_uint waitCount, const cl_event* waitList, cl_event* event)
{
    TracedEnqueue enqueue(F::clEnqueueCommandBufferKHR, queues && queueCount != 0 ? queues[0] : nullptr,
                          {Operation::CommandBuffer, 0, buffer}, waitCount, waitList, event);
    const cl_int result = real(queueCount, queues, buffer, waitCount, waitList, enqueue.eventPlace());
    enqueue.end(result);
    return result;
}

// These hooks record kernel arguments.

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
requires OneOf<function, F::clRetainProgram, F::clRetainKernel, F::clReleaseKernel> cl_int hook(Tag<function>,
                                                                                                auto real, auto object)
{
    noteReferences(object, function == F::clReleaseKernel ? -1 : 1);
    const cl_int result = tracePlain<function>(real, object);
    if (function == F::clReleaseKernel)
        collectForDestructors();
    return result;
}

// These hooks record objects.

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

/// The importer counts the program's references, to learn when it lets go of a buffer.
template <F function>
requires OneOf<function, F::clRetainMemObject, F::clReleaseMemObject> cl_int hook(Tag<function>, auto real,
                                                                                  cl_mem memory)
{
    using enum wire::ObjectEvent;
    recordObject(function == F::clRetainMemObject ? MemoryRetained : MemoryReleased, memory);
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
    const cl_int result = traceFree(address, [&] { return tracePlain<function>(real, context, address); });
    if (function == F::clMemBlockingFreeINTEL)
        collectFinished();
    return result;
}

cl_int hook(Tag<F::clSVMFreeWithPropertiesKHR>, auto real, cl_context context, const cl_ulong* properties,
            cl_bitfield flags, void* address)
{
    return traceFree(
        address, [&] { return tracePlain<F::clSVMFreeWithPropertiesKHR>(real, context, properties, flags, address); });
}

template <F function>
requires OneOf<function, F::clSVMFree, F::clSVMFreeARM>
void hook(Tag<function>, auto real, cl_context context, void* address)
{
    traceFree(address, [&] {
        TracedCall call(function);
        real(context, address);
        call.end(CL_SUCCESS);
        return CL_SUCCESS;
    });
}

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
