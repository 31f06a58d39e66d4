#include "model/totals/line_costs.h"

#include "model/nearest_name.h"
#include "model/totals/counts.h"
#include "model/totals/device_lines.h"

namespace queuescope {
namespace {

void checkFunctionExists(const Catalogue& catalogue, const QString& name)
{
    QStringList known;
    for (const Symbol& symbol : catalogue.symbols)
        known << symbol.name;
    for (const Task& task : catalogue.tasks)
        known << task.name;
    if (!known.contains(name))
        throw unknownName(Text::tr("function"), name, known);
}

bool wasTimedWithoutLines(const Catalogue& catalogue, const QString& kernel)
{
    std::set<SourceFileId> files;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (catalogue.tasks[catalogue.analysedKernels[samples.kernel].task].name == kernel)
            files.insert(samples.file);
    }
    return files == std::set{SourceFileId()};
}

} // namespace

LineCosts lineCostsOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    if (!query.function.isEmpty())
        checkFunctionExists(catalogue, query.function);
    const auto isKernel = [&](const Frame* frame) { return catalogue.symbols[frame->symbol].isKernel; };
    const auto isChosen = [&](const Frame* frame) { return query.isAbout(frame->symbol); };
    const auto moduleOf = [&](const Frame* frame) { return catalogue.locations[frame->location].module; };

    LineCosts costs;
    for (const WeightedStack& stack : cpuProfileOf(query).stacks) {
        std::set<SourceLine> counted;
        for (auto first = stack.frames.begin(); first != stack.frames.end();) {
            // The frames from first to last are one piece of code: a whole kernel, or a function with what is inlined
            // into it.
            auto last = std::find_if(first, stack.frames.end(), isKernel);
            if (last != stack.frames.end())
                ++last;
            else
                last = std::find_if(first, last,
                                    [&](const Frame* frame) { return frame->location != (*first)->location; });
            // A library that a kernel calls is a built-in too, even if it has lines of its own.
            const auto hasLine = [&](const Frame* frame) {
                return frame->file && moduleOf(frame) == moduleOf(*(last - 1));
            };
            if (query.function.isEmpty() || std::any_of(first, last, isChosen)) {
                const auto innermost = std::find_if(first, last, hasLine);
                if (first == stack.frames.begin()) {
                    const SourceLine line =
                        innermost == last ? SourceLine() : SourceLine((*innermost)->file, (*innermost)->line);
                    costs[line].self += stack.time;
                    counted.insert(line);
                }
                for (auto frame = innermost; frame != last; frame = std::find_if(frame + 1, last, hasLine))
                    counted.emplace((*frame)->file, (*frame)->line);
            }
            first = last;
        }
        for (const SourceLine& line : counted)
            costs[line].total += stack.time;
    }
    return costs;
}

InstructionCosts instructionCostsOf(const Query& query)
{
    InstructionCosts costs;
    query.forEachSample([&](ThreadId, const Sample& sample) {
        const Location& place = query.catalogue().locations[query.catalogue().stacks[sample.stack].location];
        costs[{place.module, place.address}] += sample.cpuTime;
    });
    return costs;
}

QString whyNoLines(const Catalogue& catalogue, const QString& function)
{
    const auto task = std::find_if(catalogue.tasks.begin(), catalogue.tasks.end(),
                                   [&](const Task& one) { return one.name == function && one.program; });
    if (task == catalogue.tasks.end())
        return Text::tr("There is no line information for %1. Build it with -g, or install its debug symbols.")
            .arg(function);
    if (const QStringList reasons = whyKernelsWereNotCounted(catalogue, function); !reasons.isEmpty())
        return reasons.join(' ');
    if (const QStringList reasons = whyKernelsWereNotSampled(catalogue, function);
        !reasons.isEmpty() && !wasTimedWithoutLines(catalogue, function))
        return reasons.join(' ');
    if (catalogue.wasCounted() || wasTimedWithoutLines(catalogue, function))
        return Text::tr("%1 has no lines. For SYCL, compile with -g -O2.").arg(function);
    if (catalogue.knobs()[wire::knob::kernelLines] != wire::KernelLines::Sampling)
        return Text::tr(
            "For the time of each line of a kernel, collect with gpu-hotspots, or set Kernel lines to "
            "sampling (-knob kernel-lines=sampling). For its counts, on any device, collect with roofline.");
    if (catalogue.wasAttached())
        return Text::tr("%1 has no samples with lines. A kernel that was built before the attach has them only if the "
                        "program gave the build option -g.")
            .arg(function);
    if (catalogue.programs[task->program].origin == wire::ProgramOrigin::IntermediateLanguage)
        return Text::tr(
                   "%1 came as SPIR-V. It has lines only on a CPU device, and if the program was compiled with -g.")
            .arg(function);
    if (catalogue.programs[task->program].origin != wire::ProgramOrigin::Source) {
        return Text::tr(
                   "%1 was not built from source in one step, so lines could not be turned on. If the program caches "
                   "its kernels, run it with that cache off; else add -g to its build options.")
            .arg(function);
    }
    return Text::tr("%1 has no samples with lines. Lines are sampled on PoCL's and Intel's CPU devices only, and a "
                    "kernel must run for "
                    "some milliseconds to be hit. The analysis type kernel-analysis times them on GPUs, and roofline "
                    "counts them on any device.")
        .arg(function);
}

} // namespace queuescope
