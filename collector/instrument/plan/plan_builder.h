// Gathers regions, their costs and the functions that hold them, for OpenCL C and for SPIR-V alike.
#pragma once

#include "collector/instrument/plan/private_layout.h"
#include "collector/ipc/rewriting.h"

#include <map>
#include <set>
#include <stdexcept>

namespace queuescope::instrument {

using wire::CountKind;

/// Says why a program cannot be counted, as a clause.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// How often a piece of code runs, as a sum of counters. Most follow from others, and need none of their own.
class Runs {
public:
    Runs() = default;
    explicit Runs(std::uint32_t counter) : m_factors{{counter, 1}} {}

    Runs operator+(const Runs& other) const { return plus(other, 1); }
    Runs operator-(const Runs& other) const { return plus(other, -1); }
    [[nodiscard]] std::vector<wire::CountTerm> terms() const;

private:
    [[nodiscard]] Runs plus(const Runs& other, std::int32_t sign) const;

    std::map<std::uint32_t, std::int32_t> m_factors;
};

enum class Space { Private, Global, Local, Constant, Generic };
enum class Access { Read, Write };

/// Returns the kind of count for an access, or nothing for private memory.
[[nodiscard]] std::optional<CountKind> kindOf(Space space, Access access);
[[nodiscard]] CountKind floatKind(std::uint64_t bytes);

class PlanBuilder {
public:
    /// Makes later calls apply to this function.
    void enter(const std::string& function);
    [[nodiscard]] std::uint32_t addCounter();
    void addCost(const Runs& runs, wire::SourcePlace place, CountKind kind, std::uint64_t amount);
    void addCall(const std::string& callee) { m_current->callees.insert(callee); }
    /// Notes that the counter costs much less in a register than elsewhere.
    void keepInRegister(std::uint32_t counter) { m_keptCounters.insert(counter); }
    /// Does the same for all counters that the function can reach.
    void keepInRegisters(const std::string& function) { m_keptFunctions.insert(function); }
    /// Notes that the work items of a group wait for each other here.
    void addSynchronisation() { m_current->synchronises = true; }
    /// Marks the current function as uncountable. Kernels that can reach it will run unchanged.
    void refuse(const std::string& problem) { m_current->problem = problem; }
    std::uint32_t addFile(const wire::SourceText& file);

    [[nodiscard]] std::uint32_t counterCount() const { return m_plan.counters; }
    /// Call this once all functions that it can reach are known. Returns its number.
    std::size_t addKernel(const std::string& name, const std::string& function);
    /// Returns the counters that a kernel can change.
    [[nodiscard]] const std::vector<std::uint32_t>& countersOf(std::size_t kernel) const { return m_reachable[kernel]; }
    /// Call this once all kernels are known.
    [[nodiscard]] PrivateLayout privateLayout() const { return {m_plan.counters, m_reachable}; }
    /// Returns the counters that should leave the registers of kernels that have too many. Call it at the same time.
    [[nodiscard]] std::set<std::uint32_t> crowdedOutCounters() const;
    [[nodiscard]] bool isCalled(const std::string& function) const;
    void moveInto(wire::Rewrite& rewrite);

private:
    struct Function {
        std::vector<std::uint32_t> counters;
        std::map<std::vector<wire::CountTerm>, std::uint32_t> regions;
        std::set<std::string> callees;
        std::string problem;
        bool synchronises = false;
    };

    /// Returns the function and all that it can call.
    [[nodiscard]] std::vector<const Function*> reachedFrom(const std::string& function) const;

    wire::CountPlan m_plan;
    std::set<std::uint32_t> m_keptCounters;
    std::set<std::string> m_keptFunctions;
    std::map<std::string, Function> m_functions;
    std::vector<std::vector<std::uint32_t>> m_reachable; ///< These are the counters that each kernel can reach.
    std::vector<bool> m_synchronises; ///< This says whether each kernel's work items wait for each other.
    Function* m_current = nullptr;
    std::map<std::tuple<std::uint32_t, wire::SourcePlace, CountKind, std::uint64_t>, std::size_t> m_costs;
};

constexpr const char* usesGlobalVariable =
    "it uses a variable at program scope, of which a counted copy would have its own";

} // namespace queuescope::instrument
