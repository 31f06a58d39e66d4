#include "collector/replay/intel/stall_obstacles.h"

#include "collector/os/linux/file_descriptor.h"

#include <array>
#include <fcntl.h>
#include <filesystem>
#include <sys/ioctl.h>

namespace queuescope::replay {

namespace {

// These have the layouts of Linux's drm.h and xe_drm.h. Debian 12's kernel headers predate xe.
struct DrmVersion {
    std::array<int, 3> numbers{};
    std::size_t nameLength = 0;
    char* name = nullptr;
    std::array<std::size_t, 4> dateAndDescription{};
};

struct XeStallProperty {
    std::uint64_t next = 0;
    std::uint64_t extension = 0;
    std::uint64_t property = 1; ///< This one chooses the tile, and is the only one that is required.
    std::uint64_t value = 0;
    std::array<std::uint64_t, 2> reserved{};
};

struct XeObservation {
    std::uint64_t extensions = 0;
    std::uint64_t type = 1;      ///< This stands for EU stalls.
    std::uint64_t operation = 0; ///< This opens a stream.
    const XeStallProperty* properties = nullptr;
};

constexpr std::uint32_t xe2Architecture = 20;

bool isPonteVecchio(GpuDesign design)
{
    return design.architecture == 12 && (design.release == 60 || design.release == 61);
}

bool isDrivenByXe(const os::FileDescriptor& node)
{
    std::array<char, 16> name{};
    DrmVersion version{.nameLength = name.size() - 1, .name = name.data()};
    return ioctl(node.get(), _IOWR('d', 0x00, DrmVersion), &version) == 0 && std::string_view(name.data()) == "xe";
}

/// The result is closed unless xe drives the GPU. A container may hide sysfs, and then the first such node is taken.
os::FileDescriptor openXeNode(const std::string& pciAddress)
{
    constexpr int firstNode = 128;
    constexpr int nodeCount = 64;
    for (int number = firstNode; number < firstNode + nodeCount; ++number) {
        const std::string name = "renderD" + std::to_string(number);
        std::error_code isHidden;
        const std::filesystem::path device = std::filesystem::canonical("/sys/class/drm/" + name + "/device", isHidden);
        if (!isHidden && device.filename() != pciAddress)
            continue;
        os::FileDescriptor node(open(("/dev/dri/" + name).c_str(), O_RDWR | O_CLOEXEC));
        if (node.isOpen() && isDrivenByXe(node))
            return node;
    }
    return os::FileDescriptor();
}

/// Opens a stream and closes it again. Returns the kernel's error number, or 0.
int errorOfOpeningStream(const os::FileDescriptor& node)
{
    const XeStallProperty firstTile;
    const XeObservation request{.properties = &firstTile};
    const os::FileDescriptor stream(ioctl(node.get(), _IOW('d', 0x4B, XeObservation), &request));
    return stream.isOpen() ? 0 : errno;
}

} // namespace

std::string whyNoStallSampling(GpuDesign design, const std::string& pciAddress)
{
    if (design.architecture != 0 && design.architecture < xe2Architecture && !isPonteVecchio(design))
        return "its GPU cannot sample stalls. That takes Xe2 or later, such as Arc B or Lunar Lake, or a Max GPU";
    const os::FileDescriptor node = openXeNode(pciAddress);
    switch (node.isOpen() ? errorOfOpeningStream(node) : 0) {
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
