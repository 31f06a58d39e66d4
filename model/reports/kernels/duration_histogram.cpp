#include "model/reports/kernels/duration_histogram.h"

#include <cmath>

namespace queuescope {

namespace {

DurationHistogram emptyBinsFor(const DurationSums& durations)
{
    constexpr int mostBins = 31;
    if (durations.count == 0)
        return {};
    // Launches that take nearly the same time must not look scattered.
    constexpr double leastFactor = 1.5;
    const auto shortest = static_cast<double>(std::max<Nanoseconds>(1, durations.minimum));
    const double spread = std::max(1.0, static_cast<double>(durations.maximum) / shortest);
    const double factor = std::max(leastFactor, spread);
    const double lowest = shortest / std::sqrt(factor / spread);
    const Nanoseconds last = std::max<Nanoseconds>(durations.maximum, std::llround(lowest * factor));
    DurationHistogram bins;
    Nanoseconds from = std::min<Nanoseconds>(durations.minimum, std::llround(lowest));
    for (int bin = 1; bin < mostBins; ++bin) {
        const Nanoseconds to = std::llround(lowest * std::pow(factor, static_cast<double>(bin) / mostBins));
        if (to >= from && to < last)
            bins.push_back({std::exchange(from, to + 1), to});
    }
    bins.push_back({from, last});
    return bins;
}

} // namespace

std::vector<DurationHistogram> durationHistogramsOf(const Query& query, std::span<const LaunchedKernel> kernels)
{
    std::vector<DurationHistogram> histograms;
    std::map<std::pair<TaskId, DeviceId>, std::size_t> indices;
    for (const LaunchedKernel& kernel : kernels) {
        for (const TaskId task : kernel.tasks)
            indices[{task, kernel.device}] = histograms.size();
        histograms.push_back(emptyBinsFor(kernel.all.sums));
    }
    query.forEachCommand([&](const Command& command) {
        const auto index = indices.find({command.task, query.catalogue().queues[command.queue].device});
        if (!command.isTimed() || index == indices.end())
            return;
        DurationHistogram& bins = histograms[index->second];
        if (const auto bin = std::ranges::lower_bound(bins, command.duration, {}, &DurationBin::to);
            bin != bins.end()) {
            ++bin->launches;
            bin->time += command.duration;
        }
    });
    return histograms;
}

} // namespace queuescope
