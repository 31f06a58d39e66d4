#include "model/advice/kernel_text.h"

#include <QRegularExpression>
#include <QSet>

namespace queuescope::advice {

namespace {

struct Definition {
    QString parameters;
    QString body;
};

Definition definitionOf(QString source, const QString& kernel)
{
    static const QRegularExpression comments(R"(//[^\n]*|/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    source.remove(comments);
    const QRegularExpression head(R"(\bvoid\s+)" + QRegularExpression::escape(kernel) + R"(\s*\(([^{;]*)\)\s*\{)");
    const QRegularExpressionMatch match = head.match(source);
    const qsizetype start = match.capturedEnd();
    int depth = 1;
    for (qsizetype end = start; start >= 0 && end < source.size(); ++end) {
        if (source[end] == '{')
            ++depth;
        else if (source[end] == '}' && --depth == 0)
            return {match.captured(1), source.mid(start, end - start)};
    }
    return {};
}

BufferUse useOfPointer(const QString& body, const QString& name)
{
    const QString element = R"((?<![\w.]))" + name + R"(\s*(\[(?:[^\[\]]++|(?1))*\])(?:\s*(?:\.\s*\w+|(?1)))*+)";
    const QString assignment = R"(\s*(?:(?:[-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--))";
    const QRegularExpression written(element + assignment + R"(|(?:\+\+|--|atom\w+\s*\(\s*&?)\s*)" + name + R"(\b)");
    if (body.contains(written))
        return BufferUse::Written;
    // A pointer that is passed on, copied or moved may be written under another name.
    const QRegularExpression escapes(R"((?<![\w.]))" + name + R"(\b(?!\s*\[)|(?<!&)&[\s(]*)" + name + R"(\b)");
    return body.contains(escapes) ? BufferUse::Unknown : BufferUse::OnlyRead;
}

} // namespace

bool isElementWise(const QString& source, const QString& kernel)
{
    static const QRegularExpression cooperation(R"(barrier|atom(ic)?_|_group_(reduce|scan|broadcast)|\b(__)?local\b)");
    static const QRegularExpression subscript(R"(\[\s*([^\]]*?)\s*\])");
    static const QRegularExpression plainIndex(R"(^([A-Za-z_]\w*|get_global_id\(0\))$)");
    const QString body = definitionOf(source, kernel).body;
    QSet<QString> indices;
    for (const QRegularExpressionMatch& match : subscript.globalMatch(body))
        indices.insert(match.captured(1));
    return indices.size() == 1 && plainIndex.match(*indices.begin()).hasMatch() && !body.contains(cooperation);
}

std::vector<BufferUse> bufferUsesOf(const QString& source, const QString& kernel)
{
    static const QRegularExpression memory(R"(\b(__)?(global|constant)\b|\bimage\dd\w*_t\b)");
    static const QRegularExpression writable(R"(\b(__)?(write_only|read_write)\b)");
    static const QRegularExpression readOnly(R"(\b(const|(__)?constant)\b.*\*|\bimage\dd\w*_t\b)");
    static const QRegularExpression lastWord(R"((\w+)(\s*\[\s*\])?$)");
    const Definition definition = definitionOf(source, kernel);
    std::vector<BufferUse> uses;
    for (const QString& text : definition.parameters.split(',')) {
        const QString parameter = text.simplified();
        if (!parameter.contains(memory))
            continue;
        const QString name = lastWord.match(parameter).captured(1);
        if (parameter.contains(writable))
            uses.push_back(BufferUse::Written);
        else if (parameter.contains(readOnly))
            uses.push_back(BufferUse::OnlyRead);
        else
            uses.push_back(name.isEmpty() ? BufferUse::Unknown : useOfPointer(definition.body, name));
    }
    return uses;
}

} // namespace queuescope::advice
