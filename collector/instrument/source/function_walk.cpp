#include "collector/instrument/source/function_walk.h"

#include "collector/instrument/source/counter_code.h"
#include "collector/instrument/source/expression_walk.h"

#include <algorithm>
#include <utility>

namespace queuescope::instrument {

namespace {

class FunctionWalk final : ExpressionWalk {
public:
    using ExpressionWalk::ExpressionWalk;

    std::size_t run(const Node& function, wire::CounterStorage storage)
    {
        const Node& body = function.children.back();
        m_leavesByLabel = m_ownFunctions.at(function.name()) && storage == wire::CounterStorage::Private;
        m_plan.enter(function.name());
        m_syntax.insert(m_syntax.startOf(body), ' ' + startRegion() + ';');
        add(offsetOf(clang().getCursorLocation(function.cursor)), CountKind::Executions, 0);
        statement(body);
        return m_exitLabels;
    }

private:
    /// These count the ways out of a loop or a switch.
    struct Exits {
        bool isSwitch = false;
        Runs breaks;
        Runs continues;
        Runs unmatched; ///< These are a switch's runs that take no case.
    };

    /// This prefix counts the statement after it, wherever that ends, and leaves no 'if' open for an 'else'.
    void countFrom(std::size_t offset) { m_syntax.insert(offset, " if (" + startRegion() + ", 0) {} else "); }

    /// Does the same for a statement that can be jumped back to.
    void countRepeatsFrom(std::size_t offset)
    {
        m_syntax.insert(offset, " if (" + startRegion() + ", " + code::preventOverflow + ", 0) {} else ");
    }

    void executed(const Node& node) { add(node.begin, CountKind::Executions, 0); }

    void statement(const Node& node) override
    {
        switch (node.cursor.kind) {
        case CXCursor_IfStmt: return branch(node);
        case CXCursor_WhileStmt:
        case CXCursor_ForStmt: return loop(node);
        case CXCursor_DoStmt: return doLoop(node);
        case CXCursor_SwitchStmt: return switchOn(node);
        case CXCursor_CaseStmt:
        case CXCursor_DefaultStmt:
        case CXCursor_LabelStmt: return label(node);
        case CXCursor_ReturnStmt: return leave(node);
        case CXCursor_BreakStmt:
        case CXCursor_ContinueStmt:
        case CXCursor_GotoStmt: return jump(node);
        case CXCursor_GCCAsmStmt: assembly(node); break;
        case CXCursor_FunctionDecl: return;
        case CXCursor_VarDecl: return variable(node);
        default: break;
        }
        if (clang().isExpression(node.cursor.kind))
            return evaluate(node);
        for (const Node& child : node.children)
            statement(child);
    }

    void variable(const Node& node)
    {
        const InitialValue initial = m_syntax.initialValueOf(node);
        if (initial.isFixed)
            executed(*initial.value);
        else if (initial.value)
            evaluate(*initial.value);
    }

    /// Of inline assembly, only PTX's atomics are counted. Programs have no other way to add floats there.
    void assembly(const Node& node)
    {
        executed(node);
        const std::string text = m_syntax.text().substr(node.begin, node.end - node.begin);
        if (text.find("atom.") != std::string::npos || text.find("red.global") != std::string::npos)
            add(node.begin, CountKind::Atomics, 1);
    }

    void evaluate(const Node& expression)
    {
        executed(expression);
        value(expression);
    }

    void branch(const Node& node)
    {
        evaluate(node.children.at(0));
        const Runs before = m_runs;
        countFrom(m_syntax.afterParentheses(node));
        const Runs taken = m_runs;
        statement(node.children.at(1));
        const Runs afterTaken = std::exchange(m_runs, before - taken);
        if (node.children.size() > 2)
            statement(node.children[2]);
        m_runs = m_runs + afterTaken;
    }

    /// Walks the body, whose counter goes to `offset`. Returns how often it began, and its breaks.
    std::pair<Runs, Runs> loopBody(const Node& node, const Node& body, std::size_t offset)
    {
        add(node.begin, CountKind::LoopEntries, 1);
        const std::uint32_t counter = m_plan.counterCount();
        m_isUnrolled ? countFrom(offset) : countRepeatsFrom(offset);
        const Runs iterations = m_runs;
        add(node.begin, CountKind::LoopIterations, 1, iterations);
        m_exits.emplace_back();
        statement(body);
        if (m_plan.counterCount() == counter + 1) // A loop without branches may be very short.
            m_plan.keepInRegister(counter);
        const Exits exits = std::move(m_exits.back());
        m_exits.pop_back();
        m_runs = m_runs + exits.continues;
        return {iterations, exits.breaks};
    }

    void loop(const Node& node)
    {
        const LoopParts parts = LoopParts::of(node, m_syntax);
        const auto [start, condition, step, body] = parts;
        if (start)
            statement(*start);
        const Runs before = m_runs;
        const bool wasUnrolled = std::exchange(m_isUnrolled, parts.unrolledTrips(m_syntax).has_value());
        const auto [iterations, breaks] = loopBody(node, *body, m_syntax.afterParentheses(node));
        m_isUnrolled = wasUnrolled;
        if (step)
            evaluate(*step);
        m_runs = m_runs + before;
        condition ? evaluate(*condition) : executed(node);
        m_runs = m_runs - iterations + breaks;
    }

    void doLoop(const Node& node)
    {
        const Runs before = m_runs;
        const auto [iterations, breaks] = loopBody(node, node.children.at(0), node.begin + 2);
        evaluate(node.children.at(1));
        m_runs = m_runs - (iterations - before) + breaks;
    }

    void switchOn(const Node& node)
    {
        evaluate(node.children.at(0));
        m_exits.push_back({.isSwitch = true, .unmatched = std::exchange(m_runs, {})});
        statement(node.children.back());
        m_runs = m_runs + m_exits.back().breaks + m_exits.back().unmatched;
        m_exits.pop_back();
    }

    void label(const Node& node)
    {
        const Runs fallsThrough = m_runs;
        const std::size_t start = m_syntax.afterLabel(node);
        node.is(CXCursor_LabelStmt) ? countRepeatsFrom(start) : countFrom(start);
        if (!node.is(CXCursor_LabelStmt)) {
            Runs& unmatched = innermost(true).unmatched;
            unmatched = unmatched - (m_runs - fallsThrough);
        }
        statement(node.children.back());
    }

    Exits& innermost(bool isSwitch)
    {
        const auto found = std::find_if(m_exits.rbegin(), m_exits.rend(),
                                        [isSwitch](const Exits& exits) { return exits.isSwitch == isSwitch; });
        return found != m_exits.rend() ? *found : throw Refusal("it jumps out of a loop's condition");
    }

    void jump(const Node& node)
    {
        executed(node);
        if (node.is(CXCursor_BreakStmt) || node.is(CXCursor_ContinueStmt)) {
            Runs& exit = node.is(CXCursor_BreakStmt) ? innermost(!m_exits.empty() && m_exits.back().isSwitch).breaks
                                                     : innermost(false).continues;
            exit = exit + m_runs;
        }
        m_runs = {};
    }

    void leave(const Node& node)
    {
        executed(node);
        const std::string jump = m_leavesByLabel ? "goto " + code::exitLabel(m_exitLabels++) : "";
        if (m_leavesByLabel)
            m_syntax.insert(node.begin, node.children.empty() ? jump : "if (", std::strlen("return"));
        for (const Node& result : node.children) {
            value(result);
            if (m_leavesByLabel)
                m_syntax.insert(m_syntax.find(';', node.begin), ", 1) " + jump + "; else (void)0");
        }
        m_runs = {};
    }

    bool m_leavesByLabel = false;
    std::size_t m_exitLabels = 0;
    std::vector<Exits> m_exits;
};

} // namespace

std::size_t countFunction(const Node& function, Syntax& syntax, const OwnFunctions& ownFunctions, PlanBuilder& plan,
                          wire::CounterStorage storage)
{
    return FunctionWalk(syntax, ownFunctions, plan).run(function, storage);
}

} // namespace queuescope::instrument
