#include "collector/instrument/source/tracing/trace_walk.h"

#include "collector/instrument/plan/built_ins.h"
#include "collector/instrument/source/tracing/site_texts.h"

#include <utility>

namespace queuescope::instrument {

using wire::SiteKind;
using wire::TraceSite;

namespace {

SiteKind kindIn(Space space, SiteKind inGlobalMemory)
{
    if (space == Space::Constant)
        return SiteKind::ConstantRead;
    if (space == Space::Global)
        return inGlobalMemory;
    if (inGlobalMemory == SiteKind::GlobalAtomic)
        return SiteKind::LocalAtomic;
    return inGlobalMemory == SiteKind::GlobalRead ? SiteKind::LocalRead : SiteKind::LocalWrite;
}

/// These take a cycle or two, so no advice is about them.
bool isCheapFunction(const std::string& name)
{
    static const std::set<std::string> names{"fabs",  "fmin",     "fmax",  "min",   "max",     "clamp",
                                             "floor", "ceil",     "rint",  "trunc", "sign",    "mix",
                                             "step",  "copysign", "round", "dot",   "degrees", "radians"};
    return names.contains(name);
}

} // namespace

std::string TraceWalk::addSite(std::size_t offset, TraceSite site)
{
    if (m_sites.size() == wire::mostTraceSites)
        throw Refusal("it has more than a million statements and accesses");
    site.place = m_syntax.placeOf(offset);
    site.function = m_function;
    m_sites.push_back(std::move(site));
    return std::to_string(m_sites.size() - 1);
}

std::string TraceWalk::step(std::size_t offset, TraceSite site)
{
    return " @step(" + addSite(offset, std::move(site)) + ')';
}

std::string TraceWalk::choiceStep(const Node& condition, SiteKind kind)
{
    return step(condition.begin, {.kind = kind, .text = readableText(condition, m_syntax)});
}

std::string TraceWalk::accessSteps(const Node& shown, const Node& array, Space space, std::span<const Use> uses,
                                   const std::string& offset)
{
    std::string steps;
    for (const Use& use : uses) {
        const auto siteIn = [&](Space real) {
            return addSite(shown.begin,
                           {.kind = kindIn(real, use.inGlobalMemory),
                            .bytes = static_cast<std::uint32_t>(use.bytes),
                            .pieceBytes = static_cast<std::uint32_t>(std::min(use.pieceBytes, widestPieceBytes)),
                            .text = readableText(shown, m_syntax),
                            .name = arrayNameOf(array)});
        };
        if (space == Space::Generic) {
            steps += "@either(" + siteIn(Space::Global);
            steps += ", " + siteIn(Space::Local) + ", @p, " + offset + "); ";
        } else {
            steps += "@access(" + siteIn(space) + ", (size_t)@p + " + offset + "); ";
        }
    }
    return steps;
}

void TraceWalk::function(const Node& definition)
{
    const Node& body = definition.children.back();
    m_function = static_cast<std::uint32_t>(m_sites.size());
    const std::string log = m_ownFunctions.at(definition.name()) ? " @words @log = @log_of(@trace);" : "";
    m_syntax.insert(m_syntax.startOf(body),
                    log + " size_t @index;" + step(offsetOf(clang().getCursorLocation(definition.cursor))) + ';');
    statement(body);
    m_parts.endFunction(std::span(m_sites).subspan(m_function));
}

void TraceWalk::statement(const Node& node)
{
    m_parts.endStraightCode();
    switch (node.cursor.kind) {
    case CXCursor_IfStmt:
    case CXCursor_SwitchStmt:
        condition(node.children.at(0), m_syntax.find('(', node.begin) + 1, SiteKind::Branch);
        for (const Node& arm : std::span(node.children).subspan(1))
            statement(arm);
        return;
    case CXCursor_WhileStmt:
    case CXCursor_ForStmt:
    case CXCursor_DoStmt: return loop(node);
    case CXCursor_CaseStmt: return statement(node.children.back());
    case CXCursor_LabelStmt:
        // This prefix leaves no 'if' open for an 'else'.
        m_syntax.insert(m_syntax.afterLabel(node), " if (" + step(node.begin) + ", 0) {} else ");
        return statement(node.children.back());
    case CXCursor_ReturnStmt:
    case CXCursor_BreakStmt:
    case CXCursor_ContinueStmt:
    case CXCursor_GotoStmt:
    case CXCursor_GCCAsmStmt:
        m_syntax.insert(node.begin, " if (" + step(node.begin) + ", 0) {} else ");
        for (const Node& part : node.children)
            value(part);
        return;
    case CXCursor_DeclStmt:
        if (std::ranges::any_of(node.children, [&](const Node& one) { return m_syntax.initialValueOf(one).value; }))
            m_syntax.insert(node.begin, step(node.begin) + "; ");
        return declaration(node);
    default: break;
    }
    if (clang().isExpression(node.cursor.kind)) {
        m_syntax.insert(node.begin, step(node.begin) + ", ");
        return value(node);
    }
    for (const Node& child : node.children)
        statement(child);
}

void TraceWalk::declaration(const Node& node)
{
    for (const Node& variable : node.children) {
        if (const InitialValue initial = m_syntax.initialValueOf(variable); initial.value && !initial.isFixed)
            value(*initial.value);
    }
}

void TraceWalk::condition(const Node& node, std::size_t offset, SiteKind kind)
{
    m_syntax.insert(offset, choiceStep(node, kind) + ", ");
    m_parts.endStraightCode();
    const bool wasInCondition = std::exchange(m_isInCondition, true);
    value(node);
    m_isInCondition = wasInCondition;
}

void TraceWalk::loop(const Node& node)
{
    const auto [start, test, change, body] = LoopParts::of(node, m_syntax);
    if (node.is(CXCursor_DoStmt)) {
        m_syntax.insert(node.begin + std::strlen("do"), " if (" + step(node.begin) + ", 0) {} else ");
        statement(*body);
        return condition(*test, test->begin, SiteKind::Loop);
    }
    if (start && start->is(CXCursor_DeclStmt))
        declaration(*start);
    else if (start)
        value(*start);
    if (test) {
        condition(*test, test->begin, SiteKind::Loop);
    } else {
        const std::size_t afterStart = m_syntax.find(';', m_syntax.find('(', node.begin) + 1) + 1;
        m_syntax.insert(afterStart, step(node.begin, {.kind = SiteKind::Loop}) + ", 1");
    }
    statement(*body);
    m_parts.endStraightCode();
    if (change)
        value(*change);
}

void TraceWalk::value(const Node& expression)
{
    const Node& node = expression.bare();
    if (node.isConstant)
        return;
    if (!clang().isExpression(node.cursor.kind))
        return statement(node);
    if (object(node, {SiteKind::GlobalRead}))
        return;
    switch (node.cursor.kind) {
    case CXCursor_UnaryOperator: {
        const std::string_view sign = m_syntax.unaryOperatorOf(node);
        if (sign == "&" && object(node.children.at(0), {}))
            return;
        if ((sign == "++" || sign == "--") &&
            object(node.children.at(0), {SiteKind::GlobalRead, SiteKind::GlobalWrite}))
            return;
        break;
    }
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator: return binary(node);
    case CXCursor_ConditionalOperator: return shortCircuit(node.children.at(0), std::span(node.children).subspan(1));
    case CXCursor_CallExpr: return call(node);
    case CXCursor_BlockExpr: throw Refusal("it has blocks");
    case CXCursor_GenericSelectionExpr: throw Refusal("it uses _Generic");
    default: break;
    }
    if (node.isShortChoice())
        return shortCircuit(node.children.front(), std::span(node.children).last(1));
    if (const Node* chosen = m_syntax.chosenPartOf(node))
        return value(*chosen);
    for (const Node& child : node.children)
        value(child);
}

bool TraceWalk::object(const Node& expression, std::initializer_list<SiteKind> kinds, const Node* wantedPart)
{
    const Node& node = expression.bare();
    const bool isVariable = node.is(CXCursor_DeclRefExpr);
    if (!isVariable && !m_syntax.isPartOrTarget(node))
        return false;
    if (isPartOfOneMove(node)) {
        if (!object(node.children[0], kinds, wantedPart ? wantedPart : &node))
            value(node.children[0]);
        if (node.children.size() == 2)
            value(node.children[1]);
        return true;
    }
    const bool lacksAddress = node.isSwizzle(); // It is a component that is reached with an arrow.
    const Shape shape = node.shape();
    const bool isInMemory = shape.space != Space::Private && !shape.isArray && shape.bytes > 0 && !lacksAddress &&
                            !(isVariable && shape.space == Space::Constant);
    std::vector<Use> uses;
    for (const SiteKind kind : kinds) {
        if (isInMemory && m_parts.needsSite(node, wantedPart, kind))
            uses.push_back({kind, shape.bytes, alignmentOf(node)});
    }
    if (!uses.empty())
        m_syntax.insert(node.begin, "(*({__auto_type @p = &(");
    for (const Node& part : node.children) {
        const bool isWhole = node.is(CXCursor_MemberRefExpr) && !part.shape().isPointer;
        if (!isWhole || !object(part, {}))
            value(part);
    }
    if (!uses.empty())
        m_syntax.insert(node.end, "); " + accessSteps(node, node, shape.space, uses, "0") + "@p;}))");
    return true;
}

void TraceWalk::binary(const Node& node)
{
    const Node& left = node.children.at(0);
    const Node& right = node.children.at(1);
    const std::string_view sign = m_syntax.operatorIn(left.end, right.begin);
    if (sign == "&&" || sign == "||")
        return shortCircuit(left, {&right, 1});
    const auto walk = [&] {
        if (sign != "=" && !node.is(CXCursor_CompoundAssignOperator)) {
            value(left);
            return value(right);
        }
        value(right); // Clang evaluates the right side of an assignment first.
        const bool isObject = sign == "=" ? object(left, {SiteKind::GlobalWrite})
                                          : object(left, {SiteKind::GlobalRead, SiteKind::GlobalWrite});
        if (!isObject)
            value(left);
    };
    if ((sign == "/" || sign == "/=") && right.shape().isFloat)
        logBefore(node, "/", right.shape(), walk);
    else
        walk();
}

void TraceWalk::shortCircuit(const Node& test, std::span<const Node> arms)
{
    // Where the arms have no sites, a compiler selects a value and does not branch.
    Syntax::Edit& before = m_syntax.insert(test.begin, "");
    const bool hasOwnSite = !m_isInCondition && !test.shape().isVector;
    const std::string event = hasOwnSite ? choiceStep(test, SiteKind::Branch) : "";
    value(test);
    Syntax::Edit& after = m_syntax.insert(test.end, "");
    const std::size_t sitesBefore = m_sites.size();
    for (const Node& arm : arms) {
        value(arm);
        m_parts.endStraightCode();
    }
    if (hasOwnSite && m_sites.size() > sitesBefore) {
        before.text = "((" + event + ", ";
        after.text = "))";
    }
}

void TraceWalk::logBefore(const Node& node, const std::string& name, const Shape& shape,
                          const std::function<void()>& walk)
{
    // After a cast to a vector, one pair of parentheses would make this a list of components.
    m_syntax.insert(node.begin, "((" +
                                    step(node.begin, {.kind = SiteKind::BuiltIn,
                                                      .bytes = static_cast<std::uint32_t>(shape.elementBytes),
                                                      .text = readableText(node, m_syntax),
                                                      .name = name}) +
                                    ", ");
    walk();
    m_syntax.insert(node.end, "))");
}

void TraceWalk::call(const Node& node)
{
    const Node& callee = node.children.at(0);
    const std::string name = callee.bare().name();
    const std::span<const Node> arguments = std::span(node.children).subspan(1);
    const auto walkFrom = [&](std::size_t first) {
        for (const Node& argument : arguments.subspan(first))
            value(argument);
    };
    const CXCursor declaration = clang().getCursorReferenced(callee.bare().cursor);
    if (m_ownFunctions.contains(name) && m_syntax.isDeclaredHere(declaration)) {
        walkFrom(0);
        return addArguments({name, declaration, callee.end, !arguments.empty(), true},
                            step(node.begin, {.kind = SiteKind::Call, .name = name}) + ", ");
    }
    const BuiltIn kind = arguments.empty() ? BuiltIn::Free : builtInNamed(name);
    if (kind == BuiltIn::Atomic) {
        const std::uint64_t bytes = pointeeOf(arguments[0]).bytes;
        pointerArgument(node, arguments[0], {SiteKind::GlobalAtomic, bytes, bytes}, "0");
        walkFrom(1);
    } else if ((kind == BuiltIn::Load || kind == BuiltIn::Store) && arguments.size() >= 2) {
        vectorAccess(node, name, kind == BuiltIn::Load);
    } else if (kind == BuiltIn::Arithmetic && arguments[0].shape().isFloat && !isCheapFunction(name)) {
        logBefore(node, name, arguments[0].shape(), [&] { walkFrom(0); });
    } else {
        walkFrom(0);
    }
}

void TraceWalk::pointerArgument(const Node& call, const Node& pointer, const Use& use, const std::string& offset)
{
    const Space space = pointeeOf(pointer).space;
    if (space == Space::Private)
        return value(pointer);
    m_syntax.insert(pointer.begin, "({__auto_type @p = (");
    value(pointer);
    m_syntax.insert(pointer.end, "); " + accessSteps(call, pointer, space, {&use, 1}, offset) + "@p;})");
}

void TraceWalk::vectorAccess(const Node& call, const std::string& name, bool isLoad)
{
    const std::span<const Node> indexAndPointer = std::span(call.children).last(2);
    if (!isLoad)
        value(call.children.at(1));
    m_syntax.insert(indexAndPointer[0].begin, "(@index = (");
    value(indexAndPointer[0]);
    m_syntax.insert(indexAndPointer[0].end, "))");
    const Shape moved = isLoad ? call.shape() : call.children.at(1).shape();
    const std::uint64_t elementBytes = movedElementBytes(name, moved.elementBytes);
    const bool isAligned = name.find("a_half") != std::string::npos;
    const std::uint64_t bytes = elementBytes * (isAligned ? std::bit_ceil(moved.elements) : moved.elements);
    pointerArgument(call, indexAndPointer[1],
                    {isLoad ? SiteKind::GlobalRead : SiteKind::GlobalWrite, bytes,
                     m_splitsVectorLoads && !isAligned ? elementBytes : bytes},
                    "@index * " + std::to_string(bytes));
}

/// The event is the last argument's work, so that nothing comes between it and the called function.
void TraceWalk::addArguments(const CallSite& site, const std::string& event)
{
    if (!m_completedCalls.insert(site.calleeEnd).second)
        return;
    const bool isToKernel = m_ownFunctions.at(site.name);
    std::string arguments = isToKernel ? "0" : "0, 0";
    if (!event.empty())
        arguments = isToKernel ? '(' + event + "@trace)" : "@trace, (" + event + "@log)";
    m_syntax.insert(m_syntax.find(')', m_syntax.find('(', site.calleeEnd) + 1),
                    (site.hasArguments ? ", " : "") + arguments);
}

void TraceWalk::completeOtherCalls()
{
    for (const CallSite& site : m_syntax.calls()) {
        if (m_ownFunctions.contains(site.name) && m_syntax.isDeclaredHere(site.callee))
            addArguments(site, "");
    }
}

} // namespace queuescope::instrument
