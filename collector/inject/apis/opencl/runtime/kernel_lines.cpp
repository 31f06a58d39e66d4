#include "collector/inject/apis/opencl/runtime/kernel_lines.h"

#include "collector/inject/apis/opencl/runtime/devices.h"
#include "collector/inject/core/process_recorder.h"
#include "collector/inject/core/rewriter.h"

#include <map>
#include <mutex>
#include <optional>

namespace queuescope::inject {
namespace {

constexpr const char* poclsTextOption = " -DQUEUESCOPE_TEXT_";

struct ChangedBuild {
    std::string options; ///< These are the program's own options.
    std::uint64_t linesNs = 0;
    cl_program plain = nullptr;
    bool failsPlainly = false;
};

struct ChangedBuilds {
    std::mutex mutex;
    std::map<cl_program, ChangedBuild> byProgram;
};

/// Calls `use` under the lock, if we changed the program's build.
template <typename Use>
void withChangedBuild(cl_program program, Use use)
{
    auto& builds = processWide<ChangedBuilds>();
    const std::lock_guard lock(builds.mutex);
    if (const auto found = builds.byProgram.find(program); found != builds.byProgram.end())
        use(found->second);
}

/// Builds the program without lines. Returns null if that fails, as when the program has removed its headers. The
/// binary with lines is then used.
cl_program buildPlainly(cl_program program, const std::string& options)
{
    const std::string source = queryText(runtime().clGetProgramInfo, program, CL_PROGRAM_SOURCE);
    const char* text = source.c_str();
    const auto context = queryValue<cl_context>(runtime().clGetProgramInfo, program, CL_PROGRAM_CONTEXT);
    cl_program plain = runtime().clCreateProgramWithSource(context, 1, &text, nullptr, nullptr);
    if (runtime().clBuildProgram(plain, 0, nullptr, options.c_str(), nullptr, nullptr) == CL_SUCCESS)
        return plain;
    runtime().clReleaseProgram(plain);
    return nullptr;
}

std::string poclsOptionsFor(const std::string& source)
{
    // PoCL's cache goes by the preprocessed text, so it could answer with the lines of a text that is laid out
    // otherwise.
    std::string options = poclsTextOption + std::to_string(std::hash<std::string>()(source));
    // PoCL gives the built-in functions invalid debug information, so LLVM drops all lines of a program that it reads
    // from the cache. This marks their declarations as having none.
    if (source.find("overloadable") == std::string::npos)
        options += " -Doverloadable=overloadable,nodebug";
    return options;
}

} // namespace

std::string linesOption(cl_program program, const std::string& options)
{
    const ThreadRecorder* recorder = currentRecorder();
    if (!recorder || !recorder->wantsKernelLines() || wasInjected())
        return {};
    const std::string source = queryText(runtime().clGetProgramInfo, program, CL_PROGRAM_SOURCE);
    if (source.empty())
        return {};
    std::string platform;
    for (cl_device_id device : queryList<cl_device_id>(runtime().clGetProgramInfo, program, CL_PROGRAM_DEVICES)) {
        if ((queryValue<cl_device_type>(runtime().clGetDeviceInfo, device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) == 0)
            return {};
        platform = platformNameOf(device);
    }
    const bool hasLines = (' ' + options).find(" -g") != std::string::npos;
    if (platform == poclsName)
        return poclsOptionsFor(source) + (hasLines ? "" : " -g");
    return platform.starts_with("Intel") && !hasLines ? " -gline-tables-only" : "";
}

cl_int buildProgram(decltype(&clBuildProgram) real, cl_program program, cl_uint count, const cl_device_id* devices,
                    const char* options, BuildCallback callback, void* data)
{
    const std::string own = options ? options : "";
    // When counting, the instrumented copy gets the lines instead. A run that captures launches needs none.
    const std::string added = remembersKernels() ? "" : linesOption(program, own);
    const bool wantsLines = !added.empty() && (callback || !data);
    // Lines make PoCL miss its cache. The plain build shows what the program would have paid without the profiler.
    const bool buildsTwice = wantsLines && added.starts_with(poclsTextOption);
    const cl_program plain = buildsTwice ? buildPlainly(program, own) : nullptr;
    const std::uint64_t start = os::hostNanoseconds();
    if (plain)
        runtime().clReleaseProgram(plain);
    if (!wantsLines || (buildsTwice && !plain) ||
        real(program, count, devices, (own + added).c_str(), nullptr, nullptr) != CL_SUCCESS) {
        const cl_int result = real(program, count, devices, options, callback, data);
        if (result != CL_INVALID_OPERATION)
            forgetBuild(program);
        return result;
    }
    forgetBuild(program);
    {
        auto& builds = processWide<ChangedBuilds>();
        const std::lock_guard lock(builds.mutex);
        builds.byProgram[program] = {own, plain ? os::hostNanoseconds() - start : 0};
    }
    if (callback)
        callback(program, data);
    return CL_SUCCESS;
}

std::uint64_t linesTimeOf(cl_program program)
{
    std::uint64_t time = 0;
    withChangedBuild(program, [&](const ChangedBuild& build) { time = build.linesNs; });
    return time;
}

cl_int getBuildInfo(decltype(&clGetProgramBuildInfo) real, cl_program program, cl_device_id device,
                    cl_program_build_info name, std::size_t capacity, void* value, std::size_t* size)
{
    std::optional<std::string> options;
    if (name == CL_PROGRAM_BUILD_OPTIONS)
        withChangedBuild(program, [&](const ChangedBuild& build) { options = build.options; });
    if (!options || real(program, device, name, 0, nullptr, nullptr) != CL_SUCCESS)
        return real(program, device, name, capacity, value, size);
    return answerQuery(options->c_str(), options->size() + 1, capacity, value, size);
}

cl_int getProgramInfo(decltype(&clGetProgramInfo) real, cl_program program, cl_program_info name, std::size_t capacity,
                      void* value, std::size_t* size)
{
    cl_program asked = program;
    if (name == CL_PROGRAM_BINARY_SIZES || name == CL_PROGRAM_BINARIES) {
        withChangedBuild(program, [&](ChangedBuild& build) {
            if (!build.plain && !build.failsPlainly)
                build.plain = buildPlainly(program, build.options);
            build.failsPlainly = !build.plain;
            asked = build.plain ? build.plain : program;
        });
    }
    return real(asked, name, capacity, value, size);
}

void releasePlainBuild(cl_program program)
{
    withChangedBuild(program, [](ChangedBuild& build) {
        if (build.plain)
            runtime().clReleaseProgram(std::exchange(build.plain, nullptr));
    });
}

void forgetBuild(cl_program program)
{
    releasePlainBuild(program);
    auto& builds = processWide<ChangedBuilds>();
    const std::lock_guard lock(builds.mutex);
    builds.byProgram.erase(program);
}

} // namespace queuescope::inject
