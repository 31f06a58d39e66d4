#include "collector/inject/opencl/host_observation.h"

#include <algorithm>
#include <utility>

namespace queuescope::inject {

namespace {

cl_int statusOf(cl_event event)
{
    return queryValue<cl_int>(runtime().clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
}

} // namespace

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
    m_awaitsBacklog = !m_usesCallbacks || stampAt<&HostObservation::m_backlogEnded>(marker, CL_COMPLETE);
    if (m_usesCallbacks)
        runtime().clReleaseEvent(marker);
    else
        m_marker = marker;
}

void HostObservation::poll()
{
    if (!m_marker || statusOf(m_marker) > CL_COMPLETE)
        return;
    m_backlogEnded = wire::readTicks(m_source);
    runtime().clReleaseEvent(std::exchange(m_marker, nullptr));
}

void HostObservation::follow(cl_event event)
{
    if (!m_usesCallbacks)
        return;
    // For a state that has passed, the callback would come at once and give the wrong time.
    if (statusOf(event) > CL_RUNNING)
        stampAt<&HostObservation::m_started>(event, CL_RUNNING);
    stampAt<&HostObservation::m_ended>(event, CL_COMPLETE);
}

void HostObservation::release()
{
    if (m_marker)
        runtime().clReleaseEvent(std::exchange(m_marker, nullptr));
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
