#include "collector/inject/opencl/counting/counted_launch.h"

#include "collector/inject/process_recorder.h"
#include "collector/inject/rewriter.h"

namespace queuescope::inject {

using namespace wire;

namespace {

constexpr std::size_t mostWaitingWords = 64 << 20;
constinit std::atomic<std::size_t> waitingWords{0};

/// Builds it at the first request. Throws a std::runtime_error if there can be none.
std::shared_ptr<const InstrumentedProgram> copyOf(OriginalProgram& original, CopyKey key)
{
    const std::lock_guard lock(original.mutex);
    ProgramCopy& copy = original.copies[key];
    try {
        if (!copy.program && copy.problem.empty())
            copy.program =
                std::make_shared<const InstrumentedProgram>(original.context, key.first, original.recipe, key.second);
    } catch (const std::runtime_error& error) {
        copy.problem = error.what();
    }
    if (!copy.program)
        throw std::runtime_error(copy.problem);
    return copy.program;
}

void require(bool isSo, const std::string& otherwise)
{
    if (!isSo)
        throw std::runtime_error(otherwise);
}

} // namespace

std::unique_ptr<CountedLaunch> CountedLaunch::enqueue(cl_command_queue queue, cl_kernel handle, const Enqueue& enqueue,
                                                      std::size_t groupSize) noexcept
try {
    const std::shared_ptr<OriginalKernel> original = originalOf(handle);
    const auto device = queryValue<cl_device_id>(runtime().clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    require(original && device, "it was not seen being made");
    require(isOfInterest(original->name), notOfInterest);
    require(waitingWords < mostWaitingWords, "the counters of launches that had not run yet took 256 MiB");
    const auto largestGroup =
        queryValue<std::size_t>(runtime().clGetKernelWorkGroupInfo, handle, device, CL_KERNEL_WORK_GROUP_SIZE);
    groupSize = groupSize == 0 ? largestGroup : std::min(groupSize, largestGroup);
    const auto argumentCount = queryValue<cl_uint>(runtime().clGetKernelInfo, handle, CL_KERNEL_NUM_ARGS);

    const std::lock_guard lock(original->mutex);
    cl_int result = CL_SUCCESS;
    for (const CounterStorage storage : {CounterStorage::Private, CounterStorage::Direct}) {
        const std::shared_ptr<const InstrumentedProgram> program = copyOf(*original->program, {device, storage});
        const std::uint32_t kernel = program->findKernel(original->name);
        if (storage == CounterStorage::Private &&
            (original->lacksRegistersOn.contains(device) || !program->hasRoomFor(kernel, groupSize)))
            continue;
        auto counted = std::make_unique<CountedLaunch>(program, kernel);
        const bool wasRefused = result != CL_SUCCESS;
        result = counted->launch(*original, argumentCount, {device, storage}, enqueue);
        if (result == CL_SUCCESS && wasRefused)
            original->lacksRegistersOn.insert(device);
        if (result == CL_SUCCESS)
            return counted;
        if (result != CL_OUT_OF_RESOURCES && result != CL_INVALID_WORK_GROUP_SIZE)
            break;
    }
    throw std::runtime_error("the device refused to launch the counted copy, with error " + std::to_string(result) +
                             ". Counters need registers, so a smaller work-group may do");
} catch (const std::exception& error) {
    recordWhyUncounted(handle, error.what());
    return nullptr;
}

cl_int CountedLaunch::launch(OriginalKernel& original, cl_uint argumentCount, CopyKey key, const Enqueue& enqueue) const
{
    Owned<cl_kernel>& copy = original.copies.try_emplace(key, nullptr, runtime().clReleaseKernel).first->second;
    if (!copy)
        copy.reset(runtime().clCreateKernel(m_program->program(), original.name.c_str(), nullptr));
    const cl_mem sums = m_sums.get();
    require(copy && sums, "the runtime had no room for its counters");
    constexpr const char* refusal = "the counted copy did not take its arguments";
    require(runtime().clSetKernelArg(copy.get(), argumentCount, sizeof sums, &sums) == CL_SUCCESS, refusal);
    for (const auto& [which, set] : original.settings)
        require(set(copy.get()) == CL_SUCCESS, refusal);
    return enqueue(copy.get());
}

CountedLaunch::CountedLaunch(std::shared_ptr<const InstrumentedProgram> program, std::uint32_t kernel)
    : m_program(std::move(program)), m_kernel(kernel),
      m_sums(runtime().clCreateBuffer(m_program->context(), CL_MEM_COPY_HOST_PTR, words() * sizeof(cl_uint),
                                      std::vector<cl_uint>(words()).data(), nullptr),
             runtime().clReleaseMemObject)
{
    waitingWords += words();
}

CountedLaunch::~CountedLaunch()
{
    waitingWords -= words();
}

void CountedLaunch::record(cl_event command) const noexcept
try {
    std::vector<cl_uint> sums(words());
    if (queryValue<cl_int>(runtime().clGetEventInfo, command, CL_EVENT_COMMAND_EXECUTION_STATUS) == CL_COMPLETE &&
        runtime().clEnqueueReadBuffer(m_program->queue(), m_sums.get(), CL_TRUE, 0, sums.size() * sizeof(cl_uint),
                                      sums.data(), 0, nullptr, nullptr) == CL_SUCCESS)
        recordCounts(handleOf(command),
                     {m_program->planNumber(), m_kernel, std::vector<std::uint64_t>(m_program->plan().counters)},
                     m_program->layout(), sums);
} catch (const std::bad_alloc&) {
    countLostRecord();
}

} // namespace queuescope::inject
