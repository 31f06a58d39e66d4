#include "model/source/c_tokens.h"

#include <QRegularExpression>

namespace queuescope {

std::vector<CToken> cTokensOf(const QString& text)
{
    static const QString comment = R"re(//(?:[^\n\\]++|\\\n?)*+|/\*(?s:.*?)(?:\*/|\z))re";
    static const QString literal = R"re("(?:[^"\\\n]++|\\(?s:.))*+"|'(?:[^'\\\n]++|\\.)*+')re";
    static const QString rawString = R"re((?:u8|[uUL])?R"(?<tag>[^\s()\\]{0,16})\((?s:.*?)\)\k<tag>")re";
    // The groups are in the order of CToken::Kind, but for the raw string's tag.
    static const QRegularExpression pattern(
        R"re(^(?:[ \t\x{FEFF}]|/\*(?:[^*\n]|\*(?!/))*+\*/)*+(#(?:[^\n\\/"']++|\\[ \t]*\n|)re" + comment + '|' +
            literal + "|.)*+)|(" + comment + ")|(" + literal + '|' + rawString +
            R"re()|(\.?\d(?:[eEpP][-+]|'\w|[\w.])*+)|([\w$]++)|(\.\.\.|<<|>>|[<>=!]=|&&|\|\||::|->|##|\S))re",
        QRegularExpression::MultilineOption);
    using enum CToken::Kind;
    constexpr std::array kindOfGroup{Punctuator, Directive, Comment, Literal, Literal, Number, Word, Punctuator};

    std::vector<CToken> tokens;
    int line = 1;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const QStringView gap = QStringView(text).sliced(end, match.capturedStart() - end);
        const QStringView own = QStringView(text).sliced(match.capturedStart(), match.capturedLength());
        const int first = line + static_cast<int>(gap.count(u'\n'));
        line = first + static_cast<int>(own.count(u'\n'));
        tokens.push_back({kindOfGroup.at(match.lastCapturedIndex()), own, {first, line}, !gap.isEmpty()});
        end = match.capturedEnd();
    }
    return tokens;
}

Directive::Directive(const CToken& token) : lines(token.lines)
{
    static const QRegularExpression splice(R"(\\[ \t]*\n)");
    static const QRegularExpression start(R"(^(?:/\*.*?\*/|[^#])*+#+)");
    const QString text = token.text.toString().remove(splice).remove(start);
    for (const CToken& part : cTokensOf(text)) {
        if (part.kind == CToken::Kind::Comment)
            continue;
        if (operands.size() == 1 && part.text == u"(" && !part.followsSpace)
            hasParameters = true;
        if (name.isEmpty())
            name = part.text.toString();
        else
            operands << part.text.toString();
    }
}

Directive::Role Directive::role() const
{
    if (name == "if" || name == "ifdef" || name == "ifndef")
        return Role::Opens;
    if (name == "else" || name == "elif" || name == "elifdef" || name == "elifndef")
        return Role::Continues;
    return name == "endif" ? Role::Closes : Role::Other;
}

} // namespace queuescope
