#include "collector/inject/apis/level_zero/capture/append_capture.h"

#include "collector/format/count_plan.h"
#include "collector/format/require.h"
#include "collector/inject/core/process_recorder.h"

#include <utility>

namespace queuescope::inject::ze {

using namespace wire;

namespace {

/// Each byte takes two of the host's, which cannot be paged out.
constexpr std::uint64_t mostStagedBytes = std::uint64_t{1} << 30;
constexpr const char* needsImmediateList =
    ", which can be captured only on an immediate list. For SYCL, set UR_L0_USE_IMMEDIATE_COMMANDLISTS=1";

std::uint64_t wordAt(const void* place)
{
    std::uint64_t word = 0;
    std::memcpy(&word, place, sizeof word);
    return word;
}

/// Returns how many bytes of each argument Intel's driver copies. It is 0 for local memory and for what is not used.
std::vector<std::uint32_t> usedBytesOf(ze_driver_handle_t driver, ze_kernel_handle_t kernel, std::uint32_t count)
{
    constexpr std::uint32_t kernelHandleType = 11;
    constexpr const char* refusal =
        "it was given its arguments with the launch, and its driver does not say their sizes";
    void* function = nullptr;
    void* ownHandle = nullptr;
    loader.zeDriverGetExtensionFunctionAddress(driver, "zexKernelGetArgumentSize", &function);
    require(function && loader.zelLoaderTranslateHandle(kernelHandleType, kernel, &ownHandle) == ZE_RESULT_SUCCESS,
            refusal);
    const auto getSize = reinterpret_cast<ze_result_t (*)(void*, std::uint32_t, std::uint32_t*)>(function);
    std::vector<std::uint32_t> sizes(count);
    for (std::uint32_t index = 0; index < count; ++index)
        require(getSize(ownHandle, index, &sizes[index]) == ZE_RESULT_SUCCESS, refusal);
    return sizes;
}

} // namespace

AppendCapture::AppendCapture(WantedLaunch wanted, const AppendedLaunch& append)
    : Capture(std::move(wanted), CapturedApi::LevelZero, append.context), m_list(append.list),
      m_isImmediate(append.isImmediate), m_resources(append.context, append.device, append.ordinal)
{
}

void AppendCapture::beforeAppend(const AppendedLaunch& append) noexcept
{
    attempt([&] {
        describeKernel(append);
        m_done = m_resources.createEvent();
        if (m_isImmediate) {
            ze_event_handle_t ready = m_resources.createEvent();
            appendBarrier(ready, append.waitList);
            m_resources.await(ready, patienceNs(), earlierCommandsLate);
            return saveInputs();
        }
        // The signal moves to a barrier, whose times the program would take for the kernel's.
        require(!append.signalsWithTimes,
                std::string("it signals an event with kernel timestamps") + needsImmediateList);
        stageCopies();
        appendBarrier(nullptr, append.waitList);
        appendCopies(m_stagedInputs);
        appendBarrier(nullptr);
        // Whoever waits for the launch may free its memory, so the signal has to follow our last copy.
        m_takenSignal = std::exchange(*append.signal, nullptr);
    });
}

void AppendCapture::afterAppend(bool succeeded) noexcept
{
    attempt([&] {
        require(succeeded, "the driver refused the launch");
        if (m_isImmediate) {
            appendBarrier(m_done);
            m_resources.await(m_done, patienceNs(), launchLate);
            return saveOutputs();
        }
        appendBarrier(nullptr);
        appendCopies(m_stagedOutputs);
        appendBarrier(m_done);
        m_awaitsExecution = true;
    });
    if (succeeded && m_takenSignal)
        loader.zeCommandListAppendBarrier(m_list, m_takenSignal, 0, nullptr);
    m_resources.endCopies();
}

void AppendCapture::afterExecution() noexcept
{
    if (!std::exchange(m_awaitsExecution, false))
        return;
    attempt([&] {
        m_resources.await(m_done, patienceNs(), earlierCommandsLate);
        saveInputs();
        m_hasSavedInputs = true;
        saveOutputs();
    });
}

void AppendCapture::giveUp() noexcept
{
    attempt([&] { require(!m_awaitsExecution, "its list was not executed"); });
}

void AppendCapture::describeKernel(const AppendedLaunch& append)
{
    KernelState kernel;
    ModuleState module;
    ze_driver_handle_t driver = nullptr;
    {
        const LockedKernelStates states = lockKernelStates();
        kernel = states->kernels[append.kernel];
        module = states->modules[kernel.module];
        driver = states->drivers[append.device];
    }
    if (append.groups)
        describeRange(*append.groups, append.groupSize.value_or(kernel.groupSize), kernel.offset);
    if (const char* problem = append.problem ? append.problem : module.problem)
        throw std::runtime_error(problem);
    require(module.recipe != nullptr, "its module was not seen being made");
    require(driver, "it ran on a sub-device, which cannot be found again");
    require(append.groups && launch().globalSize[0] != 0, "it has no work items, or its group size was not set");
    launch().device = std::string(loader.propertiesOf(append.device).name) + '\t' + anyDriver + '\t';
    launch().units = module.recipe->units;
    launch().isLinked = module.recipe->isLinked;
    launch().omission = module.recipe->hasVariables ? lacksProgramVariables : "";

    ze_kernel_properties_t properties{ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
    checkCaptureStep(loader.zeKernelGetProperties(append.kernel, &properties), "zeKernelGetProperties");
    const std::uint32_t count = properties.numKernelArgs;
    if (append.groupSize) {
        require(append.arguments || count == 0, "the launch was not valid");
        const std::vector<std::uint32_t> sizes = usedBytesOf(driver, append.kernel, count);
        for (std::uint32_t index = 0; index < count; ++index)
            kernel.arguments[index] = unsizedArgument(sizes[index], append.arguments[index]);
    }
    for (std::uint32_t index = 0; index < count; ++index) {
        require(kernel.arguments.contains(index), "one of its arguments was not seen being set");
        addArgument(kernel.arguments[index]);
    }
    // A value may hold a pointer that is no longer used. Its allocation may then be gone when a regular list runs.
    const std::size_t passedDirectly = launch().memories.size();
    for (const CapturedArgument& argument : launch().arguments)
        followPointers(argument.value);
    require(m_isImmediate || launch().memories.size() == passedDirectly,
            std::string("it takes pointers inside a structure") + needsImmediateList);
}

void AppendCapture::describeRange(const ze_group_count_t& groups, const Triple& groupSize, const Triple& offset)
{
    const Triple counts{groups.groupCountX, groups.groupCountY, groups.groupCountZ};
    std::size_t dimensions = counts.size();
    while (dimensions > 1 && counts[dimensions - 1] == 1 && groupSize[dimensions - 1] == 1 &&
           offset[dimensions - 1] == 0)
        --dimensions;
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
        launch().globalSize.push_back(std::uint64_t{counts[axis]} * groupSize[axis]);
        launch().localSize.push_back(groupSize[axis]);
        launch().offset.push_back(offset[axis]);
    }
}

CapturedArgument AppendCapture::unsizedArgument(std::size_t usedBytes, const void* value)
{
    if (usedBytes != 0 && value)
        return argumentFrom(usedBytes, value);
    // It is a size of local memory, a pointer that the kernel reaches through a binding table, or not used at all. An
    // unused value may be shorter than a word, so that is read only if it ends on the same page.
    constexpr std::uint64_t pageBytes = 4096;
    constexpr std::uint64_t mostLocalBytes = 1 << 20;
    if (!value || handleOf(value) % pageBytes > pageBytes - sizeof(std::uint64_t))
        return argumentFrom(sizeof(void*), nullptr);
    const std::uint64_t word = wordAt(value);
    if (word <= mostLocalBytes)
        return argumentFrom(word, nullptr);
    return rangeWith(lockAllocations().ranges, word) ? argumentFrom(sizeof word, value)
                                                     : argumentFrom(sizeof word, nullptr);
}

void AppendCapture::addArgument(const CapturedArgument& given)
{
    std::optional<CapturedArgument> pointer;
    if (given.value.size() == sizeof(void*)) {
        const std::uint64_t word = wordAt(given.value.data());
        require(!lockKernelStates()->imagesAndSamplers.contains(word),
                "it takes an image or a sampler, which cannot be captured on Level Zero");
        pointer = pointerArgument(word);
    }
    launch().arguments.push_back(pointer.value_or(given));
}

void AppendCapture::appendBarrier(ze_event_handle_t signal, std::span<const ze_event_handle_t> waitList) const
{
    checkCaptureStep(loader.zeCommandListAppendBarrier(m_list, signal, static_cast<std::uint32_t>(waitList.size()),
                                                       const_cast<ze_event_handle_t*>(waitList.data())),
                     "zeCommandListAppendBarrier");
}

void AppendCapture::stageCopies()
{
    std::uint64_t bytes = 0;
    for (const CapturedMemory& memory : launch().memories)
        bytes += memory.bytes;
    require(bytes <= mostStagedBytes,
            "its memory has more than " + std::to_string(mostStagedBytes >> 20) + " MiB" + needsImmediateList);
    for (const CapturedMemory& memory : launch().memories) {
        m_stagedInputs.push_back(m_resources.allocate(memory.bytes));
        m_stagedOutputs.push_back(m_resources.allocate(memory.bytes));
    }
}

void AppendCapture::appendCopies(const std::vector<char*>& targets)
{
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const CapturedMemory& memory = launch().memories[index];
        checkCaptureStep(loader.zeCommandListAppendMemoryCopy(m_list, targets[index],
                                                              reinterpret_cast<const void*>(memory.address),
                                                              memory.bytes, nullptr, 0, nullptr),
                         "zeCommandListAppendMemoryCopy");
    }
}

void AppendCapture::read(std::uint32_t memory, std::uint64_t offset, std::span<char> target, const AllocationHold&)
{
    if (m_isImmediate) {
        const auto* source = reinterpret_cast<const void*>(launch().memories[memory].address + offset);
        return m_resources.copy(target, source, pieceBytes, patienceNs());
    }
    const std::vector<char*>& staged = m_hasSavedInputs ? m_stagedOutputs : m_stagedInputs;
    require(memory < staged.size(), std::string("its memory holds pointers to other allocations") + needsImmediateList);
    std::memcpy(target.data(), staged[memory] + offset, target.size());
}

} // namespace queuescope::inject::ze
