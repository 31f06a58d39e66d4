// Adds what the replays of captured launches found to the catalogue.
#pragma once

#include "model/import/replay/source_files.h"

namespace queuescope {

/// Takes the values of the facts Fact::KernelAnalysis. The catalogue must have the tasks of the timed run.
void addKernelAnalyses(const QStringList& facts, Catalogue& catalogue, SourceFiles& files);

} // namespace queuescope
