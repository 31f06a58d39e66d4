// The colours of source code, which are the same for every language.
#pragma once

#include <QColor>
#include <array>

namespace queuescope {

/// Python's decorators count as directives.
enum class Token { Comment = 1, String, Directive, Keyword, Number };

[[nodiscard]] inline QColor colourOfToken(Token token, bool isDark)
{
    constexpr std::array<QRgb, 5> onDark{0x8A93A3, 0x8FD19E, 0xD9A5F0, 0x86B4FF, 0xF0B37E};
    constexpr std::array<QRgb, 5> onLight{0x6B7484, 0x1B7A3D, 0x8A3FB0, 0x1F55BD, 0xA85300};
    return {(isDark ? onDark : onLight)[static_cast<std::size_t>(token) - 1]};
}

} // namespace queuescope
