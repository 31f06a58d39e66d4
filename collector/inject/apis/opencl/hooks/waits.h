// The hooks of waits and events, and of the enqueues that do not fit the general template.
#pragma once

#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/hooks/tracing.h"
#include "collector/inject/apis/opencl/program_callbacks.h"

namespace queuescope::inject {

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

} // namespace queuescope::inject
