#include "model/source/macros.h"

#include "model/error.h"
#include "model/shell_words.h"
#include "model/source/condition.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// To evaluateCondition(), any word is an unknown value.
constexpr const char* unknownWord = "__unknown";

/// Covers the reserved names, OpenCL C's constants, and those of vendors' headers. Extensions and built-in functions,
/// which may be macros, are in lower case.
bool mayBePredefined(const QString& name)
{
    static const QRegularExpression names(
        "^(_|cl(es)?_|(CLK?|FLT|DBL|HALF|FP|M|ATOMIC|POCL|LLVM|CLANG|IMG|NV|AMD|INTEL)_|[a-z0-9_]+$|"
        "[SU]?(CHAR|SHRT|INT|LONG)_(BIT|MAX|MIN)$|(NULL|NAN|INFINITY|MAXFLOAT|HUGE_VALF?|MAX_WORK_DIM)$)");
    return names.match(name).hasMatch();
}

/// Takes the position of an opening parenthesis, and moves it to the closing one.
QList<QStringList> takeArguments(const QStringList& tokens, qsizetype& position)
{
    QList<QStringList> arguments{QStringList()};
    int depth = 0;
    for (++position; position < tokens.size(); ++position) {
        const QString& token = tokens[position];
        depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
        if (depth < 0)
            break;
        if (depth == 0 && token == ",")
            arguments.emplace_back();
        else
            arguments.last() << token;
    }
    return arguments;
}

/// Takes the position of the word "defined", and moves it to the end of its operand.
QString takeDefinedName(const QStringList& tokens, qsizetype& position)
{
    ++position;
    return tokens.value(position) == "(" ? takeArguments(tokens, position).first().value(0) : tokens.value(position);
}

/// Takes one step for each token, and more for one that is long.
qsizetype stepsFor(const QStringList& tokens)
{
    qsizetype steps = 0;
    for (const QString& token : tokens)
        steps += 1 + token.size() / 64;
    return steps;
}

} // namespace

struct Macros::Expansion {
    StepBudget budget;
    QStringList openMacros;
    int depthLeft = 100;
};

Macros Macros::ofOpenClBuild(const QString& options)
{
    QStringList words;
    try {
        words = splitShellWords(options);
    } catch (const UsageError&) {
        return {};
    }
    Macros macros;
    macros.m_othersAreUndefined = true;
    macros.assume("__OPENCL_VERSION__", true);
    // Sources that are shared with CUDA or HIP ask for their compilers, which build no OpenCL.
    for (const char* name : {"__NVCC__", "__CUDACC__", "__HIPCC__"})
        macros.assume(name, false);
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        if (word.startsWith("-include") || word.startsWith("-imacros"))
            macros.includeUnknownHeader();
        if (!word.startsWith("-D") && !word.startsWith("-U"))
            continue;
        QString operand = word.size() == 2 && !words.isEmpty() ? words.takeFirst() : word.sliced(2);
        if (const qsizetype equals = operand.indexOf('='); equals >= 0)
            operand[equals] = ' ';
        else
            operand += " 1";
        const QString line = (word.startsWith("-D") ? "#define " : "#undef ") + operand;
        macros.apply(Directive({CToken::Kind::Directive, line}), true);
    }
    return macros;
}

void Macros::apply(const Directive& directive, bool isCertain)
{
    const QString name = directive.operands.value(0);
    const bool defines = directive.name == "define";
    if (directive.name.startsWith("include") || directive.name == "import") {
        includeUnknownHeader();
    } else if (directive.name == "pragma" && name == "pop_macro") {
        m_macros[directive.operands.value(2).remove('"')] = {};
    } else if (defines && isCertain) {
        define(directive);
    } else if (defines || directive.name == "undef") {
        if (isCertain || isDefined(name) == defines)
            assume(name, defines);
        else
            m_macros[name] = {};
    }
}

void Macros::assume(const QString& name, bool isDefined)
{
    m_macros[name] = {.isDefined = isDefined};
    if (!isDefined)
        m_undefined << name;
}

void Macros::define(const Directive& directive)
{
    Macro macro{.isDefined = true};
    qsizetype end = 0;
    if (directive.hasParameters) {
        end = 1;
        macro.parameters.emplace();
        for (const QStringList& parameter : takeArguments(directive.operands, end))
            *macro.parameters << parameter.join(QString());
    }
    if (!macro.parameters || !macro.parameters->last().endsWith("..."))
        macro.body = directive.operands.mid(end + 1);
    m_macros[directive.operands.value(0)] = macro;
}

void Macros::includeUnknownHeader()
{
    m_othersAreUndefined = false;
    for (const QString& name : std::exchange(m_undefined, {})) {
        if (isDefined(name) == false)
            m_macros.remove(name);
    }
}

std::optional<bool> Macros::isDefined(const QString& name) const
{
    if (const auto macro = m_macros.find(name); macro != m_macros.end())
        return macro->isDefined;
    if (m_othersAreUndefined && !mayBePredefined(name))
        return false;
    return std::nullopt;
}

std::optional<bool> Macros::holds(const QStringList& condition, StepBudget& budget) const
{
    // One endless condition must leave steps for the others.
    constexpr qsizetype mostStepsOfCondition = 10'000;
    const qsizetype granted = std::min(mostStepsOfCondition, budget.stepsLeft());
    Expansion expansion{StepBudget(granted)};
    const QStringList tokens = expanded(condition, expansion);
    budget.spend(granted - expansion.budget.stepsLeft());
    return expansion.budget.stepsLeft() > 0 ? evaluateCondition(tokens) : std::nullopt;
}

QStringList Macros::expanded(const QStringList& tokens, Expansion& expansion) const
{
    --expansion.depthLeft;
    expansion.budget.spend(expansion.depthLeft < 0 ? expansion.budget.stepsLeft() : stepsFor(tokens));
    QStringList result;
    for (qsizetype position = 0; position < tokens.size() && expansion.budget.stepsLeft() > 0; ++position) {
        const QString& token = tokens[position];
        const Macro macro = m_macros.value(token);
        if (!token.front().isLetter() && token.front() != '_') {
            result << token;
        } else if (token == "defined") {
            const std::optional<bool> answer = isDefined(takeDefinedName(tokens, position));
            result << (answer ? QString::number(static_cast<int>(*answer)) : unknownWord);
        } else if (isDefined(token) == false || expansion.openMacros.contains(token)) {
            result << "0";
        } else if (!macro.body || (macro.parameters && tokens.value(position + 1) != "(")) {
            result << unknownWord;
        } else {
            QList<QStringList> arguments;
            if (macro.parameters) {
                ++position;
                arguments = takeArguments(tokens, position);
            }
            const QStringList body = substituted(macro, arguments, expansion);
            expansion.openMacros << token;
            result << expanded(body, expansion);
            expansion.openMacros.removeLast();
        }
    }
    ++expansion.depthLeft;
    return result;
}

QStringList Macros::substituted(const Macro& macro, const QList<QStringList>& arguments, Expansion& expansion) const
{
    const QStringList& body = *macro.body;
    const QStringList parameters = macro.parameters.value_or(QStringList());
    if (!expansion.budget.spend(body.size() * (1 + parameters.size())))
        return {};
    // An expanded argument has lost its names, so it cannot be pasted later on.
    if (body.contains("##") && !expansion.openMacros.isEmpty())
        return {unknownWord};
    QStringList result;
    for (qsizetype position = 0; position < body.size(); ++position) {
        if (body[position] == "##")
            continue;
        const bool isPasted = body.value(position - 1) == "##";
        QStringList part{body[position]};
        if (const qsizetype index = parameters.indexOf(body[position]); index >= 0) {
            part = arguments.value(index);
            if (!isPasted && body.value(position + 1) != "##")
                part = expanded(part, expansion);
        }
        if (!expansion.budget.spend(stepsFor(part)))
            return {};
        if (isPasted && !result.isEmpty() && !part.isEmpty())
            result.last() += part.takeFirst();
        result << part;
    }
    return result;
}

} // namespace queuescope
