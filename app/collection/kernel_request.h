// Makes the request that runs a result's program again, to analyse one of its kernels.
#pragma once

#include "app/collection/collection_request.h"
#include "model/store/catalogue/catalogue.h"

namespace queuescope {

/// Takes a kernel's name as results show it, and returns a value of computing-tasks-of-interest that matches it.
[[nodiscard]] QString patternsForKernel(const QString& name);

/// Returns as much of the request behind a result as that records, which is neither the environment nor the system.
[[nodiscard]] CollectionRequest recordedRequestOf(const Catalogue& catalogue);

/// Returns a kernel analysis of the same program. The knobs of another analysis type are left behind.
[[nodiscard]] CollectionRequest withKernelAnalysis(CollectionRequest request, const QString& kernel);

} // namespace queuescope
