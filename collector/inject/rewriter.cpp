#include "collector/inject/rewriter.h"

#include "collector/inject/process_recorder.h"
#include "collector/wire/proc_files.h"

#include <fnmatch.h>
#include <sys/resource.h>
#include <thread>

namespace queuescope::inject {

using namespace wire;

namespace {

constinit std::atomic<std::uint64_t> lastNumber{0};

/// An answer takes its turn behind those of other processes.
constexpr std::chrono::seconds patience{5 * longestRewriteSeconds};

/// Passing the limit would raise SIGXFSZ.
bool mayWrite(std::size_t bytes)
{
    rlimit fileSize{};
    return getrlimit(RLIMIT_FSIZE, &fileSize) == 0 && bytes <= fileSize.rlim_cur;
}

} // namespace

bool isCounting()
{
    const ThreadRecorder* recorder = currentRecorder();
    return recorder && recorder->wantsCounts();
}

bool isOfInterest(const std::string& kernel)
{
    const ThreadRecorder* recorder = currentRecorder();
    const std::vector<std::string> patterns = partsOf(recorder ? recorder->control().tasksOfInterest.data() : "", ',');
    // A mangled name holds the plain one after its length, so there a part is enough.
    return patterns.empty() || std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
               return fnmatch((kernel.starts_with("_Z") ? '*' + pattern + '*' : pattern).c_str(), kernel.c_str(), 0) ==
                      0;
           });
}

Rewrite rewritten(const Rewrite& request)
{
    const std::string session = liveSession();
    const std::string path = session + '/' + std::to_string(getpid()) + '-' + std::to_string(hostNanoseconds()) + '-' +
                             std::to_string(++lastNumber);
    const std::string bytes = packed(request);
    if (session.empty() || !mayWrite(bytes.size()) || !publishFile(path + requestSuffix, bytes))
        return {.problem = "its text could not be handed to the helper"};
    const std::string answer = path + answerSuffix;
    for (const auto limit = std::chrono::steady_clock::now() + patience; access(answer.c_str(), R_OK) != 0;
         std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        if (liveSession().empty() || !isCounting() || std::chrono::steady_clock::now() > limit)
            return {.problem = "the helper gave no answer"};
    }
    const std::optional<Rewrite> result = unpacked<Rewrite>(contentsOf(answer));
    unlink(answer.c_str());
    return result.value_or(Rewrite{.problem = "the helper's answer could not be read"});
}

void noteUsedDevice(const std::string& identity)
{
    std::string text = identity + '\0';
    for (char** variable = environ; variable && *variable; ++variable)
        text += std::string(*variable) + '\0';
    if (const std::string session = liveSession(); !session.empty() && mayWrite(text.size()))
        publishFile(session + '/' + usedDevicePrefix + std::to_string(std::hash<std::string>()(identity)), text);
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
        for (std::size_t slot = 0; slot < layout.slots; ++slot) {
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
