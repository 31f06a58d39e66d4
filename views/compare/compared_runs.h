// Says which of the two results of a comparison is the baseline.
#pragma once

#include "model/reports/comparison/comparison.h"

namespace queuescope {

struct ComparedRuns {
    ResultPointer other; ///< It is compared with the result that the window shows.
    bool isOtherTheBaseline = true;

    /// Returns the queries of A and B, given that of the result that the window shows.
    [[nodiscard]] std::pair<Query, Query> queries(const Query& own) const
    {
        const Query ofOther{other, sameFilterIn(other->catalogue(), own)};
        return isOtherTheBaseline ? std::pair(ofOther, own) : std::pair(own, ofOther);
    }
};

} // namespace queuescope
