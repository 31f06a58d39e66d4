// Measures what other programs take of the CPUs that this process may use.
#pragma once

#include "collector/os/linux/proc_files.h"

#include <chrono>
#include <sched.h>
#include <sys/times.h>

namespace queuescope::os {

class MachineLoad {
public:
    /// Returns the share of those CPUs' time that others have had since the construction. A hypervisor is among them.
    [[nodiscard]] double shareOfOthers() const
    {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_start;
        return timeOfOthers() / (elapsed * cpuCount());
    }

    /// A child of this process counts as another program until it has been waited for.
    [[nodiscard]] std::chrono::duration<double> timeOfOthers() const
    {
        return std::chrono::duration<double>(secondsOfOthers() - m_secondsAtStart);
    }

    [[nodiscard]] int cpuCount() const { return CPU_COUNT(&m_cpus); }

private:
    static cpu_set_t usableCpus()
    {
        cpu_set_t cpus{};
        sched_getaffinity(0, sizeof cpus, &cpus);
        return cpus;
    }

    [[nodiscard]] double secondsOfOthers() const
    {
        double ticks = 0;
        for (const std::string& line : wire::partsOf(contentsOf("/proc/stat"), '\n')) {
            unsigned cpu = 0;
            std::array<double, 4> busy{};
            if (!line.starts_with("cpu ") &&
                std::sscanf(line.c_str(), "cpu%u %lf %lf %lf %*f %*f %*f %*f %lf", &cpu, &busy[0], &busy[1], &busy[2],
                            &busy[3]) == 5 &&
                CPU_ISSET(cpu, &m_cpus))
                ticks += busy[0] + busy[1] + busy[2] + busy[3];
        }
        tms own{};
        times(&own);
        ticks -= static_cast<double>(own.tms_utime + own.tms_stime + own.tms_cutime + own.tms_cstime);
        return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    }

    cpu_set_t m_cpus = usableCpus();
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    double m_secondsAtStart = secondsOfOthers();
};

} // namespace queuescope::os
