#include "model/totals/device_instructions.h"

#include <cmath>

namespace queuescope {

DeviceInstructionTimes deviceInstructionTimesOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const std::map<Id<AnalysedKernel>, double> times = timesPerSample(query);
    DeviceInstructionTimes instructions;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (!samples.instruction || !times.contains(samples.kernel))
            continue;
        DeviceTime& time = instructions[samples.instruction];
        time.ofReason.at(static_cast<std::size_t>(samples.reason)) +=
            std::llround(static_cast<double>(samples.count) * times.at(samples.kernel));
        time.method = catalogue.analysedKernels[samples.kernel].method;
    }
    return instructions;
}

std::map<SourceLine, Id<AnalysedKernel>> mainKernelsOf(const Query& query)
{
    const std::map<Id<AnalysedKernel>, double> times = timesPerSample(query);
    std::map<SourceLine, std::map<Id<AnalysedKernel>, double>> parts;
    for (const LineSamples& samples : query.catalogue().lineSamples) {
        if (times.contains(samples.kernel))
            parts[{samples.file, samples.line}][samples.kernel] +=
                static_cast<double>(samples.count) * times.at(samples.kernel);
    }
    std::map<SourceLine, Id<AnalysedKernel>> kernels;
    for (const auto& [line, ofKernels] : parts)
        kernels[line] = std::ranges::max_element(ofKernels, {}, [](const auto& part) { return part.second; })->first;
    return kernels;
}

} // namespace queuescope
