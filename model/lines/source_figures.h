// The times and counts that stand beside source code. The window works them out off the GUI thread.
#pragma once

#include "model/source/line_map.h"
#include "model/totals/counts.h"
#include "model/totals/device_instructions.h"
#include "model/totals/line_patterns.h"
#include "model/totals/load_delays.h"

namespace queuescope {

void addDeviceTime(DeviceTime& sum, const DeviceTime& time);

/// Holds the figures of one text. Each map is keyed by the row in which the text is shown, from 1.
struct LineFigures {
    std::map<int, CpuCost> cpu;
    Nanoseconds cpuTotal = 0; ///< The totals are what shares are relative to.
    std::map<int, Counts> counts;
    std::map<int, DeviceTime> device;
    Nanoseconds deviceTotal = 0;
    std::map<int, Patterns> patterns;
    /// On a CPU device, samples disturb a kernel less than clocks do, so they decide which lines are hot.
    bool prefersSamples = false;

    [[nodiscard]] bool hasAny(int row) const
    {
        return cpu.contains(row) || counts.contains(row) || device.contains(row) || patterns.contains(row);
    }
    /// Returns true if all of the text's time is in the functions that it calls, as is common for a script.
    [[nodiscard]] bool onlyCalls() const { return cpuTotal == 0 && device.empty() && counts.empty(); }
    /// Returns each row's device time or its own CPU time, or else the weight of its counts, or else the time of its
    /// calls. Cold rows are left out.
    [[nodiscard]] std::map<int, std::int64_t> heat() const;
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

    /// Lines that share a row are added up, and a line on several rows has all its figures on the first.
    [[nodiscard]] LineFigures ofFile(const Catalogue& catalogue, SourceFileId file, const LineMap& map) const;
};

[[nodiscard]] SourceFigures sourceFiguresOf(const Query& query);

/// Returns the longest of the kernels whose lines are known best, or null if host code has more to show.
[[nodiscard]] TaskId kernelToOpen(const Catalogue& catalogue, const SourceFigures& figures);

/// Says where a function, or else the whole run, is hottest.
struct LineToOpen {
    SourceLine line;
    bool hasFigures = false;
    std::optional<Nanoseconds> timeWithoutLine;
};

/// Goes by the same figures as LineFigures::heat(). `all` is used unless the query names a function.
[[nodiscard]] LineToOpen hottestLineOf(const Query& query, const SourceFigures& all);

} // namespace queuescope
