#include "collector/replay/intel/stall_obstacles.h"

#include "collector/os/linux/xe_stall_stream.h"

#include <cerrno>

namespace queuescope::replay {

namespace {

constexpr std::uint32_t xe2Architecture = 20;

bool isPonteVecchio(GpuDesign design)
{
    return design.architecture == 12 && (design.release == 60 || design.release == 61);
}

} // namespace

std::string whyNoStallSampling(GpuDesign design, const std::string& pciAddress)
{
    if (design.architecture != 0 && design.architecture < xe2Architecture && !isPonteVecchio(design))
        return "its GPU cannot sample stalls. That takes Xe2 or later, such as Arc B or Lunar Lake, or a Max GPU";
    switch (os::errorOfXeStallStream(pciAddress)) {
    case EINVAL: return "this Linux cannot sample a GPU's stalls. That takes 6.15 or later";
    case ENODEV: return "Linux cannot sample this GPU's stalls, as in a virtual machine. Run the program on the host";
    case EACCES:
        return "Linux keeps a GPU's stalls for privileged users. 'sudo sysctl dev.xe.observation_paranoid=0' allows "
               "them";
    case EBUSY: return "another profiler is sampling this GPU's stalls. End it first";
    default: return {};
    }
}

std::string whyDriverOffersNoStalls(GpuDesign design)
{
    const std::string cause = "its Level Zero driver offers no stall sampling. That takes Intel's 25.22 or later";
    if (isPonteVecchio(design))
        return cause + ", and either xe, or Intel's own i915 module with 'sysctl dev.i915.perf_stream_paranoid=0'";
    return cause;
}

} // namespace queuescope::replay
