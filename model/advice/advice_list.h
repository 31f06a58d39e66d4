// The advice of one run as data, for pages that lay it out themselves.
#pragma once

#include "model/advice/rule.h"
#include "model/table/section.h"

namespace queuescope {

struct AdviceList {
    /// These sentences say what bounds the run, and why there is no advice if there is none.
    std::vector<Finding> verdict;
    std::vector<advice::Advice> advice; ///< The greatest saving comes first.
    Nanoseconds diagnosedTime = 0;      ///< The savings are parts of this time.
};

[[nodiscard]] AdviceList adviceListOf(const Query& query);
/// Returns the saving, or the reason why there is no estimate of it.
[[nodiscard]] Value savingValue(const advice::Advice& advice);

} // namespace queuescope
