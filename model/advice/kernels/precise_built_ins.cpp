// This rule finds maths built-ins that take much of a kernel's time, and that a GPU has quicker forms of.
#include "model/advice/kernels/cost_model.h"
#include "model/advice/kernels/kernel_rule.h"

namespace queuescope::advice {

namespace {

struct BuiltInCost {
    const CostlyBuiltIn* builtIn = nullptr;
    SourceLine line;
    double share = 0;
};

QString replacementText(const KernelProfile& kernel, const CostlyBuiltIn& builtIn)
{
    QString name = builtIn.nativeName;
    if (kernel.isSycl)
        name.replace("native_", "sycl::native::");
    return Text::tr("%1 for %2").arg(name, builtIn.name);
}

/// The figures are those that NVIDIA documents for the instructions behind these functions.
QString accuracyText(const QString& name)
{
    if (name == "sin" || name == "cos" || name == "tan")
        return Text::tr("sines and cosines are off by up to 5e-7 between -π and π, and by more beyond");
    if (name.startsWith("log"))
        return Text::tr("logarithms are off by up to 4e-7 near 1, and by 3 ulp elsewhere");
    if (name.startsWith("exp"))
        return Text::tr("exponentials lose about 1 ulp for each unit of their argument");
    if (name.startsWith("pow"))
        return Text::tr("powers lose digits as the exponent grows, and need a base that is not negative");
    return Text::tr("roots and quotients are off by up to 2 ulp");
}

/// Returns what each built-in on each line would save, with the most first.
std::vector<BuiltInCost> builtInCostsOf(const KernelProfile& kernel)
{
    std::vector<BuiltInCost> costs;
    for (const auto& [place, line] : kernel.lines) {
        for (const BuiltInUse& use : costlyBuiltInsOf(kernel, place)) {
            const double spared = use.calls * (use.builtIn->cost - use.builtIn->nativeCost);
            const double share = shareOfInstructions(kernel, line, spared);
            if (!use.isDouble && share >= leastSavedShare / 10)
                costs.push_back({use.builtIn, place, share});
        }
    }
    std::ranges::stable_sort(costs, std::greater(), &BuiltInCost::share);
    return costs;
}

} // namespace

std::vector<KernelAdvice> preciseBuiltIns(const KernelProfile& kernel)
{
    const QString& options = kernel.task.buildOptions;
    if (!kernel.isForGpu() || options.contains("-cl-fast-relaxed-math") || options.contains("-cl-unsafe-math"))
        return {};
    const std::vector<BuiltInCost> costs = builtInCostsOf(kernel);
    if (costs.empty())
        return {};
    KernelAdvice advice{label("Costly built-ins"), costs.front().line};
    QStringList uses;
    QStringList replacements;
    QStringList losses;
    QStringList changes;
    for (const BuiltInCost& cost : costs) {
        advice.savedShare += cost.share;
        uses << (cost.line.first
                     ? Text::tr("%1 on %2")
                           .arg(cost.builtIn->name, nameOfKernelLine(kernel.catalogue, kernel.task, cost.line))
                     : cost.builtIn->name);
        if (!cost.builtIn->nativeName) {
            changes = {Text::tr("Write a power with a small whole exponent as a product, such as x * x.")};
            continue;
        }
        replacements << replacementText(kernel, *cost.builtIn);
        losses << accuracyText(cost.builtIn->name);
    }
    losses.removeDuplicates();
    advice.evidence =
        Text::tr("In %1, about %2 of the time goes into the full accuracy of %3, by modelled instructions.")
            .arg(kernelName(kernel), percentText(advice.savedShare), listText(uses));
    if (!replacements.isEmpty())
        changes << Text::tr(
                       "If less accuracy will do, use %1. That accuracy is the vendor's choice. On NVIDIA's GPUs, %2.")
                       .arg(listText(replacements), losses.join("; "));
    advice.change = changes.join(' ');
    return {advice};
}

} // namespace queuescope::advice
