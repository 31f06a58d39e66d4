#pragma once

#include <QStringList>

namespace queuescope {

/// Returns ever shorter forms of a C++ name, for a bar that is too narrow for it. The last is the part that tells it
/// best from others: a SYCL kernel becomes "Stream::triad" and then "triad". Words before and after the name are
/// kept. Other text has no shorter forms.
[[nodiscard]] QStringList shorterFormsOf(const QString& name);

} // namespace queuescope
