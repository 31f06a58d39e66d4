#include "collector/instrument/source/code_weights.h"

#include "collector/instrument/plan/built_ins.h"

#include <algorithm>
#include <span>

namespace queuescope::instrument {

namespace {

double weightOfAccess(Space space)
{
    if (space == Space::Private)
        return 0;
    return space == Space::Local || space == Space::Constant ? nearAccessWeight : globalAccessWeight;
}

double weightOfBuiltIn(const Node& call, const std::string& name)
{
    static const std::set<std::string> cheap{"min",   "max",   "fmin", "fmax",     "abs",  "fabs",  "clamp",
                                             "floor", "ceil",  "rint", "trunc",    "sign", "mul24", "mix",
                                             "step",  "round", "dot",  "copysign", "clz",  "rotate"};
    const auto elements = static_cast<double>(call.shape().elements);
    switch (builtInNamed(name)) {
    case BuiltIn::Free:
    case BuiltIn::Barrier: return 1;
    case BuiltIn::MultiplyAdd: return elements;
    case BuiltIn::Atomic: return atomicWeight;
    case BuiltIn::Load:
    case BuiltIn::Store: return weightOfAccess(Shape::behind(call.children.back().type()).space);
    case BuiltIn::GroupCopy:
    case BuiltIn::ReadImage:
    case BuiltIn::WriteImage: return globalAccessWeight;
    case BuiltIn::Arithmetic: break;
    }
    const bool isCheap =
        cheap.contains(name) || name.starts_with("native_") || name.starts_with("half_") || !call.shape().isFloat;
    return elements * (isCheap ? 2 : mathsWeight);
}

/// Leaves out what the node's children weigh.
double ownWeightOf(const Node& node, const Syntax& syntax)
{
    const auto elements = static_cast<double>(node.shape().elements);
    switch (node.cursor.kind) {
    case CXCursor_ArraySubscriptExpr: return node.shape().isArray ? 0 : weightOfAccess(node.shape().space);
    case CXCursor_MemberRefExpr: return node.children.at(0).shape().isPointer ? weightOfAccess(node.shape().space) : 0;
    case CXCursor_UnaryOperator: return std::max(integerWeight, weightOfAccess(node.shape().space));
    case CXCursor_ConditionalOperator: return elements;
    case CXCursor_GCCAsmStmt: return nearAccessWeight;
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator: break;
    default: return 0;
    }
    const Node& right = node.children.at(1);
    const std::string_view sign = syntax.operatorIn(node.children[0].end, right.begin);
    if (sign == "=" || sign == ",")
        return 0;
    const bool divides = (sign.starts_with('/') || sign.starts_with('%')) && !right.isConstant;
    if (divides)
        return elements * divisionWeight;
    return elements * (right.shape().isFloat || node.shape().isFloat ? 1 : integerWeight);
}

} // namespace

void Weight::add(const Weight& part, double times)
{
    addLines(part, times);
    openLoops += part.openLoops;
    inOpenLoops += times * part.inOpenLoops;
    needsReadings = needsReadings || part.needsReadings;
}

void CodeWeights::addDefinition(const Node& function, const Syntax& syntax, bool isKernel)
{
    m_definitions.insert({function.name(), {&function, &syntax, isKernel}});
}

bool CodeWeights::isTimedByItself(const Node& function)
{
    const auto [first, last] = m_definitions.equal_range(function.name());
    // Overloaded functions share the answer, so that a call need not be resolved.
    return std::any_of(first, last, [this](const auto& entry) {
        const Definition& definition = entry.second;
        const Weight& body = of(definition.function->children.back(), *definition.syntax);
        return definition.isKernel || body.needsReadings || body.isOpenEnded() || body.total() >= 2 * blockWeight;
    });
}

const CodeWeights::Definition* CodeWeights::calleeOf(const Node& call, const Syntax& syntax) const
{
    const Node& callee = call.children.at(0).bare();
    const CXCursor declaration = clang().getCursorReferenced(callee.cursor);
    const auto [first, last] = m_definitions.equal_range(callee.name());
    if (first == last || !syntax.isDeclaredHere(declaration))
        return nullptr;
    const auto exact = std::find_if(first, last, [&](const auto& entry) {
        return entry.second.syntax == &syntax && entry.second.function->begin == Node::beginOf(declaration);
    });
    return &(exact == last ? first : exact)->second;
}

bool CodeWeights::callsTimedFunction(const Node& call, const Syntax& syntax)
{
    const Definition* callee = calleeOf(call, syntax);
    return callee && isTimedByItself(*callee->function);
}

const Weight& CodeWeights::of(const Node& node, const Syntax& syntax)
{
    // An overload that calls its namesake finds this entry while it is weighed.
    const auto [entry, isNew] = m_known.try_emplace(&node);
    if (isNew && !node.isConstant)
        entry->second = weigh(node, syntax);
    return entry->second;
}

Weight CodeWeights::weigh(const Node& node, const Syntax& syntax)
{
    switch (node.cursor.kind) {
    case CXCursor_FunctionDecl: return {};
    case CXCursor_IfStmt:
    case CXCursor_SwitchStmt: return weighBranch(node, syntax);
    case CXCursor_ForStmt:
    case CXCursor_WhileStmt:
    case CXCursor_DoStmt: return weighLoop(node, syntax);
    case CXCursor_CallExpr: return weighCall(node, syntax);
    default: break;
    }
    // A private array that is worth having is indexed by constants, once its loops are unrolled.
    const bool isRegister = node.is(CXCursor_ArraySubscriptExpr) && node.shape().space == Space::Private;
    Weight weight;
    weight.needsReadings = node.is(CXCursor_LabelStmt);
    for (const Node& child : node.children)
        weight.add(of(child, syntax), isRegister ? integerWeight : 1);
    if (const double own = ownWeightOf(node, syntax); own > 0)
        weight.ofLines[syntax.placeOf(node.begin)] += own;
    return weight;
}

Weight CodeWeights::weighBranch(const Node& node, const Syntax& syntax)
{
    Weight weight = of(node.children.at(0), syntax);
    weight.ofLines[syntax.placeOf(node.begin)] += 1;
    for (const Node& branch : std::span(node.children).subspan(1)) {
        const Weight& own = of(branch, syntax);
        weight.add(own, 0.5);
        // Nothing tells how often it is taken, so a guess would be far out.
        weight.needsReadings = weight.needsReadings || own.isOpenEnded() || own.total() >= blockWeight;
    }
    return weight;
}

Weight CodeWeights::weighLoop(const Node& node, const Syntax& syntax)
{
    const LoopParts loop = LoopParts::of(node, syntax);
    const std::optional<std::uint64_t> trips = loop.unrolledTrips(syntax);
    const Weight& body = of(*loop.body, syntax);
    Weight weight = loop.start ? of(*loop.start, syntax) : Weight();
    weight.ofLines[syntax.placeOf(node.begin)] += 1;
    weight.add(body, static_cast<double>(trips.value_or(1)));
    for (const Node* part : {loop.condition, loop.step}) {
        if (part)
            weight.add(of(*part, syntax));
    }
    // An inner loop may have few trips, so it is timed by itself only where that tells it from other code.
    const bool isPlainNest = body.openLoops == 1 && body.total() - body.inOpenLoops < leastWeight;
    weight.needsReadings =
        weight.needsReadings || (body.isOpenEnded() && !isPlainNest) || (!trips && body.total() >= 2 * blockWeight);
    if (!trips || isPlainNest) {
        weight.openLoops = 1;
        weight.inOpenLoops = weight.total();
    }
    return weight;
}

Weight CodeWeights::weighCall(const Node& node, const Syntax& syntax)
{
    Weight weight;
    for (const Node& argument : std::span(node.children).subspan(1))
        weight.add(of(argument, syntax));
    const std::string name = node.children.at(0).bare().name();
    if (const Definition* callee = calleeOf(node, syntax); !callee) {
        weight.ofLines[syntax.placeOf(node.begin)] += weightOfBuiltIn(node, name);
        weight.needsReadings = weight.needsReadings || builtInNamed(name) == BuiltIn::Barrier;
    } else if (isTimedByItself(*callee->function)) {
        weight.needsReadings = true;
    } else {
        weight.add(of(callee->function->children.back(), *callee->syntax));
    }
    return weight;
}

} // namespace queuescope::instrument
