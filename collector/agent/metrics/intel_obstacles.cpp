#include "collector/agent/metrics/intel_obstacles.h"

#include "collector/os/linux/proc_files.h"
#include "collector/os/linux/xe_stall_stream.h"

#include <algorithm>
#include <array>
#include <dlfcn.h>
#include <fstream>
#include <link.h>
#include <linux/capability.h>
#include <unistd.h>

namespace queuescope::agent {
namespace {

namespace fs = std::filesystem;

/// The packages of one distribution release. A null name means that it has none. No release packages the metrics
/// libraries.
struct Release {
    std::string_view id;
    std::string_view codename;
    const char* loader;
    const char* driver;
};

/// Ubuntu 22.04 has neither part.
constexpr std::array releases{
    Release{"debian", "bookworm", "libze1", "intel-opencl-icd"}, Release{"debian", "trixie", "libze1", nullptr},
    Release{"debian", "sid", "libze1", "libze-intel-gpu1"}, Release{"ubuntu", "noble", "libze1", "libze-intel-gpu1"}};

/// Returns what follows `key` in the first line of the file that starts with it, without quotes.
std::string valueAfter(const fs::path& file, const std::string& key)
{
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(key))
            continue;
        std::erase_if(line, [](char letter) { return letter == '"' || letter == '\''; });
        return line.substr(key.size());
    }
    return {};
}

Release releaseOf(const fs::path& root)
{
    std::error_code ignored;
    const fs::path file = root / (fs::exists(root / "etc/os-release", ignored) ? "etc" : "usr/lib") / "os-release";
    const std::string id = valueAfter(file, "ID=");
    std::string codename = valueAfter(file, "VERSION_CODENAME=");
    // Unstable has the codename of the next release, and shares this file with testing.
    if (valueAfter(file, "PRETTY_NAME=").ends_with("/sid"))
        codename = "sid";
    const auto* found = std::find_if(releases.begin(), releases.end(), [&](const Release& release) {
        return release.id == id && release.codename == codename;
    });
    return found == releases.end() ? Release{} : *found;
}

std::string advice(const char* package, const std::string& project)
{
    if (package)
        return std::string("Install it with 'apt-get install ") + package + "'.";
    return "It comes from https://github.com/" + project + '.';
}

/// Returns the dynamic linker's complaint, or nothing. The driver may search its own folder too.
std::string whyNotLoadable(const std::string& file)
{
    if (dlopen(file.c_str(), RTLD_LAZY))
        return {};
    std::string complaint = dlerror();
    const link_map* map = nullptr;
    if (void* driver = dlopen(intelDriverFile, RTLD_LAZY);
        driver && dlinfo(driver, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0 &&
        dlopen(fs::path(map->l_name).replace_filename(file).c_str(), RTLD_LAZY))
        return {};
    return complaint;
}

/// Returns nothing if the library can be loaded.
std::string whyMissing(const std::string& file, IntelPart part, const fs::path& root)
{
    const std::string complaint = whyNotLoadable(file);
    if (complaint.empty())
        return {};
    if (complaint.starts_with(file + ": cannot open"))
        return file + " is missing. " + howToInstall(part, root);
    return file + " cannot be loaded: " + complaint + '.';
}

bool mayObserveGpus(const fs::path& root)
{
    // The kernel asks for one of these capabilities, and root in a container usually has neither.
    constexpr std::uint64_t either = std::uint64_t{1} << CAP_PERFMON | std::uint64_t{1} << CAP_SYS_ADMIN;
    return (std::strtoull(valueAfter(root / "proc/self/status", "CapEff:").c_str(), nullptr, 16) & either) != 0;
}

} // namespace

std::string howToInstall(IntelPart part, const fs::path& root)
{
    switch (part) {
    case IntelPart::Loader: return advice(releaseOf(root).loader, "oneapi-src/level-zero");
    case IntelPart::Driver: return advice(releaseOf(root).driver, "intel/compute-runtime");
    case IntelPart::MetricsDiscovery: return advice(nullptr, "intel/metrics-discovery");
    case IntelPart::MetricsLibrary: return advice(nullptr, "intel/metrics-library");
    }
    return {};
}

std::string whyNoLevelZeroLoader()
{
    return "There is no Level Zero loader. " + whyMissing(levelZeroLoaderFile, IntelPart::Loader, "/");
}

std::string whyNoLevelZeroDevice(const fs::path& root)
{
    const std::string none = "No Level Zero driver offers a device.";
    if (const std::string missing = whyMissing(intelDriverFile, IntelPart::Driver, root); !missing.empty())
        return none + " For an Intel GPU, " + missing;
    std::error_code ignored;
    for (const fs::directory_entry& node : fs::directory_iterator(root / "dev/dri", ignored)) {
        if (node.path().filename().string().starts_with("renderD") && access(node.path().c_str(), R_OK | W_OK) != 0)
            return none + " This user may not open " + node.path().string() + ": join its group, usually 'render'.";
    }
    return none + " Intel's driver is installed, but finds no GPU that it supports.";
}

std::string whyNoMetricsLibraries()
{
    const std::string discovery = whyMissing("libigdmd.so.1", IntelPart::MetricsDiscovery, "/");
    const std::string library = whyMissing("libigdml.so.1", IntelPart::MetricsLibrary, "/");
    return discovery + (discovery.empty() || library.empty() ? "" : " ") + library;
}

std::string whyMetricsMustStayOff()
{
    if (const std::string missing = whyNoMetricsLibraries(); !missing.empty())
        return "The driver needs two further libraries for metrics. " + missing;
    if (os::errorOfXeStallStream({}) == EBUSY)
        return "Another profiler is sampling the GPU's stalls, and the driver would wait for it. End it first.";
    return {};
}

std::string whyKernelDeniesMetrics(const std::string& pciAddress, const fs::path& root)
{
    std::error_code ignored;
    // Both modules are often loaded, and only the setting of the one that drives this GPU counts.
    const fs::path driver = fs::read_symlink(root / "sys/bus/pci/devices" / pciAddress / "driver", ignored).filename();
    std::string assignments;
    for (const auto& [module, setting] :
         {std::pair("i915", "perf_stream_paranoid"), std::pair("xe", "observation_paranoid")}) {
        int level = 0;
        std::ifstream(root / "proc/sys/dev" / module / setting) >> level;
        if (level != 0 && (pciAddress.empty() || driver == module))
            assignments += std::string(" dev.") + module + '.' + setting + "=0";
    }
    if (assignments.empty() || mayObserveGpus(root))
        return {};
    return "The kernel keeps them for privileged users: 'sudo sysctl" + assignments + "' allows them.";
}

std::string whoStreamsMetrics(const fs::path& root)
{
    for (const pid_t pid : os::numbersIn(root / "proc")) {
        const fs::path process = root / "proc" / std::to_string(pid);
        for (const int descriptor : os::numbersIn(process / "fd")) {
            std::error_code ignored;
            const fs::path file = fs::read_symlink(process / "fd" / std::to_string(descriptor), ignored);
            if (pid != getpid() && (file == "anon_inode:[i915_perf]" || file == "anon_inode:[xe_oa]"))
                return "Another program is streaming an Intel GPU's metrics: end " + valueAfter(process / "comm", "") +
                       " (process " + std::to_string(pid) + ") first.";
        }
    }
    return {};
}

} // namespace queuescope::agent
