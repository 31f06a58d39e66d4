#include "collector/replay/opencl/lone_kernel.h"

#include <algorithm>
#include <cctype>

namespace queuescope::replay {

namespace {

/// Returns the length of the comment, directive, literal, word or single character that the text starts with.
std::size_t tokenLength(std::string_view text)
{
    if (text.starts_with("/*"))
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    const bool isLiteral = text.front() == '"' || text.front() == '\'';
    if (isLiteral || text.front() == '#' || text.starts_with("//")) {
        const char last = isLiteral ? text.front() : '\n';
        std::size_t end = 1;
        while (end < text.size() && text[end] != last)
            end += text[end] == '\\' ? 2 + text.substr(end + 1).starts_with("\r\n") : 1;
        return std::min(end + 1, text.size());
    }
    const auto isOfWord = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    return std::max<std::size_t>(1, std::find_if_not(text.begin(), text.end(), isOfWord) - text.begin());
}

} // namespace

std::string withOnlyKernel(const std::string& source, const std::string& kernel)
{
    std::string kept;
    int depth = 0;
    bool isKernel = false;
    bool isNamed = false;
    for (std::string_view rest = source; !rest.empty();) {
        std::string token(rest.substr(0, tokenLength(rest)));
        rest.remove_prefix(token.size());
        depth -= token == "}" ? 1 : 0;
        // Conditions and macros reach beyond the body, but a pragma belongs to the statement after it.
        const bool isNeeded = token.front() == '#' && token.find("pragma") == std::string::npos;
        const bool isBlanked = depth > 0 && isKernel && !isNamed && !isNeeded;
        if (depth == 0) {
            const bool endsDeclaration = token == "}" || token == ";";
            isKernel = !endsDeclaration && (isKernel || token == "__kernel" || token == "kernel");
            isNamed = !endsDeclaration && (isNamed || token == kernel);
        }
        depth += token == "{" ? 1 : 0;
        if (isBlanked)
            std::ranges::replace_if(
                token, [](char letter) { return letter != '\n'; }, ' ');
        kept += token;
    }
    return kept;
}

} // namespace queuescope::replay
