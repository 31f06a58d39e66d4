#include "collector/python/frames.h"

#include "collector/python/characters.h"

#include <algorithm>
#include <bit>

namespace queuescope::python {
namespace {

/// A stale pointer may lead in a circle. This is four times Python's default limit on recursion.
constexpr int mostSteps = 4000;

/// These are values of CPython's _frameowner.
constexpr std::uint8_t ownedByGenerator = 1;
constexpr std::uint8_t ownedByEvaluationLoop = 3;

enum class FrameState { Running, Starting, Invalid };

constexpr std::uint64_t hashFactor = 0x9E3779B97F4A7C15;
/// This bounds the cost of a huge function, and that of a bad pointer.
constexpr std::uint64_t mostHashedBytes = 4096;

struct HashedObject {
    Address address = 0;
    std::uint64_t hash = 0;
};

std::uint64_t mix(std::uint64_t key, std::uint64_t value)
{
    return std::rotl((key ^ value) * hashFactor, 29);
}

/// Stops at the first byte that cannot be read.
std::uint64_t hashOfBytes(auto& memory, Address start, std::uint64_t size)
{
    constexpr int wordBytes = sizeof(std::uint64_t);
    std::uint64_t sum = size;
    std::uint64_t weight = hashFactor;
    // No product depends on the one before it, so the processor works on several at once. Each weight is odd.
    const auto add = [&](std::uint64_t word) {
        sum += (word ^ word >> 32) * weight;
        weight += 2 * hashFactor;
    };
    size = std::min(size, mostHashedBytes);
    for (std::uint64_t done = 0; done < size; done += mostViewBytes) {
        const auto count = static_cast<int>(std::min<std::uint64_t>(size - done, mostViewBytes));
        const std::byte* bytes = memory.view(start + done, count);
        if (!bytes)
            break;
        if (count < wordBytes) {
            for (const std::byte byte : std::span(bytes, count))
                sum = sum * hashFactor + std::to_integer<std::uint64_t>(byte);
            break;
        }
        for (int offset = 0; offset + wordBytes < count; offset += wordBytes)
            add(fieldOf<std::uint64_t>(bytes, offset));
        add(fieldOf<std::uint64_t>(bytes, count - wordBytes));
    }
    return sum;
}

std::uint64_t hashOfString(auto& memory, const Layout& layout, Address string)
{
    const std::optional<Characters> characters = charactersOf(memory, layout, string);
    return characters ? hashOfBytes(memory, characters->start, characters->count * characters->bytesEach) : 0;
}

template <typename Memory>
class FrameWalk {
public:
    FrameWalk(Memory& memory, const Layout& layout, std::span<Frame> frames)
        : m_memory(memory), m_layout(layout), m_frames(frames)
    {
    }

    Walk run(Address threadState)
    {
        constexpr Walk broken{0, WalkEnd::Broken};
        m_next = wordAt(m_memory, threadState + m_layout.threadFrame);
        if (m_layout.cframeFrame != noField && m_next != 0) {
            m_cframe = m_next;
            m_next = wordAt(m_memory, m_cframe + m_layout.cframeFrame);
        }
        for (int steps = 0; m_next != 0; ++steps) {
            if (steps == mostSteps || !step())
                return broken;
            if (m_walk.end == WalkEnd::Cut && m_placed == m_walk.count)
                break;
        }
        return m_placed == m_walk.count ? m_walk : broken;
    }

private:
    /// Takes one frame. Returns false if it is not valid.
    bool step()
    {
        const Address address = m_next;
        const std::byte* frame = m_memory.view(address, m_layout.frameOwner + 1);
        if (!frame)
            return false;
        m_next = fieldOf<Address>(frame, m_layout.framePrevious);
        const auto owner = fieldOf<std::uint8_t>(frame, m_layout.frameOwner);
        if (owner >= ownedByEvaluationLoop) {
            place(address);
            return m_layout.frameIsEntry == noField && owner <= ownedByEvaluationLoop + 1;
        }
        const bool isEntry = m_layout.frameIsEntry != noField && fieldOf<std::uint8_t>(frame, m_layout.frameIsEntry);
        // From 3.14 on, the lowest bit says how the reference is counted.
        const Address code = fieldOf<Address>(frame, m_layout.frameCode) & ~Address{1};
        if (m_walk.count == m_frames.size()) {
            m_walk.end = WalkEnd::Cut;
        } else {
            const FrameState state = read(code, fieldOf<Address>(frame, m_layout.frameInstruction), owner);
            if (state == FrameState::Invalid)
                return false;
            if (state == FrameState::Running)
                ++m_walk.count;
        }
        return !isEntry || leaveCframe();
    }

    FrameState read(Address address, Address instruction, std::uint8_t owner)
    {
        const std::byte* code = address == 0 ? nullptr : m_memory.view(address, m_layout.codeInstructions);
        if (!code)
            return FrameState::Invalid;
        // A new frame points to the unit before its first.
        const auto unit = static_cast<std::int64_t>(instruction - address - m_layout.codeInstructions) / codeUnitBytes;
        if (unit < -1 || unit >= fieldOf<std::int64_t>(code, objectSize))
            return FrameState::Invalid;
        const int firstUnit = owner == ownedByGenerator ? 0 : fieldOf<int>(code, m_layout.codeFirstTraceable);
        Frame& frame = m_frames[m_walk.count];
        frame.code = address;
        frame.codeUnit = static_cast<std::uint32_t>(unit);
        if (!isCodeType(fieldOf<Address>(code, objectType)))
            return FrameState::Invalid;
        if (unit < firstUnit)
            return FrameState::Starting;
        frame.key = std::max<std::uint64_t>(mix(keyOfCode(address), frame.codeUnit), 1);
        return FrameState::Running;
    }

    /// Code that is compiled over and over gets the addresses of the last code for all its parts, so only their
    /// contents tell the two apart. This covers all that describe() reads.
    std::uint64_t keyOfCode(Address address)
    {
        // Neighbouring frames often share their code or their file, and neither can change while they run.
        if (address == m_lastCode.address)
            return m_lastCode.hash;
        const std::byte* code = m_memory.view(address, m_layout.codeInstructions);
        if (!code)
            return 0;
        const auto file = fieldOf<Address>(code, m_layout.codeFile);
        const auto name = fieldOf<Address>(code, m_layout.codeName);
        const auto table = fieldOf<Address>(code, m_layout.codeLineTable);
        std::uint64_t key = mix(mix(0, address), fieldOf<std::uint32_t>(code, m_layout.codeFirstLine));
        if (file != m_lastFile.address)
            m_lastFile = {file, hashOfString(m_memory, m_layout, file)};
        key = mix(mix(key, m_lastFile.hash), hashOfString(m_memory, m_layout, name));
        key = mix(key, hashOfBytes(m_memory, table + bytesContents, wordAt(m_memory, table + objectSize)));
        m_lastCode = {address, key};
        return key;
    }

    /// The type is known by its sizes. Its symbol is of no use, as an executable may have a copy of the object.
    bool isCodeType(Address address)
    {
        if (address == 0)
            return false;
        if (address == m_codeType)
            return true;
        m_codeType = address;
        return wordAt(m_memory, address + typeBasicSize) == static_cast<Address>(m_layout.codeInstructions) &&
               wordAt(m_memory, address + typeItemSize) == codeUnitBytes;
    }

    /// Python 3.11 publishes a _PyCFrame before it fills it, so the two chains must agree.
    bool leaveCframe()
    {
        place(m_cframe);
        m_cframe = wordAt(m_memory, m_cframe + m_layout.cframeFrame + sizeof(Address));
        return m_cframe != 0 && wordAt(m_memory, m_cframe + m_layout.cframeFrame) == m_next;
    }

    /// Gives the address to all frames since the last entry into the evaluation loop.
    void place(Address stackAddress)
    {
        for (; m_placed < m_walk.count; ++m_placed)
            m_frames[m_placed].stackAddress = stackAddress;
    }

    Memory& m_memory;
    const Layout& m_layout;
    std::span<Frame> m_frames;
    Walk m_walk;
    std::size_t m_placed = 0;
    Address m_next = 0;
    Address m_cframe = 0;
    Address m_codeType = 0;
    HashedObject m_lastCode;
    HashedObject m_lastFile;
};

} // namespace

template <typename Memory>
Walk readFrames(Memory& memory, const Layout& layout, Address threadState, std::span<Frame> frames)
{
    return FrameWalk<Memory>(memory, layout, frames).run(threadState);
}

template Walk readFrames(TrustedMemory&, const Layout&, Address, std::span<Frame>);
template Walk readFrames(CheckedMemory&, const Layout&, Address, std::span<Frame>);

} // namespace queuescope::python
