#include "collector/inject/opencl/host_observation.h"

#include <algorithm>

namespace queuescope::inject {

template <std::atomic<wire::Ticks> HostObservation::*stamp>
bool HostObservation::stampAt(cl_event event, cl_int status)
{
    const auto callback = [](cl_event, cl_int, void* data) {
        auto* observation = static_cast<HostObservation*>(data);
        observation->*stamp = wire::readTicks(observation->m_source);
        observation->release();
    };
    ++m_holders;
    const bool isRegistered = runtime().clSetEventCallback(event, status, callback, this) == CL_SUCCESS;
    if (!isRegistered)
        --m_holders;
    return isRegistered;
}

void HostObservation::awaitBacklog(cl_command_queue queue)
{
    cl_event marker = nullptr;
    if (runtime().clEnqueueMarkerWithWaitList(queue, 0, nullptr, &marker) != CL_SUCCESS)
        return;
    m_awaitsBacklog = stampAt<&HostObservation::m_backlogEnded>(marker, CL_COMPLETE);
    runtime().clReleaseEvent(marker);
}

void HostObservation::follow(cl_event event, bool reportsStart)
{
    // For a state that has passed, the callback would come at once and give the wrong time.
    if (reportsStart &&
        queryValue<cl_int>(runtime().clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS) > CL_RUNNING)
        stampAt<&HostObservation::m_started>(event, CL_RUNNING);
    stampAt<&HostObservation::m_ended>(event, CL_COMPLETE);
}

void HostObservation::release()
{
    if (--m_holders == 0)
        delete this;
}

wire::Ticks HostObservation::earliestStart(wire::Ticks end) const
{
    const wire::Ticks backlogEnded = m_backlogEnded;
    return std::max(m_started.load(), m_awaitsBacklog && backlogEnded == 0 ? end : backlogEnded);
}

wire::Ticks HostObservation::latestEnd(wire::Ticks seen) const
{
    const wire::Ticks ended = m_ended;
    return ended != 0 ? std::min(ended, seen) : seen;
}

} // namespace queuescope::inject
