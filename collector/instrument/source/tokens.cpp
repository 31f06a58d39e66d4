#include "collector/instrument/source/tokens.h"

#include <algorithm>
#include <utility>

namespace queuescope::instrument {

namespace {

constexpr std::string_view spaces = " \t\n\f\v";

bool isInName(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$' || letter < 0;
}

/// A quote that is not closed in its line stands alone.
std::size_t lengthOfLiteral(std::string_view text)
{
    for (std::size_t at = 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text[0])
            return at + 1;
    }
    return 1;
}

std::size_t lengthOfToken(std::string_view text)
{
    if (text[0] == '"' || text[0] == '\'')
        return lengthOfLiteral(text);
    const bool isNumber = std::isdigit(static_cast<unsigned char>(text[0])) != 0;
    std::size_t length = 0;
    while (length < text.size() &&
           (isInName(text[length]) ||
            (isNumber &&
             (text[length] == '.' || ((text[length] == '+' || text[length] == '-') &&
                                      std::string_view("eEpP").find(text[length - 1]) != std::string_view::npos)))))
        ++length;
    return std::max<std::size_t>(1, length);
}

/// With plain line ends. The lines that are continued into an earlier one are left empty.
std::string spliced(std::string_view text)
{
    std::string result;
    std::size_t owedLines = 0;
    for (std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < text.size(); ++at) {
        if (text[at] != '\r' && text[at] != '\n') {
            result += text[at];
            continue;
        }
        at += text.substr(at).starts_with("\r\n") ? 1 : 0;
        ++owedLines;
        if (const std::size_t last = result.find_last_not_of(" \t"); last != std::string::npos && result[last] == '\\')
            result.erase(last);
        else
            result.append(std::exchange(owedLines, 0), '\n');
    }
    return result.append(owedLines, '\n');
}

} // namespace

std::vector<std::string> cleanLinesOf(std::string_view text)
{
    const std::string whole = spliced(text);
    std::vector<std::string> lines(1);
    std::size_t owedLines = 0;
    for (std::string_view rest = whole; !rest.empty();) {
        std::size_t length = 1;
        if (rest.starts_with("//")) {
            length = std::min(rest.find('\n'), rest.size());
        } else if (rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
            const auto inside = static_cast<std::size_t>(std::count(rest.begin(), rest.begin() + length, '\n'));
            lines.back() += ' ';
            if (directiveOf(lines.back()).empty())
                lines.resize(lines.size() + inside);
            else
                owedLines += inside; // The directive goes on after it.
        } else if (rest[0] == '\n') {
            lines.resize(lines.size() + 1 + std::exchange(owedLines, 0));
        } else {
            lines.back() += rest.substr(0, length = lengthOfToken(rest));
        }
        rest.remove_prefix(length);
    }
    return lines;
}

std::vector<std::string_view> tokensOf(std::string_view text)
{
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0; (at = text.find_first_not_of(spaces, at)) != std::string_view::npos;
         at += tokens.back().size())
        tokens.push_back(text.substr(at, lengthOfToken(text.substr(at))));
    return tokens;
}

bool isName(std::string_view token)
{
    return isInName(token[0]) && std::isdigit(static_cast<unsigned char>(token[0])) == 0;
}

std::string_view directiveOf(std::string_view line)
{
    const std::size_t start = line.find_first_not_of(spaces);
    if (start == std::string_view::npos || line[start] != '#')
        return {};
    const std::vector<std::string_view> tokens = tokensOf(line);
    return tokens[std::min<std::size_t>(1, tokens.size() - 1)];
}

} // namespace queuescope::instrument
