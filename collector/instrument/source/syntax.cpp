#include "collector/instrument/source/syntax.h"

#include "collector/instrument/source/preprocessor.h"
#include "collector/os/linux/proc_files.h"

namespace queuescope::instrument {

using namespace wire;

namespace {

/// Returns those of the program's options that change what its text means.
std::vector<std::string> argumentsFor(const CompilationUnit& unit, const VendorMacros& vendor)
{
    const auto isDefined = [&](const char* name) { return vendor.values().contains(name); };
    const int version = vendor.languageVersion();
    std::vector<std::string> arguments{"-cl-std=CL1.2"};
    if (version == 200)
        arguments = {"-cl-std=CL2.0"};
    else if (version >= 300 && isDefined("__opencl_c_generic_address_space"))
        arguments = {"-cl-std=CL3.0"};
    else if (version >= 300)
        arguments = {"-cl-std=CL3.0", "-Xclang",
                     "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue"};
    if (unit.options.find("-cl-single-precision-constant") != std::string::npos || !isDefined("cl_khr_fp64"))
        arguments.emplace_back("-cl-single-precision-constant");
    return arguments;
}

std::string withPrefix(const std::string& code, const std::string& prefix)
{
    std::string result;
    for (const char letter : code)
        result += letter == '@' ? std::string_view(prefix) : std::string_view(&letter, 1);
    return result;
}

/// libclang knows no vendor's registers. The text keeps its length, so that places in it hold for the real one.
std::string withPlainConstraints(std::string text)
{
    const std::vector<std::string_view> tokens = tokensOf(text);
    bool isInAssembly = false;
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        const std::string_view token = tokens[index];
        isInAssembly = token == "asm" || token == "__asm" || token == "__asm__" || (isInAssembly && token != ";");
        if (isInAssembly && token[0] == '"' && tokens[index + 1] == "(") {
            char* start = text.data() + (token.data() - text.data());
            std::replace_if(
                start, start + token.size(), [](unsigned char letter) { return std::isalpha(letter) != 0; }, 'r');
        }
    }
    return text;
}

} // namespace

Shape Shape::of(CXType type)
{
    type = clang().getCanonicalType(type);
    Shape shape{.isVector = type.kind == CXType_ExtVector || type.kind == CXType_Vector,
                .isArray = type.kind == CXType_ConstantArray || type.kind == CXType_IncompleteArray,
                .isPointer = type.kind == CXType_Pointer};
    if (type.kind == CXType_Invalid || type.kind == CXType_Void)
        return shape;
    constexpr std::array spaces{Space::Private,  Space::Global,  Space::Local,
                                Space::Constant, Space::Private, Space::Generic};
    const unsigned space = clang().getAddressSpace(type);
    shape.space = space < spaces.size() ? spaces[space] : Space::Global;
    shape.bytes = std::max(0LL, clang().Type_getSizeOf(type));
    const CXType element = shape.isVector ? clang().getCanonicalType(clang().getElementType(type)) : type;
    shape.elements = shape.isVector ? clang().getNumElements(type) : 1;
    shape.elementBytes = std::max(0LL, clang().Type_getSizeOf(element));
    shape.isFloat = element.kind == CXType_Float || element.kind == CXType_Double || element.kind == CXType_Half;
    shape.isInteger = (element.kind >= CXType_Bool && element.kind <= CXType_Int128) || element.kind == CXType_Enum;
    return shape;
}

Shape Shape::behind(CXType type)
{
    type = clang().getCanonicalType(type);
    const Shape whole = of(type);
    Shape part = of(whole.isArray ? clang().getElementType(type) : clang().getPointeeType(type));
    if (whole.isArray && whole.space != Space::Private)
        part.space = whole.space;
    return part;
}

Node::Node(CXCursor from)
    : cursor(from), begin(beginOf(from)), end(offsetOf(clang().getRangeEnd(clang().getCursorExtent(from))))
{
    for (const CXCursor child : is(CXCursor_UnaryExpr) ? std::vector<CXCursor>() : childrenOf(from)) {
        if (child.kind < CXCursor_FirstRef || child.kind > CXCursor_LastRef)
            children.emplace_back(child);
    }
    isConstant = is(CXCursor_DeclRefExpr) ? clang().getCursorReferenced(from).kind == CXCursor_EnumConstantDecl
                                          : clang().isExpression(from.kind) &&
                                                std::all_of(children.begin(), children.end(),
                                                            [](const Node& child) { return child.isConstant; });
}

const Node& Node::bare() const
{
    const bool isImplicit =
        is(CXCursor_UnexposedExpr) && children.size() == 1 && children[0].begin == begin && children[0].end == end;
    return is(CXCursor_ParenExpr) || isImplicit ? children.back().bare() : *this;
}

std::optional<std::uint64_t> Node::constant() const
{
    const CXEvalResult result = isConstant ? clang().Cursor_Evaluate(cursor) : nullptr;
    return result ? std::optional<std::uint64_t>(clang().EvalResult_getAsLongLong(result)) : std::nullopt;
}

bool Node::namesGlobalVariable() const
{
    return is(CXCursor_DeclRefExpr) && shape().space == Space::Global &&
           clang().Cursor_hasVarDeclGlobalStorage(clang().getCursorReferenced(cursor)) == 1;
}

bool Node::isSwizzle() const
{
    return is(CXCursor_UnexposedExpr) && children.size() == 1 && children[0].begin == begin;
}

bool Node::isShortChoice() const
{
    return children.size() == 4 && children[0].begin == children[1].begin && children[0].begin == begin;
}

Shape pointeeOf(const Node& argument)
{
    const Shape own = argument.bare().shape();
    return Shape::behind((own.isPointer || own.isArray ? argument.bare() : argument).type());
}

std::size_t Node::beginOf(CXCursor cursor)
{
    return offsetOf(clang().getRangeStart(clang().getCursorExtent(cursor)));
}

Syntax::Syntax(const CompilationUnit& unit, PlanBuilder& plan) : m_unit(unit)
{
    for (const std::string& line : wire::partsOf(unit.text, '\n')) {
        m_code += (line.starts_with('#') ? std::string(line.size(), ' ') : line) + '\n';
        m_lineEnds.push_back(m_code.size() - 1);
    }
    for (const SourceText& file : unit.files)
        m_planFiles.push_back(plan.addFile(file));
    const VendorMacros vendor(unit.vendorMacros);
    m_languageVersion = vendor.languageVersion();
    try {
        for (const CXCursor declaration : parseOpenCl(withPlainConstraints(unit.text), argumentsFor(unit, vendor)))
            collect(declaration, false);
    } catch (const ParseError& error) {
        const std::size_t line = lineAt(error.offset);
        throw Refusal("libclang says of " + (line < unit.places.size() ? nameOf(unit.places[line], unit.files) : "it") +
                      ": " + error.message);
    }
}

/// libclang shows some declarations and expressions more than once.
void Syntax::collect(CXCursor cursor, bool isInBody)
{
    const std::vector<CXCursor> children = childrenOf(cursor);
    if (cursor.kind == CXCursor_FunctionDecl) {
        // A built-in counts as declared where it is first called, with no type before its name.
        const std::size_t name = offsetOf(clang().getCursorLocation(cursor));
        if (name != Node::beginOf(cursor) && m_functionNames.insert(name).second)
            m_functions.emplace_back(cursor);
    } else if (cursor.kind == CXCursor_CallExpr && !children.empty()) {
        const Node callee(children[0]);
        if (m_calleeEnds.insert(callee.end).second)
            m_calls.push_back({callee.bare().name(), clang().getCursorReferenced(callee.bare().cursor), callee.end,
                               children.size() > 1, isInBody});
    }
    for (const CXCursor child : children)
        collect(child, isInBody || cursor.kind == CXCursor_CompoundStmt);
}

bool Syntax::isDeclaredHere(CXCursor function) const
{
    return m_functionNames.contains(offsetOf(clang().getCursorLocation(function)));
}

std::string_view Syntax::wordAt(std::size_t offset) const
{
    if (offset >= m_code.size())
        return {};
    return std::string_view(m_code).substr(offset, m_code.find_first_of(" \n", offset) - offset);
}

std::size_t Syntax::afterLabel(const Node& label) const
{
    const bool isCase = label.is(CXCursor_CaseStmt);
    return find(':', isCase ? label.children.at(label.children.size() - 2).end : label.begin) + 1;
}

std::size_t Syntax::startOf(const Node& block) const
{
    std::size_t start = block.begin + 1;
    const std::size_t firstToken = m_code.find_first_not_of(" \n", start);
    for (std::size_t line = lineAt(start) + 1; line < lineAt(firstToken); ++line) {
        const std::size_t begin = m_lineEnds[line - 1] + 1;
        const std::vector<std::string> words = wire::partsOf(m_unit.text.substr(begin, m_lineEnds[line] - begin), ' ');
        const auto has = [&](const char* word) { return std::find(words.begin(), words.end(), word) != words.end(); };
        if (has("FP_CONTRACT") || has("STDC") || has("fp") || has("float_control"))
            start = m_lineEnds[line] + 1;
    }
    return start;
}

std::size_t Syntax::lineAt(std::size_t offset) const
{
    return std::lower_bound(m_lineEnds.begin(), m_lineEnds.end(), offset) - m_lineEnds.begin();
}

SourcePlace Syntax::placeOf(std::size_t offset) const
{
    const SourcePlace place = m_unit.places.at(lineAt(offset));
    return {m_planFiles[place.file], place.line};
}

std::string_view Syntax::operatorIn(std::size_t begin, std::size_t end) const
{
    constexpr const char* signs = "+-*/%<>=!&|^~,.?";
    constexpr const char* spaces = " \t\n\f\v";
    const std::string_view part = std::string_view(text()).substr(begin, end - begin);
    const std::string_view trimmed = part.substr(0, part.find_last_not_of(spaces) + 1);
    return trimmed.substr(trimmed.find_last_not_of(signs) + 1);
}

std::string_view Syntax::unaryOperatorOf(const Node& node) const
{
    const Node& operand = node.children.at(0);
    return operand.begin > node.begin ? operatorIn(node.begin, operand.begin) : operatorIn(operand.end, node.end);
}

bool Syntax::isPartOrTarget(const Node& node) const
{
    if (node.children.empty())
        return false;
    return node.isSwizzle() || node.is(CXCursor_MemberRefExpr) || node.is(CXCursor_ArraySubscriptExpr) ||
           (node.is(CXCursor_UnaryOperator) && operatorIn(node.begin, node.children[0].begin) == "*");
}

const Node* Syntax::chosenPartOf(const Node& node) const
{
    if (node.children.size() != 3 || !node.is(CXCursor_UnexposedExpr) || wordAt(node.begin) != "__builtin_choose_expr")
        return nullptr;
    return &node.children[node.children[0].constant().value_or(0) != 0 ? 1 : 2];
}

InitialValue Syntax::initialValueOf(const Node& declaration) const
{
    if (!declaration.is(CXCursor_VarDecl) || declaration.children.empty() ||
        text().find('=', offsetOf(clang().getCursorLocation(declaration.cursor))) >= declaration.end)
        return {};
    if (clang().isConstQualifiedType(clang().getCanonicalType(declaration.type())) != 0 &&
        clang().Cursor_Evaluate(declaration.cursor) != nullptr)
        return {&declaration.children.back(), true};
    if (clang().Cursor_hasVarDeclGlobalStorage(declaration.cursor) == 1 || declaration.shape().space == Space::Constant)
        return {};
    return {&declaration.children.back()};
}

std::size_t Syntax::find(char letter, std::size_t offset) const
{
    for (int depth = 0; offset < text().size(); ++offset) {
        const char here = text()[offset];
        if (here == letter && depth == 0)
            return offset;
        if (here == '"' || here == '\'') {
            ++offset;
            while (offset < text().size() && text()[offset] != here)
                offset += text()[offset] == '\\' ? 2 : 1;
        }
        if (here == '(' || here == '{')
            ++depth;
        else if (here == ')' || here == '}')
            --depth;
    }
    throw Refusal("its text could not be followed");
}

std::string Syntax::editedText(const std::string& prelude, const std::string& prefix) const
{
    const std::string& original = m_unit.text;
    std::string edited;
    std::size_t copied = 0;
    for (const auto& [offset, edit] : m_edits) {
        edited.append(original, copied, std::max(offset, copied) - copied).append(withPrefix(edit.text, prefix));
        edited.append(std::count(&original.at(offset), &original.at(offset) + edit.replacedLength, '\n'), '\n');
        copied = std::max(copied, offset + edit.replacedLength);
    }
    // The copy is built with the program's options, but their macros must not be expanded a second time.
    std::string removals;
    for (const Definition& definition : BuildOptions(m_unit.options).definitions)
        removals += "#undef " + definition.name + '\n';
    return removals + withPrefix(prelude, prefix) + withLineDirectives(edited.append(original, copied));
}

std::string Syntax::withLineDirectives(const std::string& text) const
{
    const std::vector<std::string> lines = wire::partsOf(text, '\n');
    std::string result;
    SourcePlace next;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line].find_first_not_of(" \t") == std::string::npos)
            continue;
        const SourcePlace place = m_unit.places.at(line);
        if (place != next) {
            std::string path = m_unit.files[place.file].path;
            std::erase_if(path, [](char letter) { return letter == '"' || letter == '\\' || letter == '\n'; });
            result +=
                "#line " + std::to_string(place.line) + " \"" + (path.empty() ? countedSourceName : path) + "\"\n";
        }
        result += lines[line] + '\n';
        next = {place.file, place.line + 1};
    }
    return result;
}

LoopParts LoopParts::of(const Node& loop, const Syntax& syntax)
{
    if (loop.is(CXCursor_WhileStmt))
        return {.condition = &loop.children.at(0), .body = &loop.children.back()};
    if (loop.is(CXCursor_DoStmt))
        return {.condition = &loop.children.at(1), .body = &loop.children.at(0)};
    // libclang leaves out the parts that are empty, so the semicolons tell which is which.
    const std::size_t first = syntax.find(';', syntax.find('(', loop.begin) + 1);
    const std::size_t second = syntax.find(';', first + 1);
    LoopParts parts{.body = &loop.children.back()};
    for (const Node& part : loop.children) {
        if (part.begin < first)
            parts.start = &part;
        else if (&part != parts.body)
            (part.begin < second ? parts.condition : parts.step) = &part;
    }
    return parts;
}

std::optional<std::uint64_t> LoopParts::unrolledTrips(const Syntax& syntax) const
{
    constexpr std::uint64_t mostTrips = 64;
    if (!start || !condition || !step || !condition->bare().is(CXCursor_BinaryOperator))
        return std::nullopt;
    const std::vector<Node>& sides = condition->bare().children;
    const std::string_view sign = syntax.operatorIn(sides.at(0).end, sides.at(1).begin);
    const std::optional<std::uint64_t> limit = sides[1].constant();
    if ((sign != "<" && sign != "<=") || !limit || *limit > mostTrips)
        return std::nullopt;
    const Node& change = step->bare();
    const std::uint64_t stride =
        change.is(CXCursor_CompoundAssignOperator) ? change.children.at(1).constant().value_or(1) : 1;
    return std::max<std::uint64_t>(1, *limit / std::max<std::uint64_t>(1, stride));
}

} // namespace queuescope::instrument
