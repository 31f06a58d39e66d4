// The variants that have been tried on one capture: whether each is right, how fast it is, and which to recommend.
#pragma once

#include "app/replay/experiment.h"

namespace queuescope {

struct Trial {
    Variant variant;
    wire::VariantAnswer answer; ///< If it was measured again, this has all times and the worst differences.
    bool wasMeasuredAgain = false;

    [[nodiscard]] bool hasFailed() const { return !answer.problem.empty(); }
    /// Returns the median of its launches.
    [[nodiscard]] std::optional<Nanoseconds> time() const;
    /// Returns the width of the middle half of its launches' times.
    [[nodiscard]] std::optional<Nanoseconds> spread() const;
    /// Adds another process's measurement of the same variant.
    void add(const wire::VariantAnswer& again);
};

/// Returns true if unchanged replays differ by so little that a variant may differ by as much.
[[nodiscard]] bool isRoundingNoise(const wire::OutputDifference& variation);

struct Trials {
    std::shared_ptr<const Capture> capture;
    std::vector<Trial> all; ///< The first is the unchanged replay.
    double tolerance = 0;
    /// The launch changes some memory, so a variant that does nothing has a different output.
    bool hasOutput = true;

    /// Returns null if that variant has not been tried.
    [[nodiscard]] const Trial* find(const Variant& variant) const;
    /// Returns Same, Close, Different or Failed.
    [[nodiscard]] wire::ReplayOutput outputOf(const Trial& trial) const;
    /// Returns the largest error that counts as close in that memory.
    [[nodiscard]] double allowedErrorIn(std::uint32_t memory) const;
    /// Returns how far two unchanged replays differ in that memory, or null if they do not.
    [[nodiscard]] const wire::OutputDifference* variationOf(std::uint32_t memory) const;
    [[nodiscard]] std::optional<double> speedUpOf(const Trial& trial) const;
    /// Returns true if it gains more on the unchanged replay than their spreads add up to, and at least 2%.
    [[nodiscard]] bool isClearlyFaster(const Trial& trial) const;
    /// Returns the fastest variant that is clearly faster and has the right output, or null.
    [[nodiscard]] const Trial* recommended() const;
};

} // namespace queuescope
