// A thread's end of its ring. Appending takes no lock, allocates nothing and makes no system call, except for waking
// the agent when the ring fills up.
#pragma once

#include "collector/ipc/control.h"

#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace queuescope::inject {

template <typename T>
wire::Handle handleOf(T* pointer)
{
    return reinterpret_cast<wire::Handle>(pointer);
}

struct ObjectDetails {
    wire::Handle owner = 0;
    std::int32_t detail = 0;
    std::uint64_t size = 0;
    std::uint64_t pixelBytes = 0;
};

/// See wire::KernelResourcesRecord.
struct KernelResources {
    std::size_t simdWidth = 0;
    std::int64_t localBytes = -1;
    std::int64_t privateBytes = -1;
    std::int64_t spillBytes = -1;
    std::uint32_t registers = 0; ///< This is known only where the spills are.
};

[[nodiscard]] bool agentIsGone(const std::string& controlPath);

class alignas(wire::cacheLineBytes) ThreadRecorder {
public:
    /// What findCallSite() remembers of the call sites that this ring has described.
    class Sites {
    public:
        Sites() = default;
        Sites(const Sites&) = delete;
        Sites& operator=(const Sites&) = delete;
        virtual ~Sites() = default;
    };

    ThreadRecorder(wire::Ring ring, wire::Control& control, std::string controlPath);

    [[nodiscard]] bool isRecording() const { return m_control->recording.load(std::memory_order_relaxed); }
    [[nodiscard]] bool isPaused() const { return m_control->paused.load(std::memory_order_relaxed); }
    [[nodiscard]] bool hasJoinedLate() const { return m_control->isAttached; }
    [[nodiscard]] bool wantsKernelLines() const { return m_control->wantsKernelLines; }
    [[nodiscard]] bool wantsCaptures() const { return m_control->wantsCaptures.load(std::memory_order_relaxed); }
    [[nodiscard]] bool remembersKernels() const { return wantsCounts() || wantsCaptures(); }
    [[nodiscard]] bool wantsCounts() const { return m_control->wantsCounts.load(std::memory_order_relaxed); }
    [[nodiscard]] bool wantsHostStacks() const { return m_control->wantsHostStacks; }
    [[nodiscard]] wire::Control& control() const { return *m_control; }
    [[nodiscard]] wire::TickSource tickSource() const { return m_tickSource; }
    [[nodiscard]] wire::Ticks now() const { return os::readTicks(m_tickSource); }
    [[nodiscard]] wire::RingHeader& header() const { return m_ring.header(); }
    [[nodiscard]] Sites* sites() const { return m_sites.get(); }
    void setSites(std::unique_ptr<Sites> sites) { m_sites = std::move(sites); }

    template <typename Record>
    void append(const Record& record)
    {
        if (m_head + sizeof record > m_checkpoint && !makeRoom(sizeof record)) [[unlikely]]
            return;
        std::memcpy(m_ring.at(m_head), &record, sizeof record);
        commit(sizeof record);
    }
    void appendObject(wire::ObjectEvent event, wire::Handle handle, const ObjectDetails& details = {});
    /// Appends a text in pieces. Once one piece is dropped, so is the rest.
    void appendText(wire::TextField field, wire::Handle subject, std::string_view text);
    void appendHandles(wire::HandleList list, wire::Ticks time, const void* handles, std::size_t count);
    /// Returns false if the description was dropped, in whole or in part.
    [[nodiscard]] bool appendSiteFrames(std::int32_t site, std::span<const wire::SiteFrame> frames);
    void appendKernelResources(const void* kernel, const void* device, const KernelResources& needs);
    void appendOverhead(wire::OverheadKind work, wire::Ticks start);

    /// Returns whether a new thread could take the recorder over without waiting for the agent.
    [[nodiscard]] bool isReadyForReuse() const;
    /// Detaches the ring, so that later records go nowhere. Any thread may call it.
    void disown();
    /// Starts over with a ring of another collection.
    void moveTo(wire::Ring ring, wire::Control& control, std::string controlPath);

private:
    void commit(std::size_t bytes)
    {
        m_head += bytes;
        header().head.store(m_head, std::memory_order_release);
    }
    /// Says what becomes of a record for which the agent makes no room in time.
    enum class IfFull { Drop, Defer };

    /// Appends a record. Returns false if it was dropped.
    template <typename Record>
    bool appendWithTail(const Record& record, const void* tail, std::size_t tailBytes, IfFull ifFull = IfFull::Drop);
    /// Returns room in the backlog, or null if that is full too.
    std::byte* placeInBacklog(std::size_t bytes);
    bool storeBacklog();
    [[nodiscard]] std::size_t unreadBytes() const;
    bool makeRoom(std::size_t bytes);
    bool waitForRoom(std::size_t bytes);
    bool waitForAgent();

    wire::Ring m_ring;
    std::uint64_t m_head = 0;
    /// Up to here the ring is known to be free, without a look at the reader's cache line.
    std::uint64_t m_checkpoint = 0;
    wire::Control* m_control;
    wire::TickSource m_tickSource;
    std::atomic<bool> m_disowned = false;
    bool m_agentIsStuck = false;
    std::unique_ptr<Sites> m_sites;
    std::string m_controlPath;
    /// This holds the descriptions that met a full ring. Without them, later launches would go to whatever had their
    /// handles before. They count as lost until they are in the ring, and nothing else is written before them.
    std::vector<std::byte> m_backlog;
};

} // namespace queuescope::inject
