#include "collector/inject/levelzero/program_events.h"
#include "collector/inject/attach/attendant.h"

namespace queuescope::inject::ze {
namespace {

constexpr ze_event_pool_flags_t timestampFlags = ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP | mappedTimestampPoolFlag;

EventTraits traitsWith(ze_event_pool_flags_t requested, ze_event_pool_flags_t added = 0)
{
    const ze_event_pool_flags_t flags = requested | added;
    return {.hasTimes =
                (flags & timestampFlags) != 0 && (!wasInjected() || (flags & ZE_EVENT_POOL_FLAG_HOST_VISIBLE) != 0),
            .programReadsTimes = (requested & timestampFlags) != 0};
}

} // namespace

ze_event_pool_flags_t ProgramEvents::flagsToAdd(const ze_event_pool_desc_t& description)
{
    if (wasInjected() || (description.flags & ZE_EVENT_POOL_FLAG_IPC) != 0 ||
        findExtension(description.pNext, counterBasedPoolType))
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
    m_pools[pool] = {traitsWith(description->flags, added), added};
    m_pools[pool].traits.isCounterBased = findExtension(description->pNext, counterBasedPoolType) != nullptr;
}

void ProgramEvents::addEvent(ze_event_handle_t event, ze_event_pool_handle_t pool)
{
    if (const auto known = m_pools.find(pool); known != m_pools.end())
        m_events[event] = known->second.traits;
    else
        m_events.erase(event);
}

ze_event_pool_flags_t ProgramEvents::addedFlags(ze_event_pool_handle_t pool) const
{
    const auto known = m_pools.find(pool);
    return known == m_pools.end() ? 0 : known->second.addedFlags;
}

EventTraits& ProgramEvents::operator[](ze_event_handle_t event)
{
    const auto [entry, isNew] = m_events.try_emplace(event);
    if (!isNew)
        return entry->second;
    // Counter-based events need no pool, and drivers also make them in calls that the layer does not see.
    std::uint32_t flags = 0;
    ze_event_pool_handle_t pool = nullptr;
    if (loader.zeEventGetCounterBasedFlags(event, &flags) == ZE_RESULT_SUCCESS && flags != 0) {
        const bool hasTimes = (flags & counterTimestampFlags) != 0;
        entry->second = {.hasTimes = hasTimes, .programReadsTimes = hasTimes, .isCounterBased = true};
    } else if (wasInjected() && loader.zeEventGetEventPool(event, &pool) == ZE_RESULT_SUCCESS && pool &&
               loader.zeEventPoolGetFlags(pool, &flags) == ZE_RESULT_SUCCESS) {
        entry->second = traitsWith(flags);
    }
    return entry->second;
}

bool ProgramEvents::isClean(ze_event_handle_t event)
{
    const EventTraits& traits = (*this)[event];
    return traits.isCounterBased || (!traits.isContested && loader.zeEventQueryStatus(event) == ZE_RESULT_NOT_READY);
}

} // namespace queuescope::inject::ze
