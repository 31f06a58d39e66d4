// Makes a running process load the collector. docs/attach.md explains the method.
#pragma once

#include <filesystem>

namespace queuescope::agent {

/// Returns once a thread of the process is on its way to do so. Throws with the cause, and then has changed nothing.
void inject(pid_t pid, const std::filesystem::path& sessionFolder);

} // namespace queuescope::agent
