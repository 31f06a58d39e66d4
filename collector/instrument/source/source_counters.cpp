#include "collector/instrument/source/source_counters.h"

#include "collector/instrument/source/clock_walk.h"
#include "collector/instrument/source/counter_code.h"

#include <algorithm>
#include <list>

namespace queuescope::instrument {

using namespace wire;

namespace {

struct KernelDefinition {
    Syntax* syntax;
    const Node* function;
    Syntax::Edit* start; ///< Its declarations come before its first count, but are known only at the end.
    std::size_t returnCount = 0;
};

bool isDefinition(const Node& function)
{
    return !function.children.empty() && function.children.back().is(CXCursor_CompoundStmt);
}

bool isKernel(const Node& function, const Syntax& syntax)
{
    return std::any_of(function.children.begin(), function.children.end(), [&](const Node& child) {
        const std::string_view word = child.is(CXCursor_UnexposedAttr) ? syntax.wordAt(child.begin) : "";
        return word == "kernel" || word == "__kernel" || word == "kernel_exec" || word == "__kernel_exec";
    });
}

void addParameters(const Node& function, Syntax& syntax, bool isKernel)
{
    const std::size_t open = syntax.text().find('(', offsetOf(clang().getCursorLocation(function.cursor))) + 1;
    const std::size_t close = syntax.find(')', open);
    const std::string parameters = isKernel ? code::kernelParameter : code::functionParameters;
    if (std::none_of(function.children.begin(), function.children.end(),
                     [](const Node& child) { return child.is(CXCursor_ParmDecl); }))
        syntax.insert(open, parameters, close - open);
    else if (isKernel)
        syntax.insert(close, ", " + parameters);
    else
        syntax.insert(open, parameters + ", ");
    // A function that counts writes to memory, which these two attributes deny.
    for (const Node& child : function.children) {
        const bool isWritten = child.begin != std::string::npos && child.begin >= function.begin;
        if (isWritten && (child.is(CXCursor_ConstAttr) || child.is(CXCursor_PureAttr)))
            syntax.insert(child.begin, "", syntax.wordAt(child.begin).size());
    }
}

/// This covers the calls that are never made too, as in sizeof, since they must still compile.
void addArguments(Syntax& syntax, const OwnFunctions& own)
{
    for (const CallSite& site : syntax.calls()) {
        const auto callee = own.find(site.name);
        if (callee == own.end() || !syntax.isDeclaredHere(site.callee))
            continue;
        const std::size_t open = syntax.find('(', site.calleeEnd) + 1;
        const std::string comma = site.hasArguments ? ", " : "";
        if (callee->second)
            syntax.insert(syntax.find(')', open), comma + (site.isInBody ? code::kernelArgument : "0"));
        else
            syntax.insert(open, (site.isInBody ? code::functionArguments : "0, 0") + comma);
    }
}

std::string unusedPrefix(const std::vector<CompilationUnit>& units)
{
    std::string prefix = "qs_";
    const auto usesIt = [&](const CompilationUnit& unit) {
        return unit.text.find(prefix) != std::string::npos || unit.options.find(prefix) != std::string::npos;
    };
    while (std::any_of(units.begin(), units.end(), usesIt))
        prefix += "x_";
    return prefix;
}

} // namespace

void addSourceCounters(Rewrite& rewrite)
{
    const std::string prefix = unusedPrefix(rewrite.units);
    PlanBuilder plan;
    std::list<Syntax> units;
    OwnFunctions own;
    CodeWeights weights;
    for (const CompilationUnit& unit : rewrite.units) {
        const Syntax& syntax = units.emplace_back(unit, plan);
        for (const Node& function : syntax.functions()) {
            if (!isDefinition(function))
                continue;
            own[function.name()] = isKernel(function, syntax);
            weights.addDefinition(function, syntax, own[function.name()]);
        }
    }
    std::vector<KernelDefinition> kernels;
    for (Syntax& syntax : units) {
        addArguments(syntax, own);
        for (const Node& function : syntax.functions()) {
            const auto found = own.find(function.name());
            if (found == own.end())
                continue;
            addParameters(function, syntax, found->second);
            if (!isDefinition(function))
                continue;
            if (found->second)
                kernels.push_back({&syntax, &function, &syntax.insert(syntax.startOf(function.children.back()), "")});
            const std::size_t returnCount = rewrite.clock == DeviceClock::None
                                                ? countFunction(function, syntax, own, plan, rewrite.storage)
                                                : clockFunction(function, syntax, own, weights, plan, rewrite);
            if (found->second)
                kernels.back().returnCount = returnCount;
        }
    }
    for (const KernelDefinition& kernel : kernels)
        plan.addKernel(kernel.function->name(), kernel.function->name());
    const auto isCalled = [&](const KernelDefinition& kernel) { return plan.isCalled(kernel.function->name()); };
    const CounterCode code(rewrite, plan, std::ranges::any_of(kernels, isCalled));
    for (std::size_t index = 0; index < kernels.size(); ++index) {
        const KernelDefinition& kernel = kernels[index];
        kernel.start->text = code.kernelStart(plan.countersOf(index));
        kernel.syntax->insert(kernel.function->children.back().end - 1,
                              code.kernelEnd(plan.countersOf(index), kernel.returnCount));
    }
    std::size_t number = 0;
    for (const Syntax& syntax : units) {
        rewrite.units[number].text = syntax.editedText(code.prelude(number, syntax.languageVersion()), prefix);
        ++number;
    }
    plan.moveInto(rewrite);
}

} // namespace queuescope::instrument
