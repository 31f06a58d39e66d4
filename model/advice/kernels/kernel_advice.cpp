#include "model/advice/kernels/kernel_advice.h"

#include "model/advice/kernels/kernel_rule.h"
#include "model/store/catalogue/build_key.h"
#include "model/totals/device_lines.h"

namespace queuescope {

namespace {

using namespace advice;

/// The model leaves out too much to promise that a kernel gets more than 20 times faster.
constexpr double mostSavedShare = 0.95;
constexpr std::size_t mostKernels = 32;

struct Launches {
    TaskTotals typical; ///< These are the launches of the analysed task, or else of the one that took longest.
    Id<AnalysedKernel> analysis;
    std::set<TaskId> tasks;
    Nanoseconds time = 0;
};

/// Patterns of access depend on the work-group size, so launches with another size than the typical one are left out.
Launches launchesLikeTheTypical(const Catalogue& catalogue, const std::vector<TaskTotals>& ofBuild)
{
    Launches launches{*std::ranges::max_element(ofBuild, {}, [](const TaskTotals& one) { return one.sums.total; })};
    for (const AnalysedKernel& analysed : catalogue.analysedKernels) {
        if (!analysisAppliesTo(catalogue, analysed, launches.typical))
            continue;
        launches.analysis = catalogue.analysedKernels.idOf(analysed);
        if (const auto own = std::ranges::find(ofBuild, analysed.task, &TaskTotals::task); own != ofBuild.end())
            launches.typical = *own;
    }
    for (const TaskTotals& totals : ofBuild) {
        if (catalogue.tasks[totals.task].localSize == catalogue.tasks[launches.typical.task].localSize) {
            launches.tasks.insert(totals.task);
            launches.time += totals.sums.total;
        }
    }
    return launches;
}

std::vector<Launches> longestKernelsOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::map<std::pair<BuildKey, DeviceId>, std::vector<TaskTotals>> builds;
    for (const TaskTotals& totals : query.taskTotals()) {
        if (!catalogue.tasks[totals.task].globalSize.isEmpty() && totals.sums.total > 0)
            builds[{buildKeyOf(catalogue, totals.task), catalogue.queues[totals.queue].device}].push_back(totals);
    }
    std::vector<Launches> kernels;
    for (const auto& entry : builds)
        kernels.push_back(launchesLikeTheTypical(catalogue, entry.second));
    std::ranges::stable_sort(kernels, std::greater(), &Launches::time);
    kernels.resize(std::min(kernels.size(), mostKernels));
    return kernels;
}

/// Returns the bytes that must cross the memory bus in one launch. It is 0 if the launch's buffers are not known.
double unavoidableBytes(const KernelProfile& kernel)
{
    double buffers = 0;
    for (const KernelArgument& argument : kernel.catalogue.kernelArguments) {
        const bool isMemory = argument.kind != wire::ArgumentKind::Value && argument.kind != wire::ArgumentKind::Local;
        if (argument.kernel == kernel.analysis && isMemory)
            buffers += static_cast<double>(argument.bytes);
    }
    return std::min(buffers, ratio(kernel.counts.globalBytes(), kernel.countedLaunches));
}

/// Returns the share of the kernel's time that no change can save, since the device's roofs stand in the way.
double unavoidableShare(const KernelProfile& kernel)
{
    constexpr double secondsOfEmptyKernel = 3e-6;
    if (kernel.target == AdviceTarget::ModelledGpu)
        return 0;
    const double flop = ratio(kernel.counts.flop(), kernel.countedLaunches);
    const double forArithmetic = ratio(flop, kernel.roof(wire::RoofKind::Fp32).value_or(0));
    double forMemory = ratio(unavoidableBytes(kernel), kernel.roof(wire::RoofKind::GlobalBandwidth).value_or(0));
    if (forMemory > kernel.seconds) // A cache holds its data.
        forMemory = 0;
    return ratio(secondsOfEmptyKernel + std::max(forArithmetic, forMemory), kernel.seconds);
}

/// A user cannot change the kernels that SYCL brings, such as those of its reductions.
bool isInSyclHeader(const Catalogue& catalogue, const SourceLine& line)
{
    return line.first && catalogue.sourceFiles[line.first].path.contains("/include/sycl/");
}

/// Returns the advice that is worth following. If two rules ask for the same change, it has one piece for both.
std::vector<KernelAdvice> applyRules(const KernelProfile& kernel)
{
    const double mostSaved = std::min(mostSavedShare, 1 - unavoidableShare(kernel));
    std::vector<KernelAdvice> all;
    for (KernelRule* rule : {poorGroupSize, uncoalescedAccess, bankConflicts, divergence, spills, contendedAtomics,
                             repeatedReads, accidentalDoubles, preciseBuiltIns}) {
        for (KernelAdvice& advice : rule(kernel)) {
            advice.savedShare = std::min(advice.savedShare, mostSaved);
            if (advice.savedShare < leastSavedShare || isInSyclHeader(kernel.catalogue, advice.line))
                continue;
            const auto same = std::ranges::find(all, advice.change, &KernelAdvice::change);
            if (same == all.end()) {
                all.push_back(std::move(advice));
            } else {
                same->evidence += ' ' + advice.evidence;
                same->savedShare = std::max(same->savedShare, advice.savedShare);
            }
        }
    }
    return all;
}

QString gainText(const KernelProfile& kernel, double savedShare)
{
    const QString factor = factorText(1 / (1 - savedShare));
    if (kernel.target == AdviceTarget::ModelledGpu)
        return Text::tr("This is for a GPU with %1 lanes, where by the model %2 could run %3 times as fast.")
            .arg(QString::number(kernel.width), kernelName(kernel), factor);
    return Text::tr("With the change, %1 could run about %2 times as fast.").arg(kernelName(kernel), factor);
}

} // namespace

std::vector<KernelAdvice> kernelAdviceOf(const Query& query)
{
    std::vector<KernelAdvice> all;
    for (const Launches& launches : longestKernelsOf(query)) {
        query.job.throwIfCancelled();
        const KernelProfile kernel = profileOf(query.catalogue(), launches.typical, launches.analysis);
        for (KernelAdvice& advice : applyRules(kernel)) {
            advice.evidence += ' ' + gainText(kernel, advice.savedShare);
            advice.target = kernel.target;
            advice.tasks = launches.tasks;
            advice.device = kernel.device;
            advice.kernelTime = launches.time;
            advice.wasAnalysed = static_cast<bool>(launches.analysis);
            all.push_back(std::move(advice));
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const KernelAdvice& advice) {
        return advice.savedShare * static_cast<double>(advice.kernelTime);
    });
    return all;
}

} // namespace queuescope
