// Makes a result of one variant.
#pragma once

#include "app/replay/trials.h"
#include "model/job.h"

namespace queuescope {

/// Runs a kernel analysis of the command that launches the trial's variant, and returns the folder of that result.
/// `pattern` names it, as claimResultFolder() describes.
QString saveVariant(const Trial& trial, const Trials& trials, const QStringList& command, const QString& pattern,
                    const Job& job);

} // namespace queuescope
