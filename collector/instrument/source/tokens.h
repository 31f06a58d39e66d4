// Just enough of C's lexical rules to find directives, names and parentheses.
#pragma once

#include <string>
#include <vector>

namespace queuescope::instrument {

/// As many lines as the text has, without comments. A continued line is whole in the first of its lines.
[[nodiscard]] std::vector<std::string> cleanLinesOf(std::string_view text);

/// Views into the text: names, numbers, literals and single other characters.
[[nodiscard]] std::vector<std::string_view> tokensOf(std::string_view text);

[[nodiscard]] bool isName(std::string_view token);

/// "define" for "# define A 1". Empty if the line is code, and "#" if it holds nothing else.
[[nodiscard]] std::string_view directiveOf(std::string_view line);

} // namespace queuescope::instrument
