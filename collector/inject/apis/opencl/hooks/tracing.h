// Three templates trace all calls that have no hook of their own: plain calls, enqueues and command-buffer recording.
#pragma once

#include "collector/inject/apis/opencl/command_descriptions.h"
#include "collector/inject/apis/opencl/commands.h"
#include "collector/inject/apis/opencl/created_objects.h"
#include "collector/inject/apis/opencl/transfer_descriptions.h"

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
        noteArgumentObject(returned, ArgumentObject::Memory);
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
        if (enqueue.analysesKernels()) [[unlikely]] {
            const cl_event* waitList = std::get<event - 1>(arguments);
            result = enqueue.launch(std::get<1>(arguments), launch, rangeOf(Tag<function>{}, rest...),
                                    {waitList, waitList ? std::get<event - 2>(arguments) : 0});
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

} // namespace queuescope::inject
