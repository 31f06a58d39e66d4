// Finds the files of a remote run that finalising needs.
#pragma once

#include <filesystem>
#include <map>
#include <set>

namespace queuescope::agent {

/// Runs at the near end. Returns the modules that the stream names and that this machine does not have in the same
/// build, and all its Python files.
[[nodiscard]] std::set<std::string> missingModules(const std::filesystem::path& stream);

/// Runs at the far end. Returns the module, its debug file and its sources other than the system's, by the path that
/// each copy should have.
[[nodiscard]] std::map<std::string, std::filesystem::path> filesOfModule(const std::filesystem::path& module);

} // namespace queuescope::agent
