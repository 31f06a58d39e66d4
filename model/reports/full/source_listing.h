// Cuts a kernel's source down to what a reader needs, and puts each line's figures beside it.
#pragma once

#include "model/limits/kernel_lines.h"
#include "model/table/section.h"
#include "model/totals/counts.h"

namespace queuescope {

/// It refers to the query's catalogue.
struct ListedLine {
    std::int32_t number = 0;
    QString code;
    bool followsGap = false; ///< This is true if lines before it were left out.
    std::optional<DeviceTime> device;
    std::optional<Nanoseconds> cpuTime;
    std::optional<Counts> counts;
    std::optional<Patterns> patterns;

    [[nodiscard]] Nanoseconds time() const { return device ? device->total() : cpuTime.value_or(0); }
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

/// Returns a listing for each file that matters to the kernel, or none if its source is not known.
[[nodiscard]] std::vector<SourceListing> listingsOf(const Query& query, const LaunchedKernel& kernel);

} // namespace queuescope
