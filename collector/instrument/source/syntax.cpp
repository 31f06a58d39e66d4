#include "collector/instrument/source/syntax.h"

#include "collector/instrument/source/macros.h"
#include "collector/instrument/source/tokens.h"
#include "collector/wire/proc_files.h"

namespace queuescope::instrument {

using namespace wire;

namespace {

/// Those of the program's options that change what its text means.
std::vector<std::string> argumentsFor(const CompilationUnit& unit)
{
    const int version = std::atoi(vendorMacro(unit, "__OPENCL_C_VERSION__").value_or("").c_str());
    std::vector<std::string> arguments{version >= 300   ? "-cl-std=CL3.0"
                                       : version >= 200 ? "-cl-std=CL2.0"
                                                        : "-cl-std=CL1.2",
                                       "-Wno-int-conversion", "-Wno-incompatible-pointer-types"};
    if (version >= 300 && unit.options.find("-cl-std=CL3") == std::string::npos)
        arguments[0] = "-cl-std=CL1.2"; // Nobody asked for generic pointers, which ours would then have.
    if (unit.options.find("-cl-single-precision-constant") != std::string::npos || !vendorMacro(unit, "cl_khr_fp64"))
        arguments.emplace_back("-cl-single-precision-constant");
    return arguments;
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
    : cursor(from), begin(offsetOf(clang().getRangeStart(clang().getCursorExtent(from)))),
      end(offsetOf(clang().getRangeEnd(clang().getCursorExtent(from))))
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

Syntax::Syntax(const CompilationUnit& unit, PlanBuilder& plan) : m_unit(unit)
{
    for (std::size_t at = 0; (at = unit.text.find('\n', at)) != std::string::npos;)
        m_lineEnds.push_back(at++);
    for (const SourceText& file : unit.files)
        m_planFiles.push_back(plan.addFile(file));
    try {
        for (const CXCursor declaration : parseOpenCl(withPlainConstraints(unit.text), argumentsFor(unit))) {
            // A built-in counts as declared where it is first called, with no type before its name.
            if (declaration.kind != CXCursor_FunctionDecl ||
                offsetOf(clang().getRangeStart(clang().getCursorExtent(declaration))) ==
                    offsetOf(clang().getCursorLocation(declaration)))
                continue;
            m_functions.emplace_back(declaration);
            m_functionNames.insert(offsetOf(clang().getCursorLocation(declaration)));
        }
    } catch (const ParseError& error) {
        throw Refusal("libclang says of " + nameOfLine(unit, lineAt(error.offset)) + ": " + error.message);
    }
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

std::size_t Syntax::find(char letter, std::size_t offset) const
{
    for (int depth = 0; offset < text().size(); ++offset) {
        const char here = text()[offset];
        if (here == letter && depth == 0)
            return offset;
        if (here == '"' || here == '\'') {
            while (++offset < text().size() && text()[offset] != here)
                offset += text()[offset] == '\\' ? 1 : 0;
        }
        depth += here == '(' || here == '{' ? 1 : here == ')' || here == '}' ? -1 : 0;
    }
    throw Refusal("its text could not be followed");
}

std::string Syntax::editedText() const
{
    std::string edited;
    std::size_t copied = 0;
    for (const auto& [offset, edit] : m_edits) {
        edited.append(text(), copied, std::max(offset, copied) - copied).append(edit.first);
        edited.append(std::count(&text().at(offset), &text().at(offset) + edit.second, '\n'), '\n');
        copied = std::max(copied, offset + edit.second);
    }
    const std::vector<std::string> lines = partsOf(edited.append(text(), copied), '\n');
    std::string result;
    SourcePlace next;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line].find_first_not_of(" \t") == std::string::npos)
            continue;
        if (const SourcePlace place = m_unit.places.at(line);
            std::exchange(next, {place.file, place.line + 1}) != place) {
            std::string path = m_unit.files[place.file].path;
            std::erase_if(path, [](char letter) { return letter == '"' || letter == '\\' || letter == '\n'; });
            result +=
                "#line " + std::to_string(place.line) + " \"" + (path.empty() ? countedSourceName : path) + "\"\n";
        }
        result += lines[line] + '\n';
    }
    return result;
}

} // namespace queuescope::instrument
