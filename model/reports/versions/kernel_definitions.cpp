#include "model/reports/versions/kernel_definitions.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Holds source code in which comments and literals are blanked out.
class BareCode {
public:
    explicit BareCode(const QStringList& lines) : m_text(lines.join('\n'))
    {
        static const QRegularExpression noCode(
            R"re(//[^\n]*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])')re");
        const QString whole = m_text;
        for (const QRegularExpressionMatch& match : noCode.globalMatch(whole))
            m_text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
        qsizetype start = 0;
        for (const QString& line : lines) {
            m_lineStarts.push_back(start);
            start += line.size() + 1;
        }
    }

    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] qsizetype startOf(std::int32_t line) const { return m_lineStarts.at(line - 1); }

    /// Returns the definition that starts at the position, and ends with the first block after it.
    [[nodiscard]] std::optional<KernelDefinition> definitionAt(const QString& name, qsizetype start) const
    {
        int depth = 0;
        for (qsizetype position = m_text.indexOf('{', start); position >= 0 && position < m_text.size(); ++position) {
            if (m_text[position] == '{')
                ++depth;
            else if (m_text[position] == '}')
                --depth;
            if (depth == 0)
                return KernelDefinition{name, lineAt(start), lineAt(position)};
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::int32_t lineAt(qsizetype position) const
    {
        return static_cast<std::int32_t>(std::ranges::upper_bound(m_lineStarts, position) - m_lineStarts.begin());
    }

    QString m_text;
    std::vector<qsizetype> m_lineStarts;
};

} // namespace

std::vector<KernelDefinition> kernelsDefinedIn(const QStringList& lines, const Catalogue& catalogue, SourceFileId file)
{
    static const QRegularExpression head(
        R"(\b(?:__)?kernel\b[^;{}]*?\bvoid\s+(?:__attribute__\s*(\((?:[^()]|(?1))*\))\s*)*(\w+)\s*\([^;{}]*\{)");
    const BareCode code(lines);
    std::vector<KernelDefinition> definitions;
    const auto add = [&](const QString& name, qsizetype start) {
        if (const std::optional<KernelDefinition> definition = code.definitionAt(name, start))
            definitions.push_back(*definition);
    };
    for (const QRegularExpressionMatch& match : head.globalMatch(code.text()))
        add(match.captured(2), match.capturedStart());
    for (const Task& task : catalogue.tasks) {
        const bool isHere = file && task.file == file && task.line > 0 && task.line <= lines.size();
        if (isHere && std::ranges::count(definitions, task.name, &KernelDefinition::name) == 0)
            add(task.name, code.startOf(task.line));
    }
    return definitions;
}

} // namespace queuescope
