#include "collector/replay/opencl/replay_program.h"

namespace queuescope::replay {

using namespace wire;

namespace {

Owned<cl_program> createProgram(const ReplayDevice& device, CodeKind kind, const std::string& code)
{
    cl_int result = CL_SUCCESS;
    Owned<cl_program> program(nullptr, clReleaseProgram);
    const char* text = code.c_str();
    const std::size_t bytes = code.size();
    if (kind == CodeKind::Source) {
        program.reset(clCreateProgramWithSource(device.context(), 1, &text, nullptr, &result));
    } else if (kind == CodeKind::Spirv) {
        const char* name = device.hasVersion("2.1") ? "clCreateProgramWithIL" : "clCreateProgramWithILKHR";
        program.reset(device.function<decltype(&clCreateProgramWithIL)>(name)(device.context(), text, bytes, &result));
    } else {
        const cl_device_id id = device.id();
        const auto* binary = reinterpret_cast<const unsigned char*>(text);
        program.reset(clCreateProgramWithBinary(device.context(), 1, &id, &bytes, &binary, nullptr, &result));
    }
    checkOpenCl(result, "making its program");
    return program;
}

Owned<cl_program> createUnit(const ReplayDevice& device, const CapturedUnit& unit)
{
    Owned<cl_program> program = createProgram(device, unit.kind, unit.code);
    for (const SpecialisationConstant& constant : unit.constants) {
        constexpr const char* name = "clSetProgramSpecializationConstant";
        const auto specialise = device.function<decltype(&clSetProgramSpecializationConstant)>(name);
        checkOpenCl(specialise(program.get(), constant.id, constant.value.size(), constant.value.data()), name);
    }
    return program;
}

void checkBuild(cl_int result, cl_program program, cl_device_id device)
{
    if (result == CL_SUCCESS)
        return;
    std::string log;
    if (std::size_t bytes = 0; program) {
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &bytes);
        log.resize(bytes);
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, bytes, log.data(), nullptr);
    }
    std::string error = "error " + std::to_string(result);
    if (const std::size_t start = log.find("error"); start != std::string::npos)
        error = log.substr(start, std::min<std::size_t>(log.find('\n', start) - start, 200));
    throw BuildError("it did not build again, as when the program has removed its headers (" + error + ')',
                     log.substr(0, log.find('\0')));
}

Owned<cl_program> compileUnit(const ReplayDevice& device, const CapturedUnit& unit)
{
    Owned<cl_program> program = createUnit(device, unit);
    if (unit.kind == CodeKind::Binary) // It is a compiled object or a library already.
        return program;
    std::vector<Owned<cl_program>> owned;
    std::vector<cl_program> headers;
    std::vector<const char*> names;
    for (const EmbeddedHeader& header : unit.headers) {
        headers.push_back(owned.emplace_back(createProgram(device, CodeKind::Source, header.text)).get());
        names.push_back(header.name.c_str());
    }
    const cl_device_id id = device.id();
    checkBuild(clCompileProgram(program.get(), 1, &id, unit.options.c_str(), static_cast<cl_uint>(headers.size()),
                                headers.data(), names.data(), nullptr, nullptr),
               program.get(), id);
    return program;
}

} // namespace

Owned<cl_program> buildProgram(const ReplayDevice& device, const CapturedLaunch& launch)
{
    const cl_device_id id = device.id();
    if (!launch.isLinked) {
        const CapturedUnit& unit = launch.units.at(0);
        Owned<cl_program> program = createUnit(device, unit);
        checkBuild(clBuildProgram(program.get(), 1, &id, unit.options.c_str(), nullptr, nullptr), program.get(), id);
        return program;
    }
    std::vector<Owned<cl_program>> owned;
    std::vector<cl_program> parts;
    parts.reserve(launch.units.size());
    for (const CapturedUnit& unit : launch.units)
        parts.push_back(owned.emplace_back(compileUnit(device, unit)).get());
    cl_int result = CL_SUCCESS;
    Owned<cl_program> whole(clLinkProgram(device.context(), 1, &id, launch.linkOptions.c_str(),
                                          static_cast<cl_uint>(parts.size()), parts.data(), nullptr, nullptr, &result),
                            clReleaseProgram);
    checkBuild(result, whole.get(), id);
    return whole;
}

} // namespace queuescope::replay
