// Runs another program on the files of a capture.
#pragma once

#include <filesystem>
#include <vector>

namespace queuescope::replay {

/// Runs a program in the folder until it ends, with its output in a file of that name there. Returns true if it
/// succeeded. The command starts with the program's full path.
bool runTool(std::vector<std::string> command, const std::filesystem::path& folder, const char* outputName);

} // namespace queuescope::replay
