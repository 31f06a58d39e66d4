#include "collector/python/frames.h"

#include <bit>

namespace queuescope::python {
namespace {

/// A stale pointer may lead in a circle. This is four times Python's default limit on recursion.
constexpr int mostSteps = 4000;

/// These are values of CPython's _frameowner.
constexpr std::uint8_t ownedByGenerator = 1;
constexpr std::uint8_t ownedByEvaluationLoop = 3;

enum class FrameState { Running, Starting, Invalid };

std::uint64_t keyOf(const Layout& layout, const std::byte* code, const Frame& frame)
{
    constexpr std::uint64_t factor = 0x9E3779B97F4A7C15;
    const auto mix = [](std::uint64_t key, std::uint64_t value) { return std::rotl((key ^ value) * factor, 29); };
    std::uint64_t key = mix(0, frame.code);
    for (const int field : {objectSize, layout.codeFile, layout.codeName, layout.codeLineTable})
        key = mix(key, fieldOf<Address>(code, field));
    key = mix(key, std::uint64_t{fieldOf<std::uint32_t>(code, layout.codeFirstLine)} << 32 | frame.codeUnit);
    return key == 0 ? 1 : key;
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
        frame.key = keyOf(m_layout, code, frame);
        if (!isCodeType(fieldOf<Address>(code, objectType)))
            return FrameState::Invalid;
        return unit < firstUnit ? FrameState::Starting : FrameState::Running;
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
