// A launch that records nothing, but can be attached to without ptrace and with exact times.
#pragma once

#include "collector/agent/collection.h"

namespace queuescope::agent {

/// The agent becomes the program. Throws if that fails.
[[noreturn]] void launchDormant(const CollectionOptions& options, const Messages& messages);

/// The process joins the session at its next API call.
void invite(pid_t pid, const std::string& dormantFolder, const std::filesystem::path& sessionFolder);

} // namespace queuescope::agent
