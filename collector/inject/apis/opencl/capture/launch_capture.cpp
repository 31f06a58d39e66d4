#include "collector/inject/apis/opencl/capture/launch_capture.h"

#include "collector/devices/device_identity.h"
#include "collector/format/require.h"
#include "collector/inject/core/process_recorder.h"
#include "collector/inject/core/rewriter.h"

#include <filesystem>
#include <sys/resource.h>

namespace queuescope::inject {

using namespace wire;

namespace {

struct WantedLaunches {
    std::mutex mutex;
    std::optional<std::vector<WantedLaunch>> all;
    std::map<std::string, std::uint64_t> seen;
};

/// Counts a launch of the kernel, and returns it if it is wanted and no other process has taken it.
std::optional<WantedLaunch> claimIfWanted(const std::string& kernel)
{
    auto& launches = processWide<WantedLaunches>();
    const std::lock_guard lock(launches.mutex);
    if (!launches.all) {
        launches.all = unpacked<std::vector<WantedLaunch>>(os::contentsOf(liveSession() + '/' + wantedLaunchesName))
                           .value_or(std::vector<WantedLaunch>());
    }
    const auto wanted = std::ranges::find(*launches.all, kernel, &WantedLaunch::kernel);
    if (wanted == launches.all->end() || ++launches.seen[kernel] != wanted->number)
        return std::nullopt;
    std::error_code error;
    return std::filesystem::create_directory(wanted->folder, error) ? std::optional(*wanted) : std::nullopt;
}

template <typename T>
T memoryFact(cl_mem memory, cl_mem_info which)
{
    return queryValue<T>(runtime().clGetMemObjectInfo, memory, which);
}

using AddressSpace = cl_kernel_arg_address_qualifier;

/// Returns the address space of each parameter, or fewer if the runtime does not say.
std::vector<AddressSpace> spacesOf(cl_kernel kernel, cl_uint count)
{
    std::vector<AddressSpace> spaces;
    for (cl_uint index = 0; index < count; ++index) {
        const auto space =
            queryValue<AddressSpace>(runtime().clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER);
        if (space == 0)
            break;
        require(queryText(runtime().clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_TYPE_NAME) != "sampler_t",
                "it takes a sampler, which cannot be captured");
        spaces.push_back(space);
    }
    return spaces;
}

/// Does the same with a copy of the kernel, as a runtime need not say without a build option.
std::vector<AddressSpace> spacesOfCopy(const DeviceCompiler& compiler, const CapturedLaunch& launch, cl_uint count)
{
    const Owned<cl_program> program = compiler.create(launch.units[0].code, false);
    try {
        compiler.build(program.get(), launch.units[0].options + " -cl-kernel-arg-info");
    } catch (const std::runtime_error&) {
        throw std::runtime_error("it did not build again, as when the program has removed its headers");
    }
    const Owned<cl_kernel> copy(runtime().clCreateKernel(program.get(), launch.kernel.c_str(), nullptr),
                                runtime().clReleaseKernel);
    return spacesOf(copy.get(), count);
}

} // namespace

std::unique_ptr<LaunchCapture> LaunchCapture::begin(cl_command_queue queue, cl_kernel kernel, const LaunchRange& range,
                                                    std::span<const cl_event> waitList, bool mayWait) noexcept
{
    std::unique_ptr<LaunchCapture> capture;
    try {
        const std::shared_ptr<OriginalKernel> original = originalOf(kernel);
        std::optional<WantedLaunch> wanted = original ? claimIfWanted(original->name) : std::nullopt;
        if (!wanted)
            return nullptr;
        capture = std::make_unique<LaunchCapture>(std::move(*wanted), queue);
        require(mayWait, "it was launched from a callback, where waiting for it could hang the program");
        capture->describe(kernel, range);
        capture->awaitEarlierCommands(waitList);
        for (std::uint32_t index = 0; index < capture->m_launch.memories.size(); ++index)
            capture->m_inputHashes.push_back(capture->save(capture->m_buffers[index].get(), inputFileOf(index)));
        return capture;
    } catch (const std::exception& error) {
        if (capture) {
            capture->m_launch.problem = error.what();
            capture->publish();
        }
        return nullptr;
    }
}

LaunchCapture::LaunchCapture(WantedLaunch wanted, cl_command_queue queue) : m_wanted(std::move(wanted)), m_queue(queue)
{
    m_launch.kernel = m_wanted.kernel;
}

void LaunchCapture::describe(cl_kernel kernel, const LaunchRange& range)
{
    const auto device = queryValue<cl_device_id>(runtime().clGetCommandQueueInfo, m_queue, CL_QUEUE_DEVICE);
    require(device && range.globalSize && range.dimensions >= 1 && range.dimensions <= 3, "the launch was not valid");
    m_launch.device = identityOf(runtime().clGetDeviceInfo, device);
    m_launch.globalSize.assign(range.globalSize, range.globalSize + range.dimensions);
    m_launch.offset.resize(range.dimensions);
    std::copy_n(range.offset, range.offset ? range.dimensions : 0, m_launch.offset.begin());
    if (range.localSize)
        m_launch.localSize.assign(range.localSize, range.localSize + range.dimensions);

    const std::shared_ptr<OriginalKernel> original = originalOf(kernel);
    const Recipe& recipe = original->program->recipe;
    require(recipe.problem.empty(), recipe.problem);
    require(recipe.units.size() == 1 && !recipe.linkOptions, "its program was compiled and linked in separate calls");
    const CompilationUnit& unit = recipe.units.front().source();
    require(!unit.isSpirv, "it came as SPIR-V, and only OpenCL C can be replayed");
    m_launch.units = {{.code = unit.text, .options = unit.options}};
    m_launch.workingFolder = recipe.units.front().workingFolder();

    const std::lock_guard lock(original->mutex);
    const auto count = queryValue<cl_uint>(runtime().clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS);
    // A buffer's handle looks like any 8-byte value, and we do not see buffers that vendors' own functions make. So the
    // address space of each parameter decides whether its argument is a buffer.
    std::vector<AddressSpace> spaces = spacesOf(kernel, count);
    if (spaces.size() != count)
        spaces = spacesOfCopy({original->program->context, device}, m_launch, count);
    require(spaces.size() == count, "its runtime does not describe its parameters");
    for (cl_uint index = 0; index < count; ++index) {
        const auto value = original->values.find(index);
        require(value != original->values.end(), "it takes shared virtual memory or USM, which cannot be captured");
        m_launch.arguments.push_back(argumentOf(value->second, spaces[index]));
    }
    require(original->settings.size() == count, "it reaches shared virtual memory or USM, which cannot be captured");
    std::uint64_t bytes = 0;
    for (const Owned<cl_mem>& buffer : m_buffers)
        bytes += m_launch.memories
                     .emplace_back(CapturedMemoryKind::Buffer, memoryFact<std::size_t>(buffer.get(), CL_MEM_SIZE))
                     .bytes;
    require(bytes <= mostCapturedBytes, "its buffers have " + std::to_string(bytes >> 20) + " MiB, and the limit is " +
                                            std::to_string(mostCapturedBytes >> 20));
    noteUsedDevice(m_launch.device);
}

CapturedArgument LaunchCapture::argumentOf(const ArgumentValue& value, cl_kernel_arg_address_qualifier space)
{
    if (space == CL_KERNEL_ARG_ADDRESS_LOCAL)
        return {.kind = ArgumentKind::Local, .bytes = value.bytes};
    const std::string contents = value.contents.value_or(std::string(value.bytes, '\0'));
    cl_mem memory = nullptr;
    if (space != CL_KERNEL_ARG_ADDRESS_PRIVATE && contents.size() == sizeof memory)
        std::memcpy(static_cast<void*>(&memory), contents.data(), sizeof memory);
    if (!memory)
        return {.value = contents};
    require(memoryFact<cl_mem_object_type>(memory, CL_MEM_TYPE) == CL_MEM_OBJECT_BUFFER,
            "it takes an image or a pipe, which cannot be captured");
    const auto parent = memoryFact<cl_mem>(memory, CL_MEM_ASSOCIATED_MEMOBJECT);
    const cl_mem whole = parent ? parent : memory;
    const auto index = std::ranges::find(m_buffers, whole, &Owned<cl_mem>::get) - m_buffers.begin();
    if (index == std::ssize(m_buffers)) {
        runtime().clRetainMemObject(whole);
        m_buffers.emplace_back(whole, runtime().clReleaseMemObject);
    }
    return {.kind = ArgumentKind::Buffer,
            .memory = static_cast<std::uint32_t>(index),
            .offset = memoryFact<std::size_t>(memory, CL_MEM_OFFSET),
            .bytes = memoryFact<std::size_t>(memory, CL_MEM_SIZE)};
}

void LaunchCapture::awaitEarlierCommands(std::span<const cl_event> waitList) const
{
    cl_event marker = nullptr;
    require(runtime().clEnqueueMarkerWithWaitList(m_queue, static_cast<cl_uint>(waitList.size()),
                                                  waitList.empty() ? nullptr : waitList.data(), &marker) == CL_SUCCESS,
            "its queue refused a marker");
    const Owned<cl_event> owned(marker, runtime().clReleaseEvent);
    for (cl_event event : waitList) {
        if (const auto queue = queryValue<cl_command_queue>(runtime().clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE))
            runtime().clFlush(queue);
    }
    await(marker,
          "the commands before it did not end in time. They may wait for something that the program does later");
}

void LaunchCapture::await(cl_event event, const char* otherwise) const
{
    // A blocking wait would never end if the command needs a user event that this thread sets later.
    runtime().clFlush(m_queue);
    const std::uint64_t limit = os::hostNanoseconds() + m_wanted.patienceNs;
    while (statusOf(event) > CL_COMPLETE && os::hostNanoseconds() < limit)
        os::sleepFor(200'000);
    require(statusOf(event) == CL_COMPLETE, otherwise);
}

std::size_t LaunchCapture::save(cl_mem buffer, const std::string& name) const
{
    constexpr std::size_t mostAtOnce = 16 << 20;
    const auto bytes = memoryFact<std::size_t>(buffer, CL_MEM_SIZE);
    // Passing the limit would raise SIGXFSZ.
    rlimit fileSize{};
    require(getrlimit(RLIMIT_FSIZE, &fileSize) == 0 && bytes <= fileSize.rlim_cur,
            "a buffer is larger than the files that the program may write");
    const auto context = memoryFact<cl_context>(buffer, CL_MEM_CONTEXT);
    const DeviceCompiler own(context,
                             queryValue<cl_device_id>(runtime().clGetCommandQueueInfo, m_queue, CL_QUEUE_DEVICE));
    std::string piece(std::min(bytes, mostAtOnce), '\0');
    // The program may have forbidden the host to read its buffer.
    const Owned<cl_mem> staging(runtime().clCreateBuffer(context, 0, piece.size(), nullptr, nullptr),
                                runtime().clReleaseMemObject);
    const std::string path = m_wanted.folder + '/' + name;
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wbe"), std::fclose);
    std::size_t hash = 0;
    for (std::size_t done = 0; done < bytes; done += piece.size()) {
        piece.resize(std::min(piece.size(), bytes - done));
        cl_int result = runtime().clEnqueueCopyBuffer(own.queue(), buffer, staging.get(), done, 0, piece.size(), 0,
                                                      nullptr, nullptr);
        if (result == CL_SUCCESS)
            result = runtime().clEnqueueReadBuffer(own.queue(), staging.get(), CL_TRUE, 0, piece.size(), piece.data(),
                                                   0, nullptr, nullptr);
        require(result == CL_SUCCESS, "reading a buffer failed with error " + std::to_string(result));
        if (!file || std::fwrite(piece.data(), piece.size(), 1, file.get()) != 1 || std::fflush(file.get()) != 0)
            throw std::runtime_error("its buffers could not be saved: " + std::string(std::strerror(errno)));
        hash = hash * 31 + std::hash<std::string>()(piece);
    }
    return hash;
}

void LaunchCapture::end(cl_event launched) noexcept
{
    try {
        require(launched, "the runtime refused the launch");
        await(launched, "the launch failed, or did not end in time");
        for (std::uint32_t index = 0; index < m_launch.memories.size(); ++index) {
            if (save(m_buffers[index].get(), outputFileOf(index)) == m_inputHashes[index])
                std::remove((m_wanted.folder + '/' + outputFileOf(index)).c_str());
        }
    } catch (const std::exception& error) {
        m_launch.problem = error.what();
    }
    publish();
}

void LaunchCapture::publish() const
{
    os::publishFile(m_wanted.folder + '/' + capturedLaunchName, packed(m_launch));
}

} // namespace queuescope::inject
