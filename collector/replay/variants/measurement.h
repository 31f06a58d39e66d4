// Times a variant, and compares its output with the captured one.
#pragma once

#include "collector/replay/variants/progress.h"

namespace queuescope::replay {

/// `captured` is the launch without the variant's changes. Its types say how to read the memories.
void measureVariant(const wire::VariantJob& job, const wire::CapturedLaunch& captured, Progress& progress);

} // namespace queuescope::replay
