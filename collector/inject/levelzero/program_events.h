// What we know of the program's events, and so how a command that signals one can be timed.
#pragma once

#include "collector/inject/levelzero/loader.h"

#include <unordered_map>

namespace queuescope::inject::ze {

struct EventTraits {
    bool hasTimes = false;
    /// The program may read its times, so its command has to signal it directly.
    bool programReadsTimes = true;
    /// Such an event always stands for the last command that signals it, with no reset in between.
    bool isCounterBased = false;
    /// Something that we no longer watch may yet signal or reset it on the device.
    bool isContested = false;
};

class ProgramEvents {
public:
    /// The flags that give a pool's events timestamps. None for the kinds of pool that must stay as they are.
    [[nodiscard]] static ze_event_pool_flags_t flagsToAdd(const ze_event_pool_desc_t& description);

    /// `description` is the program's own. One that was opened through IPC has none.
    void addPool(ze_event_pool_handle_t pool, const ze_event_pool_desc_t* description);
    void addEvent(ze_event_handle_t event, ze_event_pool_handle_t pool);
    void removeEvent(ze_event_handle_t event) { m_events.erase(event); }
    [[nodiscard]] ze_event_pool_flags_t addedFlags(ze_event_pool_handle_t pool) const;
    [[nodiscard]] EventTraits& operator[](ze_event_handle_t event);
    /// Whether the next command to signal it will be the one that its status and times speak of.
    [[nodiscard]] bool isClean(ze_event_handle_t event);

private:
    struct Pool {
        EventTraits traits;
        ze_event_pool_flags_t addedFlags = 0;
    };

    std::unordered_map<ze_event_pool_handle_t, Pool> m_pools;
    std::unordered_map<ze_event_handle_t, EventTraits> m_events;
};

} // namespace queuescope::inject::ze
