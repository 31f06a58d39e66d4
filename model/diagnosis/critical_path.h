// Finds the critical path, which is the chain of commands and host work that set the length of the run.
#pragma once

#include "model/diagnosis/causes.h"

namespace queuescope {

enum class StepKind {
    Kernel,
    Transfer,
    /// The step is the latency from a command being ready to its start, or from its end to the return of a wait for it.
    Launch,
    Host,
    RuntimeDelay, ///< The step is a delay like Launch, but too long to be ordinary launch latency.
};
constexpr std::size_t stepKindCount = static_cast<std::size_t>(StepKind::RuntimeDelay) + 1;

struct PathStep {
    TimeRange span;
    StepKind kind;
    CommandRef command;
    ThreadId thread;
    FunctionId wait;
    Explanation explanation; ///< Only a host step, or a command that the runtime held, has an explanation.

    [[nodiscard]] bool runsCommand() const { return kind == StepKind::Kernel || kind == StepKind::Transfer; }
};

struct CriticalPath {
    std::vector<PathStep> steps; ///< The steps are in time order, and fill the filter's time except for pauses.
    /// Says for each command of the trace how much longer it could take without lengthening the run.
    std::vector<Nanoseconds> slack;
};

[[nodiscard]] CriticalPath criticalPathOf(const DiagnosisContext& context);
[[nodiscard]] Label labelOf(StepKind kind);
[[nodiscard]] QString titleOf(const Catalogue& catalogue, const PathStep& step);

} // namespace queuescope
