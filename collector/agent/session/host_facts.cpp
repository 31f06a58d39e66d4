#include "collector/agent/session/host_facts.h"

#include "collector/os/clock.h"

#include <filesystem>
#include <fstream>
#include <set>
#include <sys/utsname.h>
#include <unistd.h>

namespace queuescope::agent {
namespace {

using namespace wire;

/// Returns what follows `separator` on the first line that starts with `key`.
std::string lookUp(const char* path, std::string_view key, std::string_view separator)
{
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (const std::size_t place = line.find(separator); line.starts_with(key) && place != std::string::npos)
            return line.substr(place + separator.size());
    }
    return {};
}

std::string operatingSystem()
{
    std::string name = lookUp("/etc/os-release", "PRETTY_NAME", "=");
    std::erase(name, '"');
    utsname system{};
    uname(&system);
    return (name.empty() ? "" : name + ", ") + system.sysname + ' ' + system.release + ' ' + system.machine;
}

/// Returns the kernel drivers of the GPUs that this user may open. Those that only drive a display are left out.
std::set<std::string> gpuDrivers()
{
    namespace fs = std::filesystem;
    const std::set<std::string> computing{"amdgpu", "i915", "xe"};
    std::set<std::string> drivers;
    std::error_code error;
    for (const fs::directory_entry& node : fs::directory_iterator("/dev/dri", error)) {
        const fs::path name = node.path().filename();
        const std::string driver = fs::read_symlink("/sys/class/drm" / name / "device/driver", error).filename();
        if (name.string().starts_with("renderD") && computing.contains(driver) &&
            access(node.path().c_str(), R_OK | W_OK) == 0)
            drivers.insert(driver);
    }
    if (access("/dev/nvidiactl", R_OK | W_OK) == 0)
        drivers.insert("nvidia");
    return drivers;
}

/// Times what a traced call adds: two clock reads and a record.
std::uint64_t measureCallCostPs(TickSource source)
{
    std::array<volatile Ticks, 3 * 1000> ring{};
    std::uint64_t bestNs = UINT64_MAX;
    for (int round = 0; round < 5; ++round) {
        const std::uint64_t start = os::hostNanoseconds();
        for (std::size_t word = 0; word < ring.size(); word += 3) {
            ring[word] = word;
            ring[word + 1] = os::readTicks(source);
            ring[word + 2] = os::readTicks(source);
        }
        bestNs = std::min(bestNs, os::hostNanoseconds() - start);
    }
    return bestNs; // Nanoseconds for a thousand are picoseconds for one.
}

} // namespace

std::string computerName()
{
    utsname system{};
    uname(&system);
    return system.nodename;
}

TickSource bestTickSource()
{
#if defined(__x86_64__)
    const std::string flags = lookUp("/proc/cpuinfo", "flags", ":") + ' ';
    // The kernel withdraws the source when it finds that cores disagree.
    const std::string sources =
        ' ' + lookUp("/sys/devices/system/clocksource/clocksource0/available_clocksource", "", "") + ' ';
    if (flags.find(" constant_tsc ") != std::string::npos && flags.find(" nonstop_tsc ") != std::string::npos &&
        sources.find(" tsc ") != std::string::npos)
        return TickSource::TimeStampCounter;
#endif
    return TickSource::HostClock;
}

void writeHostFacts(StreamWriter& stream, TickSource source)
{
    stream.writeFact(AgentFact::CollectorVersion, QUEUESCOPE_VERSION);
    stream.writeFact(AgentFact::StartedAt, std::to_string(time(nullptr)));
    stream.writeFact(AgentFact::ComputerName, computerName());
    stream.writeFact(AgentFact::OperatingSystem, operatingSystem());
    stream.writeFact(AgentFact::CpuName, lookUp("/proc/cpuinfo", "model name", ": "));
    stream.writeFact(AgentFact::LogicalCpus, std::to_string(sysconf(_SC_NPROCESSORS_ONLN)));
    for (const std::string& driver : gpuDrivers())
        stream.writeFact(AgentFact::GpuDriver, driver);
    stream.writeFact(AgentFact::TickSource, source == TickSource::TimeStampCounter ? "TSC" : "CLOCK_MONOTONIC_RAW");
    stream.writeFact(AgentFact::CallCostPs, std::to_string(measureCallCostPs(source)));
}

void writeOwnCost(StreamWriter& stream)
{
    timespec used{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    stream.writeFact(AgentFact::AgentCpuTimeNs, std::to_string(used.tv_sec * 1'000'000'000 + used.tv_nsec));
    // This avoids getrusage(), whose peak may be that of the program that started us.
    if (const long long peakKib = std::atoll(lookUp("/proc/self/status", "VmHWM", ":").c_str()); peakKib > 0)
        stream.writeFact(AgentFact::AgentPeakBytes, std::to_string(peakKib * 1024));
}

} // namespace queuescope::agent
