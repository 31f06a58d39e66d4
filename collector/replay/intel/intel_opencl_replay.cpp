#include "collector/replay/intel/intel_opencl_replay.h"

#include "collector/devices/device_search.h"

#include <CL/cl_ext.h>

namespace queuescope::replay {

using namespace wire;

namespace {

// Debian 12's headers lack these queries of Intel's driver.
constexpr cl_program_info debugElfQuery = 0x4100;
constexpr cl_program_info debugElfSizeQuery = 0x4101;
constexpr cl_kernel_work_group_info spillBytesQuery = 0x4109;
constexpr cl_kernel_work_group_info registersQuery = 0x425B;

} // namespace

bool isIntelOpenClGpu(const std::string& identity)
{
    cl_device_id device = deviceWithIdentity(identity);
    return device && hasIntelsGpuDriver(clGetDeviceInfo, device);
}

LevelZeroGpu IntelOpenClReplay::gpu() const
{
    // Unlike the PCI address, this also tells the tiles of one card apart.
    std::array<std::uint8_t, CL_UUID_SIZE_KHR> uuid{};
    clGetDeviceInfo(m_replay.device(), CL_DEVICE_UUID_KHR, uuid.size(), uuid.data(), nullptr);
    for (const LevelZeroGpu& gpu : levelZeroGpus()) {
        if (std::ranges::equal(uuid, levelZero().propertiesOf(gpu.device).uuid.id))
            return gpu;
    }
    throw std::runtime_error("Level Zero, which samples stalls, does not offer its GPU. Install Intel's driver for it");
}

std::string IntelOpenClReplay::debugElf() const
{
    std::size_t bytes = 0;
    clGetProgramInfo(m_replay.program(), debugElfSizeQuery, sizeof bytes, &bytes, nullptr);
    std::string elf(bytes, '\0');
    char* place = elf.data();
    if (bytes == 0 || clGetProgramInfo(m_replay.program(), debugElfQuery, sizeof place, static_cast<void*>(&place),
                                       nullptr) != CL_SUCCESS)
        return {};
    return elf;
}

ReplayResources IntelOpenClReplay::resources() const
{
    ReplayResources found;
    clGetKernelWorkGroupInfo(m_replay.kernel(), m_replay.device(), registersQuery, sizeof found.registers,
                             &found.registers, nullptr);
    clGetKernelWorkGroupInfo(m_replay.kernel(), m_replay.device(), spillBytesQuery, sizeof found.spillBytes,
                             &found.spillBytes, nullptr);
    return found;
}

} // namespace queuescope::replay
