// Looks for a request's program on this machine, before the agent does.
#pragma once

#include "app/collection/collection_request.h"

namespace queuescope {

struct LocalProgram {
    QString file; ///< This is an absolute path, or empty if there is a problem.
    bool isInPath = false;
    QString problem;
};

/// Looks where the agent does: in PATH, in the current folder, and in the working folder.
[[nodiscard]] LocalProgram findLocalProgram(const CollectionRequest& request);

/// Returns a request that does the same from any current folder.
[[nodiscard]] CollectionRequest withAbsolutePaths(CollectionRequest request);

} // namespace queuescope
