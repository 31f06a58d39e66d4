#include "collector/os/linux/xe_stall_stream.h"

#include "collector/os/linux/file_descriptor.h"

#include <array>
#include <fcntl.h>
#include <filesystem>
#include <sys/ioctl.h>
#include <thread>

namespace queuescope::os {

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

bool isDrivenByXe(const FileDescriptor& node)
{
    std::array<char, 16> name{};
    DrmVersion version{.nameLength = name.size() - 1, .name = name.data()};
    return ioctl(node.get(), _IOWR('d', 0x00, DrmVersion), &version) == 0 && std::string_view(name.data()) == "xe";
}

/// The result is closed unless xe drives the GPU. A container may hide sysfs, and then the first such node is taken.
FileDescriptor openXeNode(const std::string& pciAddress)
{
    constexpr int firstNode = 128;
    constexpr int nodeCount = 64;
    for (int number = firstNode; number < firstNode + nodeCount; ++number) {
        const std::string name = "renderD" + std::to_string(number);
        std::error_code isHidden;
        const std::filesystem::path device = std::filesystem::canonical("/sys/class/drm/" + name + "/device", isHidden);
        if (!isHidden && !pciAddress.empty() && device.filename() != pciAddress)
            continue;
        FileDescriptor node(open(("/dev/dri/" + name).c_str(), O_RDWR | O_CLOEXEC));
        if (node.isOpen() && isDrivenByXe(node))
            return node;
    }
    return FileDescriptor();
}

/// Opens a stream and closes it again. Returns the kernel's error number, or 0.
int errorOfOpeningStream(const FileDescriptor& node)
{
    const XeStallProperty firstTile;
    const XeObservation request{.properties = &firstTile};
    const FileDescriptor stream(ioctl(node.get(), _IOW('d', 0x4B, XeObservation), &request));
    return stream.isOpen() ? 0 : errno;
}

} // namespace

int errorOfXeStallStream(const std::string& pciAddress)
{
    const FileDescriptor node = openXeNode(pciAddress);
    int error = node.isOpen() ? errorOfOpeningStream(node) : 0;
    // Another rank's agent, or a driver that is starting, has it only for a moment.
    for (int attempt = 0; error == EBUSY && attempt < 10; ++attempt) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        error = errorOfOpeningStream(node);
    }
    return error;
}

} // namespace queuescope::os
