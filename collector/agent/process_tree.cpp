#include "collector/agent/process_tree.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <unistd.h>

namespace queuescope::agent {
namespace {

std::multimap<pid_t, pid_t> childrenByParent()
{
    std::multimap<pid_t, pid_t> children;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", error)) {
        const pid_t pid = std::atoi(entry.path().filename().c_str());
        std::string status;
        if (pid <= 0 || !std::getline(std::ifstream(entry.path() / "stat"), status, '\0'))
            continue;
        // "pid (name) state parent", where the name may hold anything.
        if (const std::size_t nameEnd = status.rfind(')'); nameEnd != std::string::npos && nameEnd + 4 < status.size())
            children.emplace(std::atoi(&status[nameEnd + 4]), pid);
    }
    return children;
}

} // namespace

std::vector<pid_t> descendants()
{
    std::multimap<pid_t, pid_t> children = childrenByParent();
    std::vector<pid_t> family{getpid()};
    for (std::size_t next = 0; next < family.size(); ++next) {
        while (auto child = children.extract(family[next]))
            family.push_back(child.mapped());
    }
    family.erase(family.begin());
    return family;
}

} // namespace queuescope::agent
