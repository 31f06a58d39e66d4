// Tells how much of the host's computing went into chosen stacks, so that a what-if can scale one function.
#pragma once

#include "model/diagnosis/charge.h"
#include "model/graph/trace.h"

namespace queuescope {

class HostShare {
public:
    /// `usualShare` is given to a stretch that is too short to have a sample.
    HostShare(const Trace& trace, std::function<bool(StackId)> isChosen, double usualShare)
        : m_trace(&trace), m_isChosen(std::move(isChosen)), m_usualShare(usualShare)
    {
    }

    /// Returns what the charge is multiplied by if the chosen stacks take `factor` times as long.
    [[nodiscard]] double factorOf(const Charge& charge, const TimeRange& span, double factor) const;

private:
    const Trace* m_trace;
    std::function<bool(StackId)> m_isChosen;
    double m_usualShare;
    mutable std::map<StackId, bool> m_known;
};

} // namespace queuescope
