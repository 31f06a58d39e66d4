#include "collector/inject/apis/opencl/counting/device_compiler.h"

#include "collector/inject/core/rewriter.h"
#include "collector/ipc/quiet_threads.h"
#include "collector/ipc/rewriter_client.h"
#include "collector/os/linux/loaded_modules.h"

#include <dlfcn.h>

namespace queuescope::inject {

using namespace wire;

namespace {

/// Drops what this thread writes on standard error.
class QuietScope {
public:
    QuietScope() { set(true); }
    ~QuietScope() { set(false); }
    QuietScope(const QuietScope&) = delete;
    QuietScope& operator=(const QuietScope&) = delete;

private:
    static void set(bool isQuiet)
    {
        static const auto setQuiet =
            reinterpret_cast<SetThreadQuiet>(os::realDlsym()(RTLD_DEFAULT, setThreadQuietName));
        if (setQuiet)
            setQuiet(isQuiet);
    }
};

} // namespace

DeviceCompiler::DeviceCompiler(cl_context context, cl_device_id device)
    : m_context(context), m_device(device),
      m_queue(runtime().clCreateCommandQueue(context, device, 0, nullptr), runtime().clReleaseCommandQueue)
{
    if (!m_queue)
        throw std::runtime_error("the device gave no further queue");
}

CompilationUnit DeviceCompiler::expand(CompilationUnit unit, const std::string& workingFolder) const
{
    return expanded(std::move(unit), workingFolder, rewritten,
                    [this](const CompilationUnit& asking) { return runProbe(asking); });
}

std::string DeviceCompiler::runProbe(const CompilationUnit& unit) const
{
    const Owned<cl_program> probe = create(unit.probe, false);
    build(probe.get(), unit.options);
    std::string text(probeBytes, '\0');
    const Owned<cl_kernel> kernel(runtime().clCreateKernel(probe.get(), probeKernelName, nullptr),
                                  runtime().clReleaseKernel);
    const Owned<cl_mem> buffer(
        runtime().clCreateBuffer(m_context, CL_MEM_COPY_HOST_PTR, text.size(), text.data(), nullptr),
        runtime().clReleaseMemObject);
    const cl_mem argument = buffer.get();
    const std::size_t one = 1;
    cl_int result = runtime().clSetKernelArg(kernel.get(), 0, sizeof argument, &argument);
    if (result == CL_SUCCESS)
        result = runtime().clEnqueueNDRangeKernel(queue(), kernel.get(), 1, nullptr, &one, &one, 0, nullptr, nullptr);
    if (result == CL_SUCCESS)
        result =
            runtime().clEnqueueReadBuffer(queue(), argument, CL_TRUE, 0, text.size(), text.data(), 0, nullptr, nullptr);
    if (result != CL_SUCCESS || text[0] == '\0')
        throw std::runtime_error("the device did not answer a question about its macros");
    return text.c_str();
}

Owned<cl_program> DeviceCompiler::create(const std::string& text, bool isSpirv) const
{
    const char* letters = text.c_str();
    if (!isSpirv)
        return {runtime().clCreateProgramWithSource(m_context, 1, &letters, nullptr, nullptr),
                runtime().clReleaseProgram};
    // Before version 2.1, a runtime has only the extension's.
    const auto platform = queryValue<cl_platform_id>(runtime().clGetDeviceInfo, m_device, CL_DEVICE_PLATFORM);
    const auto createWithIl =
        queryText(runtime().clGetPlatformInfo, platform, CL_PLATFORM_VERSION) >= "OpenCL 2.1"
            ? runtime().clCreateProgramWithIL
            : reinterpret_cast<decltype(&clCreateProgramWithIL)>(
                  runtime().clGetExtensionFunctionAddressForPlatform(platform, "clCreateProgramWithILKHR"));
    return {createWithIl ? createWithIl(m_context, letters, text.size(), nullptr) : nullptr,
            runtime().clReleaseProgram};
}

void DeviceCompiler::specialise(cl_program program, cl_uint constant, const std::string& value) const
{
    check(runtime().clSetProgramSpecializationConstant(program, constant, value.size(), value.data()), nullptr);
}

void DeviceCompiler::build(cl_program program, const std::string& options) const
{
    const QuietScope quiet;
    check(runtime().clBuildProgram(program, 1, &m_device, options.c_str(), nullptr, nullptr), program);
}

void DeviceCompiler::compile(cl_program program, const std::string& options) const
{
    const QuietScope quiet;
    check(runtime().clCompileProgram(program, 1, &m_device, options.c_str(), 0, nullptr, nullptr, nullptr, nullptr),
          program);
}

Owned<cl_program> DeviceCompiler::link(std::span<const cl_program> parts, const std::string& options) const
{
    const QuietScope quiet;
    cl_int result = CL_SUCCESS;
    Owned<cl_program> whole(runtime().clLinkProgram(m_context, 1, &m_device, options.c_str(),
                                                    static_cast<cl_uint>(parts.size()), parts.data(), nullptr, nullptr,
                                                    &result),
                            runtime().clReleaseProgram);
    check(result, whole.get());
    return whole;
}

void DeviceCompiler::check(cl_int result, cl_program program) const
{
    if (result == CL_SUCCESS)
        return;
    const std::string log =
        program ? queryText(runtime().clGetProgramBuildInfo, program, m_device, CL_PROGRAM_BUILD_LOG) : "";
    const std::size_t first = log.find("error");
    const std::string error = first == std::string::npos ? log : log.substr(log.rfind('\n', first) + 1);
    throw std::runtime_error("the device's compiler refused the counted copy with error " + std::to_string(result) +
                             (error.empty() ? "" : ": ") +
                             error.substr(0, std::min<std::size_t>(error.find('\n'), 300)));
}

} // namespace queuescope::inject
