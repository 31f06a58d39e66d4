#include "model/diagnosis/host_share.h"

namespace queuescope {

double HostShare::factorOf(const Charge& charge, const TimeRange& span, double factor) const
{
    if (charge.category != Category::HostComputing)
        return 1;
    Nanoseconds chosen = 0;
    Nanoseconds all = 0;
    for (const Sample& sample : eventsIn(m_trace->of(charge.thread).samples, span)) {
        const auto [entry, isNew] = m_known.try_emplace(sample.stack);
        if (isNew)
            entry->second = m_isChosen(sample.stack);
        chosen += entry->second ? sample.cpuTime : 0;
        all += sample.cpuTime;
    }
    const double share = all == 0 ? m_usualShare : static_cast<double>(chosen) / static_cast<double>(all);
    return 1 - share * (1 - factor);
}

} // namespace queuescope
