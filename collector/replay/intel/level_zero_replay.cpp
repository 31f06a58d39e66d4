#include "collector/replay/intel/level_zero_replay.h"

#include "collector/replay/intel/level_zero_module.h"

#include <array>

namespace queuescope::replay {

using namespace wire;

namespace {

LevelZeroGpu gpuWithIdentity(const std::string& identity)
{
    for (const LevelZeroGpu& gpu : levelZeroGpus()) {
        if (identity.starts_with(std::string(levelZero().propertiesOf(gpu.device).name) + '\t'))
            return gpu;
    }
    throw std::runtime_error("its device was not found again");
}

std::array<std::uint32_t, 3> inThreeDimensions(const std::vector<std::uint64_t>& sizes, std::uint32_t otherwise)
{
    std::array<std::uint32_t, 3> all{otherwise, otherwise, otherwise};
    for (std::size_t dimension = 0; dimension < sizes.size(); ++dimension)
        all.at(dimension) = static_cast<std::uint32_t>(sizes[dimension]);
    return all;
}

} // namespace

LevelZeroReplay::LevelZeroReplay(CapturedLaunch launch, std::string folder)
    : m_launch(std::move(launch)), m_folder(std::move(folder)), m_gpu(gpuWithIdentity(m_launch.device)),
      m_context(m_gpu.makeContext()), m_module(buildModule(m_context.get(), m_gpu.device, m_launch))
{
    const ReplayLoader& ze = levelZero();
    const ze_kernel_desc_t description{ZE_STRUCTURE_TYPE_KERNEL_DESC, nullptr, 0, m_launch.kernel.c_str()};
    m_kernel = makeInLevelZero("zeKernelCreate", ze.zeKernelDestroy, ze.zeKernelCreate, m_module.get(), &description);
    for (const CapturedMemory& memory : m_launch.memories)
        m_relocation.add(memory, m_allocations.emplace_back(allocate(memory)).get());
    for (std::uint32_t index = 0; index < m_launch.arguments.size(); ++index)
        setArgument(index, m_launch.arguments[index]);
    // The kernel may reach any allocation through the pointers in its values and its memory.
    checkLevelZero(ze.zeKernelSetIndirectAccess(m_kernel.get(), ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST |
                                                                    ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE |
                                                                    ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED),
                   "zeKernelSetIndirectAccess");
    setRange();
    makeListAndEvent();
}

void LevelZeroReplay::makeListAndEvent()
{
    const ReplayLoader& ze = levelZero();
    const auto engines = listOf(ze_command_queue_group_properties_t{ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES},
                                ze.zeDeviceGetCommandQueueGroupProperties, m_gpu.device);
    const auto computing = std::ranges::find_if(
        engines, [](const auto& group) { return (group.flags & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE) != 0; });
    const ze_command_queue_desc_t queue{.stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
                                        .ordinal = static_cast<std::uint32_t>(computing - engines.begin()),
                                        .mode = ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS};
    m_list = makeInLevelZero("zeCommandListCreateImmediate", ze.zeCommandListDestroy, ze.zeCommandListCreateImmediate,
                             m_context.get(), m_gpu.device, &queue);
    const ze_event_pool_desc_t pool{ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, nullptr,
                                    ZE_EVENT_POOL_FLAG_HOST_VISIBLE | ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP, 1};
    m_pool = makeInLevelZero("zeEventPoolCreate", ze.zeEventPoolDestroy, ze.zeEventPoolCreate, m_context.get(), &pool,
                             1U, &m_gpu.device);
    const ze_event_desc_t event{.stype = ZE_STRUCTURE_TYPE_EVENT_DESC, .signal = ZE_EVENT_SCOPE_FLAG_HOST};
    m_event = makeInLevelZero("zeEventCreate", ze.zeEventDestroy, ze.zeEventCreate, m_pool.get(), &event);
}

OwnedByLevelZero<void*> LevelZeroReplay::allocate(const CapturedMemory& memory) const
{
    const ReplayLoader& ze = levelZero();
    constexpr std::size_t alignment = 4096;
    const ze_relaxed_allocation_limits_exp_desc_t anySize{ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC, nullptr,
                                                          ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE};
    const void* extension = memory.bytes > ze.propertiesOf(m_gpu.device).maxMemAllocSize ? &anySize : nullptr;
    const ze_device_mem_alloc_desc_t onDevice{ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC, extension};
    const ze_host_mem_alloc_desc_t onHost{ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC, extension};
    ze_context_handle_t context = m_context.get();
    void* address = nullptr;
    ze_result_t result = ZE_RESULT_SUCCESS;
    if (memory.kind == CapturedMemoryKind::HostUsm)
        result = ze.zeMemAllocHost(context, &onHost, memory.bytes, alignment, &address);
    else if (memory.kind == CapturedMemoryKind::SharedUsm)
        result = ze.zeMemAllocShared(context, &onDevice, &onHost, memory.bytes, alignment, m_gpu.device, &address);
    else
        result = ze.zeMemAllocDevice(context, &onDevice, memory.bytes, alignment, m_gpu.device, &address);
    checkLevelZero(result, "allocating its memory");
    return {address, [context](void* allocation) { levelZero().zeMemFree(context, allocation); }};
}

void LevelZeroReplay::setArgument(std::uint32_t index, const CapturedArgument& argument) const
{
    const auto set = [&](std::size_t bytes, const void* value) {
        checkLevelZero(levelZero().zeKernelSetArgumentValue(m_kernel.get(), index, bytes, value),
                       "zeKernelSetArgumentValue");
    };
    if (argument.kind == ArgumentKind::Local) {
        set(argument.bytes, nullptr);
    } else if (argument.kind == ArgumentKind::Pointer) {
        const char* pointer = static_cast<const char*>(m_allocations.at(argument.memory).get()) + argument.offset;
        set(sizeof pointer, static_cast<const void*>(&pointer));
    } else {
        set(argument.value.size(), m_relocation.toReplay(argument.value).data());
    }
}

void LevelZeroReplay::setRange()
{
    const auto [x, y, z] = inThreeDimensions(m_launch.localSize, 1);
    checkLevelZero(levelZero().zeKernelSetGroupSize(m_kernel.get(), x, y, z), "zeKernelSetGroupSize");
    std::vector<std::uint64_t> groups = m_launch.globalSize;
    for (std::size_t dimension = 0; dimension < groups.size(); ++dimension)
        groups[dimension] /= m_launch.localSize.at(dimension);
    const std::array counts = inThreeDimensions(groups, 1);
    m_groups = {counts[0], counts[1], counts[2]};
    if (const std::array offset = inThreeDimensions(m_launch.offset, 0); offset != decltype(offset){}) {
        checkLevelZero(levelZero().zeKernelSetGlobalOffsetExp(m_kernel.get(), offset[0], offset[1], offset[2]),
                       "zeKernelSetGlobalOffsetExp");
    }
}

void LevelZeroReplay::copy(const CapturedMemory& memory, void* target, const void* source) const
{
    if (memory.kind != CapturedMemoryKind::DeviceUsm) {
        std::memcpy(target, source, memory.bytes);
        return;
    }
    checkLevelZero(
        levelZero().zeCommandListAppendMemoryCopy(m_list.get(), target, source, memory.bytes, nullptr, 0, nullptr),
        "zeCommandListAppendMemoryCopy");
}

std::uint64_t LevelZeroReplay::run()
{
    const ReplayLoader& ze = levelZero();
    for (std::uint32_t memory = 0; memory < m_allocations.size(); ++memory) {
        copy(m_launch.memories[memory], m_allocations[memory].get(),
             m_relocation.toReplay(inputOf(m_launch, m_folder, memory)).data());
    }
    checkLevelZero(ze.zeEventHostReset(m_event.get()), "zeEventHostReset");
    checkLevelZero(
        ze.zeCommandListAppendLaunchKernel(m_list.get(), m_kernel.get(), &m_groups, m_event.get(), 0, nullptr),
        "zeCommandListAppendLaunchKernel");
    checkLevelZero(ze.zeEventHostSynchronize(m_event.get(), UINT64_MAX), "the kernel");
    ze_kernel_timestamp_result_t times{};
    const ze_device_properties_t device = ze.propertiesOf(m_gpu.device);
    if (ze.zeEventQueryKernelTimestamp(m_event.get(), &times) != ZE_RESULT_SUCCESS || device.timerResolution == 0)
        return 0;
    // The timer may have wrapped around.
    std::uint64_t ticks = times.global.kernelEnd - times.global.kernelStart;
    if (device.kernelTimestampValidBits < 64)
        ticks %= std::uint64_t{1} << device.kernelTimestampValidBits;
    return static_cast<std::uint64_t>(static_cast<double>(ticks) * 1e9 / static_cast<double>(device.timerResolution));
}

std::string LevelZeroReplay::contentsOf(std::uint32_t memory) const
{
    std::string contents(m_launch.memories.at(memory).bytes, '\0');
    copy(m_launch.memories[memory], contents.data(), m_allocations[memory].get());
    return m_relocation.toProgram(std::move(contents));
}

LaneLayout LevelZeroReplay::laneLayout() const
{
    ze_kernel_properties_t properties{ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
    checkLevelZero(levelZero().zeKernelGetProperties(m_kernel.get(), &properties), "zeKernelGetProperties");
    return {m_launch.localSize, properties.maxSubgroupSize};
}

std::string LevelZeroReplay::debugElf() const
{
    const auto get = [this](std::size_t& bytes, char* place) {
        return levelZero().zetModuleGetDebugInfo(m_module.get(), ZET_MODULE_DEBUG_INFO_FORMAT_ELF_DWARF, &bytes,
                                                 reinterpret_cast<std::uint8_t*>(place)) == ZE_RESULT_SUCCESS;
    };
    std::size_t bytes = 0;
    std::string elf(get(bytes, nullptr) ? bytes : 0, '\0');
    return !elf.empty() && get(bytes, elf.data()) ? elf : std::string();
}

ReplayResources LevelZeroReplay::resources() const
{
    // This is Intel's zex_kernel_register_file_size_exp_t.
    NumberExtension registers{0x30012};
    ze_kernel_properties_t properties{ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES, &registers};
    if (levelZero().zeKernelGetProperties(m_kernel.get(), &properties) != ZE_RESULT_SUCCESS)
        return {};
    return {registers.number, properties.spillMemSize};
}

} // namespace queuescope::replay
