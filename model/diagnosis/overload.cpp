#include "model/diagnosis/overload.h"

#include "collector/format/samples.h"
#include "model/table/value.h"

namespace queuescope {

QString overloadWarning(const Query& query)
{
    // The system counts the time of other programs in steps of 10 ms.
    constexpr Nanoseconds leastLoss = 50'000'000;
    const Catalogue& catalogue = query.catalogue();
    const Nanoseconds others = catalogue.numberFact(Fact::OthersCpuTimeNs).value_or(0);
    const std::int64_t cpus = std::clamp<std::int64_t>(catalogue.numberFact(Fact::UsableCpus).value_or(1), 1, 1 << 16);
    const Nanoseconds elapsed = catalogue.span().length();
    if (others < leastLoss || others / cpus < elapsed / 5)
        return {};
    const QString lead = Text::tr("The machine was overloaded: other programs had %1 of the CPUs.")
                             .arg(readable(asShare(std::min(others / cpus, elapsed), elapsed)));
    const QString caveat = Text::tr("All times below are longer than on a quiet machine.");
    Nanoseconds running = 0;
    Nanoseconds preempted = 0;
    Query{query.result, {}, query.job}.forEachState([&](ThreadId, const Bar& bar) {
        const auto state = static_cast<wire::ThreadState>(bar.key);
        running += state == wire::ThreadState::Running ? bar.span.length() : 0;
        preempted += state == wire::ThreadState::Preempted ? bar.span.length() : 0;
    });
    if (running == 0) // Without thread states, only a nearly full machine is sure to have been in the way.
        return others / cpus > elapsed / 4 * 3 ? lead + ' ' + caveat : QString();
    if (std::min(others, preempted) < std::max(leastLoss, (running + preempted) / 5))
        return {};
    return lead + ' ' +
           Text::tr("This program's threads waited for a core %1 of the time that they wanted one.")
               .arg(readable(asShare(preempted, running + preempted))) +
           ' ' + caveat;
}

} // namespace queuescope
