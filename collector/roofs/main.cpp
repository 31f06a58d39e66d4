// queuescope-roofs IDENTITY: prints "roofs" and the peak rates of that device, in the order of wire::RoofKind and with
// 0 for what it lacks, or "problem" and why not. The line ends with "busy" if other programs were in the way. The
// rates are remembered in the user's cache folder, and busy ones apart from the others.

#include "collector/devices/device_search.h"
#include "collector/ipc/rewriting.h"
#include "collector/os/linux/proc_files.h"
#include "collector/roofs/benchmarks.h"

#include <algorithm>
#include <utility>

using namespace queuescope;
namespace fs = std::filesystem;

namespace {

constexpr const char* busyEnding = " busy\n";

/// Returns the cache file for the device's rates, or nothing if there is no cache folder. Machines may share one, so
/// the key includes this machine's name. It also has a word that older releases lack, as they cached rates from a busy
/// machine too.
fs::path memoryOf(const std::string& identity)
{
    const char* cache = getenv("XDG_CACHE_HOME");
    const char* home = getenv("HOME");
    if (!(cache && *cache) && !home)
        return {};
    const std::string key = identity + os::contentsOf("/proc/sys/kernel/hostname") + QUEUESCOPE_VERSION + "quiet";
    return (cache && *cache ? fs::path(cache) : fs::path(home) / ".cache") / "queuescope/roofs" /
           std::to_string(std::hash<std::string>()(key));
}

/// Returns false for a damaged file, and for one from before the last kind of roof, which every device has.
bool isComplete(std::string line)
{
    if (line.ends_with(busyEnding))
        line.replace(line.rfind(' '), line.size(), "\n");
    return line.starts_with("roofs ") && line.ends_with('\n') && !line.ends_with(" 0\n") &&
           std::cmp_equal(std::ranges::count(line, ' '), wire::roofKindCount);
}

bool isRecent(const fs::path& file)
{
    std::error_code isMissing;
    return fs::last_write_time(file, isMissing) > fs::file_time_type::clock::now() - std::chrono::hours(1);
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 2)
        throw std::runtime_error("this is a helper of queuescope-agent, which starts it");
    cl_device_id device = wire::deviceWithIdentity(argv[1]);
    if (!device)
        throw std::runtime_error("the benchmarks need an OpenCL driver for it, and the whole of it");
    const fs::path memory = memoryOf(wire::identityOf(clGetDeviceInfo, device));
    std::string line = os::contentsOf(memory);
    const fs::path busyMemory = memory.parent_path() / "busy" / memory.filename();
    if (!isComplete(line) && getenv(wire::takesBusyRoofsVariable) && isRecent(busyMemory))
        line = os::contentsOf(busyMemory);
    if (!isComplete(line)) {
        auto [rates, wasBusy] = roofs::measureRoofs(device);
        line = "roofs";
        for (std::size_t kind = 0; kind < wire::roofKindCount; ++kind)
            line += ' ' + std::to_string(static_cast<std::uint64_t>(rates[static_cast<wire::RoofKind>(kind)]));
        line += wasBusy ? busyEnding : "\n";
        if (!memory.empty()) {
            const fs::path& file = wasBusy ? busyMemory : memory;
            std::error_code isReadOnly;
            fs::create_directories(file.parent_path(), isReadOnly);
            os::publishFile(file, line);
        }
    }
    std::printf("\n%s", line.c_str());
} catch (const std::exception& error) {
    std::printf("\nproblem %s\n", error.what());
    return 1;
}
