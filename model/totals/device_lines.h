// Shares out a kernel's device time among its lines, by the samples of one replayed launch.
#pragma once

#include "model/table/table.h"
#include "model/totals/line_costs.h"

namespace queuescope {

/// Holds the time of a line for each wire::StallReason.
struct DeviceTime {
    std::array<Nanoseconds, wire::stallReasonCount> ofReason{};
    wire::LineMethod method = wire::LineMethod::None;

    /// Clocks give no reasons, so they put all of a line's time under the reason Other.
    [[nodiscard]] bool hasReasons() const { return method != wire::LineMethod::Clocks; }
    [[nodiscard]] Nanoseconds total() const;
    [[nodiscard]] wire::StallReason mainReason() const;
};

using DeviceLines = std::map<SourceLine, DeviceTime>;

/// The time is that of all launches of the same build which pass the filter. If `query.function` is set, it covers only
/// the kernel of that name.
[[nodiscard]] DeviceLines deviceLinesOf(const Query& query);

/// Returns true if those launches are of the same build, on the same kind of device.
[[nodiscard]] bool analysisAppliesTo(const Catalogue& catalogue, const AnalysedKernel& kernel,
                                     const TaskTotals& launches);

/// Returns the nanoseconds of the launches that each analysed kernel stands for, under the same rules.
[[nodiscard]] std::map<Id<AnalysedKernel>, double> analysedTimesOf(const Query& query);
/// Returns the time that one sample of each kernel stands for, under the same rules.
[[nodiscard]] std::map<Id<AnalysedKernel>, double> timesPerSample(const Query& query);

[[nodiscard]] Label nameOf(wire::LineMethod method);

struct StallText {
    Label column;
    Label plainWords;
};

[[nodiscard]] StallText textOf(wire::StallReason reason);

/// Returns a sentence for each kernel that was to be analysed but was not sampled, or only for the named one.
[[nodiscard]] QStringList whyKernelsWereNotSampled(const Catalogue& catalogue, const QString& kernel = {});

} // namespace queuescope
