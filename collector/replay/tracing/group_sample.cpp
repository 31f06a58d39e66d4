#include "collector/replay/tracing/group_sample.h"

#include <algorithm>
#include <numeric>

namespace queuescope::replay {

using namespace wire;

namespace {

constexpr std::uint64_t mostEventsInAll = 24 << 20;
constexpr std::uint64_t wantedItems = 16 << 10;
constexpr std::uint64_t fewestWantedGroups = 64;
constexpr std::uint64_t fewestWithFirstGroup = 16;
constexpr std::uint64_t groupsOfLongKernel = 4;

} // namespace

TraceHeader sampleOf(const LaunchShape& launch, std::uint64_t eventsOfItem)
{
    eventsOfItem = std::min(eventsOfItem, mostEventsOfItem);
    const std::uint64_t wanted = std::max(fewestWantedGroups, wantedItems / launch.groupItems);
    const std::uint64_t fitting = mostEventsInAll / launch.groupItems / eventsOfItem;
    TraceHeader sample{.groups = std::min({launch.groups, wanted, fitting > 0 ? fitting : groupsOfLongKernel})};
    sample.capacity = std::min(eventsOfItem, mostEventsInAll / launch.groupItems / sample.groups);
    // The step must not keep to one column of groups, or to the even ones.
    sample.groupStep = launch.groups / sample.groups;
    while (std::gcd(sample.groupStep, 2 * launch.groupsInRow) != 1)
        --sample.groupStep;
    // Some code runs only in the first group, but in a small sample that edge would weigh too much.
    if (sample.groups < fewestWithFirstGroup)
        sample.firstGroup = (launch.groups - 1 - (sample.groups - 1) * sample.groupStep) / 2;
    return sample;
}

std::uint64_t traceWordsOf(const TraceHeader& sample, const LaunchShape& launch)
{
    return traceHeaderWords + sample.groups * launch.groupItems * (logHeaderWords + sample.capacity);
}

SampleLogs logsIn(std::span<const std::uint64_t> words, const TraceHeader& sample, const LaunchShape& launch)
{
    SampleLogs logs{std::vector<GroupLogs>(sample.groups)};
    words = words.subspan(traceHeaderWords);
    for (GroupLogs& group : logs.groups) {
        for (std::uint64_t item = 0; item < launch.groupItems; ++item) {
            const std::uint64_t events = words.front();
            logs.mostEvents = std::max(logs.mostEvents, events);
            group.push_back(
                {words.subspan(logHeaderWords, std::min(events, sample.capacity)), events > sample.capacity});
            words = words.subspan(logHeaderWords + sample.capacity);
        }
    }
    return logs;
}

} // namespace queuescope::replay
