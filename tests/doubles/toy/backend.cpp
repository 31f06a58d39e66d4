// Traces the toy API. Linked with the collector's core, it takes the place of all of collector/inject/apis.
#include "collector/inject/core/backend.h"
#include "collector/inject/core/annotations.h"
#include "collector/inject/core/common_records.h"
#include "collector/inject/core/traced_call.h"
#include "tests/doubles/toy/toy.h"

#include <dlfcn.h>

using namespace queuescope;
using namespace queuescope::inject;
using namespace queuescope::wire;

namespace {

enum class ToyFunction : std::uint16_t { QueueJob, Drain };

constexpr std::uint16_t numberOf(ToyFunction function)
{
    return static_cast<std::uint16_t>(function);
}

constexpr bool needsCallSite(ToyFunction)
{
    return true;
}

class ToyBackend final : public Backend {
public:
    [[nodiscard]] ApiDescriptor descriptor() const override
    {
        return {.name = "Toy",
                .commonPrefix = "toyQueue",
                .successRule = SuccessRule::NotNegative,
                .results = {{toyNoSuchJob, "TOY_NO_SUCH_JOB"}},
                .functions = {{"toyQueueJob", FunctionRole::EnqueueKernel}, {"toyDrain", FunctionRole::WaitForQueue}}};
    }
};

/// The API has one device with one queue, and these addresses serve as their handles.
constexpr char device = 0;
constexpr char queue = 0;

template <typename Function>
Function* realFunction(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void describeJob(const char* job)
{
    static std::once_flag once;
    describe([&](ThreadRecorder& recorder) {
        std::call_once(once, [&] {
            recorder.appendText(TextField::DeviceFact, handleOf(&device), "Name\tToy device");
            recorder.appendObject(ObjectEvent::Device, handleOf(&device),
                                  {.detail = static_cast<std::int32_t>(DeviceKind::Accelerator)});
            recorder.appendObject(ObjectEvent::Queue, handleOf(&queue), {.owner = handleOf(&device)});
        });
        recorder.appendObject(ObjectEvent::Kernel, handleOf(job));
        recorder.appendText(TextField::KernelName, handleOf(job), job);
    });
}

Handle nameFor(const char* text)
{
    recordName(handleOf(text), text);
    return handleOf(text);
}

} // namespace

std::span<const Backend* const> inject::backends()
{
    static constexpr ToyBackend toy;
    static constexpr std::array<const Backend*, 1> all{&toy};
    return all;
}

std::int32_t toyQueueJob(const char* job)
{
    const auto real = realFunction<decltype(toyQueueJob)>("toyQueueJob");
    describeJob(job);
    TracedCall call(ToyFunction::QueueJob);
    ThreadRecorder* recorder = call.recorder();
    if (!recorder)
        return real(job);
    recordCommand(*recorder, call.start(), &queue, {.operation = Operation::Kernel, .source = job}, nullptr, 0);
    const std::uint64_t startNs = os::hostNanoseconds();
    const std::int32_t result = real(job);
    const std::uint64_t endNs = os::hostNanoseconds();
    const Handle event = tokenBit | call.start();
    const Ticks end = call.end<SubjectCallRecord>(result, RecordType::EnqueueCall, event);
    if (result >= 0) {
        const RecordHeader header = headerFor<CompletionRecord>(RecordType::Completion, end, Outcome::Timed);
        recorder->append(CompletionRecord{header, event, end, startNs, startNs, startNs, endNs});
    }
    return result;
}

std::int32_t toyDrain()
{
    TracedCall call(ToyFunction::Drain);
    const std::int32_t result = realFunction<decltype(toyDrain)>("toyDrain")();
    call.end<SubjectCallRecord>(result, RecordType::QueueCall, handleOf(&queue));
    return result;
}

void toyPhase(const char* name, void (*work)())
{
    static thread_local std::int32_t depth = 0;
    const Handle number = nameFor(name);
    const ThreadRecorder* recorder = currentRecorder();
    const Ticks start = recorder ? recorder->now() : 0;
    ++depth;
    realFunction<decltype(toyPhase)>("toyPhase")(name, work);
    --depth;
    recordRange(number, start, depth);
}

void toyNote(const char* name)
{
    recordInstant(nameFor(name));
}

void toyCount(const char* name, std::int64_t value)
{
    recordCounter(nameFor(name), value);
}
