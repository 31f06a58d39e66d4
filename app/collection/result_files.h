// Renames and deletes results, each with its kept output. A folder counts as the result only if it holds nothing but
// what a collection puts there.
#pragma once

#include <QString>

namespace queuescope {

/// Renames a result, and returns the new path of its file. It never replaces anything, and throws with the cause.
QString renameResult(const QString& resultFile, const QString& name);
void moveResultToTrash(const QString& resultFile);

} // namespace queuescope
