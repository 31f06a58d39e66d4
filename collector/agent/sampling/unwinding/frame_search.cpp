#include "collector/agent/sampling/unwinding/frame_search.h"

#include <cstring>
#include <dwarf.h>

namespace queuescope::agent {
namespace {

/// Returns the size of the registers that are saved below the frame pointer.
std::uint64_t savedBytes(const FrameRule& rule)
{
    const auto others = std::ranges::count_if(rule.registers, [](const auto& entry) {
        return entry.first != wire::framePointer && entry.first != wire::programCounter;
    });
    return 8 * others;
}

/// Returns the operand of the first "sub $N, %rsp", or 0.
std::uint64_t reservedBytes(std::string_view prologue)
{
    for (; prologue.size() >= 7; prologue.remove_prefix(1)) {
        std::int32_t bytes = 0;
        if (prologue.starts_with("\x48\x83\xEC"))
            bytes = static_cast<std::int8_t>(prologue[3]);
        else if (prologue.starts_with("\x48\x81\xEC"))
            std::memcpy(&bytes, prologue.data() + 3, sizeof bytes);
        else if (prologue.starts_with("\x48\x83\xC4\x80")) // Adding -128 is the shorter way to take 128.
            bytes = 128;
        if (bytes > 0 && bytes % 8 == 0)
            return bytes;
    }
    return 0;
}

} // namespace

bool needsFramePointer(const FrameRule& rule)
{
    return rule.frameAddress.size() == 1 && rule.frameAddress.front().atom == DW_OP_bregx &&
           rule.frameAddress.front().number == wire::framePointer;
}

std::uint64_t leastFrameBytes(const CodeModule& module, std::uint64_t address, const FrameRule& rule)
{
    constexpr std::uint64_t prologueBytes = 64;
    const std::optional<std::uint64_t> start = module.functionStartOf(address);
    if (!start)
        return savedBytes(rule);
    return savedBytes(rule) + reservedBytes(module.bytesAt(*start, std::min(prologueBytes, address - *start + 7)));
}

bool followsCall(const CodeModule& module, std::uint64_t address)
{
    constexpr std::size_t longestCall = 7;
    const std::string_view code = module.bytesAt(address - longestCall, longestCall);
    if (code.size() != longestCall)
        return false;
    const auto before = [&](std::size_t bytes) { return static_cast<unsigned char>(code[longestCall - bytes]); };
    // A direct call is E8 and four bytes. An indirect one is FF, then a byte with 2 in its middle, then its operand.
    return before(5) == 0xE8 || std::ranges::any_of(std::array<std::size_t, 5>{2, 3, 4, 6, 7}, [&](std::size_t length) {
               return before(length) == 0xFF && (before(length - 1) >> 3 & 7) == 2;
           });
}

} // namespace queuescope::agent
