#include "model/advice/kernels/kernel_advice.h"

#include "model/advice/kernels/kernel_rule.h"
#include "model/totals/load_delays.h"

namespace queuescope {

namespace {

using namespace advice;

/// The model leaves out too much to promise that a kernel gets more than 20 times faster.
constexpr double mostSavedShare = 0.95;
constexpr std::size_t mostKernels = 32;

/// Patterns of access depend on the work-group size, so launches and an analysis with another size than the judged one
/// are left out.
LaunchedKernel withOneGroupSize(const Query& query, LaunchedKernel kernel)
{
    const Catalogue& catalogue = query.catalogue();
    const auto differs = [&](TaskId task) {
        return catalogue.tasks[task].localSize != catalogue.tasks[kernel.task].localSize;
    };
    if (kernel.analysis && differs(catalogue.analysedKernels[kernel.analysis].task))
        kernel.analysis = {};
    if (std::erase_if(kernel.tasks, differs) > 0) {
        kernel.all = {};
        for (const TaskTotals& totals : kernel.within(query).taskTotals())
            kernel.all.add(totals);
    }
    return kernel;
}

std::vector<LaunchedKernel> longestKernelsOf(const Query& query)
{
    std::vector<LaunchedKernel> kernels;
    for (const LaunchedKernel& kernel : launchedKernelsOf(query)) {
        const bool hasSize = !query.catalogue().tasks[kernel.task].globalSize.isEmpty();
        if (kernels.size() < mostKernels && hasSize && kernel.judged.sums.total > 0)
            kernels.push_back(withOneGroupSize(query, kernel));
    }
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

/// One rule's causes are apart, so their savings add up. Two rules see the same waste from two sides.
void merge(KernelAdvice& kept, const KernelAdvice& other, double mostSaved)
{
    const bool isSameRule = QString(kept.rule.untranslated()) == other.rule.untranslated();
    if (isSameRule && other.savedShare > kept.savedShare)
        kept.line = other.line;
    kept.evidence += ' ' + other.evidence;
    kept.savedShare = isSameRule ? std::min(mostSaved, kept.savedShare + other.savedShare)
                                 : std::max(kept.savedShare, other.savedShare);
}

/// Returns the advice that is worth following, with one piece for each change.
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
            if (same == all.end())
                all.push_back(std::move(advice));
            else
                merge(*same, advice, mostSaved);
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
    const Query sums{.result = query.result, .filter = query.filter, .isPreview = true};
    for (const LaunchedKernel& launches : longestKernelsOf(sums)) {
        query.job.throwIfCancelled();
        const KernelProfile kernel = profileOf(sums, launches);
        for (KernelAdvice& advice : applyRules(kernel)) {
            advice.evidence += ' ' + gainText(kernel, advice.savedShare);
            advice.target = kernel.target;
            advice.tasks = launches.tasks;
            advice.device = kernel.device;
            advice.kernelTime = launches.all.sums.total;
            advice.wasAnalysed = launches.wasReplayed(query.catalogue());
            all.push_back(std::move(advice));
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const KernelAdvice& advice) {
        return advice.savedShare * static_cast<double>(advice.kernelTime);
    });
    return all;
}

QString whyNoGpuRules(const Catalogue& catalogue, DeviceId device)
{
    const auto askedWidth = static_cast<std::int64_t>(catalogue.knobs()[wire::knob::simdWidth]);
    if (!device || catalogue.devices[device].kind != wire::DeviceKind::Cpu || askedWidth > 0)
        return {};
    return Text::tr("The rules for GPUs, such as those on access patterns, were not applied on this CPU. To get them, "
                    "analyse again with a SIMD width of 32 (-knob simd-width=32).");
}

QString whyNoGpuRules(const Catalogue& catalogue)
{
    if (!catalogue.hasPass(wire::Pass::Captured))
        return {};
    QString reason;
    for (const Queue& queue : catalogue.queues) {
        reason = whyNoGpuRules(catalogue, queue.device);
        if (reason.isEmpty())
            break;
    }
    return reason;
}

QString nameOfKernelLine(const Catalogue& catalogue, const Task& kernel, const SourceLine& line)
{
    const bool isOwnFile = !line.first || line.first == kernel.file || catalogue.sourceFiles[line.first].program;
    return nameOfLine(catalogue, line, isOwnFile ? line.first : SourceFileId());
}

} // namespace queuescope
