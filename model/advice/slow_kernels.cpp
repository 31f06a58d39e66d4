// This turns the advice about the insides of kernels into savings for the run.
#include "model/advice/kernels/kernel_advice.h"
#include "model/advice/rule.h"

#include <cmath>

namespace queuescope::advice {

void slowKernels(Findings& found)
{
    std::map<DeviceId, Commands> kernels = found.kernelsByDevice();
    for (const KernelAdvice& one : kernelAdviceOf(found.trace.query)) {
        Commands launches = kernels[one.device];
        std::erase_if(launches, [&](const Command* launch) { return !one.tasks.contains(launch->task); });
        // Whoever asks for a kernel analysis wants advice on kernels, even if the run has larger costs.
        Nanoseconds least = found.leastSaving();
        if (one.wasAnalysed)
            least = std::min(least, found.budget.of(Category::Kernels).time / 50);
        const Nanoseconds stake = std::llround(one.savedShare * static_cast<double>(one.kernelTime));
        if (launches.empty() || stake < least)
            continue;
        Advice advice{one.rule,          {},         found.locate(*launches.front()),
                      one.evidence,      one.change, {.filter = {.tasks = {one.tasks}}},
                      Category::Kernels, stake};
        if (const auto [file, line] = one.line; file) {
            advice.link.file = file;
            advice.link.line = line;
            advice.site = {lineText(found.catalogue, file, line), advice.link};
        }
        if (one.target != AdviceTarget::ModelledGpu)
            advice.saving = found.savingIfScaled(1 - one.savedShare, launches, Category::Kernels);
        if (advice.saving.value_or(stake) > least)
            found.advice.push_back(std::move(advice));
    }
}

} // namespace queuescope::advice
