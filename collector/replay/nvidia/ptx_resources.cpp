#include "collector/replay/nvidia/ptx_resources.h"

#include "collector/replay/opencl/replay_device.h"

#include <random>
#include <regex>

namespace queuescope::replay {

using namespace wire;

ReplayResources resourcesInLog(const std::string& log, const std::string& kernel)
{
    static const std::regex stack(R"((\d{1,9}) bytes stack frame, (\d{1,9}) bytes spill stores)");
    static const std::regex used(R"(Used (\d{1,9}) registers)");
    const std::size_t start = log.find("Function properties for " + kernel + '\n');
    if (start == std::string::npos)
        return {};
    const std::string own = log.substr(start, log.find("Function properties for ", start + 1) - start);
    std::smatch bytes;
    std::smatch registers;
    if (!std::regex_search(own, bytes, stack) || !std::regex_search(own, registers, used))
        return {};
    // The stack also holds private arrays, and several stores may spill to one place in it.
    return {static_cast<std::uint32_t>(std::stoul(registers[1])), std::min(std::stoul(bytes[1]), std::stoul(bytes[2]))};
}

ReplayResources resourcesOfPtx(const std::string& ptx, const CapturedLaunch& launch)
{
    const ReplayDevice opened(launch.device);
    const cl_device_id device = opened.id();
    // The log is empty if the driver's cache knows the PTX, so a comment makes it new.
    const std::string text = ptx.substr(0, ptx.find('\0')) + "\n// " + std::to_string(std::random_device()()) + '\n';
    const std::size_t bytes = text.size() + 1;
    const auto* binary = reinterpret_cast<const unsigned char*>(text.c_str());
    const Owned<cl_program> program(
        clCreateProgramWithBinary(opened.context(), 1, &device, &bytes, &binary, nullptr, nullptr), clReleaseProgram);
    const std::string options = summaryOf(launch).options + " -cl-nv-verbose";
    if (clBuildProgram(program.get(), 1, &device, options.c_str(), nullptr, nullptr) != CL_SUCCESS)
        return {};
    std::size_t logBytes = 0;
    clGetProgramBuildInfo(program.get(), device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &logBytes);
    std::string log(logBytes, '\0');
    clGetProgramBuildInfo(program.get(), device, CL_PROGRAM_BUILD_LOG, logBytes, log.data(), nullptr);
    return resourcesInLog(log, launch.kernel);
}

} // namespace queuescope::replay
