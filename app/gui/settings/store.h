#pragma once

#include <QSettings>

namespace queuescope::settings {

/// Opens the user's settings. Only this folder reads and writes the window's keys.
[[nodiscard]] inline QSettings store()
{
    return QSettings("queuescope", "queuescope");
}

} // namespace queuescope::settings
