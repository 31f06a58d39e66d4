#include "collector/inject/apis/opencl/capture/launch_capture.h"

#include "collector/devices/device_identity.h"
#include "collector/format/require.h"
#include "collector/inject/apis/opencl/capture/program_description.h"
#include "collector/inject/core/process_recorder.h"

namespace queuescope::inject {

using namespace wire;

namespace {

void checkRead(cl_int result)
{
    require(result == CL_SUCCESS, "reading its memory failed with error " + std::to_string(result));
}

template <typename T>
T memoryFact(cl_mem memory, cl_mem_info which)
{
    return queryValue<T>(runtime().clGetMemObjectInfo, memory, which);
}

template <typename T = std::size_t>
T imageFact(cl_mem image, cl_image_info which)
{
    return queryValue<T>(runtime().clGetImageInfo, image, which);
}

CapturedImage descriptionOf(cl_mem image)
{
    require(imageFact<cl_uint>(image, CL_IMAGE_NUM_MIP_LEVELS) <= 1 &&
                imageFact<cl_uint>(image, CL_IMAGE_NUM_SAMPLES) <= 1,
            "it takes an image with mipmaps or several samples, which cannot be captured");
    const auto format = imageFact<cl_image_format>(image, CL_IMAGE_FORMAT);
    return {.type = memoryFact<cl_mem_object_type>(image, CL_MEM_TYPE),
            .access = memoryFact<cl_mem_flags>(image, CL_MEM_FLAGS) &
                      (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY | CL_MEM_READ_WRITE),
            .channelOrder = format.image_channel_order,
            .channelType = format.image_channel_data_type,
            .width = imageFact(image, CL_IMAGE_WIDTH),
            .height = imageFact(image, CL_IMAGE_HEIGHT),
            .depth = imageFact(image, CL_IMAGE_DEPTH),
            .layers = imageFact(image, CL_IMAGE_ARRAY_SIZE)};
}

CapturedSampler descriptionOf(cl_sampler sampler)
{
    const auto fact = [sampler](cl_sampler_info which) {
        return queryValue<cl_uint>(runtime().clGetSamplerInfo, sampler, which);
    };
    return {fact(CL_SAMPLER_NORMALIZED_COORDS), fact(CL_SAMPLER_ADDRESSING_MODE), fact(CL_SAMPLER_FILTER_MODE)};
}

/// Returns the buffer that the image shows, or null.
cl_mem bufferBehind(cl_mem image)
{
    auto parent = memoryFact<cl_mem>(image, CL_MEM_ASSOCIATED_MEMOBJECT);
    if (!parent)
        parent = imageFact<cl_mem>(image, CL_IMAGE_BUFFER);
    return parent && memoryFact<cl_mem_object_type>(parent, CL_MEM_TYPE) == CL_MEM_OBJECT_BUFFER ? parent : nullptr;
}

} // namespace

std::unique_ptr<LaunchCapture> LaunchCapture::begin(cl_command_queue queue, cl_kernel kernel, const LaunchRange& range,
                                                    std::span<const cl_event> waitList, bool mayWait) noexcept
try {
    const std::shared_ptr<OriginalKernel> original = originalOf(kernel);
    std::optional<WantedLaunch> wanted = original ? claimIfWanted(original->name) : std::nullopt;
    if (!wanted)
        return nullptr;
    auto capture = std::make_unique<LaunchCapture>(std::move(*wanted), original->program->context, queue);
    const bool hasBegun = capture->attempt([&] {
        capture->describeRange(range);
        describeProgram(kernel, original->program->recipe, capture->m_device, capture->launch());
        require(mayWait, "it was launched from a callback, where waiting for it could hang the program");
        capture->m_reader = std::make_unique<Reader>(Reader{{capture->m_context, capture->m_device}});
        capture->describeArguments(kernel, *original);
        capture->awaitEarlierCommands(waitList);
        capture->saveInputs();
    });
    return hasBegun ? std::move(capture) : nullptr;
} catch (const std::exception&) {
    countLostRecord();
    return nullptr;
}

LaunchCapture::LaunchCapture(WantedLaunch wanted, cl_context context, cl_command_queue queue)
    : Capture(std::move(wanted), CapturedApi::OpenCl, context), m_context(context), m_queue(queue),
      m_device(queryValue<cl_device_id>(runtime().clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE))
{
}

void LaunchCapture::end(cl_event launched) noexcept
{
    attempt([&] {
        require(launched, "the runtime refused the launch");
        await(launched, launchLate);
        saveOutputs();
    });
}

void LaunchCapture::describeRange(const LaunchRange& range)
{
    require(m_device && range.globalSize && range.dimensions >= 1 && range.dimensions <= 3, "the launch was not valid");
    launch().device = identityOf(runtime().clGetDeviceInfo, m_device);
    launch().globalSize.assign(range.globalSize, range.globalSize + range.dimensions);
    launch().offset.resize(range.dimensions);
    std::copy_n(range.offset, range.offset ? range.dimensions : 0, launch().offset.begin());
    if (range.localSize)
        launch().localSize.assign(range.localSize, range.localSize + range.dimensions);
}

void LaunchCapture::describeArguments(cl_kernel kernel, OriginalKernel& original)
{
    const std::vector<Parameter> parameters = parametersOf(kernel, launch(), m_reader->compiler);
    const std::lock_guard lock(original.mutex);
    for (cl_uint index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        const auto setting = original.settings.find({SettingKind::Argument, index});
        require(setting != original.settings.end(), "one of its arguments was not seen being set");
        require(parameter.typeName != "queue_t", "it enqueues kernels itself, which cannot be captured");
        CapturedArgument& argument = launch().arguments.emplace_back(argumentOf(setting->second, parameter.space));
        argument.name = parameter.name;
        argument.typeName = parameter.typeName;
    }
}

CapturedArgument LaunchCapture::argumentOf(const Setting& setting, cl_kernel_arg_address_qualifier space)
{
    if (setting.setAddress)
        return addressArgument(setting.address);
    if (!setting.contents && (space == CL_KERNEL_ARG_ADDRESS_LOCAL || space == 0))
        return {.kind = ArgumentKind::Local, .bytes = setting.bytes};
    const std::string contents = setting.contents.value_or(std::string(setting.bytes, '\0'));
    void* handle = nullptr;
    if (contents.size() == sizeof handle)
        std::memcpy(static_cast<void*>(&handle), contents.data(), sizeof handle);
    const ArgumentObject object = argumentObjectOf(handle);
    if (object == ArgumentObject::Sampler)
        return {.kind = ArgumentKind::Sampler, .sampler = descriptionOf(static_cast<cl_sampler>(handle))};
    // We do not see the buffers that some vendors' own functions make, so the address space decides where it is known.
    const bool isMemory = space == 0 ? object == ArgumentObject::Memory : space != CL_KERNEL_ARG_ADDRESS_PRIVATE;
    if (handle && isMemory)
        return objectArgument(static_cast<cl_mem>(handle));
    followPointers(contents);
    return {.value = contents};
}

CapturedArgument LaunchCapture::addressArgument(const void* address)
{
    if (!address)
        return {.value = std::string(sizeof address, '\0')};
    const std::optional<CapturedArgument> pointer = pointerArgument(handleOf(address));
    if (!pointer)
        throw std::runtime_error("it takes a pointer that is not into SVM or USM, so its memory has no known size");
    return *pointer;
}

CapturedArgument LaunchCapture::objectArgument(cl_mem object)
{
    const auto type = memoryFact<cl_mem_object_type>(object, CL_MEM_TYPE);
    require(type != CL_MEM_OBJECT_PIPE, "it takes a pipe, which cannot be captured");
    CapturedArgument argument{.kind = ArgumentKind::Buffer};
    cl_mem buffer = object;
    if (type != CL_MEM_OBJECT_BUFFER) {
        argument = {.kind = ArgumentKind::Image, .image = descriptionOf(object)};
        buffer = bufferBehind(object);
        if (!buffer) {
            const auto [columns, rows, slices] = regionOf(argument.image);
            argument.bytes = columns * rows * slices * imageFact(object, CL_IMAGE_ELEMENT_SIZE);
            argument.memory = addObject(object, {CapturedMemoryKind::Image, argument.bytes}, argument.image);
            return argument;
        }
        if (type == CL_MEM_OBJECT_IMAGE2D)
            argument.image.rowPitch = imageFact(object, CL_IMAGE_ROW_PITCH);
    } else if ((memoryFact<cl_mem_flags>(object, CL_MEM_FLAGS) & CL_MEM_USE_HOST_PTR) != 0 &&
               memoryFact<cl_bool>(object, CL_MEM_USES_SVM_POINTER) != CL_FALSE) {
        // The buffer is an alias of an allocation, which the kernel may also reach by a pointer.
        if (const auto pointer = pointerArgument(handleOf(memoryFact<void*>(object, CL_MEM_HOST_PTR))))
            return *pointer;
    }
    const auto parent = memoryFact<cl_mem>(buffer, CL_MEM_ASSOCIATED_MEMOBJECT);
    const cl_mem whole = parent ? parent : buffer;
    argument.memory = addObject(whole, {CapturedMemoryKind::Buffer, memoryFact<std::size_t>(whole, CL_MEM_SIZE)});
    argument.offset = memoryFact<std::size_t>(buffer, CL_MEM_OFFSET);
    argument.bytes = memoryFact<std::size_t>(buffer, CL_MEM_SIZE);
    return argument;
}

std::uint32_t LaunchCapture::addObject(cl_mem object, const CapturedMemory& memory, const CapturedImage& image)
{
    for (const auto& [number, known] : m_objects) {
        if (known.handle.get() == object)
            return number;
    }
    const std::uint32_t number = addMemory(memory);
    runtime().clRetainMemObject(object);
    m_objects.emplace(number, MemoryObject{{object, runtime().clReleaseMemObject}, image});
    return number;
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
    await(marker, earlierCommandsLate);
}

bool LaunchCapture::endsInTime(cl_command_queue queue, cl_event event) const
{
    // A blocking wait would never end if the command needs something that this thread does later.
    runtime().clFlush(queue);
    const std::uint64_t limit = os::hostNanoseconds() + patienceNs();
    while (statusOf(event) > CL_COMPLETE && os::hostNanoseconds() < limit)
        os::sleepFor(200'000);
    return statusOf(event) <= CL_COMPLETE;
}

void LaunchCapture::await(cl_event event, const char* otherwise) const
{
    require(endsInTime(m_queue, event) && statusOf(event) == CL_COMPLETE, otherwise);
}

void LaunchCapture::awaitRead(cl_event event, const AllocationHold& hold)
{
    const Owned<cl_event> owned(event, runtime().clReleaseEvent);
    if (!endsInTime(m_reader->compiler.queue(), event)) {
        m_reader.release()->hold = hold;
        throw std::runtime_error("its memory could not be read in time, as the device was held up by other commands");
    }
    checkRead(statusOf(event));
    m_reader->copy.reset();
}

void LaunchCapture::read(std::uint32_t memory, std::uint64_t offset, std::span<char> target, const AllocationHold& hold)
{
    const CapturedMemory& captured = launch().memories[memory];
    // An image is read whole, as a piece need not end with a row.
    const bool isImage = captured.kind == CapturedMemoryKind::Image;
    m_reader->bytes.resize(isImage ? captured.bytes : target.size());
    if (captured.kind == CapturedMemoryKind::Buffer)
        readBuffer(m_objects.at(memory).handle.get(), offset);
    else if (!isImage)
        readAllocation(captured, offset, hold);
    else if (offset == 0)
        readImage(m_objects.at(memory));
    m_reader->bytes.copy(target.data(), target.size(), isImage ? offset : 0);
}

void LaunchCapture::readBuffer(cl_mem buffer, std::uint64_t offset)
{
    const cl_command_queue queue = m_reader->compiler.queue();
    std::string& bytes = m_reader->bytes;
    cl_int result = CL_SUCCESS;
    m_reader->copy.reset(runtime().clCreateBuffer(m_context, 0, bytes.size(), nullptr, &result));
    checkRead(result);
    const cl_mem copy = m_reader->copy.get();
    checkRead(runtime().clEnqueueCopyBuffer(queue, buffer, copy, offset, 0, bytes.size(), 0, nullptr, nullptr));
    cl_event event = nullptr;
    checkRead(runtime().clEnqueueReadBuffer(queue, copy, CL_FALSE, 0, bytes.size(), bytes.data(), 0, nullptr, &event));
    awaitRead(event);
}

void LaunchCapture::readImage(const MemoryObject& object)
{
    // NVIDIA's runtime refuses to copy an array of 1D images to a buffer, so the copy is an image.
    const cl_command_queue queue = m_reader->compiler.queue();
    cl_int result = CL_SUCCESS;
    m_reader->copy.reset(createImageLike(runtime().clCreateImage, m_context, object.image, nullptr, result));
    checkRead(result);
    const cl_mem copy = m_reader->copy.get();
    const std::array<std::size_t, 3> region = regionOf(object.image);
    checkRead(runtime().clEnqueueCopyImage(queue, object.handle.get(), copy, imageOrigin.data(), imageOrigin.data(),
                                           region.data(), 0, nullptr, nullptr));
    cl_event event = nullptr;
    checkRead(runtime().clEnqueueReadImage(queue, copy, CL_FALSE, imageOrigin.data(), region.data(), 0, 0,
                                           m_reader->bytes.data(), 0, nullptr, &event));
    awaitRead(event);
}

void LaunchCapture::readAllocation(const CapturedMemory& allocation, std::uint64_t offset, const AllocationHold& hold)
{
    auto copy = runtime().clEnqueueSVMMemcpy;
    if (!isSvm(allocation.kind)) {
        const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, m_device, CL_DEVICE_PLATFORM);
        copy = reinterpret_cast<decltype(copy)>(
            runtime().clGetExtensionFunctionAddressForPlatform(platform, "clEnqueueMemcpyINTEL"));
    }
    require(copy, "its runtime cannot copy its memory");
    cl_event event = nullptr;
    checkRead(copy(m_reader->compiler.queue(), CL_FALSE, m_reader->bytes.data(),
                   reinterpret_cast<const void*>(allocation.address + offset), m_reader->bytes.size(), 0, nullptr,
                   &event));
    awaitRead(event, hold);
}

} // namespace queuescope::inject
