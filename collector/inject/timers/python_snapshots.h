// Adds the calling thread's Python frames to a snapshot.
#pragma once

#include "collector/ipc/timer_slots.h"
#include "collector/python/own_interpreter.h"

namespace queuescope::inject {

/// It is async-signal-safe. The signal may have come in the middle of a change to the frames, so every read is checked.
inline void addPythonFrames(wire::TimerSlots& shared, const python::OwnInterpreter* interpreter, wire::TimerSlot& slot)
{
    const python::Address threadState = interpreter ? interpreter->threadState() : 0;
    if (threadState == 0)
        return;
    const std::size_t mostFrames = shared.wantsStacks ? python::Snapshot::mostFrames : 1;
    const auto isKnown = [&](std::uint64_t key) {
        return shared.placeOfPythonKey(key).load(std::memory_order_relaxed) == key;
    };
    slot.pythonMemory.open(slot.tid);
    python::takeSnapshot(slot.pythonMemory, {*interpreter->build().layout, threadState, slot.imageId, mostFrames},
                         isKnown, slot.python);
}

} // namespace queuescope::inject
