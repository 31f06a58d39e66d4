#include "app/collection/kernel_request.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

/// A knob has no way to quote a comma or a #, so any letter may stand in their place.
QString literalPattern(QString name)
{
    return name.replace(QRegularExpression(R"(([\\*?\[]))"), R"(\\1)").replace(QRegularExpression("[,#]"), "?");
}

/// A result has only the readable form of a C++ name, but patterns are held against the mangled one. That has the same
/// identifiers and numbers in the same order, except for repeats and for the words that it abbreviates.
QString mangledPattern(const QString& name)
{
    static const QStringList abbreviated =
        QString("abi allocator basic_iostream basic_istream basic_ostream basic_string bool char char8_t "
                "char16_t char32_t char_traits const decimal32 decimal64 decltype double false float half int iostream "
                "istream lambda long noexcept nullptr operator ostream restrict short signed std string true "
                "type unnamed unsigned void volatile wchar_t _Complex _Float16 __float128 __int128 __vector")
            .split(' ');
    static const QRegularExpression word(R"((?<=\))#(\d+)|#\d+|([A-Za-z_$][\w$]*)|(\d+)\w*|[()])");
    QStringList parts;
    QStringList seen;
    int depth = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        depth += static_cast<int>(match.captured().count('(') - match.captured().count(')'));
        QString part = match.captured(3);
        // The second lambda of a function is "#2" to read, and "E0_" when mangled.
        if (const int ordinal = match.captured(1).toInt(); ordinal > 1)
            part = QString("E%1_").arg(ordinal - 2);
        else if (match.hasCaptured(2) && !abbreviated.contains(match.captured(2)))
            part = QString::number(match.capturedLength(2)) + match.captured(2);
        // The types of parameters are left out, as a template's hidden return type may have named them first.
        if (depth == 0 && !part.isEmpty() && !seen.contains(part))
            parts << part;
        seen << part;
    }
    return parts.join('*');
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
    constexpr qsizetype longestPattern = 900;
    QStringList patterns;
    if (name.contains(QRegularExpression("::|[<({]")))
        patterns << mangledPattern(name).left(longestPattern);
    patterns.removeAll(QString());
    // SPIR-V allows any name, so even one that looks like C++ may never have been mangled.
    constexpr qsizetype longestLookalike = 60;
    if (patterns.isEmpty() || name.size() <= longestLookalike)
        patterns.prepend(literalPattern(name.left(longestPattern)) + (name.size() > longestPattern ? "*" : ""));
    return patterns.join(',');
}

CollectionRequest recordedRequestOf(const Catalogue& catalogue)
{
    CollectionRequest request{.command = catalogue.allFacts(Fact::Argument),
                              .workingFolder = catalogue.fact(Fact::WorkingFolder)};
    for (const AnalysisType& type : analysisTypes()) {
        if (type.names.contains(catalogue.fact(Fact::Analysis))) {
            request.analysis = type.name();
            request.knobs = changedKnobsOf(catalogue, type);
        }
    }
    return request;
}

CollectionRequest withKernelAnalysis(CollectionRequest request, const QString& kernel)
{
    request.analysis = "kernel-analysis";
    request.knobs = {{QString::fromUtf8(wire::knob::tasksOfInterest.name), patternsForKernel(kernel)}};
    return request;
}

} // namespace queuescope
