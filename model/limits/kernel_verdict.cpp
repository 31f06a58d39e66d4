#include "model/limits/kernel_verdict.h"

#include "model/query/captured_time.h"
#include "model/source/kernel_definitions.h"

namespace queuescope {

namespace {

struct Blame {
    Label name;
    LineMeasure measure;
};

LineMeasure traced(bool (*isOfKind)(wire::SiteKind), std::int64_t wire::SiteFigures::*figure)
{
    return [=](const KernelLine& line) {
        double sum = 0;
        for (const TracedSite* site : line.patterns.sites())
            sum += isOfKind(site->kind) ? static_cast<double>(site->*figure) : 0;
        return sum;
    };
}

LineMeasure counted(std::function<std::int64_t(const Counts&)> amount)
{
    return [amount = std::move(amount)](const KernelLine& line) { return static_cast<double>(amount(line.counts)); };
}

LineMeasure counted(wire::CountKind kind)
{
    return counted([kind](const Counts& counts) { return counts[kind]; });
}

/// Returns the measures that tell which lines cause the limit, with the most telling first.
std::vector<Blame> blamesFor(const KernelVerdict& verdict)
{
    using Figures = wire::SiteFigures;
    const Blame delays{label("Share of the waits for global memory, by the line that asks"), &KernelLine::memoryDelay};
    const Blame bytes{label("Share of the bytes of global memory"), counted(&Counts::globalBytes)};
    switch (verdict.limit) {
    case Limit::MemoryBandwidth:
        if (!verdict.evidence.isModelOfDevice)
            return {bytes};
        return {{label("Share of the sectors that it touches"), traced(wire::isGlobalAccess, &Figures::cost)},
                delays,
                bytes};
    case Limit::Latency:
        return verdict.signs.contains(Sign::GlobalMemoryWaits) ? std::vector{delays} : std::vector<Blame>();
    case Limit::Arithmetic: return {{label("Share of the time spent computing"), &KernelLine::computing}};
    case Limit::Atomics: return {{label("Share of the atomics"), counted(wire::CountKind::Atomics)}};
    case Limit::Divergence:
        return {{label("Share of the idle lanes, by the branch that idles them"),
                 traced([](wire::SiteKind) { return true; }, &Figures::idleRuns)}};
    case Limit::Spills: return {{label("Share of the accesses to private memory"), &KernelLine::privateAccesses}};
    case Limit::LocalMemory:
        return {{label("Share of the passes over local memory"), traced(wire::isLocalAccess, &Figures::cost)},
                {label("Share of the bytes of local memory"), counted(&Counts::localBytes)}};
    case Limit::Barriers: return {{label("Share of the barriers that are passed"), counted(wire::CountKind::Barriers)}};
    case Limit::TooFewWorkItems:
    case Limit::NotKnown: break;
    }
    return {};
}

void addLines(KernelVerdict& verdict, const Catalogue& catalogue, const KernelLines& lines)
{
    constexpr std::size_t mostLines = 4;
    constexpr double leastShare = 0.02;
    std::vector<Blame> blames = blamesFor(verdict);
    blames.push_back({label("Share of the time"), &KernelLine::time});
    blames.push_back({label("Share of the operations and accesses"), counted(&Counts::weight)});
    for (const Blame& blame : blames) {
        const double whole = sumOver(lines, blame.measure);
        for (const auto& [place, line] : lines) {
            if (place.first && blame.measure(line) > 0)
                verdict.lines.push_back({place, blame.measure(line) / whole});
        }
        verdict.lineMeasure = blame.name;
        if (!verdict.lines.empty())
            break;
    }
    std::ranges::stable_sort(verdict.lines, std::greater(), &BlamedLine::share);
    while (verdict.lines.size() > mostLines || (verdict.lines.size() > 1 && verdict.lines.back().share < leastShare))
        verdict.lines.pop_back();
    for (BlamedLine& line : verdict.lines)
        line.code = textOfLine(catalogue, line.place.first, line.place.second).simplified();
}

QStringList caveatsOn(const Catalogue& catalogue, const LaunchedKernel& kernel)
{
    QStringList caveats;
    if (kernel.judged.sums.total < kernel.all.sums.total / 10 * 9)
        caveats << Text::tr("This is about the work size %1, which has %2 of the kernel's time.")
                       .arg(catalogue.tasks[kernel.task].globalSize,
                            readable(asShare(kernel.judged.sums.total, kernel.all.sums.total)));
    if (!kernel.analysis)
        return caveats;
    const AnalysedKernel& analysed = catalogue.analysedKernels[kernel.analysis];
    const bool hasCutTrace = analysed.modelledWidth > 0 && !analysed.traceProblem.isEmpty();
    if (analysed.method == wire::LineMethod::None || hasCutTrace)
        caveats << whyKernelsWereNotSampled(catalogue, catalogue.tasks[kernel.task].name);
    if (!kernel.wasReplayed(catalogue))
        return caveats;
    const Task& replayed = catalogue.tasks[analysed.task];
    if (replayed.globalSize != catalogue.tasks[kernel.task].globalSize)
        caveats << Text::tr("The replayed launch had another work size, %1.").arg(replayed.globalSize);
    else if (replayed.localSize != catalogue.tasks[kernel.task].localSize)
        caveats << Text::tr("The replayed launch had another work-group size.");
    if (kernel.roofline && wasHeldUp(analysed))
        caveats << Text::tr("The captured launch took %1, but its replay only %2, so its rates are the replay's.")
                       .arg(readable(asDuration(*analysed.launchTime)), readable(asDuration(*analysed.replayTime)));
    if (analysed.output == wire::ReplayOutput::Different)
        caveats << Text::tr("The replay gave a different output, so it may have done other work.");
    return caveats;
}

} // namespace

KernelVerdict verdictOn(const Query& query, const LaunchedKernel& kernel)
{
    const Catalogue& catalogue = query.catalogue();
    const KernelLines lines = kernelLinesOf(query, kernel);
    const Evidence evidence = evidenceOf(catalogue, kernel, lines);
    KernelVerdict verdict{judge(evidence), evidence};
    addLines(verdict, catalogue, lines);
    verdict.caveats = caveatsOn(catalogue, kernel);
    return verdict;
}

} // namespace queuescope
