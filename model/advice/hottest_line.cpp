#include "model/advice/hottest_line.h"

#include "model/diagnosis/places.h"
#include "model/table/names.h"
#include "model/totals/device_lines.h"

#include <cmath>

namespace queuescope {

namespace {

HotLine lineAt(const Catalogue& catalogue, const SourceLine& line, const QString& meaning)
{
    const SourceFile& file = catalogue.sourceFiles[line.first];
    const QString text = file.source ? catalogue.sources[file.source].text : QString();
    return {lineText(catalogue, line.first, line.second),
            text.section('\n', line.second - 1, line.second - 1).simplified(),
            meaning,
            {.file = line.first, .line = line.second}};
}

std::optional<HotLine> hottestLineOnDevice(const Query& query, const QString& kernel)
{
    const DeviceLines lines = deviceLinesOf(query);
    Nanoseconds all = 0;
    for (const auto& entry : lines)
        all += entry.second.total();
    const auto hottest = std::ranges::max_element(
        lines, {}, [](const auto& entry) { return entry.first.first ? entry.second.total() : 0; });
    if (hottest == lines.end() || !hottest->first.first)
        return std::nullopt;
    const DeviceTime& time = hottest->second;
    const QString share = readable(asShare(time.total(), all));
    HotLine line = lineAt(query.catalogue(), hottest->first,
                          time.hasReasons() ? Text::tr("It has %1 of the time in %2, chiefly %3.")
                                                  .arg(share, kernel, textOf(time.mainReason()).plainWords.translated())
                                            : Text::tr("It has %1 of the time in %2, by clocks.").arg(share, kernel));
    line.isInKernel = true;
    return line;
}

std::optional<HotLine> hottestLineOfKernel(const DiagnosisContext& context, TaskId kernel)
{
    const Catalogue& catalogue = context.trace.catalogue;
    Query query = context.trace.query;
    query.filter.tasks = {namesakesOf(catalogue, kernel)};
    std::map<StackId, Nanoseconds> stacks;
    query.forEachSample([&](ThreadId, const Sample& sample) { stacks[sample.stack] += sample.cpuTime; });
    std::map<SourceLine, Nanoseconds> lines;
    std::pair<Nanoseconds, SourceLine> hottest;
    Nanoseconds all = 0;
    for (const auto& [stack, time] : stacks) {
        all += time;
        // What comes from a system header or a built-in counts for the line that called it.
        const Frame* frame = context.sites.findFrame(stack, [&](const Frame& one) {
            return one.file && one.line > 0 && (catalogue.sourceFiles[one.file].program || context.sites.isOwn(one));
        });
        if (!frame)
            continue;
        const SourceLine line{frame->file, frame->line};
        lines[line] += time;
        hottest = std::max(hottest, {lines[line], line});
    }
    // On a CPU device, samples disturb a kernel less than clocks do.
    if (hottest.first == 0)
        return hottestLineOnDevice(query, shortened(nameOf(catalogue, kernel)));
    HotLine line = lineAt(catalogue, hottest.second,
                          Text::tr("It has %1 of the samples in %2.")
                              .arg(readable(asShare(hottest.first, all)), shortened(nameOf(catalogue, kernel))));
    line.isInKernel = true;
    return line;
}

} // namespace

std::optional<HotLine> hottestLineOf(const DiagnosisContext& context, const BudgetPart& part)
{
    if (part.places.empty())
        return std::nullopt;
    const Catalogue& catalogue = context.trace.catalogue;
    const Place& place = part.places.front();
    const Nanoseconds lineTime = std::llround(place.lineShare * static_cast<double>(place.time));
    QString meaning = Text::tr("This line accounts for %1 in %2.").arg(readable(asDuration(lineTime)), place.name);
    if (part.category == Category::Kernels) {
        if (std::optional<HotLine> line = hottestLineOfKernel(context, place.task))
            return line;
        const Task& task = catalogue.tasks[place.task];
        meaning = Text::tr("This line launches %1.").arg(place.name);
        const Command* example = context.trace.find(place.evidence.command);
        if (example && catalogue.devices[context.trace.deviceOf(*example)].kind != wire::DeviceKind::Cpu)
            meaning += ' ' + Text::tr("For the time of its own lines, collect with kernel-analysis.");
        else if (task.program)
            meaning += ' ' + whyNoLines(catalogue, task.name).replace(task.name, place.name);
    }
    const Link link = siteLink(context, place.stack);
    return link.file ? std::optional(lineAt(catalogue, {link.file, link.line}, meaning)) : std::nullopt;
}

} // namespace queuescope
