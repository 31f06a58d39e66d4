// Gives stall reasons their colours, and explains them under the code.
#pragma once

#include "model/totals/device_lines.h"

#include <QLabel>

namespace queuescope {

[[nodiscard]] QColor colourOfStall(wire::StallReason reason);

/// Returns the reasons that have time, starting with the largest.
[[nodiscard]] std::vector<std::pair<wire::StallReason, Nanoseconds>> rankedStalls(const DeviceTime& time);

class StallLegend : public QLabel {
    Q_OBJECT

public:
    StallLegend();

    /// Names the method of these lines' times, and each reason with its share. It hides if there are no lines.
    void explain(const std::map<int, DeviceTime>& lines);
};

} // namespace queuescope
