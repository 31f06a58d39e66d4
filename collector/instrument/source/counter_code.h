// The OpenCL C that is added to a program. It must build in every version of the language, whatever names the program
// uses, so each of its own names starts with '@', which Syntax replaces with a prefix that the program does not use.
#pragma once

#include "collector/instrument/plan/plan_builder.h"

namespace queuescope::instrument {

namespace code {

constexpr const char* kernelParameter = "@sum_pointer @sums";
constexpr const char* kernelArgument = "@sums";
constexpr const char* functionParameters = "@count_pointer @counts, @sum_pointer @sums";
constexpr const char* functionArguments = "@counts, @sums";

/// A kernel that keeps private counters leaves through these labels, one for each of its returns.
[[nodiscard]] std::string exitLabel(std::size_t returnNumber);
/// Returns an expression that adds 1 to the counter.
[[nodiscard]] std::string count(std::uint32_t counter);
/// This expression must be in every loop whose length is not known.
constexpr const char* preventOverflow = "@prevent_overflow";
enum class CountedBy { WorkItem, Group };
/// Returns the start of a call that adds its last argument to the counter, and returns it.
[[nodiscard]] std::string countAmount(std::uint32_t counter, CountedBy who);

/// A function that reads the clock starts with these declarations.
constexpr const char* clockVariables = " @clock_variables;";
/// This expression and the next go around a block, and the next adds its time to the counter.
constexpr const char* beginBlock = "@begin_block";
[[nodiscard]] std::string endBlock(std::uint32_t counter);

} // namespace code

/// Writes the code that depends on the whole program's counters.
class CounterCode {
public:
    CounterCode(const wire::Rewrite& rewrite, const PlanBuilder& plan, bool hasCalledKernel);

    /// Returns what goes before a unit's text. Units that are linked must not share a function's name.
    [[nodiscard]] std::string prelude(std::size_t unitNumber, int languageVersion) const;
    [[nodiscard]] std::string kernelStart(std::span<const std::uint32_t> counters) const;
    [[nodiscard]] std::string kernelEnd(std::span<const std::uint32_t> counters, std::size_t returnCount) const;

private:
    [[nodiscard]] std::uint32_t sumOffsetOf(std::uint32_t counter) const;

    [[nodiscard]] std::string slotNumber() const;
    [[nodiscard]] std::string countingCode() const;
    /// Returns the macros through which the code reaches one counter.
    [[nodiscard]] std::string macrosOf(std::uint32_t counter) const;
    [[nodiscard]] bool countsInGroups() const { return m_clock == wire::DeviceClock::None && !m_crowdedOut.empty(); }
    [[nodiscard]] bool countsInGroup(std::span<const std::uint32_t> counters) const;

    bool m_isCpu;
    bool m_takesPtx;
    wire::DeviceClock m_clock;
    bool m_isPrivate;
    std::uint32_t m_counterCount;
    wire::CounterLayout m_sums;
    PrivateLayout m_places;
    std::set<std::uint32_t> m_crowdedOut; ///< These counters are not in private memory, although the others are.
};

} // namespace queuescope::instrument
