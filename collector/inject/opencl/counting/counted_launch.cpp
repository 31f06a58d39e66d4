#include "collector/inject/opencl/counting/counted_launch.h"

#include "collector/inject/process_recorder.h"
#include "collector/inject/rewriter.h"

namespace queuescope::inject {

using namespace wire;

namespace {

constexpr std::size_t mostWaitingWords = 64 << 20;
constinit std::atomic<std::size_t> waitingWords{0};

std::shared_ptr<const TwinProgram> twinOf(OriginalProgram& program, cl_device_id device)
{
    const std::lock_guard lock(program.mutex);
    std::shared_ptr<const TwinProgram>& twin = program.twins[device];
    if (!twin)
        twin = std::make_shared<const TwinProgram>(program.context, device, program.recipe);
    return twin;
}

void require(bool isSo, const std::string& otherwise)
{
    if (!isSo)
        throw std::runtime_error(otherwise);
}

} // namespace

std::unique_ptr<CountedLaunch> CountedLaunch::enqueue(cl_command_queue queue, cl_kernel handle,
                                                      const Enqueue& enqueue) noexcept
try {
    const std::shared_ptr<OriginalKernel> original = originalOf(handle);
    const auto device = queryValue<cl_device_id>(runtime().clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    require(original && device, "it was not seen being made");
    require(isOfInterest(original->name), notOfInterest);
    const std::shared_ptr<const TwinProgram> twin = twinOf(*original->program, device);
    require(twin->problem().empty(), twin->problem());
    const std::vector<PlannedKernel>& planned = twin->plan().kernels;
    const auto found = std::find_if(planned.begin(), planned.end(),
                                    [&](const PlannedKernel& one) { return one.name == original->name; });
    require(found != planned.end(), "it was not found in the program's text");
    require(found->problem.empty(), found->problem);
    require(waitingWords < mostWaitingWords, "the counters of launches that had not run yet took 256 MiB");

    const std::lock_guard lock(original->mutex);
    auto entry = original->twins.find(device);
    if (entry == original->twins.end())
        entry = original->twins
                    .try_emplace(device, runtime().clCreateKernel(twin->program(), original->name.c_str(), nullptr),
                                 runtime().clReleaseKernel)
                    .first;
    cl_kernel kernel = entry->second.get();
    auto launch = std::make_unique<CountedLaunch>(twin, found - planned.begin());
    const cl_mem sums = launch->m_sums.get();
    require(kernel && sums, "the runtime had no room for its counters");
    const auto last = queryValue<cl_uint>(runtime().clGetKernelInfo, handle, CL_KERNEL_NUM_ARGS);
    require(runtime().clSetKernelArg(kernel, last, sizeof sums, &sums) == CL_SUCCESS &&
                std::all_of(original->settings.begin(), original->settings.end(),
                            [kernel](const auto& setting) { return setting.second(kernel) == CL_SUCCESS; }),
            "the counted copy did not take its arguments");
    const cl_int result = enqueue(kernel);
    if (result == CL_SUCCESS)
        return launch;
    throw std::runtime_error("the device refused to launch the counted copy, with error " + std::to_string(result) +
                             ". Counters need registers, so a smaller work-group may do");
} catch (const std::exception& error) {
    recordWhyUncounted(handle, error.what());
    return nullptr;
}

CountedLaunch::CountedLaunch(std::shared_ptr<const TwinProgram> twin, std::uint32_t kernel)
    : m_twin(std::move(twin)), m_kernel(kernel),
      m_sums(runtime().clCreateBuffer(m_twin->context(), CL_MEM_COPY_HOST_PTR, words() * sizeof(cl_uint),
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
        runtime().clEnqueueReadBuffer(m_twin->queue(), m_sums.get(), CL_TRUE, 0, sums.size() * sizeof(cl_uint),
                                      sums.data(), 0, nullptr, nullptr) == CL_SUCCESS)
        recordCounts(handleOf(command),
                     {m_twin->planNumber(), m_kernel, std::vector<std::uint64_t>(m_twin->plan().counters)},
                     m_twin->layout(), sums);
} catch (const std::bad_alloc&) {
    countLostRecord();
}

} // namespace queuescope::inject
