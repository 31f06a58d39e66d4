#include "model/source/kernel_definitions.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Holds source code in which comments and literals are blanked out.
class BareCode {
public:
    explicit BareCode(const QStringList& lines) : m_text(bareCodeOf(lines.join('\n')))
    {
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

QString bareCodeOf(const QString& text)
{
    static const QRegularExpression noCode(R"re(//[^\n]*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])')re");
    QString code = text;
    for (const QRegularExpressionMatch& match : noCode.globalMatch(text)) {
        std::replace_if(
            code.begin() + match.capturedStart(), code.begin() + match.capturedEnd(),
            [](QChar letter) { return letter != '\n'; }, QChar(' '));
    }
    return code;
}

QString textOfLine(const Catalogue& catalogue, SourceFileId file, std::int32_t line)
{
    const SourceId source = file ? catalogue.sourceFiles[file].source : SourceId();
    if (!source || line < 1)
        return {};
    for (const QStringView text : catalogue.sources[source].text.tokenize(u'\n')) {
        if (--line == 0)
            return text.toString();
    }
    return {};
}

std::vector<KernelDefinition> kernelsDefinedIn(const QStringList& lines, const Catalogue& catalogue, SourceFileId file)
{
    static const QRegularExpression head(
        R"((\b(?:__)?kernel\b[^;{}]*?)?\bvoid\s+(?:__attribute__\s*(\((?:[^()]|(?2))*\))\s*)*(\w+)\s*\([^;{}]*\{)");
    const BareCode code(lines);
    std::vector<KernelDefinition> definitions;
    const auto add = [&](const QString& name, qsizetype start) {
        if (const std::optional<KernelDefinition> definition = code.definitionAt(name, start))
            definitions.push_back(*definition);
    };
    for (const QRegularExpressionMatch& match : head.globalMatch(code.text())) {
        // A macro may stand for the word kernel, so a function that was launched is one too.
        const QString name = match.captured(3);
        if (match.hasCaptured(1) || std::ranges::count(catalogue.tasks, name, &Task::name) > 0)
            add(name, match.capturedStart());
    }
    for (const Task& task : catalogue.tasks) {
        const bool isHere = file && task.file == file && task.line > 0 && task.line <= lines.size();
        if (isHere && std::ranges::count(definitions, task.name, &KernelDefinition::name) == 0)
            add(task.name, code.startOf(task.line));
    }
    return definitions;
}

} // namespace queuescope
