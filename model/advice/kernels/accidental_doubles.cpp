// This rule finds lines of a single-precision kernel that a constant turns into double precision.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"

#include <QMultiMap>

namespace queuescope::advice {

namespace {

/// Returns the macros of the scope and of the build options, with their values.
QMultiMap<QString, QString> macrosOf(const KernelProfile& kernel, const QString& scope)
{
    static const QRegularExpression definition(R"(#\s*define\s+(\w+)([^\n]*)|(?:^|\s)-D\s*(\w+)=(\S*))");
    QMultiMap<QString, QString> macros;
    for (const QRegularExpressionMatch& match : definition.globalMatch(scope + '\n' + kernel.task.buildOptions))
        macros.insert(match.captured(1) + match.captured(3), match.captured(2) + match.captured(4));
    return macros;
}

/// Returns the names of the types that stand for double, and of what is declared with them.
QSet<QString> namesOfDoubles(const KernelProfile& kernel, const QString& scope)
{
    static const QRegularExpression alias(R"(typedef\s+double\d*\s+(\w+))");
    static const QRegularExpression doubleType(R"(^\s*double\d*\s*$)");
    static const QRegularExpression declared(R"((?:^|,)[\s*&]*(?:(?:const|(?:__)?restrict)\s+)*(\w+)\s*(?=[=,\[(]|$))");
    QStringList types = capturesOf(alias, scope);
    const QMultiMap<QString, QString> macros = macrosOf(kernel, scope);
    for (auto macro = macros.begin(); macro != macros.end(); ++macro) {
        if (macro.value().contains(doubleType))
            types << macro.key();
    }
    // A type that #if chooses is float if the kernel has work in single precision.
    if (kernel.counts[wire::CountKind::Fp32] > 0) {
        types.removeIf([&](const QString& type) {
            return scope.contains(QRegularExpression(QString(R"(float\d*\s+%1\b|\b%1\s+float)").arg(type)));
        });
    }
    types << "double"
          << "double2"
          << "double3"
          << "double4"
          << "double8"
          << "double16";
    QSet<QString> names(types.begin(), types.end());
    const QRegularExpression declaration(QString(R"(\b(?:%1)\b(?=([^;){]*)))").arg(types.join('|')));
    for (const QString& declarators : capturesOf(declaration, scope)) {
        for (const QString& name : capturesOf(declared, declarators))
            names.insert(name);
    }
    return names;
}

/// Returns the change for each constant in double precision that the code has, itself or through a macro.
QStringList constantChanges(const KernelProfile& kernel, const QString& code, const QString& scope)
{
    static const QRegularExpression literal(
        R"((?<![\w.])((?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)(?![\w.]))");
    static const QRegularExpression mathsConstant(R"(\b(M_(?:[12]_)?(?:E|PI|PI_[24]|SQRT\w*[2I]|LN\d+|LOG\d+E))\b)");
    QStringList changes;
    for (const QString& number : capturesOf(literal, code))
        changes << Text::tr("%1f for %1").arg(number);
    const QMultiMap<QString, QString> macros = macrosOf(kernel, scope);
    for (auto macro = macros.begin(); macro != macros.end(); ++macro) {
        const QStringList numbers = capturesOf(literal, macro.value());
        if (!numbers.isEmpty() && mentions(code, {macro.key()}))
            changes << Text::tr("%1f for %1 in the macro %2").arg(numbers.front(), macro.key());
    }
    for (const QString& name : capturesOf(mathsConstant, code))
        changes << Text::tr("%1 for %2").arg(kernel.isSycl ? "float(" + name + ')' : name + "_F", name);
    return changes;
}

bool takesDoubles(const KernelProfile& kernel)
{
    return std::ranges::any_of(kernel.catalogue.kernelArguments, [&](const KernelArgument& argument) {
        return argument.kernel == kernel.analysis && argument.typeName.startsWith("double");
    });
}

} // namespace

std::vector<KernelAdvice> accidentalDoubles(const KernelProfile& kernel)
{
    if (takesDoubles(kernel))
        return {};
    KernelAdvice advice{label("Accidental double precision")};
    QStringList changes;
    std::vector<SourceLine> places;
    std::int64_t operations = 0;
    double worstShare = -1;
    for (const auto& [place, line] : kernel.lines) {
        const double share = shareOfInstructions(kernel, line, instructionsForDoubles(kernel, place));
        if (share < leastSavedShare / 20)
            continue;
        const QString code = codeOf(kernel, place);
        const QString scope = scopeOf(kernel, place);
        const QStringList ofLine = constantChanges(kernel, code, scope);
        if (ofLine.isEmpty() || mentions(code, namesOfDoubles(kernel, scope)))
            continue;
        changes << ofLine;
        places.push_back(place);
        operations += line.counts[wire::CountKind::Fp64];
        advice.savedShare += share;
        if (share > worstShare) {
            worstShare = share;
            advice.line = place;
        }
    }
    // If most of its double precision has no such constant, the kernel is meant to have it.
    if (places.empty() || 2 * operations < kernel.counts[wire::CountKind::Fp64])
        return {};
    QStringList lines;
    for (const SourceLine& place : places)
        lines << nameOfKernelLine(kernel.catalogue, kernel.task, place);
    advice.evidence =
        Text::tr("In %1, %2 of the floating-point operations are in double precision only because of "
                 "constants, on %3.")
            .arg(kernelName(kernel), percentText(ratio(operations, kernel.counts.flop())), listText(lines));
    advice.evidence += ' ' + (kernel.roof(wire::RoofKind::Fp64)
                                  ? Text::tr("On this device that is %1 times slower, and floats must be converted.")
                                  : Text::tr("The model takes that to be %1 times slower, as on most such devices."))
                                 .arg(factorText(doubleSlowdown(kernel)));
    advice.change = Text::tr("Write %1.").arg(listText(changes));
    if (!kernel.isSycl)
        advice.change += ' ' + Text::tr("The build option -cl-single-precision-constant does that for every constant.");
    return {advice};
}

} // namespace queuescope::advice
