// Collects the device's timestamps. We hold a reference to each command's event and read it when the program has
// waited anyway, before that wait returns: so a crash loses no time that the program could have known, and the
// collector never waits for a command itself.
#pragma once

#include "collector/inject/opencl/counting/counted_launch.h"
#include "collector/inject/opencl/host_observation.h"
#include "collector/inject/opencl/runtime.h"
#include "collector/wire/ticks.h"

#include <span>

namespace queuescope::inject {

/// Takes over one reference to `event`, and the last two if there are any. No lock and no allocation, apart from a
/// periodic look at the backlog.
void watchCommand(cl_event event, cl_command_queue queue, wire::Ticks enqueued, HostObservation* observation,
                  CountedLaunch* counted);

/// Gives up our references to all commands, finished or not.
void releaseWatched();

/// What a wait of the program has just seen finish.
struct Finished {
    wire::Ticks began = 0;
    wire::Ticks time = 0;
    cl_command_queue queue = nullptr; ///< All that it held when the wait began.
    std::span<const cl_event> events;
};

/// Records every watched command that has finished, on all queues: a wait also proves its dependencies finished.
void collectFinished(const Finished& finished = {});

/// The same, unless another thread is at it.
void collectIfFree();

/// The same for a status query, which must not block.
void collectPolled(cl_event event, wire::Ticks time);

/// Whether one of the event's references is ours.
[[nodiscard]] bool isWatched(cl_event event);

using EventCallback = void(CL_CALLBACK*)(cl_event, cl_int, void*);
/// Registers the program's callback so that the command's times are recorded before it runs.
cl_int setEventCallback(decltype(&clSetEventCallback) real, cl_event event, cl_int status, EventCallback callback,
                        void* data);

} // namespace queuescope::inject
