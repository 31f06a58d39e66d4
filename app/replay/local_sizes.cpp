#include "app/replay/local_sizes.h"

#include <cmath>

namespace queuescope {
namespace {

std::vector<WorkSize> usualShapes(std::size_t dimensions)
{
    // clang-format off
    switch (dimensions) {
    case 1: return {{8}, {16}, {32}, {64}, {128}, {256}, {512}, {1024}};
    // The tall ones suit a kernel whose second index runs along memory.
    case 2: return {{4, 4}, {8, 4}, {1, 64}, {8, 8}, {16, 4}, {32, 2}, {64, 1}, {16, 8}, {32, 4}, {128, 1},
                    {4, 64}, {8, 32}, {16, 16}, {32, 8}, {64, 4}, {256, 1}, {32, 16}, {32, 32}};
    default: return {{2, 2, 4}, {1, 1, 64}, {4, 4, 4}, {8, 4, 2}, {8, 8, 1}, {32, 2, 1}, {64, 1, 1}, {8, 4, 4},
                     {32, 2, 2}, {128, 1, 1}, {8, 8, 4}, {16, 4, 4}, {16, 16, 1}, {32, 4, 2}, {32, 8, 1}, {64, 2, 2},
                     {8, 8, 8}, {32, 4, 4}};
    }
    // clang-format on
}

/// Returns the divisor, of those up to `most`, whose ratio to `wanted` is nearest to 1.
std::uint64_t nearestDivisor(std::uint64_t whole, std::uint64_t wanted, std::uint64_t most)
{
    const auto distanceOf = [wanted](std::uint64_t size) {
        return std::abs(std::log(static_cast<double>(size) / static_cast<double>(wanted)));
    };
    std::uint64_t nearest = 1;
    for (std::uint64_t size = 2; size <= std::min({whole, most, 4 * wanted}); ++size) {
        if (whole % size == 0 && distanceOf(size) < distanceOf(nearest))
            nearest = size;
    }
    return nearest;
}

} // namespace

std::vector<WorkSize> localSizesToSweep(const WorkSize& globalSize, const wire::WorkGroupLimits& limits)
{
    // A range of 4096 x 1 has the shapes of one dimension.
    std::vector<std::size_t> used;
    for (std::size_t dimension = 0; dimension < globalSize.size(); ++dimension) {
        if (globalSize[dimension] > 1)
            used.push_back(dimension);
    }
    if (used.empty() || !limits.required.empty())
        return {};
    std::vector<WorkSize> sizes;
    for (const WorkSize& shape : usualShapes(used.size())) {
        WorkSize size(globalSize.size(), 1);
        for (std::size_t index = 0; index < used.size(); ++index) {
            const std::size_t dimension = used[index];
            const std::uint64_t most = std::min(limits.mostInDimension.at(dimension), limits.mostItems);
            size[dimension] = nearestDivisor(globalSize[dimension], shape[index], most);
        }
        if (wire::itemsIn(size) <= limits.mostItems && std::ranges::count(sizes, size) == 0)
            sizes.push_back(size);
    }
    return sizes;
}

} // namespace queuescope
