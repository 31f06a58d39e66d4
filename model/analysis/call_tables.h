// The tables of the report api-calls.
#pragma once

#include "model/analysis/query.h"
#include "model/analysis/table.h"

namespace queuescope {

enum class CallGrouping { Function, ThreadAndFunction };

struct CallGroup {
    ThreadId thread; ///< None when grouped by function alone.
    CallTotals totals;
};

/// Longest total time first.
[[nodiscard]] std::vector<CallGroup> groupCalls(const Query& query, CallGrouping grouping);
[[nodiscard]] Table callGroupTable(const Query& query, CallGrouping grouping);
/// A row for each call, in time order.
[[nodiscard]] Table callInstanceTable(const Query& query);

/// Programs probe for devices and their features, and expect some of that to fail.
inline bool isProbe(const ApiFunction& function)
{
    return function.name.contains("Get") || function.name.startsWith("zeInit") ||
           function.name == "clCreateContextFromType";
}

} // namespace queuescope
