#include "collector/replay/variants/variant_replay.h"

#include "collector/devices/device_search.h"
#include "collector/format/require.h"
#include "collector/replay/intel/level_zero_replay.h"
#include "collector/replay/opencl/opencl_replay.h"

#include <chrono>
#include <span>

namespace queuescope::replay {

using namespace wire;

namespace {

WorkGroupLimits limitsOf(const OpenClReplay& replay)
{
    constexpr std::size_t mostDimensions = 16;
    WorkGroupLimits limits{0, std::vector<std::uint64_t>(mostDimensions), std::vector<std::uint64_t>(3)};
    clGetKernelWorkGroupInfo(replay.kernel(), replay.device(), CL_KERNEL_WORK_GROUP_SIZE, sizeof limits.mostItems,
                             &limits.mostItems, nullptr);
    clGetKernelWorkGroupInfo(replay.kernel(), replay.device(), CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                             std::span(limits.required).size_bytes(), limits.required.data(), nullptr);
    clGetDeviceInfo(replay.device(), CL_DEVICE_MAX_WORK_ITEM_SIZES, std::span(limits.mostInDimension).size_bytes(),
                    limits.mostInDimension.data(), nullptr);
    return limits;
}

WorkGroupLimits limitsOf(const LevelZeroReplay& replay)
{
    ze_device_compute_properties_t device{ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES};
    levelZero().zeDeviceGetComputeProperties(replay.gpu().device, &device);
    ze_kernel_properties_t kernel{ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
    levelZero().zeKernelGetProperties(replay.kernel(), &kernel);
    return {device.maxTotalGroupSize,
            {device.maxGroupSizeX, device.maxGroupSizeY, device.maxGroupSizeZ},
            {kernel.requiredGroupSizeX, kernel.requiredGroupSizeY, kernel.requiredGroupSizeZ}};
}

std::string namesOfPresentDevices()
{
    std::string names;
    for (cl_device_id device : allDevices())
        names += (names.empty() ? "" : ", ") + shortTextOf(clGetDeviceInfo, device, CL_DEVICE_NAME);
    return names.empty() ? "none" : names;
}

} // namespace

std::string presentDeviceFor(const CapturedLaunch& launch)
{
    if (launch.api == CapturedApi::LevelZero || deviceWithIdentity(launch.device))
        return launch.device;
    // Another driver will do, as the unchanged launch is timed and checked on it too.
    const std::string name = launch.device.substr(0, launch.device.find('\t'));
    std::string withAnyDriver = name + '\t' + anyDriver;
    require(deviceWithIdentity(withAnyDriver),
            "its device, " + name + ", is not among those that OpenCL has here (" + namesOfPresentDevices() +
                "). Replay it in the program's environment, with its OCL_ICD_VENDORS and LD_LIBRARY_PATH");
    return withAnyDriver;
}

VariantReplay::VariantReplay(const VariantJob& job, Progress& progress)
    : m_launch(job.launch), m_progress(progress), m_isTimed(job.task == VariantTask::Measure)
{
    progress.answer.localSize = m_launch.localSize;
    build(job.folder);
    const std::vector<std::uint64_t> required = progress.answer.limits.required;
    if (job.takesRequiredSize && !required.empty() && required != m_launch.localSize) {
        m_launch = withLocalSize(m_launch, required);
        progress.answer.localSize = required;
        build(job.folder);
    }
}

void VariantReplay::build(const std::string& folder)
try {
    m_progress.enter(VariantStage::Building);
    m_replay.reset();
    WorkGroupLimits& limits = m_progress.answer.limits;
    if (m_launch.api == CapturedApi::LevelZero) {
        // Level Zero takes a number of groups, so it would silently leave work items out.
        require(whyNotDividing().empty(), whyNotDividing());
        auto replay = std::make_unique<LevelZeroReplay>(m_launch, folder);
        limits = limitsOf(*replay);
        m_replay = std::move(replay);
    } else {
        auto replay = std::make_unique<OpenClReplay>(m_launch, folder, OpenClReplay::Lines::Unwanted);
        if (m_isTimed)
            replay->addLeadIn();
        limits = limitsOf(*replay);
        m_replay = std::move(replay);
    }
    limits.mostInDimension.resize(m_launch.globalSize.size());
    limits.required.resize(limits.required.front() == 0 ? 0 : m_launch.globalSize.size());
} catch (const OpenClError& error) {
    explain(error);
}

std::uint64_t VariantReplay::run()
try {
    m_progress.enter(VariantStage::Launching);
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t time = m_replay->run();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    m_progress.answer.slowestLaunchSeconds = std::max(m_progress.answer.slowestLaunchSeconds, taken.count());
    m_progress.enter(VariantStage::Checking);
    return time;
} catch (const OpenClError& error) {
    explain(error);
}

bool VariantReplay::isReadOnly(std::uint32_t argument) const
{
    const auto* replay = dynamic_cast<const OpenClReplay*>(m_replay.get());
    if (!replay)
        return false;
    cl_kernel_arg_type_qualifier type = 0;
    clGetKernelArgInfo(replay->kernel(), argument, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof type, &type, nullptr);
    cl_kernel_arg_access_qualifier access = 0;
    clGetKernelArgInfo(replay->kernel(), argument, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof access, &access, nullptr);
    return (type & CL_KERNEL_ARG_TYPE_CONST) != 0 || access == CL_KERNEL_ARG_ACCESS_READ_ONLY;
}

std::string VariantReplay::whyNotDividing() const
{
    for (std::size_t dimension = 0; dimension < m_launch.localSize.size(); ++dimension) {
        if (m_launch.globalSize[dimension] % m_launch.localSize[dimension] != 0) {
            return "the local size " + std::to_string(m_launch.localSize[dimension]) +
                   " does not divide the global size " + std::to_string(m_launch.globalSize[dimension]);
        }
    }
    return {};
}

std::string VariantReplay::whatLocalSizeBreaks() const
{
    const WorkGroupLimits& limits = m_progress.answer.limits;
    const std::vector<std::uint64_t>& size = m_launch.localSize;
    if (!limits.required.empty() && size != limits.required)
        return "the kernel's reqd_work_group_size allows no such local size";
    if (itemsIn(size) > limits.mostItems)
        return "the runtime refused so large a work-group. It promises " + std::to_string(limits.mostItems) +
               " work items";
    for (std::size_t dimension = 0; dimension < size.size(); ++dimension) {
        if (size[dimension] > limits.mostInDimension[dimension]) {
            return "the device allows a local size of at most " + std::to_string(limits.mostInDimension[dimension]) +
                   " in dimension " + std::to_string(dimension);
        }
    }
    return whyNotDividing();
}

/// Throws the runtime's error again in plain words. Sizes are checked only now, and not before the launch, because
/// NVIDIA's runtime accepts larger work-groups than the limit that it states.
void VariantReplay::explain(const OpenClError& error) const
{
    constexpr cl_int nvidiasKernelFault = -9999;
    switch (error.code) {
    case CL_INVALID_KERNEL_NAME: throw std::runtime_error("the source has no kernel named " + m_launch.kernel);
    case CL_INVALID_ARG_INDEX:
    case CL_INVALID_ARG_VALUE:
    case CL_INVALID_ARG_SIZE:
    case CL_INVALID_MEM_OBJECT:
    case CL_INVALID_KERNEL_ARGS:
        throw std::runtime_error("the kernel must keep the " + std::to_string(m_launch.arguments.size()) +
                                 " arguments of the captured launch, with their sizes");
    case CL_INVALID_WORK_GROUP_SIZE:
    case CL_INVALID_WORK_ITEM_SIZE: require(whatLocalSizeBreaks().empty(), whatLocalSizeBreaks()); break;
    case nvidiasKernelFault:
        throw std::runtime_error("it crashed on the device, as when it reaches outside its memory");
    case CL_OUT_OF_RESOURCES:
        throw std::runtime_error("it needs more registers or local memory than the device has, or it reached outside "
                                 "its memory (CL_OUT_OF_RESOURCES)");
    default: break;
    }
    throw error;
}

} // namespace queuescope::replay
