#include "model/analysis/statistics.h"

#include <cmath>
#include <numeric>

namespace queuescope {

DurationStatistics statisticsOf(std::vector<Nanoseconds> durations)
{
    if (durations.empty())
        return {};
    DurationStatistics result{std::ssize(durations),
                              std::accumulate(durations.begin(), durations.end(), Nanoseconds{0})};
    result.average = (result.total + result.count / 2) / result.count;
    result.minimum = *std::min_element(durations.begin(), durations.end());
    result.maximum = *std::max_element(durations.begin(), durations.end());

    const auto middle = durations.begin() + result.count / 2;
    std::nth_element(durations.begin(), middle, durations.end());
    result.median =
        result.count % 2 == 1 ? *middle : std::midpoint(*middle, *std::max_element(durations.begin(), middle));

    const double mean = static_cast<double>(result.total) / static_cast<double>(result.count);
    double squares = 0;
    for (const Nanoseconds duration : durations)
        squares += std::pow(static_cast<double>(duration) - mean, 2);
    result.deviation = std::llround(std::sqrt(squares / static_cast<double>(result.count)));
    return result;
}

Coverage coverageOf(std::vector<TimeRange> spans)
{
    std::sort(spans.begin(), spans.end(),
              [](const TimeRange& one, const TimeRange& other) { return one.start < other.start; });
    Coverage coverage;
    Nanoseconds anyUntil = TimeRange::all().start;
    Nanoseconds severalUntil = anyUntil;
    for (const TimeRange& span : spans) {
        const Nanoseconds sharedEnd = std::min(span.end, anyUntil);
        coverage.several += std::max<Nanoseconds>(0, sharedEnd - std::max(span.start, severalUntil));
        severalUntil = std::max(severalUntil, sharedEnd);
        coverage.any += std::max<Nanoseconds>(0, span.end - std::max(span.start, anyUntil));
        anyUntil = std::max(anyUntil, span.end);
    }
    return coverage;
}

std::vector<TimeRange> unionOf(std::vector<TimeRange> spans)
{
    std::sort(spans.begin(), spans.end(),
              [](const TimeRange& one, const TimeRange& other) { return one.start < other.start; });
    std::vector<TimeRange> joined;
    for (const TimeRange& span : spans) {
        if (joined.empty() || span.start > joined.back().end)
            joined.push_back(span);
        else
            joined.back() = joined.back().united(span);
    }
    return joined;
}

} // namespace queuescope
