// This rule finds kernels whose private values do not fit in registers, and so go to memory.
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"

namespace queuescope::advice {

namespace {

constexpr std::int64_t mostNvidiaRegisters = 255;
constexpr std::int64_t usualIntelRegisters = 128;

struct StackTraffic {
    double ofAccesses = 0;     ///< This share of the accesses beyond the core goes to the stack.
    double ofInstructions = 0; ///< This share of the issued instructions does.
    SourceLine busiestLine;
};

/// Tells from NVIDIA's assembly how often the kernel uses its stack. It returns nothing without that assembly.
std::optional<StackTraffic> stackTrafficOf(const KernelProfile& kernel)
{
    const KernelLines& lines = kernel.collected;
    const double stack = sumOver(lines, &KernelLine::privateAccesses);
    const double accesses = stack + sumOver(lines, &KernelLine::globalAccesses);
    if (accesses <= 0)
        return std::nullopt;
    const double issued = sumOver(lines, [](const KernelLine& line) { return line.stall(wire::StallReason::Issuing); });
    const auto busiest =
        std::ranges::max_element(lines, {}, [](const auto& entry) { return entry.second.privateAccesses; });
    return StackTraffic{ratio(stack, accesses), ratio(stack, issued), stack > 0 ? busiest->first : SourceLine()};
}

/// Returns a text such as "sums[SUMS]" for the private arrays that the line can see, or an empty text.
QString privateArraysText(const KernelProfile& kernel, const SourceLine& line)
{
    static const QRegularExpression declaration(
        R"([;{}]\s*(?:(?:__)?private\s+)?(?:unsigned\s+)?(?!return\b|else\b)\w+\s+(\w+\s*(?:\[[^\]]+\])+)\s*[;=,])");
    return listText(capturesOf(declaration, scopeOf(kernel, line)));
}

QString spillChange(const KernelProfile& kernel, bool isNvidia, const QString& arrays)
{
    QString text =
        arrays.isEmpty()
            ? Text::tr("Keep fewer values alive at once: unroll less, or split the kernel in two.")
            : Text::tr("Keep fewer values alive at once: work through %1 in parts, or unroll less.").arg(arrays);
    const std::int64_t registers = kernel.task.registers.value_or(0);
    if (isNvidia && registers < mostNvidiaRegisters)
        return text + ' ' + Text::tr("Or allow more registers, with the build option -cl-nv-maxrregcount=255.");
    if (isNvidia)
        return text;
    if (kernel.width > 16) {
        const char* attribute =
            kernel.isSycl ? "[[sycl::reqd_sub_group_size(16)]]" : "__attribute__((intel_reqd_sub_group_size(16)))";
        text += ' ' + Text::tr("%1 gives each work item twice the registers.").arg(attribute);
    } else if (registers <= usualIntelRegisters) {
        const char* option = kernel.isSycl ? "-ze-opt-large-register-file" : "-cl-intel-256-GRF-per-thread";
        text += ' ' + Text::tr("Where the GPU has it, the build option %1 doubles the registers.").arg(option);
    }
    return text;
}

} // namespace

std::vector<KernelAdvice> spills(const KernelProfile& kernel)
{
    if (kernel.target != AdviceTarget::ThisGpu)
        return {};
    const bool isNvidia = !kernel.catalogue.deviceFact(kernel.device, "Compute Capability").isEmpty();
    const std::int64_t spilt = kernel.task.spillBytes.value_or(0);
    const std::int64_t registers = kernel.task.registers.value_or(isNvidia ? mostNvidiaRegisters : usualIntelRegisters);
    const std::optional<StackTraffic> traffic = isNvidia ? stackTrafficOf(kernel) : std::nullopt;
    KernelAdvice advice{label("Register spills"), definitionLineOf(kernel)};
    if (traffic) {
        advice.savedShare =
            kernel.shares.global * traffic->ofAccesses + kernel.shares.arithmetic * traffic->ofInstructions;
    } else {
        // Each value is taken to be used as often as any other, and one in memory to cost four times as much.
        const std::int64_t registerBytes = registers * (isNvidia ? 4 : 64);
        advice.savedShare = ratio(3 * spilt, 4 * spilt + std::max(registerBytes, spilt));
    }
    if (advice.savedShare < leastSavedShare)
        return {};
    if (traffic && traffic->busiestLine.first)
        advice.line = traffic->busiestLine;
    const QString arrays = privateArraysText(kernel, advice.line);
    if (spilt > 0) {
        advice.evidence =
            kernel.task.registers
                ? Text::tr("The compiler spills %1 for each thread of %2, which has %3 registers.")
                      .arg(bytesText(spilt), kernelName(kernel), QString::number(registers))
                : Text::tr("The compiler spills %1 for each thread of %2.").arg(bytesText(spilt), kernelName(kernel));
        advice.change = spillChange(kernel, isNvidia, arrays);
    } else {
        advice.evidence = Text::tr("The compiler keeps private data of %1 in memory.").arg(kernelName(kernel));
        advice.change = Text::tr("Registers cannot be indexed. Index %1 only with constants, for instance by unrolling "
                                 "the loops, or move it to local memory.")
                            .arg(arrays.isEmpty() ? Text::tr("a private array") : arrays);
    }
    if (traffic)
        advice.evidence += ' ' + Text::tr("That makes %1 of its accesses beyond the core, by its samples.")
                                     .arg(percentText(traffic->ofAccesses));
    return {advice};
}

} // namespace queuescope::advice
