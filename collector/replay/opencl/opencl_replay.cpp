#include "collector/replay/opencl/opencl_replay.h"

#include "collector/devices/device_search.h"
#include "collector/format/kernel_analysis.h"
#include "collector/os/files.h"
#include "collector/replay/opencl/lone_kernel.h"

#include <filesystem>

namespace queuescope::replay {

using namespace wire;

namespace {

void check(cl_int result, const char* step)
{
    if (result != CL_SUCCESS)
        throw std::runtime_error("its replay failed with error " + std::to_string(result) + " in " + step);
}

} // namespace

OpenClReplay::OpenClReplay(CapturedLaunch launch, std::string folder)
    : m_launch(std::move(launch)), m_folder(std::move(folder)), m_device(deviceWithIdentity(m_launch.device))
{
    if (!m_device)
        throw std::runtime_error("its device was not found again. A sub-device cannot be");
    m_isOnNvidia = shortTextOf(clGetDeviceInfo, m_device, CL_DEVICE_VERSION).ends_with(" CUDA");
    cl_int result = CL_SUCCESS;
    m_context.reset(clCreateContext(nullptr, 1, &m_device, nullptr, nullptr, &result));
    check(result, "clCreateContext");
    m_queue.reset(clCreateCommandQueue(m_context.get(), m_device, CL_QUEUE_PROFILING_ENABLE, &result));
    check(result, "clCreateCommandQueue");
    if (m_isOnNvidia && !std::getenv(verifyOnlyVariable))
        m_program = buildWithLines();
    m_hasLines = m_program != nullptr;
    if (!m_program)
        m_program = build(m_launch.source, m_launch.options);
    m_kernel.reset(clCreateKernel(m_program.get(), m_launch.kernel.c_str(), &result));
    check(result, "clCreateKernel");
    for (std::uint32_t index = 0; index < m_launch.bufferCount; ++index) {
        m_sizes.push_back(std::filesystem::file_size(m_folder + '/' + inputFileOf(index)));
        m_buffers.emplace_back(clCreateBuffer(m_context.get(), 0, m_sizes.back(), nullptr, &result),
                               clReleaseMemObject);
        check(result, "clCreateBuffer");
    }
    for (cl_uint index = 0; index < m_launch.arguments.size(); ++index)
        setArgument(index, m_launch.arguments[index]);
}

OpenClReplay::Owned<cl_program> OpenClReplay::build(const std::string& source, const std::string& options) const
{
    const char* text = source.c_str();
    Owned<cl_program> program(clCreateProgramWithSource(m_context.get(), 1, &text, nullptr, nullptr), clReleaseProgram);
    if (clBuildProgram(program.get(), 1, &m_device, options.c_str(), nullptr, nullptr) == CL_SUCCESS)
        return program;
    std::size_t bytes = 0;
    clGetProgramBuildInfo(program.get(), m_device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &bytes);
    std::string log(bytes, '\0');
    clGetProgramBuildInfo(program.get(), m_device, CL_PROGRAM_BUILD_LOG, bytes, log.data(), nullptr);
    const std::size_t start = std::min(log.find("error"), log.size());
    throw std::runtime_error("it did not build again, as when the program has removed its headers (" +
                             log.substr(start, std::min<std::size_t>(log.find('\n', start) - start, 200)) + ')');
}

OpenClReplay::Owned<cl_program> OpenClReplay::buildWithLines() const
{
    for (const std::string& source : {m_launch.source, withOnlyKernel(m_launch.source, m_launch.kernel)}) {
        try {
            return build(source, m_launch.options + " -nv-line-info");
        } catch (const std::runtime_error&) {
            continue; // The plain build reports any error that is the source's own.
        }
    }
    return {nullptr, clReleaseProgram};
}

void OpenClReplay::setArgument(cl_uint index, const CapturedArgument& argument)
{
    if (argument.kind == ArgumentKind::Value)
        return check(clSetKernelArg(m_kernel.get(), index, argument.value.size(), argument.value.data()),
                     "clSetKernelArg");
    if (argument.kind == ArgumentKind::Local)
        return check(clSetKernelArg(m_kernel.get(), index, argument.bytes, nullptr), "clSetKernelArg");
    cl_mem buffer = m_buffers.at(argument.buffer).get();
    if (argument.bytes != m_sizes[argument.buffer]) {
        const cl_buffer_region region{argument.offset, argument.bytes};
        cl_int result = CL_SUCCESS;
        buffer = clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &result);
        check(result, "clCreateSubBuffer");
        m_subBuffers.emplace_back(buffer, clReleaseMemObject);
    }
    check(clSetKernelArg(m_kernel.get(), index, sizeof(cl_mem), &buffer), "clSetKernelArg");
}

std::uint64_t OpenClReplay::run()
{
    for (std::uint32_t index = 0; index < m_launch.bufferCount; ++index) {
        const std::string input = os::contentsOf(m_folder + '/' + inputFileOf(index));
        check(clEnqueueWriteBuffer(m_queue.get(), m_buffers[index].get(), CL_TRUE, 0, input.size(), input.data(), 0,
                                   nullptr, nullptr),
              "clEnqueueWriteBuffer");
    }
    return launch(m_kernel.get());
}

std::uint64_t OpenClReplay::launch(cl_kernel kernel) const
{
    cl_event event = nullptr;
    check(clEnqueueNDRangeKernel(m_queue.get(), kernel, static_cast<cl_uint>(m_launch.globalSize.size()),
                                 m_launch.offset.data(), m_launch.globalSize.data(),
                                 m_launch.localSize.empty() ? nullptr : m_launch.localSize.data(), 0, nullptr, &event),
          "clEnqueueNDRangeKernel");
    const Owned<cl_event> owned(event, clReleaseEvent);
    check(clWaitForEvents(1, &event), "the kernel");
    cl_ulong start = 0;
    cl_ulong end = 0;
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr);
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
    return start != 0 && end > start ? end - start : 0;
}

std::string OpenClReplay::contentsOf(std::uint32_t buffer) const
{
    std::string contents(m_sizes[buffer], '\0');
    check(clEnqueueReadBuffer(m_queue.get(), m_buffers[buffer].get(), CL_TRUE, 0, contents.size(), contents.data(), 0,
                              nullptr, nullptr),
          "clEnqueueReadBuffer");
    return contents;
}

bool OpenClReplay::isOnCpu() const
{
    cl_device_type type = 0;
    clGetDeviceInfo(m_device, CL_DEVICE_TYPE, sizeof type, &type, nullptr);
    return (type & CL_DEVICE_TYPE_CPU) != 0;
}

std::string OpenClReplay::binary() const
{
    std::size_t bytes = 0;
    check(clGetProgramInfo(m_program.get(), CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, nullptr),
          "clGetProgramInfo");
    std::string binary(bytes, '\0');
    char* place = binary.data();
    check(clGetProgramInfo(m_program.get(), CL_PROGRAM_BINARIES, sizeof place, &place, nullptr), "clGetProgramInfo");
    return binary;
}

std::vector<std::uint64_t> OpenClReplay::groupSize() const
{
    if (!m_launch.localSize.empty())
        return m_launch.localSize;
    const Owned<cl_program> program = build("__kernel void size(__global ulong* sizes) {"
                                            "for (int i = 0; i < 3; ++i) sizes[i] = get_local_size(i); }",
                                            "");
    const Owned<cl_kernel> kernel(clCreateKernel(program.get(), "size", nullptr), clReleaseKernel);
    std::vector<std::uint64_t> sizes(3);
    const std::size_t bytes = sizes.size() * sizeof(cl_ulong);
    const Owned<cl_mem> buffer(clCreateBuffer(m_context.get(), 0, bytes, nullptr, nullptr), clReleaseMemObject);
    const cl_mem argument = buffer.get();
    check(clSetKernelArg(kernel.get(), 0, sizeof(cl_mem), &argument), "clSetKernelArg");
    launch(kernel.get());
    check(clEnqueueReadBuffer(m_queue.get(), argument, CL_TRUE, 0, bytes, sizes.data(), 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
    sizes.resize(m_launch.globalSize.size());
    return sizes;
}

} // namespace queuescope::replay
