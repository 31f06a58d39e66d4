#include "collector/inject/core/rewriter.h"

#include "collector/format/text_parts.h"
#include "collector/inject/core/process_recorder.h"

#include <chrono>
#include <cstdio>

namespace queuescope::inject {

using namespace wire;

namespace {

constinit std::atomic<std::uint64_t> lastNumber{0};

/// An answer takes its turn behind those of other processes.
constexpr std::chrono::seconds patience{5 * longestRewriteSeconds};

} // namespace

bool isCounting()
{
    const ThreadRecorder* recorder = currentRecorder();
    return recorder && recorder->wantsCounts();
}

bool isClocking()
{
    return isCounting() && currentRecorder()->control().wantsClocks;
}

bool remembersKernels()
{
    const ThreadRecorder* recorder = currentRecorder();
    return recorder && recorder->remembersKernels();
}

bool isOfInterest(const std::string& kernel)
{
    const ThreadRecorder* recorder = currentRecorder();
    const std::vector<std::string> patterns =
        wire::partsOf(recorder ? recorder->control().tasksOfInterest.data() : "", ',');
    return patterns.empty() || matchesKernel(patterns, kernel);
}

Rewrite rewritten(const Rewrite& request)
{
    const std::string session = liveSession();
    const std::string path = session + '/' + std::to_string(os::currentProcessId()) + '-' +
                             std::to_string(os::hostNanoseconds()) + '-' + std::to_string(++lastNumber);
    const std::string bytes = packed(request);
    if (session.empty() || !os::publishFile(path + requestSuffix, bytes))
        return {.problem = "its text could not be handed to the helper"};
    const std::string answer = path + answerSuffix;
    for (const auto limit = std::chrono::steady_clock::now() + patience; !os::isReadable(answer);
         os::sleepFor(1'000'000)) {
        if (liveSession().empty() || !isCounting() || std::chrono::steady_clock::now() > limit)
            return {.problem = "the helper gave no answer"};
    }
    const std::optional<Rewrite> result = unpacked<Rewrite>(os::contentsOf(answer));
    std::remove(answer.c_str());
    return result.value_or(Rewrite{.problem = "the helper's answer could not be read"});
}

void noteUsedDevice(const std::string& identity)
{
    const std::string text = identity + '\0' + os::environmentVariables();
    if (const std::string session = liveSession(); !session.empty())
        os::publishFile(session + '/' + usedDeviceName(identity), text);
}

std::uint64_t recordPlan(const CountPlan& plan)
{
    const std::uint64_t number = ++lastNumber;
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendText(TextField::CountPlan, number, packed(plan));
    return number;
}

void recordCounts(Handle command, LaunchCounts launch, const CounterLayout& layout,
                  std::span<const std::uint32_t> words)
{
    for (std::size_t counter = 0; counter < launch.counters.size(); ++counter) {
        for (std::size_t slot = 0; slot < layout.slotCount; ++slot) {
            const std::size_t sum = 2 * (slot * layout.slotStride + counter * layout.counterStride);
            launch.counters[counter] += words[sum] + (std::uint64_t{words[sum + 1]} << 32);
        }
    }
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendText(TextField::Counts, command, packed(launch));
}

void recordWhyUncounted(const void* kernel, std::string_view reason)
{
    if (ThreadRecorder* recorder = currentRecorder())
        recorder->appendText(TextField::WhyUncounted, handleOf(kernel), reason);
}

} // namespace queuescope::inject
