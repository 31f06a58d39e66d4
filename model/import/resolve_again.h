#pragma once

#include "model/job.h"
#include "model/symbols/source_search.h"

namespace queuescope {

/// Looks again for the binaries, debug files and sources of a finished result, and replaces its file atomically. What
/// cannot be found now keeps the names and text that it had.
void resolveAgain(const QString& path, const SearchFolders& folders, const Job& job = {});

} // namespace queuescope
