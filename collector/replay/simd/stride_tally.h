// Finds the commonest distance between pairs of addresses.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

namespace queuescope::replay {

class StrideTally {
public:
    /// The two addresses are that many `steps` apart, such as lanes.
    void add(std::uint64_t from, std::uint64_t to, std::int64_t steps = 1)
    {
        // A regular pattern shows among the first distances, and a scattered one must not fill the memory.
        constexpr std::size_t mostStrides = 64;
        const auto stride = static_cast<std::int64_t>(to - from) / steps;
        ++m_pairs;
        if (const auto found = m_counts.find(stride); found != m_counts.end())
            ++found->second;
        else if (m_counts.size() < mostStrides)
            m_counts[stride] = 1;
    }

    /// Sets the commonest distance, and the percentage of pairs that have it. That is at least 1 if there are any.
    void report(std::int64_t& stride, std::int64_t& percent) const
    {
        if (m_counts.empty())
            return;
        const auto& [commonest, count] =
            *std::ranges::max_element(m_counts, {}, [](const auto& entry) { return entry.second; });
        stride = commonest;
        percent = std::max<std::int64_t>(1, 100 * count / m_pairs);
    }

private:
    std::map<std::int64_t, std::int64_t> m_counts;
    std::int64_t m_pairs = 0;
};

} // namespace queuescope::replay
