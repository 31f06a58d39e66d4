// Guesses of how long operations take, where an addition of floats weighs 1. They decide where reading a clock is worth
// its cost, and share a block's time out among its lines.
#pragma once

#include "collector/instrument/plan/plan_builder.h"

#include <cmath>

namespace queuescope::instrument {

/// Much integer arithmetic is of indices, which compilers work out beforehand.
constexpr double integerWeight = 0.25;
constexpr double nearAccessWeight = 2;
constexpr double globalAccessWeight = 16;
constexpr double divisionWeight = 8;
constexpr double mathsWeight = 16;
constexpr double atomicWeight = 24;
/// A block should weigh this much, or the readings around it would swamp it.
constexpr double blockWeight = 32;
/// Code that weighs less is not timed by itself.
constexpr double leastWeight = blockWeight / 8;

struct LineWeights {
    std::map<wire::SourcePlace, double> ofLines;

    [[nodiscard]] double total() const
    {
        double sum = 0;
        for (const auto& entry : ofLines)
            sum += entry.second;
        return sum;
    }

    void addLines(const LineWeights& part, double times = 1)
    {
        for (const auto& [place, weight] : part.ofLines)
            ofLines[place] += times * weight;
    }

    /// Notes that these lines share the ticks of the counter.
    void addToPlan(std::uint32_t counter, PlanBuilder& plan) const
    {
        constexpr double precision = 16;
        for (const auto& [place, weight] : ofLines)
            plan.addCost(Runs(counter), place, CountKind::ClockTicks, std::llround(std::ceil(precision * weight)));
    }
};

} // namespace queuescope::instrument
