#pragma once

#include "tests/targets/burn.h"

#include <QElapsedTimer>

#include <thread>

namespace queuescope::test {

/// Returns whether two threads each get most of a core. If not, a planted fault is no longer what slows its program.
inline bool hasTwoFreeCores()
{
    constexpr double seconds = 0.05;
    for (int attempt = 0; attempt < 3; ++attempt) {
        QElapsedTimer timer;
        timer.start();
        std::thread other([] { burn(seconds); });
        burn(seconds);
        other.join();
        if (static_cast<double>(timer.nsecsElapsed()) / 1e9 < 1.4 * seconds)
            return true;
    }
    return false;
}

} // namespace queuescope::test
