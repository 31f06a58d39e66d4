// This turns the advice about the insides of kernels into savings for the run.
#include "model/advice/kernels/kernel_advice.h"
#include "model/advice/rule.h"

#include <cmath>

namespace queuescope::advice {

namespace {

/// Returns the kernel's line, or else the place that launches the kernel.
Site siteOf(const Findings& found, const KernelAdvice& advice, const Command& launch)
{
    const auto [file, line] = advice.line;
    if (line == 0)
        return found.locate(launch);
    if (file)
        return {lineText(found.catalogue, file, line), {.file = file, .line = line}};
    const ProgramId program = found.catalogue.tasks[launch.task].program;
    return {Text::tr("%1, line %2").arg(Text::tr("Program %1").arg(program.number)).arg(line), {.program = program}};
}

} // namespace

void slowKernels(Findings& found)
{
    std::map<DeviceId, Commands> kernels = found.kernelsByDevice();
    for (const KernelAdvice& one : kernelAdviceOf(found.trace.query)) {
        Commands launches = kernels[one.device];
        std::erase_if(launches, [&](const Command* launch) { return !one.tasks.contains(launch->task); });
        // Whoever asks for a kernel analysis wants advice on kernels, even if the run has larger costs.
        const Nanoseconds least = one.wasAnalysed ? 0 : found.leastSaving();
        const Nanoseconds stake = std::llround(one.savedShare * static_cast<double>(one.kernelTime));
        if (launches.empty() || stake < least)
            continue;
        const Site site = siteOf(found, one, *launches.front());
        Advice advice{one.rule, {}, site, one.evidence, one.change, site.link, Category::Kernels, stake};
        advice.kernel = launches.front()->task;
        if (one.target != AdviceTarget::ModelledGpu)
            advice.saving = found.savingIfScaled(1 - one.savedShare, launches, Category::Kernels);
        if (advice.saving.value_or(stake) < stake / 2)
            advice.evidence += ' ' + Text::tr("Its launches would take %1 less. The run would gain under half of that, "
                                              "as it then waits for other work.")
                                         .arg(timeText(stake));
        if (advice.saving.value_or(stake) > least)
            found.advice.push_back(std::move(advice));
    }
}

} // namespace queuescope::advice
