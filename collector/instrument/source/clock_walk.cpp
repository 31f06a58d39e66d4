// A block begins with a reading of its own wherever work items may have gone different ways, as those that wait for
// the others would else count that time again. Otherwise it begins with the reading that ends the block before it.
#include "collector/instrument/source/clock_walk.h"

#include "collector/instrument/plan/built_ins.h"
#include "collector/instrument/source/counter_code.h"

#include <algorithm>
#include <utility>

namespace queuescope::instrument {

namespace {

bool isLoop(const Node& node)
{
    return node.is(CXCursor_ForStmt) || node.is(CXCursor_WhileStmt) || node.is(CXCursor_DoStmt);
}

bool isLabel(const Node& node)
{
    return node.is(CXCursor_CaseStmt) || node.is(CXCursor_DefaultStmt) || node.is(CXCursor_LabelStmt);
}

/// Returns true if a switch around the node can jump into it.
bool hasOpenCase(const Node& node)
{
    return isLabel(node) || (!node.is(CXCursor_SwitchStmt) && std::ranges::any_of(node.children, hasOpenCase));
}

class ClockWalk {
public:
    ClockWalk(Syntax& syntax, const OwnFunctions& ownFunctions, CodeWeights& weights, PlanBuilder& plan)
        : m_syntax(syntax), m_ownFunctions(ownFunctions), m_weights(weights), m_plan(plan)
    {
    }

    std::size_t run(const Node& function, const wire::Rewrite& rewrite)
    {
        const Node& body = function.children.back();
        m_leavesByLabel = m_ownFunctions.at(function.name()) && rewrite.storage == wire::CounterStorage::Private;
        m_plan.enter(function.name());
        noteUses(body, rewrite.clock);
        if (!m_weights.isTimedByItself(function))
            return 0;
        m_gap = m_syntax.startOf(body);
        m_syntax.insert(m_gap, code::clockVariables);
        for (const Node& child : body.children)
            statement(child);
        endBlock();
        return m_exitLabels;
    }

private:
    struct Block {
        std::uint32_t counter;
        Weight weight;
    };

    /// Says which jumps stay inside the statement that is being searched.
    struct Targets {
        bool hasBreak = false;
        bool hasContinue = false;
    };

    void noteUses(const Node& node, wire::DeviceClock clock)
    {
        if (node.is(CXCursor_BlockExpr))
            throw Refusal("it has blocks");
        if (node.namesGlobalVariable())
            m_plan.refuse(usesGlobalVariable);
        if (node.is(CXCursor_CallExpr)) {
            const std::string name = node.children.at(0).bare().name();
            // A called kernel would have a latest reading of its own, which PoCL even shares between threads.
            if (m_ownFunctions.contains(name) && m_ownFunctions.at(name) && clock == wire::DeviceClock::CycleCounter)
                m_plan.refuse("it calls another kernel, which clocks on a CPU cannot follow");
            if (m_ownFunctions.contains(name))
                m_plan.addCall(name);
            else if (synchronises(name))
                m_plan.addSynchronisation();
        }
        for (const Node& child : node.children)
            noteUses(child, clock);
    }

    [[nodiscard]] const Weight& weightOf(const Node& node) { return m_weights.of(node, m_syntax); }

    /// Returns the place after the statement's last token.
    [[nodiscard]] std::size_t endOf(const Node& node) const
    {
        if (node.is(CXCursor_CompoundStmt))
            return m_syntax.find('}', m_syntax.find('{', node.begin) + 1) + 1;
        if (node.is(CXCursor_DoStmt))
            return m_syntax.find(';', endOf(node.children.at(0))) + 1;
        const bool endsInStatement = isLoop(node) || isLabel(node) || node.is(CXCursor_IfStmt) ||
                                     node.is(CXCursor_SwitchStmt) || node.is(CXCursor_UnexposedStmt);
        if (endsInStatement && !node.children.empty())
            return endOf(node.children.back());
        return m_syntax.find(';', node.begin) + 1;
    }

    /// Notes what the current block holds, and returns the expression that ends it.
    std::string takeBlock()
    {
        const Block block = *std::exchange(m_block, std::nullopt);
        block.weight.addToPlan(block.counter, m_plan);
        return code::endBlock(block.counter);
    }

    void endBlock()
    {
        if (m_block)
            m_syntax.insert(m_gap, ' ' + takeBlock() + ';');
    }

    /// Makes the next piece of code part of a block. That is a new one if both pieces are worth telling apart.
    void join(const Node& node, const Weight& weight, bool standsAlone)
    {
        const bool hasBlock = m_block.has_value();
        // A block of its own would hold little but the time of its reading.
        if (hasBlock && m_standsAlone && !standsAlone && weight.total() < leastWeight)
            return;
        if (hasBlock && (standsAlone || m_standsAlone ||
                         (m_block->weight.total() >= blockWeight && weight.total() >= leastWeight) ||
                         (weight.total() >= 2 * blockWeight && m_block->weight.total() >= blockWeight / 2)))
            endBlock();
        else if (!hasBlock)
            m_syntax.insert(m_gap, std::string(" ") + code::beginBlock + ';');
        if (!m_block)
            m_block = {m_plan.addCounter()};
        m_standsAlone = standsAlone;
        m_block->weight.add(weight);
        if (m_block->weight.ofLines.empty())
            m_block->weight.ofLines[m_syntax.placeOf(node.begin)] = 1;
    }

    void statement(const Node& node)
    {
        const Weight& weight = weightOf(node);
        const bool isWhole = !weight.needsReadings && !hasOpenCase(node);
        if (node.is(CXCursor_CompoundStmt) && (!isWhole || weight.isOpenEnded() || weight.total() >= blockWeight)) {
            m_gap = m_syntax.startOf(node);
            for (const Node& child : node.children)
                statement(child);
        } else if (isWhole) {
            return wholeStatement(node, weight);
        } else if (node.is(CXCursor_IfStmt)) {
            branch(node);
        } else if (isLoop(node)) {
            loop(node);
        } else if (node.is(CXCursor_SwitchStmt)) {
            endBlock();
            nested(node.children.back(), m_syntax.afterParentheses(node));
        } else if (isLabel(node)) {
            endBlock();
            m_gap = m_syntax.afterLabel(node);
            m_syntax.insert(m_gap, ";");
            statement(node.children.back());
        } else if (node.is(CXCursor_UnexposedStmt)) { // This is a statement with attributes, such as a loop's pragma.
            statement(node.children.back());
        } else {
            statementWithCalls(node, weight);
        }
        m_gap = endOf(node);
    }

    void wholeStatement(const Node& node, const Weight& weight)
    {
        if (m_block || weight.total() > 0)
            join(node, weight, weight.isOpenEnded());
        const bool mayLeave = endBlockAtJumps(node, {});
        m_gap = endOf(node);
        if (mayLeave)
            endBlock();
    }

    /// The statement has a barrier, or calls a function that times itself.
    void statementWithCalls(const Node& node, const Weight& weight)
    {
        const bool callsTimed = hasTimedCall(node);
        if (callsTimed && weight.total() < blockWeight / 2) {
            endBlock();
        } else {
            join(node, weight, !callsTimed);
            pauseAtCalls(node);
        }
        endBlockAtJumps(node, {});
    }

    [[nodiscard]] bool hasTimedCall(const Node& node)
    {
        return (node.is(CXCursor_CallExpr) && m_weights.callsTimedFunction(node, m_syntax)) ||
               std::ranges::any_of(node.children, [this](const Node& child) { return hasTimedCall(child); });
    }

    void pauseAtCalls(const Node& node)
    {
        if (node.isConstant)
            return;
        if (!node.is(CXCursor_CallExpr) || !m_weights.callsTimedFunction(node, m_syntax)) {
            for (const Node& child : node.children)
                pauseAtCalls(child);
            return;
        }
        const bool hasValue = node.type().kind != CXType_Void;
        m_syntax.insert(node.begin,
                        "({ " + code::endBlock(m_block->counter) + "; " + (hasValue ? "__auto_type @result = " : ""));
        m_syntax.insert(m_syntax.afterParentheses(node),
                        std::string("; ") + code::beginBlock + (hasValue ? "; @result; })" : "; })"));
    }

    /// Returns true if work items can jump out of the statement.
    bool endBlockAtJumps(const Node& node, Targets targets)
    {
        if (node.is(CXCursor_ReturnStmt)) {
            leave(node);
            return true;
        }
        if (node.is(CXCursor_GotoStmt) || (node.is(CXCursor_BreakStmt) && !targets.hasBreak) ||
            (node.is(CXCursor_ContinueStmt) && !targets.hasContinue)) {
            endBlockBefore(node);
            return true;
        }
        targets.hasContinue = targets.hasContinue || isLoop(node);
        targets.hasBreak = targets.hasBreak || isLoop(node) || node.is(CXCursor_SwitchStmt);
        bool mayLeave = false;
        for (const Node& child : node.children)
            mayLeave = endBlockAtJumps(child, targets) || mayLeave;
        return mayLeave;
    }

    void endBlockBefore(const Node& jump)
    {
        if (m_block)
            m_syntax.insert(jump.begin, "if (" + code::endBlock(m_block->counter) + ", 0) {} else ");
    }

    void leave(const Node& node)
    {
        const bool hasValue = !node.children.empty() && node.children[0].type().kind != CXType_Void;
        // A constant takes no time, and a null pointer would lose its type in a variable.
        if (hasValue && (!m_block || node.children[0].isConstant))
            return endBlockBefore(node);
        const std::string ending = m_block ? code::endBlock(m_block->counter) : "";
        std::string jump = hasValue ? "return @returned" : "return";
        if (m_leavesByLabel)
            jump = "goto " + code::exitLabel(m_exitLabels++);
        m_syntax.insert(node.begin, hasValue ? "do { __auto_type @returned = (" : "do {", std::strlen("return"));
        m_syntax.insert(m_syntax.find(';', node.begin),
                        (hasValue ? "); " : "; ") + ending + "; " + jump + "; } while (0)");
    }

    /// Ends the current block once the condition is known, and before work items go different ways.
    void endBlockAfter(const Node& condition, std::size_t begin, std::size_t end, const std::string& beginning)
    {
        m_syntax.insert(begin, beginning + "@taken = !!(");
        pauseAtCalls(condition);
        m_syntax.insert(end, "), " + takeBlock() + ", @taken");
    }

    void branch(const Node& node)
    {
        const Node& condition = node.children.at(0);
        const std::size_t bodyStart = m_syntax.afterParentheses(node);
        if (weightOf(condition).total() >= leastWeight) {
            join(node, weightOf(condition), false);
            endBlockAfter(condition, m_syntax.find('(', node.begin) + 1, bodyStart - 1, "");
        }
        endBlock();
        nested(node.children.at(1), bodyStart);
        if (node.children.size() > 2)
            nested(node.children[2], m_syntax.text().find("else", endOf(node.children[1])) + std::strlen("else"));
    }

    void loop(const Node& node)
    {
        endBlock();
        const LoopParts parts = LoopParts::of(node, m_syntax);
        const bool isDo = node.is(CXCursor_DoStmt);
        if (parts.condition && weightOf(*parts.condition).total() >= blockWeight / 2) {
            const bool isFor = node.is(CXCursor_ForStmt);
            std::size_t begin = m_syntax.find('(', isDo ? endOf(*parts.body) : node.begin) + 1;
            if (isFor)
                begin = m_syntax.find(';', begin) + 1;
            m_block = {m_plan.addCounter(), weightOf(*parts.condition)};
            endBlockAfter(*parts.condition, begin, m_syntax.find(isFor ? ';' : ')', begin),
                          std::string(code::beginBlock) + ", ");
        }
        nested(*parts.body, isDo ? node.begin + std::strlen("do") : m_syntax.afterParentheses(node));
    }

    /// Walks the body of a branch or a loop. It gets braces from `start` on, as statements are added to it.
    void nested(const Node& body, std::size_t start)
    {
        m_syntax.insert(start, " {");
        m_gap = start;
        if (weightOf(body).total() >= leastWeight || weightOf(body).needsReadings || weightOf(body).isOpenEnded() ||
            hasOpenCase(body))
            statement(body);
        else
            endBlockAtJumps(body, {});
        m_gap = endOf(body);
        endBlock();
        m_syntax.insert(m_gap, " }");
    }

    Syntax& m_syntax;
    const OwnFunctions& m_ownFunctions;
    CodeWeights& m_weights;
    PlanBuilder& m_plan;
    std::optional<Block> m_block;
    bool m_standsAlone = false; ///< Nothing more may join the current block.
    /// A statement can be added here. It is after the one before, as a pragma must stay next to its loop.
    std::size_t m_gap = 0;
    bool m_leavesByLabel = false;
    std::size_t m_exitLabels = 0;
};

} // namespace

std::size_t clockFunction(const Node& function, Syntax& syntax, const OwnFunctions& ownFunctions, CodeWeights& weights,
                          PlanBuilder& plan, const wire::Rewrite& rewrite)
{
    return ClockWalk(syntax, ownFunctions, weights, plan).run(function, rewrite);
}

} // namespace queuescope::instrument
