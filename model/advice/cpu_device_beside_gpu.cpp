// This rule finds a program that runs all its kernels on a CPU device, on a machine that has a GPU.
#include "model/advice/rule.h"

namespace queuescope::advice {

void cpuDeviceBesideGpu(Findings& found)
{
    const Catalogue& catalogue = found.catalogue;
    const BudgetPart& kernels = found.budget.of(Category::Kernels);
    const auto isOnOtherDevice = [&](const Command& command) {
        return found.trace.isKernel(command) && !found.isOnCpu(command);
    };
    const std::map<DeviceId, Commands> devices = found.kernelsByDevice();
    if (5 * kernels.time <= found.budget.workingTime() || devices.empty() ||
        std::ranges::any_of(found.trace.commands, isOnOtherDevice))
        return;
    const auto listed = std::ranges::find(catalogue.devices, wire::DeviceKind::Gpu, &Device::kind);
    const QStringList drivers = catalogue.allFacts(Fact::GpuDriver);
    if (listed == catalogue.devices.end() && drivers.isEmpty())
        return;
    QString evidence = Text::tr("All kernels ran on the CPU device %1, for %2.")
                           .arg(nameOf(catalogue, devices.begin()->first), timeText(kernels.time));
    QString change = Text::tr("Search all platforms for a GPU, instead of taking the first device.");
    if (listed != catalogue.devices.end()) {
        evidence += ' ' + Text::tr("The program could also see %1.").arg(listed->name);
    } else {
        evidence += ' ' + Text::tr("The machine has a GPU, whose kernel driver is %1.").arg(drivers.join(", "));
        change += ' ' + Text::tr("If clinfo lists none, install the GPU's OpenCL runtime.");
    }
    Site site = found.locate(*devices.begin()->second.front());
    found.forEachCall([&, isFirst = true](ThreadId thread, const Call& call) mutable {
        if (found.trace.roleOf(call) == FunctionRole::FindDevice && call.stack && std::exchange(isFirst, false))
            site = found.locate(thread, call);
    });
    found.advice.push_back({label("CPU device while a GPU is there"), std::nullopt, site, evidence, change,
                            kernels.places.front().evidence, Category::Kernels, kernels.time});
}

} // namespace queuescope::advice
