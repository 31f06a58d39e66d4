#include "model/advice/kernels/kernel_source.h"

#include "model/source/kernel_definitions.h"

namespace queuescope::advice {

namespace {

QString textAround(const KernelProfile& kernel, const SourceLine& line)
{
    const SourceId source = line.first ? kernel.catalogue.sourceFiles[line.first].source : programSourceOf(kernel);
    return source && line.second > 0 ? kernel.catalogue.sources[source].text : QString();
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

} // namespace

SourceId programSourceOf(const KernelProfile& kernel)
{
    return kernel.task.program ? kernel.catalogue.programs[kernel.task.program].source : SourceId();
}

QString codeOf(const KernelProfile& kernel, const SourceLine& line)
{
    return bareCodeOf(textOfLine(kernel.catalogue, line.first, line.second));
}

QString scopeOf(const KernelProfile& kernel, const SourceLine& line)
{
    static const QRegularExpression function(R"((\((?:[^()]++|(?1))*+\))\s*(\{(?:[^{}]++|(?2))*+\}))");
    const QString text = bareCodeOf(textAround(kernel, line));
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

SourceLine definitionLineOf(const KernelProfile& kernel)
{
    const Catalogue& catalogue = kernel.catalogue;
    const SourceId source = programSourceOf(kernel);
    if (kernel.task.file || !source)
        return {kernel.task.file, kernel.task.line};
    const std::vector<KernelDefinition> definitions =
        kernelsDefinedIn(catalogue.sources[source].text.split('\n'), catalogue, {});
    const auto definition = std::ranges::find(definitions, kernel.task.name, &KernelDefinition::name);
    if (definition == definitions.end())
        return {};
    SourceLine line{{}, definition->firstLine};
    for (const SourceFile& file : catalogue.sourceFiles) {
        if (file.source == source && !line.first)
            line.first = catalogue.sourceFiles.idOf(file);
    }
    return line;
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
