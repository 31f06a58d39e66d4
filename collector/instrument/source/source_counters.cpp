#include "collector/instrument/source/source_counters.h"

#include "collector/instrument/source/clock_walk.h"
#include "collector/instrument/source/counter_code.h"
#include "collector/instrument/source/function_edits.h"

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
            if (found->second)
                addParameters(function, syntax, code::kernelParameter, ParameterPlace::Last);
            else
                addParameters(function, syntax, code::functionParameters, ParameterPlace::First);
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
