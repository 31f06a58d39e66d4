// A process in a PID namespace of its own has another number there than the one that the agent knows it by.
#pragma once

#include <cstdint>
#include <sys/stat.h>

namespace queuescope::wire {

enum class PidNamespace : std::uint64_t { Unknown };

/// Takes the path of a process's link ns/pid.
inline PidNamespace pidNamespaceAt(const char* link = "/proc/self/ns/pid")
{
    struct stat status {};
    return stat(link, &status) == 0 ? PidNamespace{status.st_ino} : PidNamespace::Unknown;
}

constexpr bool areKnownToDiffer(PidNamespace one, PidNamespace other)
{
    return one != other && one != PidNamespace::Unknown && other != PidNamespace::Unknown;
}

} // namespace queuescope::wire
