#include "model/source/reformatting.h"

namespace queuescope {
namespace {

bool isOneOf(QStringView text, std::initializer_list<QStringView> choices)
{
    return std::ranges::find(choices, text) != choices.end();
}

class Reformatter {
public:
    explicit Reformatter(const QString& text) : m_rowsOfLines(text.count('\n') + 1)
    {
        for (const CToken& token : cTokensOf(text))
            add(token);
    }

    [[nodiscard]] ReformattedText result() const { return {m_rows.join('\n'), LineMap(m_rowsOfLines)}; }

private:
    struct Nesting {
        int blocks = 0;
        int brackets = 0; ///< Counts parentheses, and the braces of initialisers.
        bool isInStatement = false;
        bool isInLabel = false;

        bool operator==(const Nesting&) const = default;
    };
    enum class Break { None, AfterBlock, Row };

    void add(const CToken& token)
    {
        if (token.kind == CToken::Kind::Directive) {
            m_rows << QString();
            write(token, token.text.trimmed());
            m_branches.follow(Directive(token), m_nesting);
            m_break = Break::Row;
            return;
        }
        const bool closesBlock = token.text == u"}" && m_nesting.brackets == 0;
        if (closesBlock) {
            m_nesting = {.blocks = std::max(0, m_nesting.blocks - 1)};
            m_break = Break::Row;
        }
        if (startsRow(token))
            startRow();
        else if (needsSpace(token))
            m_rows.last() += ' ';
        write(token, token.text);
        m_break = closesBlock ? Break::AfterBlock : Break::None;
        if (token.kind == CToken::Kind::Comment) {
            if (token.text.startsWith(u"//") || !m_nesting.isInStatement)
                m_break = Break::Row;
            return;
        }
        if (!closesBlock)
            followNesting(token.text);
        m_previous = token;
    }

    void followNesting(QStringView text)
    {
        const bool opensBlock = text == u"{" && m_nesting.brackets == 0 && m_previous.text != u"=";
        const bool endsStatement = m_nesting.brackets == 0 && (text == u";" || (text == u":" && m_nesting.isInLabel));
        if (opensBlock || endsStatement) {
            m_nesting = {.blocks = m_nesting.blocks + static_cast<int>(opensBlock)};
            m_break = Break::Row;
            return;
        }
        m_nesting.isInStatement = true;
        if (isOneOf(text, {u"case", u"default"}))
            m_nesting.isInLabel = true;
        else if (isOneOf(text, {u"(", u"{"}))
            ++m_nesting.brackets;
        else if (isOneOf(text, {u")", u"}"}))
            m_nesting.brackets = std::max(0, m_nesting.brackets - 1);
    }

    [[nodiscard]] bool startsRow(const CToken& token) const
    {
        constexpr qsizetype fullRow = 72;
        if (m_break == Break::AfterBlock)
            return !isOneOf(token.text, {u"else", u";", u","});
        if (m_break == Break::Row)
            return true;
        // A long row is wrapped only where that divides no line, or where the line is divided anyway.
        const LineRange rows = m_rowsOfLines[token.lines.first - 1];
        const bool mayDivide = rows.first == 0 || rows.first < m_rows.size() || m_rows.last().size() > 2 * fullRow;
        return m_rows.last().size() > fullRow && mayDivide && isOneOf(m_previous.text, {u",", u"&&", u"||"});
    }

    void startRow()
    {
        constexpr int deepest = 30;
        if (m_nesting.blocks == 0 && !m_rows.isEmpty() && m_rows.last() == "}")
            m_rows << QString();
        const int depth = m_nesting.blocks + (m_nesting.isInStatement ? 2 : 0);
        m_rows << QString(2 * qsizetype{std::min(depth, deepest)}, ' ');
    }

    [[nodiscard]] bool needsSpace(const CToken& token) const
    {
        if (isOneOf(token.text, {u",", u";", u")", u"]"}) || isOneOf(m_previous.text, {u"(", u"["}))
            return false;
        return token.followsSpace || isOneOf(m_previous.text, {u",", u";"}) || isOneOf(token.text, {u"{", u"else"});
    }

    /// Comments and directives keep their own line breaks.
    void write(const CToken& token, QStringView text)
    {
        int line = token.lines.first;
        for (const QStringView part : text.split(u'\n')) {
            if (line > token.lines.first)
                m_rows << QString();
            m_rows.last() += part;
            LineRange& rows = m_rowsOfLines[line - 1];
            rows.last = static_cast<int>(m_rows.size());
            if (rows.first == 0)
                rows.first = rows.last;
            ++line;
        }
    }

    QStringList m_rows;
    std::vector<LineRange> m_rowsOfLines;
    Nesting m_nesting;
    BranchStates<Nesting> m_branches;
    Break m_break = Break::Row;
    CToken m_previous{CToken::Kind::Comment};
};

} // namespace

bool looksGenerated(const QString& text)
{
    constexpr qsizetype longLine = 300;
    constexpr int fewestStatements = 12;
    constexpr int fewestLines = 40;
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    int line = 0;
    int codeLines = 0;
    int indentedLines = 0;
    int statements = 0;
    int crowdedStatements = 0;
    bool hasBlocks = false;
    for (const CToken& token : cTokensOf(text)) {
        if (token.kind == CToken::Kind::Directive || token.kind == CToken::Kind::Comment)
            continue;
        if (token.lines.first != line) {
            line = token.lines.first;
            ++codeLines;
            indentedLines += static_cast<int>(lines[line - 1].front().isSpace());
        }
        hasBlocks = hasBlocks || token.text == u"{";
        if (token.text == u";") {
            ++statements;
            crowdedStatements += static_cast<int>(lines[line - 1].size() > longLine);
        }
    }
    const bool isCrowded = crowdedStatements >= std::max(fewestStatements, statements / 3);
    return hasBlocks && (isCrowded || (codeLines >= fewestLines && indentedLines < codeLines / 20));
}

ReformattedText reformatted(const QString& text)
{
    return Reformatter(text).result();
}

} // namespace queuescope
