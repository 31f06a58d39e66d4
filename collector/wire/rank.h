// Which rank of an MPI job a process is, from its launcher's variables, and the files that a job's ranks share.
#pragma once

#include "collector/wire/stream.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <optional>

namespace queuescope::wire {

struct Rank {
    int number = 0;
    int count = 0;
    std::string job; ///< The same for all ranks. It differs between jobs where the launcher numbers them.
};

/// Nothing for a job of one, which is what an interactive shell under Slurm is.
inline std::optional<Rank> rankFromEnvironment()
{
    const auto text = [](const char* name) {
        const char* value = getenv(name);
        return std::string(value ? value : "");
    };
    // Slurm comes last: under it, mpirun's ranks inherit the variables of their daemon's task.
    for (const auto& [number, count] :
         {std::pair("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"), std::pair("PMI_RANK", "PMI_SIZE"),
          std::pair("SLURM_PROCID", "SLURM_STEP_NUM_TASKS")}) {
        if (text(number).empty() || text(count).empty())
            continue;
        Rank rank{std::atoi(text(number).c_str()), std::atoi(text(count).c_str()), text(count)};
        for (const char* name : {"PMIX_NAMESPACE", "OMPI_MCA_ess_base_jobid", "SLURM_JOB_ID", "SLURM_STEP_ID"})
            rank.job += ':' + text(name);
        return rank.count > 1 && rank.number >= 0 && rank.number < rank.count ? std::optional(rank) : std::nullopt;
    }
    return std::nullopt;
}

/// How many of the job's ranks run on this host, at most.
inline int ranksOnThisHost(const Rank& rank)
{
    for (const char* name : {"OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS", "SLURM_STEP_TASKS_PER_NODE"}) {
        int most = 0;
        // Slurm lists all hosts, as in "4(x2),3".
        for (const char* entry = getenv(name); entry; entry = std::strchr(entry, ',')) {
            entry += *entry == ',' ? 1 : 0;
            most = std::max(most, std::atoi(entry));
        }
        if (most > 0)
            return std::min(most, rank.count);
    }
    return rank.count;
}

/// A symbolic link that holds Rank::job. Making one is atomic on network file systems too.
inline std::filesystem::path jobLink(const std::filesystem::path& resultFolder)
{
    return resultFolder / rawFolderName / jobLinkName;
}

/// Empty if the folder is not a job's.
inline std::string jobIn(const std::filesystem::path& resultFolder)
{
    std::error_code error;
    return std::filesystem::read_symlink(jobLink(resultFolder), error);
}

inline std::filesystem::path jobFolder(const std::filesystem::path& resultFolder)
{
    return resultFolder / rawFolderName / jobFolderName;
}

inline std::filesystem::path streamOfRank(const std::filesystem::path& resultFolder, int number)
{
    return resultFolder / rawFolderName / ("rank-" + std::to_string(number) + streamSuffix);
}

/// Steers all ranks: a line for each command, appended. Only the job's owner can open it.
inline std::filesystem::path jobRequestsPath(const std::filesystem::path& resultFolder)
{
    return jobFolder(resultFolder) / "requests";
}

/// How often each rank looks there.
constexpr std::uint64_t jobRequestIntervalNs = 250'000'000;

/// An agent writes the tightest bound that it has heard of another clock once in this time.
constexpr std::uint64_t clockWindowNs = 1'000'000'000;

} // namespace queuescope::wire
