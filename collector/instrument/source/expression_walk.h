// The operations and accesses of expressions, as they are written.
#pragma once

#include "collector/instrument/source/function_walk.h"

namespace queuescope::instrument {

class ExpressionWalk {
public:
    ExpressionWalk(Syntax& syntax, const OwnFunctions& ownFunctions, PlanBuilder& plan)
        : m_syntax(syntax), m_ownFunctions(ownFunctions), m_plan(plan)
    {
    }
    virtual ~ExpressionWalk() = default;

protected:
    /// Walks an expression that is evaluated for its value.
    void value(const Node& expression);
    virtual void statement(const Node& node) = 0;

    void add(std::size_t offset, CountKind kind, std::uint64_t amount, const Runs& runs);
    void add(std::size_t offset, CountKind kind, std::uint64_t amount);
    /// Returns an expression that counts, and makes `m_runs` that count.
    std::string startRegion();

    Syntax& m_syntax;
    const OwnFunctions& m_ownFunctions;
    PlanBuilder& m_plan;
    bool m_isUnrolled = false; ///< In an unrolled loop, a compiler merges the increases of private counters.
    Runs m_runs;               ///< This is how often the code that the walk has reached runs.

private:
    /// Returns a counter to which amounts other than 1 can be added.
    std::uint32_t addAmountCounter();
    /// If the expression names an object, this walks only its address, and returns its address space.
    std::optional<Space> address(const Node& expression);
    void touch(const Node& object, std::initializer_list<Access> accesses);
    void move(std::size_t offset, Space space, Access access, std::uint64_t bytes);
    void operate(std::size_t offset, const Shape& shape, std::uint64_t each = 1);
    void unary(const Node& node);
    void binary(const Node& node);
    void choice(const Node& node);
    void shortChoice(const Node& node);
    void call(const Node& node);
    void builtIn(const Node& node, const std::string& name);
    void groupCopy(const Node& node);
    void memoryFunction(const Node& node);
};

} // namespace queuescope::instrument
