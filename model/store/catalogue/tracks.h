// Defines the kinds of track, and the one table that tells the store, the timeline and the exports how to treat each.
#pragma once

#include "model/store/catalogue/ids.h"

#include <array>

namespace queuescope {

/// Says what a track holds. The numbers are part of the file format.
enum class TrackKind {
    Calls,           ///< A thread's calls. The row is their nesting depth.
    Commands,        ///< A queue's commands. Those that overlap go to further rows.
    UntimedCommands, ///< A queue's commands without times, each at the instant of its enqueue.
    DeviceBusy,      ///< The times when any command ran on a device.
    Samples,         ///< A thread's CPU samples.
    ThreadStates,    ///< The times when a thread ran, was preempted or was blocked.
    CpuUse,          ///< Bars whose busy time is the running time of all threads.
    Readings,        ///< The values of one series of a device.
    Ranges,          ///< Named spans of a thread. The row is their nesting depth.
    Instants,        ///< Named moments of a thread.
    Counter,         ///< The values of one named counter of a process.
    BlockedStacks,   ///< Where a thread was blocked: an instant inside each long stretch, without CPU time.
    Overhead,        ///< The times that the collector took from a thread, outside the recording of calls.
};

/// The events of a track are in time order, and none overlaps the next.
struct Track {
    TrackKind kind = TrackKind::Calls;
    ThreadId thread;
    QueueId queue;
    DeviceId device;
    std::int32_t row = 0;
    ProcessId process;
    NameId name; ///< Only a counter track has a name.
};

enum class TrackOwner { Run, Process, Thread, Queue, Device };
/// The type that a track's events have. It decides how they are stored and summarised.
enum class EventType { Call, Command, Sample, Bar, Reading };
/// Says what Bar::key identifies in a track's bars.
enum class BarKey { None, Function, Task, ThreadState, Name };

/// Says how the timeline draws a track, and where in the lane of its owner.
enum class TrackLook {
    Hidden,
    Bars,   ///< Labelled bars fill a row of their own.
    Load,   ///< Bars in a row of their own are as high as the owner was busy.
    Marks,  ///< Small squares stand above the first row.
    States, ///< A thin band lies under the last row.
    Levels, ///< Steps in a lane of their own are as high as the values.
};

struct TrackType {
    TrackOwner owner;
    EventType events;
    BarKey key;
    TrackLook look;
    /// The diagnosis reads such tracks into memory, so they count towards its limit.
    bool isDiagnosed = false;
    /// The exports use this word for the track's events if the program named them. It is null for all other tracks.
    const char* annotation = nullptr;
};

/// The rows are in the order of TrackKind.
inline constexpr std::array trackTypes{
    TrackType{TrackOwner::Thread, EventType::Call, BarKey::Function, TrackLook::Bars, true},
    TrackType{TrackOwner::Queue, EventType::Command, BarKey::Task, TrackLook::Bars, true},
    TrackType{TrackOwner::Queue, EventType::Command, BarKey::Task, TrackLook::Marks, true},
    TrackType{TrackOwner::Device, EventType::Bar, BarKey::None, TrackLook::Load},
    TrackType{TrackOwner::Thread, EventType::Sample, BarKey::None, TrackLook::Hidden, true},
    TrackType{TrackOwner::Thread, EventType::Bar, BarKey::ThreadState, TrackLook::States, true},
    TrackType{TrackOwner::Run, EventType::Bar, BarKey::None, TrackLook::Load},
    TrackType{TrackOwner::Device, EventType::Reading, BarKey::None, TrackLook::Hidden}, // Its series draws it.
    TrackType{TrackOwner::Thread, EventType::Bar, BarKey::Name, TrackLook::Bars, false, "range"},
    TrackType{TrackOwner::Thread, EventType::Bar, BarKey::Name, TrackLook::Marks, false, "instant"},
    TrackType{TrackOwner::Process, EventType::Reading, BarKey::None, TrackLook::Levels, false, "counter"},
    TrackType{TrackOwner::Thread, EventType::Sample, BarKey::None, TrackLook::Hidden, true},
    TrackType{TrackOwner::Thread, EventType::Bar, BarKey::None, TrackLook::Hidden, true},
};
static_assert(trackTypes.size() == static_cast<std::size_t>(TrackKind::Overhead) + 1);

constexpr const TrackType& typeOf(const Track& track)
{
    return trackTypes[static_cast<std::size_t>(track.kind)];
}

} // namespace queuescope
