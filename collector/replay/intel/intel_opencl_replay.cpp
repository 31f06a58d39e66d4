#include "collector/replay/intel/intel_opencl_replay.h"

#include "collector/devices/device_search.h"
#include "collector/replay/opencl/replay_program.h"

#include <CL/cl_ext.h>

namespace queuescope::replay {

using namespace wire;

namespace {

// Debian 12's headers lack these queries of Intel's driver.
constexpr cl_program_info debugElfQuery = 0x4100;
constexpr cl_program_info debugElfSizeQuery = 0x4101;
constexpr cl_kernel_work_group_info spillBytesQuery = 0x4109;
constexpr cl_kernel_work_group_info registersQuery = 0x425B;

std::uint64_t nanosecondsOf(cl_event event)
{
    std::array<cl_ulong, 2> times{};
    const bool isKnown =
        clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof(cl_ulong), &times[0], nullptr) ==
            CL_SUCCESS &&
        clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof(cl_ulong), &times[1], nullptr) == CL_SUCCESS;
    return isKnown ? times[1] - times[0] : 0;
}

} // namespace

bool isIntelOpenClGpu(const std::string& identity)
{
    cl_device_id device = deviceWithIdentity(identity);
    return device && shortTextOf(clGetDeviceInfo, device, CL_DEVICE_VERSION).find(" NEO") != std::string::npos;
}

IntelOpenClReplay::IntelOpenClReplay(CapturedLaunch launch, std::string folder)
    : m_launch(std::move(launch)), m_folder(std::move(folder)), m_device(m_launch.device), m_memory(m_device, m_launch),
      m_program(buildProgram(m_device, m_launch))
{
    cl_int result = CL_SUCCESS;
    m_kernel.reset(clCreateKernel(m_program.get(), m_launch.kernel.c_str(), &result));
    checkOpenCl(result, "clCreateKernel");
    m_memory.setArguments(m_kernel.get());
}

std::uint64_t IntelOpenClReplay::run()
{
    for (std::uint32_t memory = 0; memory < m_launch.memories.size(); ++memory)
        m_memory.write(memory, inputOf(m_launch, m_folder, memory));
    const std::size_t* groupSize = m_launch.localSize.empty() ? nullptr : m_launch.localSize.data();
    cl_event event = nullptr;
    checkOpenCl(clEnqueueNDRangeKernel(m_device.queue(), m_kernel.get(),
                                       static_cast<cl_uint>(m_launch.globalSize.size()), m_launch.offset.data(),
                                       m_launch.globalSize.data(), groupSize, 0, nullptr, &event),
                "clEnqueueNDRangeKernel");
    const Owned<cl_event> owned(event, clReleaseEvent);
    checkOpenCl(clWaitForEvents(1, &event), "the kernel");
    return nanosecondsOf(event);
}

LevelZeroGpu IntelOpenClReplay::gpu() const
{
    // Unlike the PCI address, this also tells the tiles of one card apart.
    std::array<std::uint8_t, CL_UUID_SIZE_KHR> uuid{};
    clGetDeviceInfo(m_device.id(), CL_DEVICE_UUID_KHR, uuid.size(), uuid.data(), nullptr);
    for (const LevelZeroGpu& gpu : levelZeroGpus()) {
        if (std::ranges::equal(uuid, levelZero().propertiesOf(gpu.device).uuid.id))
            return gpu;
    }
    throw std::runtime_error("Level Zero, which samples stalls, does not offer its GPU. Install Intel's driver for it");
}

std::string IntelOpenClReplay::debugElf() const
{
    std::size_t bytes = 0;
    clGetProgramInfo(m_program.get(), debugElfSizeQuery, sizeof bytes, &bytes, nullptr);
    std::string elf(bytes, '\0');
    char* place = elf.data();
    if (bytes == 0 || clGetProgramInfo(m_program.get(), debugElfQuery, sizeof place, static_cast<void*>(&place),
                                       nullptr) != CL_SUCCESS)
        return {};
    return elf;
}

ReplayResources IntelOpenClReplay::resources() const
{
    ReplayResources found;
    clGetKernelWorkGroupInfo(m_kernel.get(), m_device.id(), registersQuery, sizeof found.registers, &found.registers,
                             nullptr);
    clGetKernelWorkGroupInfo(m_kernel.get(), m_device.id(), spillBytesQuery, sizeof found.spillBytes, &found.spillBytes,
                             nullptr);
    return found;
}

} // namespace queuescope::replay
