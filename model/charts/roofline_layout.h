// Lays out a roofline chart, for the window and for reports alike. Rates are in billions a second.
#pragma once

#include "model/reports/device/roofline.h"

#include <QLineF>

namespace queuescope {

struct AxisRange {
    double lower = 0;
    double upper = 0;

    void expand(double value) { *this = {std::min(lower, value), std::max(upper, value)}; }
};

struct RoofLine {
    wire::RoofKind kind;
    double rate = 0;
    QString name; ///< It includes the rate.
    QLineF line;  ///< It runs far past the axes, and has to be clipped.
    /// The caches and local memory are often equally fast, so the names of slopes go to either side.
    bool hasNameAbove = false;

    [[nodiscard]] bool isMain() const
    {
        return kind == wire::RoofKind::Fp32 || kind == wire::RoofKind::GlobalBandwidth;
    }
    [[nodiscard]] bool isDotted() const
    {
        return kind == wire::RoofKind::LocalBandwidth || kind == wire::RoofKind::Integer;
    }
};

struct RooflineLayout {
    struct Dot {
        RooflinePlace place;
        double headroom = 0;
    };

    RooflineLayout(Roofs roofs, const std::vector<Dot>& dots);

    AxisRange intensities{0.1, 10};
    AxisRange rates;
    QString intensityTitle;
    QString rateTitle;
    std::vector<RoofLine> lines;
};

/// Returns a dot's radius in pixels. Its area grows with its time.
[[nodiscard]] double dotRadius(Nanoseconds time, Nanoseconds longest, std::size_t dotCount);
/// Returns the lines of a dot's tooltip.
[[nodiscard]] QString describeDot(const Catalogue& catalogue, const RooflinePoint& point, const RooflinePlace& place);

} // namespace queuescope
