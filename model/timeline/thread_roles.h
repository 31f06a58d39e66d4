// Finds the threads that a timeline folds away, so that the program's own stand out. Only the catalogue is read.
#pragma once

#include "model/store/catalogue/catalogue.h"

#include <map>

namespace queuescope {

/// A thread that makes calls, or names ranges, is always the program's.
enum class ThreadRole {
    Program,
    RuntimeWorker,
    Idle,          ///< It ran for under a thousandth of the run.
    HelperProcess, ///< Its process is a child that uses no device, and ran for under 200 ms and a tenth of the run.
};

[[nodiscard]] std::map<ThreadId, ThreadRole> threadRolesOf(const Catalogue& catalogue);

} // namespace queuescope
