// A collection on another machine. docs/remote.md explains it.
#pragma once

#include "collector/agent/collection.h"

namespace queuescope::agent {

/// Here. It looks like a local collection: the stream grows in the result folder, and can be steered from there.
/// `arguments` are for the remote agent. Without any, it goes on with a run whose connection was lost.
void recordRemotely(const std::string& targetSystem, const std::vector<std::string>& arguments,
                    const std::filesystem::path& resultFolder, const Messages& messages);

/// There, on standard input and output. The collection itself is another process, which outlives the connection.
void serve();

} // namespace queuescope::agent
