#include "model/totals/device_lines.h"

#include "model/store/catalogue/build_key.h"
#include "model/table/names.h"

#include <cmath>
#include <numeric>

namespace queuescope {

namespace {

/// Returns true if the kernel has figures, but its code has no line information for any of them.
bool lacksSourceLines(const Catalogue& catalogue, const AnalysedKernel& analysed)
{
    const Id<AnalysedKernel> id = catalogue.analysedKernels.idOf(analysed);
    std::set<SourceFileId> files;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (samples.kernel == id)
            files.insert(samples.file);
    }
    for (const TracedSite& site : catalogue.tracedSites) {
        if (site.kernel == id)
            files.insert(site.file);
    }
    return files == std::set{SourceFileId()};
}

} // namespace

Nanoseconds DeviceTime::total() const
{
    return std::reduce(ofReason.begin(), ofReason.end());
}

wire::StallReason DeviceTime::mainReason() const
{
    return static_cast<wire::StallReason>(std::ranges::max_element(ofReason) - ofReason.begin());
}

bool analysisAppliesTo(const Catalogue& catalogue, const AnalysedKernel& kernel, const TaskTotals& launches)
{
    const DeviceId device = catalogue.queues[launches.queue].device;
    return buildKeyOf(catalogue, launches.task) == buildKeyOf(catalogue, kernel.task) &&
           (!kernel.device || catalogue.deviceFact(device, "Name") == catalogue.deviceFact(kernel.device, "Name"));
}

std::map<Id<AnalysedKernel>, double> analysedTimesOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::map<Id<AnalysedKernel>, double> times;
    for (const TaskTotals& totals : query.taskTotals()) {
        const Task& task = catalogue.tasks[totals.task];
        for (const AnalysedKernel& kernel : catalogue.analysedKernels) {
            if ((query.function.isEmpty() || task.name == query.function) &&
                analysisAppliesTo(catalogue, kernel, totals))
                times[catalogue.analysedKernels.idOf(kernel)] += static_cast<double>(totals.sums.total);
        }
    }
    return times;
}

std::map<Id<AnalysedKernel>, double> timesPerSample(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    if (catalogue.lineSamples.empty())
        return {};
    std::map<Id<AnalysedKernel>, double> times = analysedTimesOf(query);
    std::map<Id<AnalysedKernel>, double> counts;
    for (const LineSamples& samples : catalogue.lineSamples)
        counts[samples.kernel] += static_cast<double>(samples.count);
    for (auto& [kernel, time] : times)
        time /= std::max(1.0, counts[kernel]);
    return times;
}

DeviceLines deviceLinesOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const std::map<Id<AnalysedKernel>, double> times = timesPerSample(query);
    DeviceLines lines;
    for (const LineSamples& samples : catalogue.lineSamples) {
        if (!times.contains(samples.kernel))
            continue;
        DeviceTime& time = lines[{samples.file, samples.line}];
        time.ofReason.at(static_cast<std::size_t>(samples.reason)) +=
            std::llround(static_cast<double>(samples.count) * times.at(samples.kernel));
        time.method = std::max(time.method, catalogue.analysedKernels[samples.kernel].method);
    }
    return lines;
}

Label nameOf(wire::LineMethod method)
{
    constexpr std::array names{label("None"), label("PC sampling"), label("EU stall sampling"), label("Clocks")};
    return names.at(static_cast<std::size_t>(method));
}

StallText textOf(wire::StallReason reason)
{
    constexpr std::array<StallText, wire::stallReasonCount> texts{
        {{label("Stall:None"), label("issuing instructions")},
         {label("Stall:Scheduler"), label("waiting for its turn")},
         {label("Stall:Arithmetic"), label("waiting for arithmetic")},
         {label("Stall:Global Memory"), label("waiting for global memory")},
         {label("Stall:Local Memory"), label("waiting for local memory or maths")},
         {label("Stall:Constant Memory"), label("waiting for constants")},
         {label("Stall:Barrier"), label("waiting at a barrier")},
         {label("Stall:Instructions"), label("waiting for instructions")},
         {label("Stall:Other"), label("waiting for something else")}}};
    return texts.at(static_cast<std::size_t>(reason));
}

QStringList whyKernelsWereNotSampled(const Catalogue& catalogue, const QString& kernel)
{
    QStringList sentences;
    if (kernel.isEmpty() && catalogue.knobs().clocksKernels() && !catalogue.lineSamples.empty())
        sentences << Text::tr("The kernels read clocks, which can make short loops many times slower. Their times "
                              "include that. kernel-analysis measures without it, and says how much clocks add.");
    for (const AnalysedKernel& analysed : catalogue.analysedKernels) {
        if (!kernel.isEmpty() && catalogue.tasks[analysed.task].name != kernel)
            continue;
        if (!analysed.traceProblem.isEmpty()) {
            const QString name = shortened(nameOf(catalogue, analysed.task));
            if (analysed.modelledWidth > 0)
                sentences << Text::tr("The accesses and branches of %1 are modelled from its start alone, as its work "
                                      "items take more steps than a trace can hold.")
                                 .arg(name);
            else
                sentences << Text::tr("The accesses and branches of %1 were not modelled: %2.")
                                 .arg(name, analysed.traceProblem);
        }
        if (lacksSourceLines(catalogue, analysed)) {
            sentences << Text::tr("The code of %1 has no line information. Compile SYCL with -g -O2.")
                             .arg(shortened(nameOf(catalogue, analysed.task)));
            if (analysed.method != wire::LineMethod::None)
                continue;
        }
        if (analysed.problem.isEmpty())
            continue;
        const bool hasCounts = std::ranges::any_of(catalogue.countedKernels, [&](const CountedKernel& counted) {
            return counted.task == analysed.task && counted.launches > 0;
        });
        QString sentence = Text::tr("The lines of %1 have no device time: %2.");
        if (analysed.method == wire::LineMethod::Clocks)
            sentence = Text::tr("The lines of %1 were timed with clocks, which give no stall reasons: %2.");
        else if (hasCounts)
            sentence = Text::tr("The lines of %1 have counts, but no device time: %2.");
        sentences << sentence.arg(shortened(nameOf(catalogue, analysed.task)), analysed.problem);
    }
    return sentences;
}

} // namespace queuescope
