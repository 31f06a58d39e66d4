#include "collector/inject/opencl/counting/twin_program.h"

#include "collector/inject/opencl/devices.h"
#include "collector/inject/opencl/kernel_lines.h"
#include "collector/inject/process_recorder.h"
#include "collector/inject/rewriter.h"
#include "collector/wire/device_identity.h"

namespace queuescope::inject {

using namespace wire;

TwinProgram::TwinProgram(cl_context context, cl_device_id device, const Recipe& recipe)
    : m_context(context), m_device(device),
      m_queue(runtime().clCreateCommandQueue(context, device, 0, nullptr), runtime().clReleaseCommandQueue),
      m_program(nullptr, runtime().clReleaseProgram)
{
    try {
        noteUsedDevice(identityOf(runtime().clGetDeviceInfo, device));
        if (!recipe.problem.empty() || !m_queue)
            throw std::runtime_error(m_queue ? recipe.problem : "the device gave no further queue");
        Rewrite request{.step = Rewrite::Step::AddCounters, .isCpu = isCpu(device), .units = recipe.units};
        for (CompilationUnit& unit : request.units) {
            if (unit.isSpirv != request.units[0].isSpirv)
                throw std::runtime_error("it is linked from both source and SPIR-V");
            unit.vendorMacros = unit.isSpirv ? "" : askVendor(unit);
        }
        Rewrite answer = rewritten(request);
        if (!answer.problem.empty())
            throw std::runtime_error(answer.problem);
        build(answer, recipe);
        m_planNumber = recordPlan(answer.plan);
        m_plan = {.counters = answer.plan.counters, .kernels = std::move(answer.plan.kernels)};
        m_layout = CounterLayout::of(m_plan.counters, request.isCpu);
    } catch (const std::runtime_error& error) {
        m_problem = error.what();
    }
}

Owned<cl_program> TwinProgram::create(const CompilationUnit& unit, const std::string& text) const
{
    const char* letters = text.c_str();
    if (!unit.isSpirv)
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

void TwinProgram::check(cl_int result, cl_program program, const char* what) const
{
    if (result == CL_SUCCESS)
        return;
    const std::string log =
        program ? queryText(runtime().clGetProgramBuildInfo, program, m_device, CL_PROGRAM_BUILD_LOG) : "";
    const std::size_t first = log.find("error");
    const std::string error = first == std::string::npos ? log : log.substr(log.rfind('\n', first) + 1);
    throw std::runtime_error(std::string("the device's compiler refused ") + what + " with error " +
                             std::to_string(result) + (error.empty() ? "" : ": ") +
                             error.substr(0, std::min<std::size_t>(error.find('\n'), 300)));
}

std::string TwinProgram::askVendor(const CompilationUnit& unit) const
{
    const Owned<cl_program> probe = create(unit, unit.probe);
    check(runtime().clBuildProgram(probe.get(), 1, &m_device, (unit.options + " -w").c_str(), nullptr, nullptr),
          probe.get(), "a question about its macros");
    std::string text(probeBytes, '\0');
    const Owned<cl_kernel> kernel(runtime().clCreateKernel(probe.get(), probeKernelName, nullptr),
                                  runtime().clReleaseKernel);
    const Owned<cl_mem> buffer(
        runtime().clCreateBuffer(m_context, CL_MEM_COPY_HOST_PTR, text.size(), text.data(), nullptr),
        runtime().clReleaseMemObject);
    const cl_mem argument = buffer.get();
    const std::size_t one = 1;
    if (runtime().clSetKernelArg(kernel.get(), 0, sizeof argument, &argument) != CL_SUCCESS ||
        runtime().clEnqueueNDRangeKernel(queue(), kernel.get(), 1, nullptr, &one, &one, 0, nullptr, nullptr) !=
            CL_SUCCESS ||
        runtime().clEnqueueReadBuffer(queue(), argument, CL_TRUE, 0, text.size(), text.data(), 0, nullptr, nullptr) !=
            CL_SUCCESS)
        throw std::runtime_error("the device did not answer a question about its macros");
    return text.c_str();
}

void TwinProgram::build(const Rewrite& rewrite, const Recipe& recipe)
{
    constexpr const char* what = "the counted copy";
    std::vector<Owned<cl_program>> parts;
    std::vector<cl_program> handles;
    for (const CompilationUnit& unit : rewrite.units) {
        cl_program part = parts.emplace_back(create(unit, unit.text)).get();
        for (const auto& [number, value] : recipe.constants.at(handles.size()))
            check(runtime().clSetProgramSpecializationConstant(part, number, value.size(), value.data()), nullptr,
                  what);
        const std::string options =
            unit.options + (unit.isSpirv ? "" : " -w" + (recipe.linkOptions ? "" : linesOption(part, unit.options)));
        check(recipe.linkOptions ? runtime().clCompileProgram(part, 1, &m_device, options.c_str(), 0, nullptr, nullptr,
                                                              nullptr, nullptr)
                                 : runtime().clBuildProgram(part, 1, &m_device, options.c_str(), nullptr, nullptr),
              part, what);
        handles.push_back(part);
    }
    if (!recipe.linkOptions)
        return m_program.swap(parts.at(0));
    cl_int result = CL_SUCCESS;
    m_program.reset(runtime().clLinkProgram(m_context, 1, &m_device, recipe.linkOptions->c_str(),
                                            static_cast<cl_uint>(handles.size()), handles.data(), nullptr, nullptr,
                                            &result));
    check(result, m_program.get(), what);
}

} // namespace queuescope::inject
