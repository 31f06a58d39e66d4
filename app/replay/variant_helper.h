// Runs queuescope-variant, so that a variant which crashes or hangs costs nothing else.
#pragma once

#include "collector/format/variant.h"
#include "model/job.h"

#include <QDir>

namespace queuescope {

/// Writes the job into the scratch folder, and returns the command that does it.
[[nodiscard]] QStringList commandFor(const wire::VariantJob& work, const QDir& scratch);

/// Waits for the helper's answer. After a crash or a time-out, that has a problem which says so. `whileWaiting` is
/// called often, and may throw to end the helper.
[[nodiscard]] wire::VariantAnswer runVariantHelper(const wire::VariantJob& work, const QDir& scratch,
                                                   const std::function<void()>& whileWaiting);

} // namespace queuescope
