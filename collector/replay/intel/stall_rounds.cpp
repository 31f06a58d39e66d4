#include "collector/replay/intel/stall_rounds.h"

#include "collector/replay/intel/stall_lines.h"

#include <future>
#include <thread>

namespace queuescope::replay {

namespace {

using namespace std::chrono_literals;
using RoundClock = std::chrono::steady_clock;

/// A full Arc B580 gives that many in about 40 ms. The GPU holds back its last few, which must not matter.
constexpr std::uint64_t enoughSamples = 1'000'000;
constexpr std::uint64_t fewestSamples = 1'000;
constexpr auto roundLength = 50ms;
constexpr auto longestSampling = 2s;
constexpr int mostSpoiltRounds = 3;
constexpr auto readingInterval = 2ms;
/// This is how long samples may take to arrive. Linux's 5 ms between two looks can become 20 with a coarse timer.
constexpr auto arrivalTime = 30ms;

/// Reads the stream while the work runs, and until its last samples have arrived.
StallReading readDuring(StallStream& stream, const std::function<void()>& work)
{
    std::future<void> done = std::async(std::launch::async, [&] {
        work();
        std::this_thread::sleep_for(arrivalTime);
    });
    StallReading reading;
    while (done.wait_for(readingInterval) != std::future_status::ready)
        stream.readInto(reading);
    done.get();
    stream.readInto(reading);
    return reading;
}

} // namespace

StallCounts sampleLaunches(StallStream& stream, const std::vector<CodeSection>& code,
                           const std::function<void()>& launch)
{
    // Each process has addresses of its own, and Intel's driver gives the first kernels of each the same ones.
    if (samplesIn(code, readDuring(stream, [] { std::this_thread::sleep_for(roundLength); }).counts) != 0) {
        throw std::runtime_error(
            "another program is running kernels on its GPU, whose samples cannot be told from its own. End that first");
    }
    StallCounts counts;
    int wholeRounds = 0;
    int spoiltRounds = 0;
    const RoundClock::time_point end = RoundClock::now() + longestSampling;
    while (wholeRounds == 0 || (samplesIn(code, counts) < enoughSamples && RoundClock::now() < end)) {
        const StallReading round = readDuring(stream, [&] {
            const RoundClock::time_point roundEnd = RoundClock::now() + roundLength;
            do
                launch();
            while (RoundClock::now() < roundEnd);
        });
        // A gap could fall on one phase of the kernel, and so change the shares.
        if (round.isWhole) {
            ++wholeRounds;
            for (const auto& [place, count] : round.counts)
                counts[place] += count;
        } else if (++spoiltRounds >= mostSpoiltRounds && wholeRounds == 0) {
            throw std::runtime_error("its GPU lost samples in each try, as they were read too late. Free a processor");
        }
    }
    if (samplesIn(code, counts) < fewestSamples)
        throw std::runtime_error("it was too short to be sampled");
    return counts;
}

} // namespace queuescope::replay
