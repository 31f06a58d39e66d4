// A single-writer, single-reader queue of records in a shared file, which outlives the writer.
//
// The file is a header and then a power-of-two data area. Both sides map the data area twice, back to back, so that
// no record is ever split. `head` and `tail` count bytes and never wrap.
#pragma once

#include "collector/wire/records.h"

#include <algorithm>
#include <atomic>
#include <span>
#include <sys/mman.h>
#include <utility>

namespace queuescope::wire {

constexpr std::size_t cacheLineBytes = 64;
/// A multiple of every page size in use.
constexpr std::size_t ringHeaderBytes = 64 * 1024;

struct OpenCall {
    std::atomic<Ticks> start;
    std::atomic<std::uint16_t> function;
};

struct RingHeader {
    std::uint32_t image;
    std::int32_t pid;           ///< 0 if the agent knows the process by another number.
    std::atomic<bool> isClosed; ///< The writer has let go of it.
    alignas(cacheLineBytes) std::atomic<std::uint64_t> head;
    /// The calls that the thread is inside, so that one which never returns can still be named.
    std::atomic<std::uint32_t> depth;
    std::array<OpenCall, maxCallDepth> openCalls;
    alignas(cacheLineBytes) std::atomic<std::uint64_t> tail;
};

class Ring {
public:
    Ring() = default;
    /// Maps a file of ringHeaderBytes + capacity. Invalid on failure, with errno set.
    Ring(int file, std::size_t capacity) : m_capacity(capacity)
    {
        void* place = mmap(nullptr, mappedBytes(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (place == MAP_FAILED)
            return;
        m_base = static_cast<std::byte*>(place);
        constexpr int access = PROT_READ | PROT_WRITE;
        constexpr int flags = MAP_SHARED | MAP_FIXED;
        if (mmap(m_base, ringHeaderBytes + capacity, access, flags | MAP_POPULATE, file, 0) == MAP_FAILED ||
            mmap(m_base + ringHeaderBytes + capacity, capacity, access, flags, file, ringHeaderBytes) == MAP_FAILED)
            munmap(std::exchange(m_base, nullptr), mappedBytes());
    }
    Ring(Ring&& other) noexcept : m_base(std::exchange(other.m_base, nullptr)), m_capacity(other.m_capacity) {}
    Ring& operator=(Ring&& other) noexcept
    {
        std::swap(m_base, other.m_base);
        std::swap(m_capacity, other.m_capacity);
        return *this;
    }
    ~Ring()
    {
        if (m_base)
            munmap(m_base, mappedBytes());
    }

    [[nodiscard]] bool isValid() const { return m_base != nullptr; }
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }
    [[nodiscard]] RingHeader& header() const { return *reinterpret_cast<RingHeader*>(m_base); }
    [[nodiscard]] std::byte* at(std::uint64_t position) const
    {
        return m_base + ringHeaderBytes + (position & (m_capacity - 1));
    }

    /// Whole records that the reader has not consumed yet.
    [[nodiscard]] std::span<const std::byte> unread() const
    {
        const std::uint64_t tail = header().tail.load(std::memory_order_relaxed);
        const std::uint64_t head = header().head.load(std::memory_order_acquire);
        // A target that scribbles over its memory must not send the reader out of bounds.
        return {at(tail), std::min<std::uint64_t>(head - tail, m_capacity)};
    }
    void consume(std::size_t bytes) const { header().tail.fetch_add(bytes, std::memory_order_release); }

    /// Swaps the shared pages for private ones, so that a forked child cannot write into its parent's ring.
    void disown() const
    {
        mmap(m_base, mappedBytes(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
    }

private:
    [[nodiscard]] std::size_t mappedBytes() const { return ringHeaderBytes + 2 * m_capacity; }

    std::byte* m_base = nullptr;
    std::size_t m_capacity = 0;
};

} // namespace queuescope::wire
