// These are the queries that reports and graphs make of a series of metric readings.
#pragma once

#include "model/store/result.h"
#include "model/table/metrics.h"

namespace queuescope {

/// A metric sample is attributed to some work only if that work fills at least this share of it.
constexpr double leastCoverage = 0.9;
constexpr Label tooShortForASample = label("It was too short for a sample.");

/// Orders metrics as they are shown. That is by their numbers, except that the states of SMs come before SM Active.
struct ShownOrder {
    bool operator()(wire::Metric one, wire::Metric other) const;
};

/// Returns the device's series. Sampled ones come first, in the order of their metrics, so that the first tells best
/// how busy the device was.
[[nodiscard]] std::vector<const Series*> seriesOf(const Catalogue& catalogue, DeviceId device);
/// Returns the readings that reach into the range, merging those that fit together within `resolution`. The cost
/// depends on the resolution, not on the number of readings.
[[nodiscard]] std::vector<Reading> readingsIn(const Result& result, TrackId track, const TimeRange& range,
                                              Nanoseconds resolution = 0);
/// Returns the average of all readings, each clipped to the range. Its count is 0 if there are none.
[[nodiscard]] Reading averageIn(const Result& result, const Series& series, const TimeRange& range);
/// Returns the average of the samples that the spans fill. The spans must be in order and must not overlap.
[[nodiscard]] Reading averageDuring(const Result& result, const Series& series, std::span<const TimeRange> spans);

inline Value asAverage(wire::Metric metric, const Reading& average)
{
    return average.count > 0 ? asMetric(metric, average.value) : Blank{tooShortForASample};
}

/// Returns why the channel's readings are missing or incomplete, or an empty text if nothing is wrong.
[[nodiscard]] QString problemOf(const Catalogue& catalogue, const Channel& channel);
/// Returns why the device has no hardware counters in this result, or an empty text if it has some.
[[nodiscard]] QString whyNoCounters(const Catalogue& catalogue, DeviceId device);
[[nodiscard]] bool wantedCounters(const Catalogue& catalogue);

} // namespace queuescope
