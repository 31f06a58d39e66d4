#include "collector/inject/core/rewriter.h"

#include "collector/inject/core/process_recorder.h"
#include "collector/ipc/kernel_choice.h"
#include "collector/ipc/rewriter_client.h"

namespace queuescope::inject {

using namespace wire;

namespace {

constinit std::atomic<std::uint64_t> lastNumber{0};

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
    const KernelChoice choice(recorder ? recorder->control().tasksOfInterest.data() : "");
    return choice.isEmpty() || choice.includes(kernel);
}

Rewrite rewritten(const Rewrite& request)
{
    return answerOfRewriter(liveSession(), request, [] { return !liveSession().empty() && isCounting(); });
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
