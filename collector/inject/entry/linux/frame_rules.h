// Reads from a module's .eh_frame how to get from a frame to its caller. It takes no lock and allocates nothing.
#pragma once

#include <cstdint>

namespace queuescope::inject {

/// The canonical frame address (CFA) is the caller's stack pointer. All else is found relative to it.
struct FrameRule {
    enum class Base : std::uint8_t {
        Unknown,      ///< The module does not say, or says it in a way that we do not follow.
        Outermost,    ///< The frame has no caller.
        StackPointer, ///< The CFA is this register plus `cfaOffset`.
        FramePointer,
        SavedInFrame, ///< The CFA is stored at the frame pointer plus `cfaOffset`. GCC realigns the stack that way.
    };
    enum class CallersFramePointer : std::uint8_t { Unchanged, SavedAtCfa, SavedAtFramePointer, Unknown };

    std::int32_t cfaOffset = 0;
    std::int16_t returnAddressOffset = 0;
    std::int16_t framePointerOffset = 0;
    Base base = Base::Unknown;
    CallersFramePointer callersFramePointer = CallersFramePointer::Unchanged;
};

/// `frameHeader` is the module's .eh_frame_hdr in memory, or null. `address` lies inside a call instruction.
[[nodiscard]] FrameRule frameRuleAt(const std::uint8_t* frameHeader, std::uintptr_t address);

} // namespace queuescope::inject
