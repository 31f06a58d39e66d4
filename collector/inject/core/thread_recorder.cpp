#include "collector/inject/core/thread_recorder.h"

#include "collector/inject/core/first_use.h"

namespace queuescope::inject {
namespace {

using namespace wire;

constexpr std::uint64_t longestWaitNs = 5'000'000'000;
constexpr std::uint64_t waitStepNs = 50'000;
constexpr unsigned stepsBetweenLifeChecks = 100;
constexpr std::size_t mostBacklogBytes = 16 << 20;

/// Records of these come from slow calls, which may allocate, and they belong to no command.
bool introducesCode(ObjectEvent event)
{
    using enum ObjectEvent;
    return event == Device || event == Queue || event == Program || event == Build || event == LinkedInput ||
           event == Kernel || event == KernelClone;
}

} // namespace

bool agentIsGone(const std::string& controlPath)
{
    return os::hasLostItsOwner(controlPath);
}

ThreadRecorder::ThreadRecorder(Ring ring, Control& control, std::string controlPath)
    : m_ring(std::move(ring)), m_control(&control), m_tickSource(control.tickSource),
      m_controlPath(std::move(controlPath))
{
}

template <typename Record>
bool ThreadRecorder::appendWithTail(const Record& record, const void* tail, std::size_t tailBytes, IfFull ifFull)
{
    const std::size_t bytes = paddedToWords(sizeof record + tailBytes);
    const auto copyTo = [&](std::byte* place) {
        std::memset(place + bytes - wordBytes, 0, wordBytes);
        std::memcpy(place, &record, sizeof record);
        if (tailBytes != 0)
            std::memcpy(place + sizeof record, tail, tailBytes);
    };
    if (m_head + bytes <= m_checkpoint || makeRoom(bytes)) [[likely]] {
        copyTo(m_ring.at(m_head));
        commit(bytes);
        return true;
    }
    std::byte* place = ifFull == IfFull::Defer ? placeInBacklog(bytes) : nullptr;
    if (place)
        copyTo(place);
    return place != nullptr;
}

void ThreadRecorder::appendObject(ObjectEvent event, Handle handle, const ObjectDetails& details)
{
    appendWithTail(ObjectRecord{headerFor<ObjectRecord>(RecordType::Object, now(), event, details.detail), handle,
                                details.owner, details.size, details.pixelBytes},
                   nullptr, 0, introducesCode(event) ? IfFull::Defer : IfFull::Drop);
    if (hasJoinedLate()) [[unlikely]]
        noteDescribed(event, handle);
}

void ThreadRecorder::appendText(TextField field, Handle subject, std::string_view text)
{
    const Ticks time = now();
    // Counts are of a command, whose own records may have been dropped.
    const IfFull ifFull = field == TextField::Counts ? IfFull::Drop : IfFull::Defer;
    bool isKept = true;
    do {
        const std::string_view part = text.substr(0, maxRecordBytes - sizeof(TextRecord));
        text.remove_prefix(part.size());
        const auto length = static_cast<std::int32_t>(part.size());
        const TextRecord record{headerFor<TextRecord>(RecordType::Text, time, field, length, part.size()), subject,
                                text.size()};
        isKept = appendWithTail(record, part.data(), part.size(), ifFull);
    } while (isKept && !text.empty());
}

void ThreadRecorder::appendHandles(HandleList list, Ticks time, const void* handles, std::size_t count)
{
    constexpr std::size_t perRecord = (maxRecordBytes - sizeof(RecordHeader)) / sizeof(Handle);
    for (std::size_t first = 0; handles && first < count; first += perRecord) {
        const std::size_t bytes = std::min(perRecord, count - first) * sizeof(Handle);
        appendWithTail(headerFor<RecordHeader>(RecordType::Handles, time, list, 0, bytes),
                       static_cast<const std::byte*>(handles) + first * sizeof(Handle), bytes);
    }
}

bool ThreadRecorder::appendSiteFrames(std::int32_t site, std::span<const SiteFrame> frames)
{
    constexpr std::size_t perRecord = (maxRecordBytes - sizeof(SiteFramesRecord)) / sizeof(SiteFrame);
    const Ticks time = now();
    for (std::size_t first = 0; first < frames.size(); first += perRecord) {
        const std::size_t bytes = std::min(perRecord, frames.size() - first) * sizeof(SiteFrame);
        const RecordHeader header = headerFor<SiteFramesRecord>(RecordType::SiteFrames, time, first, site, bytes);
        if (!appendWithTail(header, &frames[first], bytes))
            return false;
    }
    return true;
}

void ThreadRecorder::appendKernelResources(const void* kernel, const void* device, const KernelResources& needs)
{
    const auto width = static_cast<std::int32_t>(needs.simdWidth);
    append(KernelResourcesRecord{headerFor<KernelResourcesRecord>(RecordType::KernelResources, now(), 0, width),
                                 handleOf(kernel), handleOf(device), needs.localBytes, needs.privateBytes});
    if (needs.spillBytes >= 0) {
        appendObject(ObjectEvent::KernelRegisters, handleOf(kernel),
                     {handleOf(device), static_cast<std::int32_t>(needs.registers),
                      static_cast<std::uint64_t>(needs.spillBytes)});
    }
}

void ThreadRecorder::appendOverhead(OverheadKind work, Ticks start)
{
    append(OverheadRecord{headerFor<OverheadRecord>(RecordType::Overhead, now(), work), start});
}

bool ThreadRecorder::isReadyForReuse() const
{
    return m_backlog.empty() && unreadBytes() <= m_ring.capacity() / 2;
}

void ThreadRecorder::disown()
{
    m_disowned = true;
    m_ring.disown();
}

void ThreadRecorder::moveTo(Ring ring, Control& control, std::string controlPath)
{
    m_ring = std::move(ring);
    m_head = m_checkpoint = 0;
    m_control = &control;
    m_tickSource = control.tickSource;
    m_disowned = m_agentIsStuck = false;
    m_backlog.clear();
    m_sites.reset();
    m_controlPath = std::move(controlPath);
}

std::size_t ThreadRecorder::unreadBytes() const
{
    return m_head - header().tail.load(std::memory_order_acquire);
}

std::byte* ThreadRecorder::placeInBacklog(std::size_t bytes)
try {
    const os::ErrnoGuard errnoGuard;
    if (m_disowned || m_backlog.size() + bytes > mostBacklogBytes)
        return nullptr;
    m_backlog.resize(m_backlog.size() + bytes);
    return &m_backlog[m_backlog.size() - bytes];
} catch (const std::bad_alloc&) {
    return nullptr;
}

bool ThreadRecorder::storeBacklog()
{
    if (m_backlog.empty() || (m_agentIsStuck && unreadBytes() > m_ring.capacity() / 2))
        return m_backlog.empty();
    // The backlog is moved out first, as waiting appends a record of its own.
    std::vector<std::byte> backlog = std::exchange(m_backlog, {});
    auto next = backlog.begin();
    while (next != backlog.end()) {
        const std::size_t bytes = reinterpret_cast<const RecordHeader*>(&*next)->words * wordBytes;
        if (!waitForRoom(bytes))
            break;
        std::memcpy(m_ring.at(m_head), &*next, bytes);
        commit(bytes);
        m_control->lostRecords.fetch_sub(1, std::memory_order_relaxed);
        next += static_cast<std::ptrdiff_t>(bytes);
    }
    if (next == backlog.end())
        return true;
    backlog.erase(backlog.begin(), next);
    m_backlog = std::move(backlog);
    return false;
}

bool ThreadRecorder::makeRoom(std::size_t bytes)
{
    if (m_disowned)
        return false;
    const os::ErrnoGuard errnoGuard;
    const std::size_t step = m_ring.capacity() / 4;
    if (unreadBytes() >= step && !m_agentIsStuck)
        m_control->wakeAgent();
    if (!storeBacklog() || !waitForRoom(bytes)) {
        m_checkpoint = 0; // A smaller record must not slip past one that was left out.
        m_control->lostRecords.fetch_add(1, std::memory_order_relaxed);
        return false;
    }
    m_checkpoint = m_head + std::min(step, m_ring.capacity() - unreadBytes());
    return true;
}

bool ThreadRecorder::waitForRoom(std::size_t bytes)
{
    if (m_agentIsStuck && unreadBytes() > m_ring.capacity() / 2)
        return false;
    m_agentIsStuck = false;
    return unreadBytes() + bytes <= m_ring.capacity() || waitForAgent();
}

bool ThreadRecorder::waitForAgent()
{
    const os::CancelGuard cancelGuard;
    const Ticks start = now();
    const std::uint64_t deadline = os::hostNanoseconds() + longestWaitNs;
    for (unsigned steps = 1; unreadBytes() > m_ring.capacity() / 2; ++steps) {
        if (steps % stepsBetweenLifeChecks == 0 && agentIsGone(m_controlPath))
            m_control->recording = false;
        if (!isRecording() || os::hostNanoseconds() > deadline) {
            m_agentIsStuck = true;
            return false;
        }
        os::sleepFor(waitStepNs);
    }
    appendOverhead(OverheadKind::WaitingForAgent, start);
    return true;
}

} // namespace queuescope::inject
