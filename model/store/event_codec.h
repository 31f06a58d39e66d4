// The layout of each kind of event in a chunk. Instantiated for Call, Command, Sample, Bar, Reading and CallTotals.
#pragma once

#include "model/store/events.h"

#include <QByteArray>

namespace queuescope {

template <typename Event>
[[nodiscard]] QByteArray encodeEvents(const std::vector<Event>& events);

/// Throws if the data is damaged.
template <typename Event>
[[nodiscard]] std::vector<Event> decodeEvents(const QByteArray& packed);

} // namespace queuescope
