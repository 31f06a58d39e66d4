#include "model/limits/launched_kernel.h"

#include "model/store/catalogue/build_key.h"
#include "model/totals/device_lines.h"

namespace queuescope {

namespace {

/// Returns the analysis of the group's build. Of several, it prefers the one of the group's work size.
Id<AnalysedKernel> analysisOf(const Catalogue& catalogue, const CommandGroup& group)
{
    Id<AnalysedKernel> found;
    for (const AnalysedKernel& kernel : catalogue.analysedKernels) {
        if (analysisAppliesTo(catalogue, kernel, group) && (!found || group.tasks.contains(kernel.task)))
            found = catalogue.analysedKernels.idOf(kernel);
    }
    return found;
}

bool holdsReplay(const Catalogue& catalogue, Id<AnalysedKernel> analysis, const CommandGroup& group)
{
    return analysis && catalogue.analysedKernels[analysis].launch > 0 &&
           group.tasks.contains(catalogue.analysedKernels[analysis].task);
}

void addRooflinePoints(std::vector<LaunchedKernel>& kernels, const Query& query)
{
    std::map<std::pair<TaskId, DeviceId>, RooflinePoint> points;
    for (const RooflinePoint& point : rooflineOf(query))
        points.emplace(std::pair(point.task, point.device), point);
    for (LaunchedKernel& kernel : kernels) {
        const auto point = points.find({kernel.task, kernel.device});
        if (point != points.end() && point->second.counts)
            kernel.roofline = point->second;
        else if (point != points.end())
            kernel.whyNoCounts = point->second.problem;
    }
}

} // namespace

bool LaunchedKernel::wasReplayed(const Catalogue& catalogue) const
{
    return analysis && catalogue.analysedKernels[analysis].launch > 0 &&
           catalogue.analysedKernels[analysis].output != wire::ReplayOutput::Failed;
}

Link LaunchedKernel::link(const Catalogue& catalogue) const
{
    return {.filter = {.tasks = {tasks}}, .program = catalogue.tasks[task].program};
}

Query LaunchedKernel::within(const Query& query) const
{
    Query own = query;
    own.filter.tasks = {tasks};
    own.filter.devices = Choice<DeviceId>::of(device);
    return own;
}

std::vector<LaunchedKernel> launchedKernelsOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::vector<LaunchedKernel> kernels;
    std::map<std::pair<BuildKey, DeviceId>, std::size_t> indices;
    for (const CommandGroup& group : groupCommands(query.part(0, 0.9), CommandGrouping::Task)) {
        const Task& task = catalogue.tasks[group.task];
        if (task.activity != Activity::Kernel || !task.contents.isEmpty())
            continue;
        const DeviceId device = catalogue.queues[group.queue].device;
        const auto [index, isNew] = indices.try_emplace({buildKeyOf(catalogue, group.task), device}, kernels.size());
        LaunchedKernel& kernel = isNew ? kernels.emplace_back() : kernels[index->second];
        kernel.device = device;
        kernel.tasks.insert(group.tasks.begin(), group.tasks.end());
        kernel.all.add(group);
        const Id<AnalysedKernel> analysis = analysisOf(catalogue, group);
        if (isNew ||
            (holdsReplay(catalogue, analysis, group) && !holdsReplay(catalogue, kernel.analysis, kernel.judged))) {
            kernel.task = group.task;
            kernel.judged = group;
            kernel.analysis = analysis;
        }
    }
    std::ranges::stable_sort(kernels, std::greater(), [](const LaunchedKernel& one) { return one.all.sums.total; });
    addRooflinePoints(kernels, query.part(0.9, 1));
    return kernels;
}

} // namespace queuescope
