// A replay runs code from a result. This user's settings list the captures that may run without a question, by a digest
// of their contents, so that neither a path nor anything in a result can make one trusted.
#pragma once

#include "model/job.h"

namespace queuescope {

/// Returns a cryptographic digest of all files in a capture's folder that a replay reads.
[[nodiscard]] QByteArray digestOfCapture(const QString& folder, const Job& job = {});
[[nodiscard]] bool isTrusted(const QByteArray& digest);
void trust(const QByteArray& digest);

/// Trusts every capture in a result's folder of captures. Call it only for one that this user has just collected. An
/// empty path does nothing.
void trustCollectedCaptures(const QString& capturesFolder, const Job& job = {});

/// Returns what to tell the user before asking whether to replay a capture that is not trusted.
[[nodiscard]] QString trustWarning(const QString& resultName);

} // namespace queuescope
