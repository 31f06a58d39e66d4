// Divides a span of time into charges, from what was recorded in it. The charges of a span always fill it exactly.
#pragma once

#include "model/diagnosis/charge.h"
#include "model/diagnosis/compiler_activity.h"
#include "model/diagnosis/machine_activity.h"
#include "model/graph/dependencies.h"

#include <unordered_set>

namespace queuescope {

/// A flush, or a wait that flushes.
struct Flush {
    Nanoseconds time;
    FunctionId function;
};

class Attribution {
public:
    /// The arguments must outlive it.
    Attribution(const Trace& trace, const Dependencies& dependencies, const CallSites& sites);

    /// Charges what the thread did, inside calls and between them.
    void chargeHost(ThreadId thread, const TimeRange& span, const ChargeSink& sink) const;
    /// Charges the time from a command being ready to its start.
    void chargeDelay(const Command& command, const TimeRange& span, const ChargeSink& sink) const;
    void chargeRun(const Command& command, const TimeRange& span, const ChargeSink& sink) const;
    /// Charges the time from the end of what a wait waited for to its return.
    void chargeReturn(const HostWait& wait, const TimeRange& span, const ChargeSink& sink) const;

    /// Returns the flush for which the ready command seems to have waited, if there is one.
    [[nodiscard]] std::optional<Flush> lateFlushOf(const Command& command, const TimeRange& delay) const;
    /// Returns where the thread was blocked during the span, or null if that was not recorded.
    [[nodiscard]] StackId blockedStackIn(ThreadId thread, const TimeRange& span) const;
    [[nodiscard]] const CompilerActivity& compilers() const { return m_compilers; }

private:
    using PartCharger = std::function<void(const TimeRange&)>;

    void chargeCall(ThreadId thread, const Call& call, const TimeRange& part, const ChargeSink& sink) const;
    /// `gap` reaches from one call of the thread to its next, and `part` lies in it.
    void chargeBetweenCalls(ThreadId thread, const TimeRange& gap, bool isPolling, const TimeRange& part,
                            const ChargeSink& sink) const;
    void chargeBlocked(ThreadId thread, const TimeRange& stretch, const TimeRange& part, const ChargeSink& sink) const;
    void chargePreempted(const Charge& where, const TimeRange& part, const ChargeSink& sink) const;
    /// Charges a time in which the thread had not started, or had ended.
    void chargeAbsence(ThreadId thread, const TimeRange& part, const ChargeSink& sink) const;
    void chargeOtherThreads(const TimeRange& part, const ChargeSink& sink, const PartCharger& chargeRest) const;
    void chargeCommands(const Charge& where, const TimeRange& part, const ChargeSink& sink,
                        const PartCharger& chargeRest) const;
    /// Charges the part of `span` that lies in `compiling`.
    void chargeCompiling(Charge where, const TimeRange& compiling, const TimeRange& span, const ChargeSink& sink,
                         const PartCharger& chargeRest) const;
    /// Charges a time in which the runtime had all that it needed, and yet did not go on.
    void chargeRuntime(Charge where, bool isFirstUse, const TimeRange& span, const ChargeSink& sink) const;
    /// Charges what is left of such a time without the staging of data and the program's callbacks.
    void chargeRuntimeItself(const Charge& where, bool isFirstUse, const TimeRange& rest, const ChargeSink& sink) const;

    [[nodiscard]] Category categoryOf(const Call& call) const;
    [[nodiscard]] bool endsWithACommand(ThreadId thread, const TimeRange& span) const;
    [[nodiscard]] ProcessId processOf(ThreadId thread) const { return m_trace.catalogue.threads[thread].process; }
    void findFirstUses();
    void findFlushes();

    const Trace& m_trace;
    const Dependencies& m_dependencies;
    const CallSites& m_sites;
    CompilerActivity m_compilers;
    MachineActivity m_activity;
    bool m_hasSamples;
    /// These commands are the first to use their kernel, their queue or one of their buffers.
    std::unordered_set<const Command*> m_firstUses;
    std::map<QueueId, std::map<Nanoseconds, FunctionId>> m_flushes;
};

} // namespace queuescope
