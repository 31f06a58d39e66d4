// Attributes a span of time to its causes, from what was recorded in it.
#pragma once

#include "model/diagnosis/attribution.h"
#include "model/graph/extent.h"
#include "model/query/call_sites.h"

#include <array>

namespace queuescope {

enum class Cause {
    HostComputing,
    HostBlocked,
    HostPreempted,
    ProgramBuild,
    NotFlushed,
    Dependency,
    UserEvent,
    LaunchLatency,
    RuntimeSetUp,
    Profiler,
    Unknown
};
constexpr std::size_t causeCount = static_cast<std::size_t>(Cause::Unknown) + 1;

struct Explanation {
    Cause cause = Cause::Unknown;
    ThreadId thread;
    FunctionId function; ///< This is the API function that the thread was in.
    SymbolId symbol;     ///< This is the host function with the most CPU samples.
    CommandRef blocker;
    EdgeKind edge = EdgeKind::QueueOrder;
    UserEventId userEvent;
    Label reason; ///< It says what happened, where no call or command does.
    /// The time is the sum of all parts with this cause. The other members describe the longest of those parts.
    Nanoseconds time = 0;
    /// This much went into the function or the symbol. Without either, it is the same as the time.
    Nanoseconds namedTime = 0;
};

[[nodiscard]] Label labelOf(Cause cause);
[[nodiscard]] QString detailOf(const Catalogue& catalogue, const Explanation& explanation);
/// Returns the command's task and number, such as "matmul #41".
[[nodiscard]] QString nameOf(const Catalogue& catalogue, const CommandRef& command);

/// Holds the data from which all causes are worked out.
struct DiagnosisContext {
    explicit DiagnosisContext(const Query& query)
        : trace(query), dependencies(trace), sites(trace.catalogue), attribution(trace, dependencies, sites)
    {
        if (trace.catalogue.wasImported())
            throw Unavailable(importsHaveNoCauses.translated());
    }

    Trace trace;
    Dependencies dependencies;
    CallSites sites;
    Attribution attribution;
};

/// Adds up the causes of the parts of a span.
class CauseTally {
public:
    CauseTally(const DiagnosisContext& context, const TimeRange& span) : m_context(context), m_span(span) {}

    /// Charges the part to the explanation's cause, after clipping it to the span.
    void add(const Explanation& explanation, const TimeRange& part);
    /// Returns a sink that adds each charge under its cause. It must not outlive the tally.
    [[nodiscard]] ChargeSink sink();
    /// Divides the part among causes according to what the thread did during it.
    void addHost(ThreadId thread, const TimeRange& part);

    [[nodiscard]] Nanoseconds timeOf(Cause cause) const { return m_totals[static_cast<std::size_t>(cause)]; }
    /// Returns the explanation of the cause with the most time.
    [[nodiscard]] Explanation leading() const;
    /// Returns the explanation of each other cause that has time.
    [[nodiscard]] std::vector<Explanation> others() const;

private:
    void addWait(const HostWait& wait, const TimeRange& part);
    [[nodiscard]] Explanation explanationAt(std::size_t index) const;

    const DiagnosisContext& m_context;
    TimeRange m_span;
    std::array<Nanoseconds, causeCount> m_totals{};
    std::array<Explanation, causeCount> m_longest{};
    std::map<std::pair<Cause, FunctionId>, Nanoseconds> m_functionTimes;
    TimeRange m_hostPart;
};

} // namespace queuescope
