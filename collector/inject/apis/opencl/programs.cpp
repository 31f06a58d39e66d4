#include "collector/inject/apis/opencl/programs.h"

#include "collector/inject/apis/opencl/counting/originals.h"
#include "collector/inject/apis/opencl/earlier_objects.h"
#include "collector/inject/apis/opencl/runtime/devices.h"
#include "collector/inject/apis/opencl/runtime/kernel_lines.h"
#include "collector/inject/core/process_recorder.h"

#include <functional>
#include <map>
#include <mutex>

namespace queuescope::inject {
namespace {

using namespace wire;

struct Build {
    cl_device_id device;
    std::string options;
};

struct RunningBuilds {
    std::atomic<bool> any{false};
    std::mutex mutex;
    std::multimap<cl_program, Build> builds;
};

std::vector<Build> takeRunningBuilds(cl_program program)
{
    auto& running = processWide<RunningBuilds>();
    const std::lock_guard lock(running.mutex);
    std::vector<Build> builds;
    while (auto node = running.builds.extract(program))
        builds.push_back(std::move(node.mapped()));
    running.any = !running.builds.empty();
    return builds;
}

void recordOrPostpone(ThreadRecorder& recorder, cl_program program, const Build& build)
{
    const auto getInfo = runtime().clGetProgramBuildInfo;
    const auto status = queryValue<cl_build_status>(getInfo, program, build.device, CL_PROGRAM_BUILD_STATUS);
    if (status == CL_BUILD_IN_PROGRESS) {
        auto& running = processWide<RunningBuilds>();
        const std::lock_guard lock(running.mutex);
        running.builds.emplace(program, build);
        running.any = true;
        return;
    }
    recorder.appendObject(ObjectEvent::Build, handleOf(program),
                          {handleOf(build.device), status == CL_BUILD_SUCCESS ? 1 : 0, linesTimeOf(program)});
    recorder.appendText(TextField::BuildOptions, handleOf(program), build.options);
    recorder.appendText(TextField::BuildLog, handleOf(program),
                        queryText(getInfo, program, build.device, CL_PROGRAM_BUILD_LOG));
}

} // namespace

void recordProgram(cl_program program, ProgramOrigin origin, std::uint64_t bytes)
{
    forgetBuild(program);
    describe([&](ThreadRecorder& recorder) {
        takeRunningBuilds(program); // This drops the builds of a released program that had this handle.
        recorder.appendObject(ObjectEvent::Program, handleOf(program), {0, static_cast<std::int32_t>(origin), bytes});
    });
}

void recordSourceProgram(cl_program program, cl_uint count, const char** strings, const std::size_t* lengths)
{
    recordProgram(program, ProgramOrigin::Source);
    describe([&](ThreadRecorder& recorder) {
        std::string source;
        for (cl_uint index = 0; index < count; ++index) {
            const bool hasLength = lengths && lengths[index] != 0;
            // Programs often count the terminator into a length.
            source.append(strings[index], strnlen(strings[index], hasLength ? lengths[index] : PTRDIFF_MAX));
        }
        noteProgram(program, source, false);
        recorder.appendText(TextField::Source, handleOf(program), source);
    });
}

void recordBuild(cl_program program, std::span<const cl_device_id> devices, const char* options)
{
    registerOnFirstUse(program);
    std::vector<cl_device_id> built;
    describe([&](ThreadRecorder&) {
        built = devices.empty() ? queryList<cl_device_id>(runtime().clGetProgramInfo, program, CL_PROGRAM_DEVICES)
                                : std::vector(devices.begin(), devices.end());
    });
    recordDevices(built);
    describe([&](ThreadRecorder& recorder) {
        for (cl_device_id device : built)
            recordOrPostpone(recorder, program, {device, options ? options : ""});
    });
}

void recordBuildIfItWasRunning(cl_program program)
{
    if (!processWide<RunningBuilds>().any)
        return;
    describe([&](ThreadRecorder& recorder) {
        for (const Build& build : takeRunningBuilds(program))
            recordOrPostpone(recorder, program, build);
    });
}

void recordEarlierProgram(cl_program program)
{
    const auto getInfo = runtime().clGetProgramInfo;
    const std::vector<cl_device_id> devices = queryList<cl_device_id>(getInfo, program, CL_PROGRAM_DEVICES);
    recordDevices(devices);
    describe([&](ThreadRecorder& recorder) {
        const std::string source = queryText(getInfo, program, CL_PROGRAM_SOURCE);
        std::size_t ilBytes = 0;
        if (source.empty())
            getInfo(program, CL_PROGRAM_IL, 0, nullptr, &ilBytes);
        using enum ProgramOrigin;
        ProgramOrigin origin = Unseen;
        if (!source.empty())
            origin = Source;
        else if (ilBytes != 0)
            origin = IntermediateLanguage;
        recorder.appendObject(ObjectEvent::Program, handleOf(program), {0, static_cast<std::int32_t>(origin), ilBytes});
        if (!source.empty())
            recorder.appendText(TextField::Source, handleOf(program), source);
        const auto getOwnInfo = std::bind_front(getBuildInfo, runtime().clGetProgramBuildInfo, program);
        for (cl_device_id device : devices) {
            if (queryValue<cl_build_status>(getOwnInfo, device, CL_PROGRAM_BUILD_STATUS) != CL_BUILD_NONE)
                recordOrPostpone(recorder, program, {device, queryText(getOwnInfo, device, CL_PROGRAM_BUILD_OPTIONS)});
        }
    });
}

void recordKernels(cl_program program, std::span<const cl_kernel> kernels, Age age)
{
    registerOnFirstUse(program);
    recordBuildIfItWasRunning(program);
    for (cl_kernel kernel : kernels)
        noteKernel(kernel, program);
    describe([&](ThreadRecorder& recorder) {
        for (cl_kernel kernel : kernels) {
            recorder.appendObject(ObjectEvent::Kernel, handleOf(kernel),
                                  {handleOf(program), age == Age::Earlier ? 1 : 0});
            recorder.appendText(TextField::KernelName, handleOf(kernel),
                                queryText(runtime().clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME));
            for (cl_device_id device : queryList<cl_device_id>(runtime().clGetProgramInfo, program, CL_PROGRAM_DEVICES))
                recorder.appendKernelResources(kernel, device, needsOf(kernel, device));
        }
    });
}

} // namespace queuescope::inject
