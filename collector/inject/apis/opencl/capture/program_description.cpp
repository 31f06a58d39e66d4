#include "collector/inject/apis/opencl/capture/program_description.h"

#include "collector/format/require.h"
#include "collector/inject/capture/capture.h"
#include "collector/inject/capture/spirv_facts.h"

namespace queuescope::inject {

using namespace wire;

namespace {

CapturedUnit capturedUnitOf(const RecipeUnit& original)
{
    const CompilationUnit& source = original.source();
    CapturedUnit unit{source.isSpirv ? CodeKind::Spirv : CodeKind::Source, source.text, source.options};
    for (const SourceText& header : source.files)
        unit.headers.push_back({header.path, header.text});
    for (const auto& [id, value] : original.constants())
        unit.constants.push_back({id, value});
    return unit;
}

CapturedUnit binaryOf(cl_program program, cl_device_id device)
{
    const auto devices = queryList<cl_device_id>(runtime().clGetProgramInfo, program, CL_PROGRAM_DEVICES);
    const auto sizes = queryList<std::size_t>(runtime().clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
    // Not every runtime passes over a device that is given no place for its binary.
    std::vector<std::string> binaries(sizes.size());
    std::vector<char*> places(sizes.size());
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        binaries[index].resize(sizes[index]);
        places[index] = binaries[index].data();
    }
    const auto own = static_cast<std::size_t>(std::ranges::find(devices, device) - devices.begin());
    require(own < sizes.size() && sizes[own] != 0 &&
                runtime().clGetProgramInfo(program, CL_PROGRAM_BINARIES, places.size() * sizeof(char*),
                                           static_cast<void*>(places.data()), nullptr) == CL_SUCCESS,
            "it has neither source nor a binary, as it is built into its device");
    return {CodeKind::Binary, std::move(binaries[own]),
            queryText(runtime().clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_OPTIONS)};
}

/// Intel's CPU runtime counts constants among a program's variables, so its answer is not enough.
bool mayHaveVariables(const CapturedUnit& unit)
{
    if (unit.kind == CodeKind::Spirv)
        return factsOfSpirv(unit.code).hasVariables;
    // They came with OpenCL C 2.0, which has to be asked for.
    const auto asksFor = [&](const char* option) { return unit.options.find(option) != std::string::npos; };
    return asksFor("-cl-std=") && !asksFor("-cl-std=CL1");
}

std::vector<Parameter> askForParameters(cl_kernel kernel, cl_uint count)
{
    const auto getInfo = runtime().clGetKernelArgInfo;
    std::vector<Parameter> parameters(count);
    for (cl_uint index = 0; index < count; ++index) {
        parameters[index] = {
            queryValue<cl_kernel_arg_address_qualifier>(getInfo, kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER),
            queryText(getInfo, kernel, index, CL_KERNEL_ARG_NAME),
            queryText(getInfo, kernel, index, CL_KERNEL_ARG_TYPE_NAME)};
    }
    return parameters;
}

} // namespace

void describeProgram(cl_kernel kernel, const Recipe& recipe, cl_device_id device, CapturedLaunch& launch)
{
    const auto program = queryValue<cl_program>(runtime().clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
    if (recipe.problem.empty() && !recipe.units.empty()) {
        for (const RecipeUnit& unit : recipe.units)
            launch.units.push_back(capturedUnitOf(unit));
        launch.isLinked = recipe.linkOptions.has_value();
        launch.linkOptions = recipe.linkOptions.value_or("");
        launch.workingFolder = recipe.units.front().workingFolder();
    } else {
        launch.units = {binaryOf(program, device)};
    }
    const auto variableBytes = queryValue<std::size_t>(runtime().clGetProgramBuildInfo, program, device,
                                                       CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE);
    if (variableBytes != 0 && std::ranges::any_of(launch.units, mayHaveVariables))
        launch.omission = lacksProgramVariables;
}

std::vector<Parameter> parametersOf(cl_kernel kernel, const CapturedLaunch& launch, const DeviceCompiler& compiler)
{
    const auto count = queryValue<cl_uint>(runtime().clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS);
    std::vector<Parameter> parameters = askForParameters(kernel, count);
    const CapturedUnit& unit = launch.units.at(0);
    if (count == 0 || parameters[0].space != 0 || launch.isLinked || unit.kind != CodeKind::Source)
        return parameters;
    // A runtime need not say without a build option, so a copy that has it is asked.
    const Owned<cl_program> program = compiler.create(unit.code, false);
    try {
        compiler.build(program.get(), unit.options + " -cl-kernel-arg-info");
    } catch (const std::runtime_error&) {
        return parameters; // The replay's own build reports the error.
    }
    const Owned<cl_kernel> copy(runtime().clCreateKernel(program.get(), launch.kernel.c_str(), nullptr),
                                runtime().clReleaseKernel);
    return askForParameters(copy.get(), count);
}

} // namespace queuescope::inject
