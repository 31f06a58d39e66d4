// Traces one enqueue, from its description until its event is pending.
#pragma once

#include "collector/format/opencl_functions.h"
#include "collector/inject/apis/opencl/capture/launch_capture.h"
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
    [[nodiscard]] bool isCounting() const { return m_call.recorder() && m_call.recorder()->wantsCounts(); }
    [[nodiscard]] bool isCapturing() const { return m_call.recorder() && m_call.recorder()->wantsCaptures(); }
    /// Launches the instrumented kernel. Returns false if the program's own has to run.
    [[nodiscard]] bool launchCounted(cl_kernel kernel, const CountedLaunch::Enqueue& enqueue, const LaunchRange& range)
    {
        return (m_counted = CountedLaunch::enqueue(m_queue, kernel, enqueue, range)) != nullptr;
    }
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
