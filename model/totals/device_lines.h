// Shares out a kernel's device time among its lines, by the samples of one replayed launch.
#pragma once

#include "model/table/table.h"
#include "model/totals/line_costs.h"

namespace queuescope {

/// Holds the time of a line for each wire::StallReason.
struct DeviceTime {
    std::array<Nanoseconds, wire::stallReasonCount> ofReason{};

    [[nodiscard]] Nanoseconds total() const;
    [[nodiscard]] wire::StallReason mainReason() const;
};

using DeviceLines = std::map<SourceLine, DeviceTime>;

/// The time is that of all launches of the same build which pass the filter. If `query.function` is set, it covers only
/// the kernel of that name.
[[nodiscard]] DeviceLines deviceLinesOf(const Query& query);

struct StallText {
    Label column;
    Label plainWords;
};

[[nodiscard]] StallText textOf(wire::StallReason reason);

/// Returns a sentence for each kernel that was to be analysed but has no samples, or only for the named one.
[[nodiscard]] QStringList whyKernelsWereNotSampled(const Catalogue& catalogue, const QString& kernel = {});

} // namespace queuescope
