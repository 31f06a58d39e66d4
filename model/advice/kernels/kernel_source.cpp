#include "model/advice/kernels/kernel_source.h"

namespace queuescope::advice {

namespace {

QString textOfFile(const Catalogue& catalogue, SourceFileId file)
{
    const SourceId source = file ? catalogue.sourceFiles[file].source : SourceId();
    return source ? catalogue.sources[source].text : QString();
}

/// Returns the offset of a line's start, or the text's size if it has no such line.
qsizetype offsetOfLine(const QString& text, std::int32_t line)
{
    qsizetype offset = 0;
    for (std::int32_t number = 1; number < line; ++number) {
        offset = text.indexOf('\n', offset) + 1;
        if (offset == 0)
            return text.size();
    }
    return offset;
}

/// Keeps the numbers of the lines.
QString withoutComments(const QString& text)
{
    static const QRegularExpression comment(R"(//[^\n]*|/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    QString code;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : comment.globalMatch(text)) {
        code += QStringView(text).sliced(end, match.capturedStart() - end);
        code += QString(match.capturedView().count('\n'), '\n');
        end = match.capturedEnd();
    }
    return code + text.sliced(end);
}

} // namespace

QString codeOf(const Catalogue& catalogue, const SourceLine& line)
{
    const QString text = textOfFile(catalogue, line.first);
    const qsizetype start = offsetOfLine(text, line.second);
    return withoutComments(text.mid(start, text.indexOf('\n', start) - start));
}

QString scopeOf(const Catalogue& catalogue, const SourceLine& line)
{
    static const QRegularExpression function(R"((\((?:[^()]++|(?1))*+\))\s*(\{(?:[^{}]++|(?2))*+\}))");
    const QString text = withoutComments(textOfFile(catalogue, line.first));
    const qsizetype start = offsetOfLine(text, line.second);
    const qsizetype nextStart = offsetOfLine(text, line.second + 1);
    QString scope;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : function.globalMatch(text)) {
        if (match.capturedStart() < nextStart && start < match.capturedEnd())
            continue;
        scope += text.sliced(end, match.capturedStart() - end) + "();";
        end = match.capturedEnd();
    }
    return scope + text.sliced(end);
}

SourceLine definitionLineOf(const Catalogue& catalogue, const Task& kernel)
{
    if (kernel.file)
        return {kernel.file, kernel.line};
    const QRegularExpression head(R"(\bvoid\s+)" + QRegularExpression::escape(kernel.name) + R"(\s*\([^{;]*\{)");
    const SourceId source = kernel.program ? catalogue.programs[kernel.program].source : SourceId();
    for (const SourceFile& file : catalogue.sourceFiles) {
        if (!source || file.source != source)
            continue;
        const QString text = withoutComments(catalogue.sources[source].text);
        if (const qsizetype start = text.indexOf(head); start >= 0)
            return {catalogue.sourceFiles.idOf(file), static_cast<std::int32_t>(text.first(start).count('\n')) + 1};
    }
    return {};
}

bool mentions(const QString& code, const QSet<QString>& names)
{
    static const QRegularExpression identifier(R"(\b([A-Za-z_]\w*))");
    return std::ranges::any_of(capturesOf(identifier, code), [&](const QString& name) { return names.contains(name); });
}

QStringList capturesOf(const QRegularExpression& pattern, const QString& text)
{
    QStringList captures;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        captures << match.captured(1);
    return captures;
}

} // namespace queuescope::advice
