// Argument lists as a POSIX shell writes them. Nothing is ever expanded or run.
#pragma once

#include <QStringList>

namespace queuescope {

[[nodiscard]] QString joinShellWords(const QStringList& words);
/// Understands both kinds of quotes, and backslashes. Throws UsageError on a quote that is left open.
[[nodiscard]] QStringList splitShellWords(const QString& line);

} // namespace queuescope
