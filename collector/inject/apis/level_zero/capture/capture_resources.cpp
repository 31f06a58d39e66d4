#include "collector/inject/apis/level_zero/capture/capture_resources.h"

#include "collector/format/require.h"

#include <array>
#include <cstring>
#include <utility>

namespace queuescope::inject::ze {

namespace {

/// A capture waits before the launch, after it, and for its own copies.
constexpr std::uint32_t mostCaptureEvents = 3;

} // namespace

void checkCaptureStep(ze_result_t result, const char* step)
{
    if (result == ZE_RESULT_SUCCESS)
        return;
    std::array<char, 16> number{};
    std::snprintf(number.data(), number.size(), "0x%x", result);
    throw std::runtime_error("its capture failed with error " + std::string(number.data()) + " in " + step);
}

CaptureResources::CaptureResources(ze_context_handle_t context, ze_device_handle_t device, std::uint32_t ordinal)
    : m_context(context), m_device(device), m_ordinal(ordinal)
{
}

CaptureResources::~CaptureResources()
{
    if (m_isKept)
        return;
    endCopies();
    for (ze_event_handle_t event : m_events)
        loader.zeEventDestroy(event);
    if (m_pool)
        loader.zeEventPoolDestroy(m_pool);
    for (void* allocation : m_allocations)
        loader.zeMemFree(m_context, allocation);
}

ze_event_handle_t CaptureResources::createEvent()
{
    if (!m_pool) {
        const ze_event_pool_desc_t description{ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, nullptr,
                                               ZE_EVENT_POOL_FLAG_HOST_VISIBLE, mostCaptureEvents};
        checkCaptureStep(loader.zeEventPoolCreate(m_context, &description, 0, nullptr, &m_pool), "zeEventPoolCreate");
    }
    const ze_event_desc_t description{ZE_STRUCTURE_TYPE_EVENT_DESC, nullptr,
                                      static_cast<std::uint32_t>(m_events.size()), ZE_EVENT_SCOPE_FLAG_HOST,
                                      ZE_EVENT_SCOPE_FLAG_HOST};
    ze_event_handle_t event = nullptr;
    checkCaptureStep(loader.zeEventCreate(m_pool, &description, &event), "zeEventCreate");
    return m_events.emplace_back(event);
}

char* CaptureResources::allocate(std::size_t bytes)
{
    const ze_host_mem_alloc_desc_t description{ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
    void* address = nullptr;
    checkCaptureStep(loader.zeMemAllocHost(m_context, &description, bytes, 64, &address), "zeMemAllocHost");
    return static_cast<char*>(m_allocations.emplace_back(address));
}

void CaptureResources::await(ze_event_handle_t event, std::uint64_t timeoutNs, const char* otherwise)
{
    const bool hasEnded = loader.zeEventHostSynchronize(event, timeoutNs) == ZE_RESULT_SUCCESS;
    m_isKept |= !hasEnded;
    require(hasEnded, otherwise);
}

void CaptureResources::copy(std::span<char> target, const void* source, std::size_t mostBytes, std::uint64_t timeoutNs)
{
    // The list is not synchronous, as its engine may be held up by a list that waits for this thread.
    if (!m_copyList) {
        m_copied = createEvent();
        m_piece = allocate(mostBytes);
        const ze_command_queue_desc_t description{.stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
                                                  .ordinal = m_ordinal,
                                                  .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS};
        checkCaptureStep(loader.zeCommandListCreateImmediate(m_context, m_device, &description, &m_copyList),
                         "zeCommandListCreateImmediate");
    }
    checkCaptureStep(loader.zeEventHostReset(m_copied), "zeEventHostReset");
    checkCaptureStep(
        loader.zeCommandListAppendMemoryCopy(m_copyList, m_piece, source, target.size(), m_copied, 0, nullptr),
        "zeCommandListAppendMemoryCopy");
    await(m_copied, timeoutNs, "its memory could not be copied in time, as the device was held up by other lists");
    std::memcpy(target.data(), m_piece, target.size());
}

void CaptureResources::endCopies()
{
    if (!m_copyList || m_isKept)
        return;
    loader.zeCommandListDestroy(std::exchange(m_copyList, nullptr));
    std::erase(m_allocations, m_piece);
    loader.zeMemFree(m_context, std::exchange(m_piece, nullptr));
}

} // namespace queuescope::inject::ze
