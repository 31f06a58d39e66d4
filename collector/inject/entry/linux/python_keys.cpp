#include "collector/inject/entry/linux/python_keys.h"

#include <algorithm>
#include <bit>

namespace queuescope::inject {
namespace {

using python::fieldOf;

std::uint64_t mixedKey(std::uint64_t key, std::uint64_t word)
{
    return std::rotl((key ^ word) * 0x9E3779B97F4A7C15, 29);
}

/// The bytes must follow a header of 8 bytes or more, as the last word is read from the end backwards.
std::uint64_t withBytes(std::uint64_t key, const std::byte* bytes, int count)
{
    constexpr int wordBytes = sizeof key;
    for (int offset = 0; offset + wordBytes < count; offset += wordBytes)
        key = mixedKey(key, fieldOf<std::uint64_t>(bytes, offset));
    return mixedKey(key, fieldOf<std::uint64_t>(bytes, count - wordBytes));
}

std::uint64_t withEndOfString(std::uint64_t key, const python::Layout& layout, const std::byte* string)
{
    constexpr std::uint32_t compactAscii = 0x60;
    constexpr std::uint64_t mostLetters = 16;
    const auto length = fieldOf<std::uint64_t>(string, python::objectSize);
    if ((fieldOf<std::uint32_t>(string, python::stringState) & compactAscii) != compactAscii)
        return mixedKey(key, length);
    const std::uint64_t letters = std::min(length, mostLetters);
    return withBytes(key + length, string + layout.asciiCharacters + length - letters, static_cast<int>(letters));
}

} // namespace

std::uint64_t keyByContents(const python::Layout& layout, const python::Frame& frame)
{
    constexpr std::uint64_t mostTableBytes = 32;
    const auto* code = reinterpret_cast<const std::byte*>(frame.code);
    const auto* lines = fieldOf<const std::byte*>(code, layout.codeLineTable);
    const auto tableBytes = fieldOf<std::uint64_t>(lines, python::objectSize);
    // The three parts do not depend on each other, so the processor works on them at once.
    return withBytes(frame.key + tableBytes, lines + python::bytesContents,
                     static_cast<int>(std::min(tableBytes, mostTableBytes))) +
           withEndOfString(1, layout, fieldOf<const std::byte*>(code, layout.codeFile)) +
           withEndOfString(1 << 16, layout, fieldOf<const std::byte*>(code, layout.codeName));
}

} // namespace queuescope::inject
