// Gives stall reasons their colours, and explains them under the code.
#pragma once

#include "model/totals/device_lines.h"

#include <QLabel>

namespace queuescope {

[[nodiscard]] QColor colourOfStall(wire::StallReason reason);
/// Returns the words that complete "It waits for".
[[nodiscard]] QString briefNameOf(wire::StallReason reason);

/// Returns the reasons that have time, starting with the largest.
[[nodiscard]] std::vector<std::pair<wire::StallReason, Nanoseconds>> rankedStalls(const DeviceTime& time);

class StallLegend : public QLabel {
    Q_OBJECT

public:
    StallLegend();

    /// Names the method of these lines' times, and each reason with its share. It is empty if there are no lines.
    void explain(const std::map<int, DeviceTime>& lines);

private:
    void resizeEvent(QResizeEvent* event) override;
    /// Shows the entries that fit on one line, unless the user has asked for all.
    void showEntries();

    QStringList m_entries; ///< Each is markup.
    bool m_showsAll = false;
};

} // namespace queuescope
