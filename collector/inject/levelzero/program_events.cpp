#include "collector/inject/levelzero/program_events.h"

namespace queuescope::inject::ze {
namespace {

constexpr ze_event_pool_flags_t timestampFlags = ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP | mappedTimestampPoolFlag;

} // namespace

ze_event_pool_flags_t ProgramEvents::flagsToAdd(const ze_event_pool_desc_t& description)
{
    if ((description.flags & ZE_EVENT_POOL_FLAG_IPC) != 0 || findExtension(description.pNext, counterBasedPoolType))
        return 0;
    ze_event_pool_flags_t wanted = ZE_EVENT_POOL_FLAG_HOST_VISIBLE;
    if ((description.flags & timestampFlags) == 0) // The two exclude each other.
        wanted |= ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP;
    return wanted & ~description.flags;
}

void ProgramEvents::addPool(ze_event_pool_handle_t pool, const ze_event_pool_desc_t* description)
{
    if (!description) {
        m_pools[pool] = {{.programReadsTimes = false}};
        return;
    }
    const ze_event_pool_flags_t added = flagsToAdd(*description);
    m_pools[pool] = {{.hasTimes = ((description->flags | added) & timestampFlags) != 0,
                      .programReadsTimes = (description->flags & timestampFlags) != 0,
                      .isCounterBased = findExtension(description->pNext, counterBasedPoolType) != nullptr},
                     added};
}

void ProgramEvents::addEvent(ze_event_handle_t event, ze_event_pool_handle_t pool)
{
    m_events[event] = m_pools[pool].traits;
}

EventTraits& ProgramEvents::operator[](ze_event_handle_t event)
{
    const auto [entry, isNew] = m_events.try_emplace(event);
    // Counter-based events need no pool, and drivers also make them in calls that the layer does not see.
    if (std::uint32_t flags = 0;
        isNew && loader.zeEventGetCounterBasedFlags(event, &flags) == ZE_RESULT_SUCCESS && flags != 0) {
        const bool hasTimes = (flags & counterTimestampFlags) != 0;
        entry->second = {.hasTimes = hasTimes, .programReadsTimes = hasTimes, .isCounterBased = true};
    }
    return entry->second;
}

bool ProgramEvents::isClean(ze_event_handle_t event)
{
    const EventTraits& traits = (*this)[event];
    return traits.isCounterBased || (!traits.isContested && loader.zeEventQueryStatus(event) == ZE_RESULT_NOT_READY);
}

} // namespace queuescope::inject::ze
