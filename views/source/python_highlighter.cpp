#include "views/source/python_highlighter.h"

#include "views/source/token_colours.h"

#include <QRegularExpression>

namespace queuescope {

void PythonHighlighter::highlightBlock(const QString& text)
{
    // A block's state is the index of the quotes that are open at its end.
    static const QStringList quotes{"", R"(""")", "'''"};
    static const QRegularExpression token(
        R"re((?<comment>#.*)|(?<string>(?:\b[rRbBuUfFtT]{1,2})?(?:(?<open>"""|''')(?:\\.?|(?!\k<open>).)*+(?<close>\k<open>)?|)re"
        R"re("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'))|(?<decorator>^\s*@[\w.]+)|)re"
        R"re(\b(?<keyword>False|None|True|and|as|assert|async|await|break|class|continue|def|del|elif|else|except|)re"
        R"re(finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)\b|)re"
        R"re(\b(?<number>\d[\w.]*))re");
    static const std::array<std::pair<QString, Token>, 5> kinds{{{"comment", Token::Comment},
                                                                 {"string", Token::String},
                                                                 {"decorator", Token::Directive},
                                                                 {"keyword", Token::Keyword},
                                                                 {"number", Token::Number}}};
    // An open string is continued by reading its quotes again.
    const QString prefix = quotes.value(previousBlockState());
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch& match : token.globalMatch(prefix + text)) {
        const auto start = static_cast<int>(std::max<qsizetype>(0, match.capturedStart() - prefix.size()));
        for (const auto& [group, kind] : kinds) {
            if (match.hasCaptured(group)) {
                setFormat(start, static_cast<int>(match.capturedEnd() - prefix.size()) - start,
                          colourOfToken(kind, m_isDark));
            }
        }
        if (match.hasCaptured(u"open") && !match.hasCaptured(u"close"))
            setCurrentBlockState(static_cast<int>(quotes.indexOf(match.captured(u"open"))));
    }
}

} // namespace queuescope
