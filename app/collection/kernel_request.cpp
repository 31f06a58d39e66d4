#include "app/collection/kernel_request.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

/// Makes each letter that means something in the knob stand for itself, or for any letter where it cannot be quoted.
QString literalPattern(QString name)
{
    static const QRegularExpression wildcard(R"(([\\*?\[]))");
    static const QRegularExpression separator(R"(,(?! )|(?<!\))#)");
    return name.replace(wildcard, R"(\\1)").replace(separator, "?");
}

/// Returns the recorded knobs that differ from the type's defaults.
KnobValues changedKnobsOf(const Catalogue& catalogue, const AnalysisType& type)
{
    KnobValues changed;
    const wire::KnobSettings recorded = catalogue.knobs();
    for (const auto& [key, text] : recorded.texts) {
        const QString name = QString::fromStdString(key);
        const QString value = QString::fromStdString(text);
        if (type.defaults.contains(name) && type.defaults[name] != value)
            changed[name] = value;
    }
    return changed;
}

} // namespace

QString patternsForKernel(const QString& name)
{
    constexpr qsizetype longestName = 1900;
    // Two kernels can have one short name.
    return literalPattern(name.left(longestName)) + (name.size() > longestName ? "*" : "");
}

CollectionRequest recordedRequestOf(const Catalogue& catalogue)
{
    CollectionRequest request{.command = catalogue.allFacts(Fact::Argument),
                              .workingFolder = catalogue.fact(Fact::WorkingFolder)};
    if (const AnalysisType* type = analysisTypeNamed(catalogue.fact(Fact::Analysis))) {
        request.analysis = type->name();
        request.knobs = changedKnobsOf(catalogue, *type);
    }
    return request;
}

CollectionRequest withKernelAnalysis(CollectionRequest request, const QString& kernel)
{
    const AnalysisType& type = findAnalysisType("kernel-analysis");
    if (!type.names.contains(request.analysis))
        request.knobs.clear();
    request.analysis = type.name();
    request.knobs[QString::fromUtf8(wire::knob::tasksOfInterest.name)] = patternsForKernel(kernel);
    return request;
}

} // namespace queuescope
