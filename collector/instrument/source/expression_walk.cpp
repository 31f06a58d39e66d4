#include "collector/instrument/source/expression_walk.h"

#include "collector/instrument/plan/built_ins.h"
#include "collector/instrument/source/counter_code.h"

#include <algorithm>
#include <span>
#include <utility>

namespace queuescope::instrument {

namespace {

std::span<const Node> argumentsOf(const Node& call)
{
    return std::span(call.children).subspan(1);
}

} // namespace

void ExpressionWalk::add(std::size_t offset, CountKind kind, std::uint64_t amount, const Runs& runs)
{
    m_plan.addCost(runs, m_syntax.placeOf(offset), kind, amount);
}

void ExpressionWalk::add(std::size_t offset, CountKind kind, std::uint64_t amount)
{
    add(offset, CountKind::Executions, 0, m_runs);
    add(offset, kind, amount, m_runs);
}

std::string ExpressionWalk::startRegion()
{
    const std::uint32_t counter = m_plan.addCounter();
    if (m_isUnrolled)
        m_plan.keepInRegister(counter);
    m_runs = Runs(counter);
    return code::count(counter);
}

std::uint32_t ExpressionWalk::addAmountCounter()
{
    const std::uint32_t counter = m_plan.addCounter();
    m_plan.keepInRegister(counter);
    return counter;
}

void ExpressionWalk::value(const Node& expression)
{
    const Node& node = expression.bare();
    if (node.isConstant)
        return;
    if (!clang().isExpression(node.cursor.kind))
        return statement(node);
    if (const std::optional<Space> space = address(node)) {
        if (const Shape shape = node.shape(); !shape.isArray)
            move(node.begin, *space, Access::Read, shape.bytes);
        return;
    }
    switch (node.cursor.kind) {
    case CXCursor_UnaryOperator: return unary(node);
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator: return binary(node);
    case CXCursor_ConditionalOperator: return choice(node);
    case CXCursor_CallExpr: return call(node);
    case CXCursor_BlockExpr: throw Refusal("it has blocks");
    case CXCursor_GenericSelectionExpr: return m_plan.refuse("it uses _Generic");
    default: break;
    }
    if (node.isShortChoice())
        return shortChoice(node);
    if (const Node* chosen = m_syntax.chosenPartOf(node))
        return value(*chosen);
    for (const Node& child : node.children)
        value(child);
}

std::optional<Space> ExpressionWalk::address(const Node& expression)
{
    const Node& node = expression.bare();
    if (node.is(CXCursor_DeclRefExpr)) {
        if (node.namesGlobalVariable())
            m_plan.refuse(usesGlobalVariable);
        return node.shape().space;
    }
    if (!m_syntax.isPartOrTarget(node))
        return std::nullopt;
    const Node& base = node.children[0];
    if (node.children.size() == 2)
        value(node.children[1]);
    if (const Shape whole = base.shape(); whole.isPointer || whole.isArray || whole.isInteger > whole.isVector) {
        value(base);
        return node.isSwizzle() ? Shape::behind(base.type()).space : node.shape().space;
    }
    const std::optional<Space> space = address(base);
    if (!space)
        value(base);
    return space.value_or(Space::Private);
}

void ExpressionWalk::touch(const Node& object, std::initializer_list<Access> accesses)
{
    const std::optional<Space> space = address(object);
    if (!space)
        return value(object);
    for (const Access access : accesses)
        move(object.begin, *space, access, object.shape().bytes);
}

void ExpressionWalk::move(std::size_t offset, Space space, Access access, std::uint64_t bytes)
{
    if (const std::optional<CountKind> kind = kindOf(space, access))
        add(offset, *kind, bytes);
}

void ExpressionWalk::operate(std::size_t offset, const Shape& shape, std::uint64_t each)
{
    if (shape.isFloat || shape.isInteger)
        add(offset, shape.isFloat ? floatKind(shape.elementBytes) : CountKind::IntegerOperations,
            each * shape.elements);
}

void ExpressionWalk::unary(const Node& node)
{
    const Node& operand = node.children.at(0);
    const std::string_view sign = m_syntax.unaryOperatorOf(node);
    if (sign == "&")
        return touch(operand, {});
    const bool steps = sign == "++" || sign == "--";
    steps ? touch(operand, {Access::Read, Access::Write}) : value(operand);
    if (steps || sign == "~" || (sign == "-" && node.shape().isInteger))
        operate(node.begin, node.shape());
}

void ExpressionWalk::binary(const Node& node)
{
    const Node& left = node.children.at(0);
    const Node& right = node.children.at(1);
    const std::string_view sign = m_syntax.operatorIn(left.end, right.begin);
    const std::size_t at = sign.data() - m_syntax.text().data();
    if (sign.empty())
        throw Refusal("an operator could not be found in its text");
    if (sign == "=") {
        touch(left, {Access::Write});
    } else if (node.is(CXCursor_CompoundAssignOperator)) {
        touch(left, {Access::Read, Access::Write});
        // The right side has the type in which the operation is done.
        operate(at, right.shape().isFloat && !left.shape().isVector ? right.shape() : left.shape());
    } else {
        value(left);
    }
    if ((sign == "&&" || sign == "||") && !node.shape().isVector) {
        const Runs before = m_runs;
        m_syntax.insert(at + 2, " (" + startRegion() + (sign == "&&" ? ", 1) && " : ", 0) || "));
        const Runs entered = m_runs;
        value(right);
        m_runs = before - entered + m_runs;
        return;
    }
    value(right);
    const bool isArithmetic = sign == "<<" || sign == ">>" ||
                              (sign.size() == 1 && std::string_view("+-*/%&|^").find(sign) != std::string_view::npos);
    if (isArithmetic && !left.shape().isPointer)
        operate(at, node.shape());
}

void ExpressionWalk::choice(const Node& node)
{
    const Node& condition = node.children.at(0);
    if (condition.shape().isVector) {
        for (const Node& child : node.children)
            value(child);
        return;
    }
    m_syntax.insert(condition.begin, "((");
    value(condition);
    const Runs before = m_runs;
    m_syntax.insert(m_syntax.find('?', condition.end), ") && (" + startRegion() + ", 1))");
    const Runs chosen = m_runs;
    value(node.children.at(1));
    const Runs afterFirst = std::exchange(m_runs, before - chosen);
    value(node.children.at(2));
    m_runs = m_runs + afterFirst;
}

/// This is GNU's `a ?: b`. The added choice has the type of `b`, whatever that is.
void ExpressionWalk::shortChoice(const Node& node)
{
    value(node.children.front());
    if (node.children.back().isConstant)
        return;
    const Runs before = m_runs;
    m_syntax.insert(m_syntax.find(':', m_syntax.find('?', node.children.front().end)) + 1,
                    " (" + startRegion() + ", 0) ? 0 :");
    const Runs entered = m_runs;
    value(node.children.back());
    m_runs = before - entered + m_runs;
}

void ExpressionWalk::call(const Node& node)
{
    const Node& callee = node.children.at(0).bare();
    const std::string name = callee.name();
    const bool isOwn =
        m_ownFunctions.contains(name) && m_syntax.isDeclaredHere(clang().getCursorReferenced(callee.cursor));
    if (!isOwn && synchronises(name))
        m_plan.addSynchronisation();
    if (!isOwn && builtInNamed(name) == BuiltIn::GroupCopy)
        return groupCopy(node);
    if (name == "__builtin_memcpy" || name == "__builtin_memmove" || name == "__builtin_memset")
        return memoryFunction(node);
    for (const Node& argument : argumentsOf(node))
        value(argument);
    if (!isOwn)
        return builtIn(node, name);
    add(node.begin, CountKind::Executions, 0);
    m_plan.addCall(name);
    if (m_isUnrolled)
        m_plan.keepInRegisters(name);
}

void ExpressionWalk::builtIn(const Node& node, const std::string& name)
{
    const std::span<const Node> arguments = argumentsOf(node);
    const BuiltIn kind = builtInNamed(name);
    if (arguments.empty())
        return;
    // vload3 and the half forms move less than the size of their value.
    const auto bytesOf = [&](const Shape& moved) {
        return moved.elements * movedElementBytes(name, moved.elementBytes);
    };
    switch (kind) {
    case BuiltIn::Load: return move(node.begin, pointeeOf(arguments.back()).space, Access::Read, bytesOf(node.shape()));
    case BuiltIn::Store:
        return move(node.begin, pointeeOf(arguments.back()).space, Access::Write, bytesOf(arguments[0].shape()));
    case BuiltIn::ReadImage: return move(node.begin, Space::Global, Access::Read, node.shape().bytes);
    case BuiltIn::WriteImage: return move(node.begin, Space::Global, Access::Write, arguments.back().shape().bytes);
    case BuiltIn::Atomic: return add(node.begin, CountKind::Atomics, 1);
    case BuiltIn::Barrier: return add(node.begin, CountKind::Barriers, 1);
    case BuiltIn::Free:
    case BuiltIn::GroupCopy: return;
    case BuiltIn::Arithmetic:
    case BuiltIn::MultiplyAdd: break;
    }
    Shape shape = arguments[0].shape();
    shape.elements = std::max(shape.elements, node.shape().elements);
    operate(node.begin, shape, kind == BuiltIn::MultiplyAdd ? 2 : 1);
    if (shape.isFloat && kind == BuiltIn::Arithmetic)
        add(node.begin, CountKind::MathBuiltIns, shape.elements);
    if (arguments.back().shape().isPointer) // The function stores a second result through this pointer.
        move(node.begin, pointeeOf(arguments.back()).space, Access::Write, pointeeOf(arguments.back()).bytes);
}

void ExpressionWalk::groupCopy(const Node& node)
{
    const std::span<const Node> arguments = argumentsOf(node);
    const std::uint32_t elements = addAmountCounter();
    for (const Node& argument : arguments) {
        if (&argument == &arguments[2])
            m_syntax.insert(argument.begin, code::countAmount(elements, code::CountedBy::Group));
        value(argument);
        if (&argument == &arguments[2])
            m_syntax.insert(m_syntax.find(',', argument.begin), ")");
    }
    for (const auto& [side, access] : {std::pair(0, Access::Write), std::pair(1, Access::Read)}) {
        const Shape element = pointeeOf(arguments[side]);
        add(node.begin, kindOf(element.space, access).value_or(CountKind::GenericAccessed), element.bytes,
            Runs(elements));
    }
}

void ExpressionWalk::memoryFunction(const Node& node)
{
    const std::span<const Node> arguments = argumentsOf(node);
    value(arguments[0]);
    value(arguments[1]);
    // A constant size stays one, so that the compiler can still expand the call.
    const std::optional<std::uint64_t> bytes = arguments[2].constant();
    Runs runs = m_runs;
    if (!bytes) {
        const std::uint32_t counter = addAmountCounter();
        runs = Runs(counter);
        m_syntax.insert(arguments[2].begin, code::countAmount(counter, code::CountedBy::WorkItem));
        value(arguments[2]);
        m_syntax.insert(m_syntax.find(')', arguments[2].begin), ")");
    }
    for (const auto& [side, access] : {std::pair(0, Access::Write), std::pair(1, Access::Read)}) {
        const std::optional<CountKind> kind =
            arguments[side].shape().isPointer ? kindOf(pointeeOf(arguments[side]).space, access) : std::nullopt;
        if (kind)
            add(node.begin, *kind, bytes.value_or(1), runs);
    }
}

} // namespace queuescope::instrument
