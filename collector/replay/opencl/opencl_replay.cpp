#include "collector/replay/opencl/opencl_replay.h"

#include "collector/devices/device_identity.h"
#include "collector/replay/opencl/lone_kernel.h"
#include "collector/replay/opencl/replay_program.h"

namespace queuescope::replay {

using namespace wire;

OpenClReplay::OpenClReplay(CapturedLaunch launch, std::string folder, Lines lines)
    : m_launch(std::move(launch)), m_folder(std::move(folder)), m_device(m_launch.device), m_memory(m_device, m_launch)
{
    if (lines == Lines::Wanted && isOnNvidia() && !std::getenv(verifyOnlyVariable))
        buildWithLines();
    if (!m_program)
        m_program = buildProgram(m_device, m_launch);
    cl_int result = CL_SUCCESS;
    m_kernel.reset(clCreateKernel(m_program.get(), m_launch.kernel.c_str(), &result));
    checkOpenCl(result, "clCreateKernel");
    m_memory.setArguments(m_kernel.get());
}

void OpenClReplay::buildWithLines()
{
    const CapturedUnit& original = m_launch.units.at(0);
    if (m_launch.units.size() > 1) {
        m_whyNoLines = "it was linked from several parts, whose lines NVIDIA's compiler does not tell apart";
        return;
    }
    if (original.kind != CodeKind::Source) {
        m_whyNoLines = "the program gave its runtime a binary, not source. If it keeps a kernel cache, run it with the "
                       "cache off";
        return;
    }
    CapturedLaunch withLines = m_launch;
    withLines.units[0].options += " -nv-line-info";
    for (const std::string& source : {original.code, withOnlyKernel(original.code, m_launch.kernel)}) {
        try {
            withLines.units[0].code = source;
            m_program = buildProgram(m_device, withLines);
            return m_whyNoLines.clear();
        } catch (const std::runtime_error&) {
            // The plain build reports any error that is the source's own.
            m_whyNoLines = "NVIDIA's compiler fails on it when it adds line information";
        }
    }
}

std::uint64_t OpenClReplay::run()
{
    for (std::uint32_t memory = 0; memory < m_launch.memories.size(); ++memory)
        m_memory.write(memory, inputOf(m_launch, m_folder, memory));
    if (const std::size_t one = 1; m_leadIn)
        checkOpenCl(
            clEnqueueNDRangeKernel(m_device.queue(), m_leadIn.get(), 1, nullptr, &one, &one, 0, nullptr, nullptr),
            "clEnqueueNDRangeKernel");
    return launch(m_kernel.get());
}

void OpenClReplay::addLeadIn()
{
    const CapturedUnit spinning{
        .code = "__kernel void spin(void) { for (volatile int round = 0; round < 20000; ++round) {} }"};
    m_leadIn.reset(clCreateKernel(buildProgram(m_device, {.units = {spinning}}).get(), "spin", nullptr));
}

std::uint64_t OpenClReplay::launch(cl_kernel kernel) const
{
    cl_event event = nullptr;
    checkOpenCl(clEnqueueNDRangeKernel(m_device.queue(), kernel, static_cast<cl_uint>(m_launch.globalSize.size()),
                                       m_launch.offset.data(), m_launch.globalSize.data(),
                                       m_launch.localSize.empty() ? nullptr : m_launch.localSize.data(), 0, nullptr,
                                       &event),
                "clEnqueueNDRangeKernel");
    const Owned<cl_event> owned(event, clReleaseEvent);
    checkOpenCl(clWaitForEvents(1, &event), "the kernel");
    cl_ulong start = 0;
    cl_ulong end = 0;
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr);
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
    return start != 0 && end > start ? end - start : 0;
}

std::string OpenClReplay::contentsOf(std::uint32_t memory) const
{
    return m_memory.read(memory);
}

LaneLayout OpenClReplay::laneLayout() const
{
    std::size_t width = 0;
    clGetKernelWorkGroupInfo(kernel(), device(), CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, sizeof width, &width,
                             nullptr);
    cl_device_type type = 0;
    clGetDeviceInfo(device(), CL_DEVICE_TYPE, sizeof type, &type, nullptr);
    return {groupSize(), static_cast<std::uint32_t>(width), (type & CL_DEVICE_TYPE_CPU) != 0, isOnNvidia()};
}

bool OpenClReplay::isOnNvidia() const
{
    return shortTextOf(clGetDeviceInfo, m_device.id(), CL_DEVICE_VERSION).ends_with(" CUDA");
}

std::string OpenClReplay::binary() const
{
    std::size_t bytes = 0;
    checkOpenCl(clGetProgramInfo(m_program.get(), CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, nullptr),
                "clGetProgramInfo");
    std::string binary(bytes, '\0');
    char* place = binary.data();
    checkOpenCl(clGetProgramInfo(m_program.get(), CL_PROGRAM_BINARIES, sizeof place, &place, nullptr),
                "clGetProgramInfo");
    return binary;
}

std::vector<std::uint64_t> OpenClReplay::groupSize() const
{
    if (!m_launch.localSize.empty())
        return m_launch.localSize;
    const CapturedUnit probe{.code = "__kernel void size(__global ulong* sizes) {"
                                     "for (int i = 0; i < 3; ++i) sizes[i] = get_local_size(i); }"};
    const Owned<cl_program> program = buildProgram(m_device, {.units = {probe}});
    const Owned<cl_kernel> kernel(clCreateKernel(program.get(), "size", nullptr), clReleaseKernel);
    std::vector<std::uint64_t> sizes(3);
    const std::size_t bytes = sizes.size() * sizeof(cl_ulong);
    const Owned<cl_mem> buffer(clCreateBuffer(m_device.context(), 0, bytes, nullptr, nullptr), clReleaseMemObject);
    const cl_mem argument = buffer.get();
    checkOpenCl(clSetKernelArg(kernel.get(), 0, sizeof(cl_mem), &argument), "clSetKernelArg");
    launch(kernel.get());
    checkOpenCl(clEnqueueReadBuffer(m_device.queue(), argument, CL_TRUE, 0, bytes, sizes.data(), 0, nullptr, nullptr),
                "clEnqueueReadBuffer");
    sizes.resize(m_launch.globalSize.size());
    return sizes;
}

} // namespace queuescope::replay
