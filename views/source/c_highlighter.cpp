#include "views/source/c_highlighter.h"

#include "views/source/token_colours.h"

#include <QRegularExpression>

namespace queuescope {

void CHighlighter::highlightBlock(const QString& text)
{
    constexpr int inComment = 1;
    // The groups are in the order of Token.
    static const QRegularExpression token(
        R"re((//.*|/\*.*?(?:\*/|$))|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])')|(^\s*#\s*\w+)|)re"
        R"re(\b((?:__)?(?:kernel|global|local|constant|private)|u?(?:char|short|int|long)\d*|(?:float|double|half)\d*|void|)re"
        R"re(bool|size_t|unsigned|signed|auto|const|constexpr|static|inline|volatile|extern|struct|class|union|enum|)re"
        R"re(typedef|template|typename|namespace|using|if|else|for|while|do|switch|case|default|break|continue|)re"
        R"re(return|goto|sizeof|true|false|nullptr)\b|\b(\d[\w.']*))re");
    // An open comment is continued by reading its start again.
    const QString prefix = previousBlockState() == inComment ? "/*" : "";
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch& match : token.globalMatch(prefix + text)) {
        const auto start = static_cast<int>(std::max<qsizetype>(0, match.capturedStart() - prefix.size()));
        setFormat(start, static_cast<int>(match.capturedEnd() - prefix.size()) - start,
                  colourOfToken(static_cast<Token>(match.lastCapturedIndex()), m_isDark));
        if (match.capturedView().startsWith(u"/*") && !match.capturedView().sliced(2).endsWith(u"*/"))
            setCurrentBlockState(inComment);
    }
}

} // namespace queuescope
