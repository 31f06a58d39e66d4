// One run: start the target, drain its rings until it has ended, and close the stream.
#pragma once

#include "collector/agent/messages.h"

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace queuescope::agent {

struct CollectionOptions {
    std::filesystem::path resultFolder;
    std::filesystem::path workingFolder = ".";
    std::vector<std::string> command;
    std::string analysis = "gpu-offload";
    std::map<std::string, std::string> knobs;
    std::optional<double> durationSeconds;
    bool followChildren = true;
    bool startsPaused = false;
    std::optional<double> resumeAfterSeconds;
    std::optional<double> dataLimitMebibytes;
    bool keepsRunning = false;

    [[nodiscard]] std::string knob(const std::string& name, const std::string& otherwise = {}) const
    {
        return knobs.contains(name) ? knobs.at(name) : otherwise;
    }
};

/// Throws if the run could not start or could not be written in full. A target that fails is no error.
void collect(const CollectionOptions& options, const Messages& messages);

} // namespace queuescope::agent
