#include "collector/instrument/plan/plan_builder.h"

#include <algorithm>

namespace queuescope::instrument {

using namespace wire;

std::vector<CountTerm> Runs::terms() const
{
    std::vector<CountTerm> all;
    for (const auto& [counter, factor] : m_factors)
        all.push_back({counter, factor});
    return all;
}

Runs Runs::plus(const Runs& other, std::int32_t sign) const
{
    Runs sum = *this;
    for (const auto& [counter, factor] : other.m_factors) {
        sum.m_factors[counter] += sign * factor;
        if (sum.m_factors[counter] == 0)
            sum.m_factors.erase(counter);
    }
    return sum;
}

std::optional<CountKind> kindOf(Space space, Access access)
{
    switch (space) {
    case Space::Global: return access == Access::Read ? CountKind::GlobalRead : CountKind::GlobalWritten;
    case Space::Local: return access == Access::Read ? CountKind::LocalRead : CountKind::LocalWritten;
    case Space::Constant: return CountKind::ConstantRead;
    case Space::Generic: return CountKind::GenericAccessed;
    case Space::Private: break;
    }
    return std::nullopt;
}

CountKind floatKind(std::uint64_t bytes)
{
    switch (bytes) {
    case 8: return CountKind::Fp64;
    case 4: return CountKind::Fp32;
    default: return CountKind::Fp16;
    }
}

void PlanBuilder::enter(const std::string& function)
{
    m_current = &m_functions[function];
}

std::uint32_t PlanBuilder::addCounter()
{
    return m_current->counters.emplace_back(m_plan.counters++);
}

void PlanBuilder::addCost(const Runs& runs, SourcePlace place, CountKind kind, std::uint64_t amount)
{
    const auto [region, isNewRegion] = m_current->regions.try_emplace(runs.terms(), m_plan.regions.size());
    if (isNewRegion)
        m_plan.regions.push_back({region->first});
    std::vector<RegionCost>& costs = m_plan.regions[region->second].costs;
    const bool isSummed = kind != CountKind::Executions;
    const auto [cost, isNew] = m_costs.try_emplace({region->second, place, kind, isSummed ? 0 : amount}, costs.size());
    if (isNew)
        costs.push_back({place, kind, amount});
    else if (isSummed)
        costs[cost->second].amount += amount;
}

std::uint32_t PlanBuilder::addFile(const SourceText& file)
{
    const auto found = std::find_if(m_plan.files.begin(), m_plan.files.end(), [&](const SourceText& other) {
        return other.path == file.path && other.text == file.text;
    });
    const auto index = static_cast<std::uint32_t>(found - m_plan.files.begin());
    if (found == m_plan.files.end())
        m_plan.files.push_back(file);
    return index;
}

std::size_t PlanBuilder::addKernel(const std::string& name, const std::string& function)
{
    PlannedKernel& kernel = m_plan.kernels.emplace_back(PlannedKernel{name});
    std::vector<std::uint32_t>& counters = m_reachable.emplace_back();
    m_synchronises.push_back(false);
    for (const Function* next : reachedFrom(function)) {
        counters.insert(counters.end(), next->counters.begin(), next->counters.end());
        for (const auto& region : next->regions)
            kernel.regions.push_back(region.second);
        if (!next->problem.empty())
            kernel.problem = next->problem;
        if (next->synchronises)
            m_synchronises.back() = true;
    }
    return m_reachable.size() - 1;
}

std::vector<const PlanBuilder::Function*> PlanBuilder::reachedFrom(const std::string& function) const
{
    std::vector<const Function*> reached;
    std::set<std::string> seen{function};
    for (std::vector<std::string> open{function}; !open.empty();) {
        const auto next = m_functions.find(open.back());
        open.pop_back();
        if (next == m_functions.end())
            continue;
        reached.push_back(&next->second);
        std::ranges::copy_if(next->second.callees, std::back_inserter(open),
                             [&](const std::string& callee) { return seen.insert(callee).second; });
    }
    return reached;
}

std::set<std::uint32_t> PlanBuilder::crowdedOutCounters() const
{
    // Each takes two of the 32 to 64 registers with which a GPU runs the most work items.
    constexpr std::size_t mostInRegisters = 16;
    std::set<std::uint32_t> kept = m_keptCounters;
    for (const std::string& name : m_keptFunctions) {
        for (const Function* function : reachedFrom(name))
            kept.insert(function->counters.begin(), function->counters.end());
    }
    std::set<std::uint32_t> crowdedOut;
    for (std::vector<std::uint32_t> counters : m_reachable) {
        std::erase_if(counters, [&](std::uint32_t counter) { return kept.contains(counter); });
        if (counters.size() > mostInRegisters)
            crowdedOut.insert(counters.begin(), counters.end());
    }
    return crowdedOut;
}

bool PlanBuilder::isCalled(const std::string& function) const
{
    return std::ranges::any_of(m_functions, [&](const auto& entry) { return entry.second.callees.contains(function); });
}

void PlanBuilder::moveInto(Rewrite& rewrite)
{
    const PrivateLayout layout = privateLayout();
    for (std::size_t kernel = 0; kernel < m_reachable.size(); ++kernel)
        rewrite.countersAcrossBarriers.push_back(m_synchronises[kernel] ? layout.lengthFor(m_reachable[kernel]) : 0);
    rewrite.plan = std::move(m_plan);
}

} // namespace queuescope::instrument
