// Traces one enqueue, from its description until its event is pending.
#pragma once

#include "collector/format/opencl_functions.h"
#include "collector/inject/apis/opencl/counting/counted_launch.h"
#include "collector/inject/apis/opencl/host_observation.h"
#include "collector/inject/apis/opencl/runtime/runtime.h"
#include "collector/inject/core/common_records.h"
#include "collector/inject/core/runtime_threads.h"
#include "collector/inject/core/traced_call.h"
#include "collector/inject/core/transfers.h"

namespace queuescope::inject {

class TracedEnqueue {
public:
    TracedEnqueue(wire::Function function, cl_command_queue queue, CommandDescription command, cl_uint waitCount,
                  const cl_event* waitList, cl_event* programsEvent);

    /// Returns the event pointer to pass to the runtime: the program's, or ours if it wants no event.
    [[nodiscard]] cl_event* eventPlace() { return m_programsEvent || !m_call.recorder() ? m_programsEvent : &m_event; }
    /// Returns true if kernels are counted or captured. A launch then has to go through launch().
    [[nodiscard]] bool analysesKernels() const { return m_call.recorder() && m_call.recorder()->remembersKernels(); }
    /// Launches the instrumented kernel, or else the program's own, which it captures if that launch is wanted.
    [[nodiscard]] cl_int launch(cl_kernel kernel, const CountedLaunch::Enqueue& enqueue, const LaunchRange& range,
                                std::span<const cl_event> waitList);
    [[nodiscard]] bool isRecorded() const { return m_call.recorder() != nullptr; }
    /// Call this before end(), if the call is recorded and has succeeded.
    void addTransfer(const Transfer& transfer);
    void end(cl_int result, const void* mappedAddress = nullptr);

private:
    void beginObserving();

    TracedCall m_call;
    cl_command_queue m_queue;
    const void* m_source;
    cl_event* m_programsEvent;
    cl_event m_event = nullptr;
    bool m_isBlocking;
    HelpingScope m_helping;
    HostObservation* m_observation = nullptr;
    std::unique_ptr<CountedLaunch> m_counted;
};

/// Traces OpenCL 1.0's barrier and clEnqueueWaitForEvents, which give no event and so no times.
cl_int traceEventlessBarrier(wire::Function function, cl_command_queue queue, cl_uint waitCount,
                             const cl_event* waitList, auto callRuntime)
{
    TracedEnqueue enqueue(function, queue, {wire::Operation::Barrier}, waitCount, waitList, nullptr);
    const cl_int result = callRuntime();
    enqueue.end(result);
    return result;
}

} // namespace queuescope::inject
