// A replay runs code from a result. This user's settings list the captures that may run without a question, by a digest
// of their contents, so that neither a path nor anything in a result can make one trusted.
#pragma once

#include "app/replay/captures.h"
#include "model/job.h"

namespace queuescope {

/// Returns a cryptographic digest of the launch and its memories. Files that the source includes are not in it.
[[nodiscard]] QByteArray digestOfCapture(const Capture& capture, const Job& job = {});
[[nodiscard]] bool isTrusted(const QByteArray& digest);
void trust(const QByteArray& digest);

/// Trusts every whole capture in a result's folder of captures. Call it only for one that this user has just collected.
/// An empty path does nothing. A capture that cannot be read, or that a cancelled job did not finish, stays untrusted.
void trustCollectedCaptures(const QString& capturesFolder, const Job& job);

/// Returns what to tell the user before asking whether to replay a capture that is not trusted.
[[nodiscard]] QString trustWarning(const QString& resultName);

} // namespace queuescope
