#include "model/import/clocked_kernels.h"

#include "model/store/catalogue/build_key.h"

namespace queuescope {

namespace {

struct TaskLaunches {
    DeviceId device;
    std::int64_t count = 0;
};

std::map<TaskId, TaskLaunches> launchesByTask(SharedReplay& run)
{
    const Catalogue& catalogue = run.writer.catalogue();
    std::map<TaskId, TaskLaunches> launches;
    run.commands.all().forEach({}, [&](const ReplayedCommand& command) {
        if (!catalogue.tasks[command.task].globalSize.isEmpty())
            ++launches.try_emplace(command.task, TaskLaunches{catalogue.queues[command.queue].device})
                  .first->second.count;
    });
    return launches;
}

QString whyNoTicks(SharedReplay& run, const std::function<bool(TaskId)>& isChosen)
{
    for (const auto& [task, reason] : run.commands.whyUncounted()) {
        if (isChosen(task))
            return reason;
    }
    return wire::countsNeverCame;
}

void addTicks(const InstrumentedLines& lines, Id<AnalysedKernel> kernel, Catalogue& catalogue)
{
    catalogue.analysedKernels[kernel].method = wire::LineMethod::Clocks;
    for (const auto& [line, ticks] : lines.values) {
        if (ticks > 0)
            catalogue.lineSamples.add({kernel, std::get<0>(line), std::get<1>(line), wire::StallReason::Other,
                                       static_cast<std::int64_t>(std::min<std::uint64_t>(ticks, INT64_MAX))});
    }
}

} // namespace

void addClockedLaunches(SharedReplay& timed)
{
    Catalogue& catalogue = timed.writer.catalogue();
    SourceFiles& files = timed.stacks.sourceFiles();
    std::map<BuildKey, std::map<TaskId, TaskLaunches>> builds;
    for (const auto& entry : launchesByTask(timed))
        builds[buildKeyOf(catalogue, entry.first)].insert(entry);
    for (const auto& build : builds) {
        const std::map<TaskId, TaskLaunches>& tasks = build.second;
        const auto isOfBuild = [&](TaskId task) { return tasks.contains(task); };
        const InstrumentedLines lines = timed.counts.linesOf(isOfBuild, files);
        AnalysedKernel kernel{.task = tasks.begin()->first, .launches = lines.launches};
        if (lines.hasTicks()) {
            addTicks(lines, catalogue.analysedKernels.add(kernel), catalogue);
            continue;
        }
        kernel.problem = whyNoTicks(timed, isOfBuild);
        if (kernel.problem != wire::notOfInterest)
            catalogue.analysedKernels.add(kernel);
        for (const auto& entry : tasks) {
            const InstrumentedLines counts =
                timed.counts.linesOf([&](TaskId task) { return task == entry.first; }, files);
            const std::int64_t uncounted = entry.second.count - counts.launches;
            if (counts.launches > 0)
                counts.addCounts({entry.first, entry.second.device, counts.launches, uncounted,
                                  uncounted > 0 ? wire::countsNeverCame : ""},
                                 catalogue);
        }
    }
}

void addClockedReplay(Id<AnalysedKernel> id, wire::ReplayOutput instrumentedOutput, SharedReplay& replays,
                      SharedReplay& timed)
{
    using enum wire::ReplayOutput;
    Catalogue& catalogue = timed.writer.catalogue();
    AnalysedKernel& kernel = catalogue.analysedKernels[id];
    const auto isOfKernel = [&](TaskId task) {
        return replays.writer.catalogue().tasks[task].name == catalogue.tasks[kernel.task].name;
    };
    if (instrumentedOutput == Failed) {
        kernel.problem += ", and its replay with clocks failed";
        return;
    }
    if (instrumentedOutput == Different && kernel.output <= Close) {
        kernel.problem += ", and with clocks it gave other results";
        return;
    }
    InstrumentedLines lines = replays.counts.linesOf(isOfKernel, timed.stacks.sourceFiles());
    if (lines.hasTicks())
        return addTicks(lines, id, catalogue);
    kernel.problem += ", and " + whyNoTicks(replays, isOfKernel);
    if (lines.launches == 0) {
        kernel.instrumentedTime.reset();
        return;
    }
    // The helper repeats the launch, to check it.
    for (auto& entry : lines.values)
        entry.second /= static_cast<std::uint64_t>(lines.launches);
    const TaskLaunches launches = launchesByTask(timed)[kernel.task];
    lines.addCounts({kernel.task, launches.device, 1, launches.count - 1}, catalogue);
}

} // namespace queuescope
