// The times and counts that the Source view shows. They are worked out off the GUI thread.
#pragma once

#include "model/totals/counts.h"
#include "model/totals/device_instructions.h"
#include "model/totals/line_patterns.h"
#include "model/totals/load_delays.h"

namespace queuescope {

/// Holds the figures of one text. Each map is keyed by line number, from 1.
struct LineFigures {
    std::map<int, CpuCost> cpu;
    Nanoseconds cpuTotal = 0; ///< The totals are what shares are relative to.
    std::map<int, Counts> counts;
    std::map<int, DeviceTime> device;
    Nanoseconds deviceTotal = 0;
    std::map<int, Patterns> patterns;
};

/// Holds the figures of all files, under the filter.
struct SourceFigures {
    LineCosts cpu;
    InstructionCosts cpuOfInstructions;
    LineCounts counts;
    DeviceLines device;
    DeviceInstructionTimes deviceOfInstructions;
    LoadDelays delays;
    LinePatterns patterns;
    std::map<SourceLine, Id<AnalysedKernel>> mainKernels;
    std::vector<TaskTotals> launches; ///< They start with the task that took longest.

    [[nodiscard]] LineFigures ofFile(SourceFileId file) const;
};

[[nodiscard]] SourceFigures sourceFiguresOf(const Query& query);

/// Says where a function, or else the whole run, is hottest.
struct LineToOpen {
    SourceLine line;
    bool hasFigures = false;
    std::optional<Nanoseconds> timeWithoutLine;
};

/// Goes by device time, or else by CPU time, or else by counts. `all` is used unless the query names a function.
[[nodiscard]] LineToOpen hottestLineOf(const Query& query, const SourceFigures& all);

} // namespace queuescope
