// Tells the jobs that fill views from those that go on beside them.
#pragma once

#include "views/common/latest_job.h"

namespace queuescope {

/// No view waits for the value of such a job. An export is one, and so is finalising a result.
class BackgroundJob : public LatestJob {};

/// Returns whether any other job has yet to deliver its value.
[[nodiscard]] bool anyViewAwaitsData();

} // namespace queuescope
