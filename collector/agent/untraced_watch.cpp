#include "collector/agent/untraced_watch.h"

#include "collector/agent/messages.h"
#include "collector/agent/process_tree.h"
#include "collector/wire/control.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace queuescope::agent {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds shortestInterval{200};
/// Where there are many processes or threads, looking takes no more than this share of a core.
constexpr int inverseShareOfTime = 200;

std::string contentsOf(const std::string& path)
{
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

bool isUntraced(const std::string& process)
{
    // The environment comes first, as reading the mappings holds up a process that changes them.
    if (contentsOf(process + "/environ").find(std::string(wire::sessionVariable) + '=') != std::string::npos)
        return false;
    // One read for all three, as a program that is starting loads the collector and then its loader.
    const std::string mappings = contentsOf(process + "/maps");
    const auto hasLoaded = [&](const char* library) { return mappings.find(library) != std::string::npos; };
    return !hasLoaded("/libqueuescope-inject") && (hasLoaded("/libOpenCL.so") || hasLoaded("/libze_loader.so"));
}

} // namespace

std::vector<std::string> UntracedWatch::newWarnings()
{
    if (!m_look.valid() && Clock::now() >= m_nextLook)
        m_look = std::async(std::launch::async | std::launch::deferred, &UntracedWatch::look, this);
    const bool isUnderWay = m_look.valid() && m_look.wait_for(Clock::duration()) == std::future_status::timeout;
    return isUnderWay ? std::vector<std::string>() : lastWarnings();
}

std::vector<std::string> UntracedWatch::lastWarnings()
{
    return m_look.valid() ? m_look.get() : std::vector<std::string>();
}

std::vector<std::string> UntracedWatch::look()
{
    const Clock::time_point start = Clock::now();
    std::vector<std::string> warnings;
    for (const pid_t pid : descendants()) {
        const std::string process = "/proc/" + std::to_string(pid);
        std::string name;
        if (isUntraced(process) && std::getline(std::ifstream(process + "/comm"), name) &&
            m_programs.insert(name).second) {
            warnings.push_back(inQuotes(name) + " (process " + std::to_string(pid) +
                               ") has loaded OpenCL or Level Zero but is not traced, as it was started with a cleared "
                               "environment. Pass on LD_PRELOAD, OPENCL_LAYERS, ZE_ENABLE_TRACING_LAYER and the "
                               "variables that start with QUEUESCOPE_.");
        }
    }
    m_nextLook = start + std::max<Clock::duration>(shortestInterval, (Clock::now() - start) * inverseShareOfTime);
    return warnings;
}

} // namespace queuescope::agent
