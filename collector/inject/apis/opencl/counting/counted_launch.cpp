#include "collector/inject/apis/opencl/counting/counted_launch.h"

#include "collector/format/require.h"
#include "collector/inject/apis/opencl/runtime/devices.h"
#include "collector/inject/core/common_records.h"
#include "collector/inject/core/process_recorder.h"
#include "collector/inject/core/rewriter.h"

#include <numeric>

namespace queuescope::inject {

using namespace wire;

namespace {

constexpr std::size_t mostWaitingWords = 64 << 20;
constinit std::atomic<std::size_t> waitingWords{0};

/// Returns the instrumented copy, which it builds at the first request. Throws a std::runtime_error if there can be
/// none.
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

using Sizes = std::array<std::size_t, 3>;

bool isValid(const LaunchRange& range)
{
    return range.globalSize && range.dimensions >= 1 && range.dimensions <= Sizes().size();
}

/// Returns the work-group size that the runtime would choose for the program's own kernel, if it can say.
std::optional<Sizes> suggestedSize(cl_command_queue queue, cl_kernel kernel, cl_device_id device,
                                   const LaunchRange& range)
{
    using Suggest = cl_int(cl_command_queue, cl_kernel, cl_uint, const std::size_t*, const std::size_t*, std::size_t*);
    if (queryText(runtime().clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS).find("cl_khr_suggested_local_work_size") ==
        std::string::npos)
        return std::nullopt;
    const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
    auto* suggest = reinterpret_cast<Suggest*>(
        runtime().clGetExtensionFunctionAddressForPlatform(platform, "clGetKernelSuggestedLocalWorkSizeKHR"));
    Sizes size{};
    const bool isKnown =
        suggest && suggest(queue, kernel, range.dimensions, range.offset, range.globalSize, size.data()) == CL_SUCCESS;
    return isKnown && size[0] != 0 ? std::optional(size) : std::nullopt;
}

/// Returns the most work items that a work-group of the launch can have.
std::size_t largestGroupOf(cl_kernel kernel, cl_device_id device, const LaunchRange& range)
{
    const auto limit =
        queryValue<std::size_t>(runtime().clGetKernelWorkGroupInfo, kernel, device, CL_KERNEL_WORK_GROUP_SIZE);
    if (!isValid(range))
        return limit;
    const std::size_t* sizes = range.localSize ? range.localSize : range.globalSize;
    return std::min(limit, std::reduce(sizes, sizes + range.dimensions, std::size_t{1}, std::multiplies()));
}

/// PoCL's choice of a size depends only on the device and the range.
void warnOfOpenSize(OriginalKernel& original, cl_device_id device)
{
    const bool wasWarnedOf = std::exchange(original.wasWarnedOf, true);
    if (!wasWarnedOf && platformNameOf(device) != poclsName) {
        recordWarning(original.name + " leaves its work-group size to the runtime, which may choose another for the "
                                      "counted copy. Work that is done for each group may then differ. Give a size to "
                                      "rule that out.");
    }
}

} // namespace

std::unique_ptr<CountedLaunch> CountedLaunch::enqueue(cl_command_queue queue, cl_kernel handle, const Enqueue& enqueue,
                                                      LaunchRange range) noexcept
try {
    const std::shared_ptr<OriginalKernel> original = originalOf(handle);
    const auto device = queryValue<cl_device_id>(runtime().clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    require(original && device, "it was not seen being made");
    require(isOfInterest(original->name), notOfInterest);
    require(waitingWords < mostWaitingWords, "the counters of launches that had not run yet took 256 MiB");
    // Left to itself, the runtime may choose another size for the copy, and a kernel can see that.
    const std::optional<Sizes> suggested =
        !range.localSize && isValid(range) ? suggestedSize(queue, handle, device, range) : std::nullopt;
    if (suggested)
        range.localSize = suggested->data();
    const std::size_t groupSize = largestGroupOf(handle, device, range);
    const auto argumentCount = queryValue<cl_uint>(runtime().clGetKernelInfo, handle, CL_KERNEL_NUM_ARGS);

    const std::lock_guard lock(original->mutex);
    cl_int result = CL_SUCCESS;
    for (const CounterStorage storage : {CounterStorage::Private, CounterStorage::Direct}) {
        const std::shared_ptr<const InstrumentedProgram> program = copyOf(*original->program, {device, storage});
        const std::uint32_t kernel = program->findKernel(original->name);
        if (storage == CounterStorage::Private &&
            (original->lacksRegistersOn.contains(device) || !program->hasRoomFor(kernel, groupSize)))
            continue;
        if (!program->whyNoClocks().empty())
            recordWhyUncounted(handle, program->whyNoClocks());
        auto counted = std::make_unique<CountedLaunch>(program, kernel);
        const bool wasRefused = result != CL_SUCCESS;
        result = enqueue(counted->prepare(*original, argumentCount, {device, storage}), range.localSize);
        if (result == CL_SUCCESS && wasRefused)
            original->lacksRegistersOn.insert(device);
        if (result == CL_SUCCESS && !range.localSize && program->asksAboutGroups())
            warnOfOpenSize(*original, device);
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

cl_kernel CountedLaunch::prepare(OriginalKernel& original, cl_uint argumentCount, CopyKey key) const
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
    return copy.get();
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
    // Rusticl may still call a command submitted after clFinish, so only an error means anything here.
    if (const cl_int status = statusOf(command); status < 0) {
        return recordWarning("A counted launch of " + m_program->plan().kernels[m_kernel].name + " failed with error " +
                             std::to_string(status) +
                             ". Unless it fails without counters too, the program's results in that run are wrong.");
    }
    std::vector<cl_uint> sums(words());
    if (runtime().clEnqueueReadBuffer(m_program->queue(), m_sums.get(), CL_TRUE, 0, sums.size() * sizeof(cl_uint),
                                      sums.data(), 0, nullptr, nullptr) == CL_SUCCESS)
        recordCounts(handleOf(command),
                     {m_program->planNumber(), m_kernel, std::vector<std::uint64_t>(m_program->plan().counters)},
                     m_program->layout(), sums);
} catch (const std::bad_alloc&) {
    countLostRecord();
}

} // namespace queuescope::inject
