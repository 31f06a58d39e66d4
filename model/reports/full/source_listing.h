// Holds lines of source with the figures of each.
#pragma once

#include "model/table/section.h"
#include "model/totals/counts.h"
#include "model/totals/device_lines.h"
#include "model/totals/line_patterns.h"

namespace queuescope {

/// It refers to the query's catalogue.
struct ListedLine {
    std::int32_t number = 0; ///< It is 0 for a row of reformatted source on which no line starts.
    QString code;
    bool isInactive = false;  ///< This is true if the preprocessor left it out.
    bool startsPiece = false; ///< This is true if the line before it is not listed.
    QString function;         ///< It names the function that the line is in, if the start of that is not listed.
    std::optional<DeviceTime> device;
    std::optional<CpuCost> cpu;
    std::optional<Counts> counts;
    std::optional<Patterns> patterns;

    [[nodiscard]] Nanoseconds time() const { return device ? device->total() : cpu.value_or(CpuCost()).self; }
};

/// Holds the lines of one kernel in one file.
struct SourceListing {
    QString kernel;
    QString file;
    std::vector<ListedLine> lines;
    Nanoseconds kernelTime = 0; ///< It is the sum over all lines of all files, and shares are relative to it.
    QStringList notes;          ///< These sentences say where the figures come from, and what was left out.

    /// Returns a row for each line. Its columns are Line, Source, and the figures that any line has.
    [[nodiscard]] Table table() const;
    /// Returns that table with the code last, where its width moves no figure, and then the notes.
    [[nodiscard]] std::vector<Section> sections() const;
};

} // namespace queuescope
