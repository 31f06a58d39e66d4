// The answer to a comparison of two versions: which is faster, and which of the kernel's figures changed.
#pragma once

#include "model/reports/versions/version_comparison.h"

class QWidget;

namespace queuescope {

/// `notes` are shown with the comparison's caveats.
[[nodiscard]] QWidget* makeVersionSummary(const VersionComparison& comparison, const QStringList& notes);

} // namespace queuescope
