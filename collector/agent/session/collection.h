// Holds what one run of the agent is asked to do. format/request.h names the options that set it.
#pragma once

#include "collector/agent/session/messages.h"
#include "collector/format/request.h"
#include "collector/ipc/linux/launcher.h"

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace queuescope::agent {

struct CollectionOptions {
    std::filesystem::path resultFolder;
    std::filesystem::path workingFolder = ".";
    std::vector<std::string> command;
    std::string targetPid;
    std::string targetProcess;
    wire::Placement placement;
    std::string analysis = "gpu-offload";
    wire::KnobSettings knobs;
    std::optional<double> durationSeconds;
    bool followChildren = true;
    bool startsPaused = false;
    std::optional<double> resumeAfterSeconds;
    std::optional<double> dataLimitMebibytes;
    bool keepsRunning = false;

    [[nodiscard]] bool attaches() const { return !targetPid.empty() || !targetProcess.empty(); }
    /// A counted pass is left out if the knobs ask for no counts.
    [[nodiscard]] std::vector<wire::Pass> passes() const
    {
        std::vector<wire::Pass> wanted = wire::passesOf(analysis);
        if (!knobs.countsKernels())
            std::erase(wanted, wire::Pass::Counted);
        return wanted;
    }
    [[nodiscard]] bool instrumentsMainPass() const
    {
        return knobs.instrumentsKernels() && !wire::hasPass(analysis, wire::Pass::Counted);
    }
};

} // namespace queuescope::agent
