// Which part of the run is shown, and where its times lie on the screen.
#pragma once

#include "model/time_range.h"

#include <cmath>

namespace queuescope {

class TimeAxis {
public:
    explicit TimeAxis(const TimeRange& whole)
        : m_whole{whole.start, std::max(whole.end, whole.start + shortest)}, m_shown(m_whole)
    {
    }

    [[nodiscard]] const TimeRange& whole() const { return m_whole; }
    [[nodiscard]] const TimeRange& shown() const { return m_shown; }
    [[nodiscard]] int left() const { return m_left; }
    [[nodiscard]] int right() const { return m_left + m_width; }
    [[nodiscard]] double nanosecondsPerPixel() const { return static_cast<double>(m_shown.length()) / m_width; }

    [[nodiscard]] double xOf(Nanoseconds time) const
    {
        return m_left + static_cast<double>(time - m_shown.start) / nanosecondsPerPixel();
    }
    [[nodiscard]] Nanoseconds timeAt(double x) const
    {
        return m_shown.start + std::llround((x - m_left) * nanosecondsPerPixel());
    }

    void setPixels(int left, int right)
    {
        m_left = left;
        m_width = std::max(1, right - left);
    }
    void show(const TimeRange& range)
    {
        const Nanoseconds length = std::clamp(range.length(), shortest, m_whole.length());
        const Nanoseconds start =
            std::clamp(range.start - (length - range.length()) / 2, m_whole.start, m_whole.end - length);
        m_shown = {start, start + length};
    }
    /// Shows the range with some room on both sides.
    void frame(const TimeRange& range) { show({range.start - range.length() / 25, range.end + range.length() / 25}); }
    /// Zooms in for a factor below 1, and out for one above. The time at `x` stays where it is.
    void zoom(double factor, double x)
    {
        const Nanoseconds length = std::clamp<Nanoseconds>(std::llround(static_cast<double>(m_shown.length()) * factor),
                                                           shortest, m_whole.length());
        const Nanoseconds start = timeAt(x) - std::llround((x - m_left) / m_width * static_cast<double>(length));
        show({start, start + length});
    }
    void pan(double pixels)
    {
        const Nanoseconds step = std::llround(pixels * nanosecondsPerPixel());
        show({m_shown.start + step, m_shown.end + step});
    }
    [[nodiscard]] TimeAxis zoomedOut() const
    {
        TimeAxis axis = *this;
        axis.show(m_whole);
        return axis;
    }

    /// Returns the smallest step of 1, 2 or 5 times a power of ten that puts ticks at least `pixels` apart.
    [[nodiscard]] Nanoseconds tickStep(int pixels) const
    {
        for (Nanoseconds power = 1;; power *= 10) {
            for (const Nanoseconds step : {power, 2 * power, 5 * power}) {
                if (static_cast<double>(step) >= pixels * nanosecondsPerPixel())
                    return step;
            }
        }
    }

private:
    static constexpr Nanoseconds shortest = 100;

    TimeRange m_whole;
    TimeRange m_shown;
    int m_left = 0;
    int m_width = 1;
};

} // namespace queuescope
