#include "collector/instrument/source/tracing/site_texts.h"

#include "collector/instrument/source/preprocessor.h"

namespace queuescope::instrument {

namespace {

bool endsOperand(std::string_view token)
{
    return !token.empty() && (std::isalnum(static_cast<unsigned char>(token.back())) != 0 ||
                              std::string_view("_)].").find(token.back()) != std::string_view::npos);
}

bool isAmong(std::string_view token, std::initializer_list<std::string_view> tokens)
{
    return std::ranges::count(tokens, token) > 0;
}

} // namespace

std::string readableText(const Node& expression, const Syntax& syntax)
{
    constexpr std::size_t mostLetters = 120;
    const std::string written =
        syntax.text().substr(expression.begin, std::min(expression.end - expression.begin, 8 * mostLetters));
    std::string text;
    std::string_view previous;
    bool clings = true;
    for (const std::string_view token : tokensOf(written)) {
        if (text.size() + token.size() > mostLetters)
            return text + " …";
        const bool follows = isAmong(token, {")", "]", "[", ",", ".", "->"}) ||
                             (isAmong(token, {"(", "++", "--"}) && endsOperand(previous));
        text.append(clings || follows ? "" : " ").append(token);
        const bool isPrefix = isAmong(token, {"*", "&", "-", "++", "--"}) && !endsOperand(previous);
        clings = isPrefix || isAmong(token, {"(", "[", ".", "->", "!", "~"});
        previous = token;
    }
    return text;
}

std::string arrayNameOf(const Node& expression)
{
    const Node& node = expression.bare();
    const Shape shape = node.shape();
    if (node.is(CXCursor_DeclRefExpr) || (node.is(CXCursor_MemberRefExpr) && (shape.isPointer || shape.isArray)))
        return node.name();
    if (node.children.empty() || node.is(CXCursor_CallExpr))
        return {};
    const auto pointer = std::ranges::find_if(node.children, [](const Node& part) { return part.shape().isPointer; });
    return arrayNameOf(pointer == node.children.end() ? node.children.front() : *pointer);
}

} // namespace queuescope::instrument
