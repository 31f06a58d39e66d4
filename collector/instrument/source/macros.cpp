#include "collector/instrument/source/macros.h"

#include "collector/instrument/plan_builder.h"
#include "collector/instrument/source/libclang.h"
#include "collector/instrument/source/tokens.h"
#include "collector/wire/proc_files.h"

namespace queuescope::instrument {

using namespace wire;

namespace {

/// A string joins "-" and a macro that starts with "-" into another operator, unless they stand apart.
std::string withSignsApart(std::string_view text, auto mayBeMacro)
{
    const auto isSign = [](char letter) { return std::string_view("+-&/*").find(letter) != std::string_view::npos; };
    std::string result;
    const char* copied = text.data();
    for (const std::string_view token : tokensOf(text)) {
        if (!isName(token) || !mayBeMacro(token))
            continue;
        result.append(copied, token.data());
        result += (!result.empty() && isSign(result.back()) ? " " : "") + std::string(token);
        copied = token.data() + token.size();
        result += copied != text.data() + text.size() && isSign(*copied) ? " " : "";
    }
    return result.append(copied, text.data() + text.size());
}

class Expansion {
public:
    explicit Expansion(CompilationUnit& unit) : m_unit(unit), m_lines(partsOf(unit.text, '\n')) {}

    void run()
    {
        addDefinitions();
        std::size_t first = 0;
        for (std::size_t line = 0; line <= m_lines.size(); ++line) {
            const std::string_view directive = line < m_lines.size() ? directiveOf(m_lines[line]) : "#";
            if (directive.empty())
                continue;
            addCode(std::exchange(first, line + 1), line);
            if (directive == "pragma")
                addCode(line, line + 1);
            else if (directive == "define")
                write(withSignsApart(m_lines[line], [](std::string_view) { return true; }), line);
            else if (isName(directive) && directive != "line")
                write(m_lines[line], line);
        }
        assemble(stringsByNumber());
    }

private:
    /// A use of a macro, or the start of code between two directives. It has a string only if that code counts.
    struct Piece {
        std::size_t line;
        std::size_t newLines = 0; ///< Within the use.
        std::string after;        ///< The code up to the next piece.
    };

    void write(const std::string& text, std::size_t line)
    {
        m_file += text + '\n';
        m_lineAtEnd[m_file.size()] = line;
    }

    void define(std::string definition)
    {
        const std::size_t equals = definition.find('=');
        const std::string name = definition.substr(0, definition.find_first_of("=("));
        m_file += "#undef " + name + "\n#define " +
                  (equals == std::string::npos
                       ? definition + " 1"
                       : withSignsApart(definition.replace(equals, 1, " "), [](std::string_view) { return true; })) +
                  '\n';
        m_macros.insert(name);
    }

    void addDefinitions()
    {
        for (const std::string& entry : partsOf(m_unit.vendorMacros, '\n')) {
            const std::string name = entry.substr(0, entry.find('='));
            const bool isNumber = entry.find_first_not_of("0123456789()uUlL ", name.size() + 1) == std::string::npos;
            define(isNumber ? entry : name + '=' + name);
        }
        for (const std::string& definition : m_unit.definitions)
            define(definition);
        for (const std::string& line : m_lines) {
            if (const auto tokens = directiveOf(line) == "define" ? tokensOf(line) : std::vector<std::string_view>();
                tokens.size() > 2)
                m_macros.emplace(tokens[2]);
        }
    }

    void addPiece(std::size_t line, std::string_view use)
    {
        const std::string text = withSignsApart(use, [this](std::string_view name) { return m_macros.contains(name); });
        write("#line " + std::to_string(m_unit.places[line].line) + "\nqs_text qs_" + std::to_string(m_pieces.size()) +
                  " = QS_EXPAND(" + text + ");",
              line);
        m_pieces.push_back({line, static_cast<std::size_t>(std::count(use.begin(), use.end(), '\n'))});
    }

    /// The last token of a use: with every group of parentheses that follows, as its result may be a macro too.
    static std::size_t endOfUse(const std::vector<std::string_view>& tokens, std::size_t last)
    {
        int depth = 0;
        for (std::size_t next = last + 1; next < tokens.size() && (depth > 0 || tokens[next] == "("); ++next) {
            depth += tokens[next] == "(" ? 1 : tokens[next] == ")" ? -1 : 0;
            last = depth == 0 ? next : last;
        }
        return last;
    }

    void addCode(std::size_t line, std::size_t end)
    {
        std::string code;
        for (std::size_t next = line; next < end; ++next)
            code += m_lines[next] + '\n';
        const std::vector<std::string_view> tokens = tokensOf(code);
        if (tokens.empty())
            return;
        addPiece(line, {});
        const char* copied = code.data();
        const bool isPragma = tokens[0] == "#";
        const bool expands = !isPragma || code.find("unroll") != std::string::npos;
        for (std::size_t index = isPragma ? 3 : 0; expands && index < tokens.size(); ++index) {
            if (!m_macros.contains(tokens[index]))
                continue;
            const char* start = tokens[index].data();
            line += m_pieces.back().newLines + std::count(copied, start, '\n');
            m_pieces.back().after.assign(copied, start);
            index = endOfUse(tokens, index);
            copied = tokens[index].data() + tokens[index].size();
            addPiece(line, {start, copied});
        }
        m_pieces.back().after = code.substr(copied - code.data());
    }

    [[nodiscard]] std::map<std::size_t, std::string> stringsByNumber() const
    try {
        std::map<std::size_t, std::string> strings;
        for (const CXCursor declaration : parse(m_file, {"-x", "c", "-undef", "-U__SPIR__", "-U__SPIR64__"})) {
            if (declaration.kind != CXCursor_VarDecl)
                continue;
            const char* text = clang().EvalResult_getAsStr(clang().Cursor_Evaluate(declaration));
            if (!text)
                throw ParseError{offsetOf(clang().getCursorLocation(declaration)),
                                 "a macro cannot be expanded by itself"};
            strings[std::stoul(textOf(clang().getCursorSpelling(declaration)).substr(3))] = text;
        }
        return strings;
    } catch (const ParseError& error) {
        const auto line = m_lineAtEnd.upper_bound(error.offset);
        throw Refusal("at " + nameOfLine(m_unit, line == m_lineAtEnd.end() ? 0 : line->second) + ", " + error.message);
    }

    void assemble(const std::map<std::size_t, std::string>& strings)
    {
        m_unit.text.clear();
        std::size_t line = 0;
        for (const auto& [number, expansion] : strings) {
            const Piece& piece = m_pieces.at(number);
            m_unit.text += std::string(piece.line - line, '\n') + ' ' + expansion + ' ' +
                           std::string(piece.newLines, '\n') + piece.after;
            line = piece.line + piece.newLines + std::count(piece.after.begin(), piece.after.end(), '\n');
        }
    }

    CompilationUnit& m_unit;
    const std::vector<std::string> m_lines;
    std::set<std::string, std::less<>> m_macros{"__LINE__", "__COUNTER__"};
    std::vector<Piece> m_pieces;
    std::string m_file = "typedef const char* qs_text;\n#define QS_TEXT(...) #__VA_ARGS__\n#define QS_EXPAND(...) "
                         "QS_TEXT(__VA_ARGS__)\n";
    std::map<std::size_t, std::size_t> m_lineAtEnd; ///< Of the unit, by where its part of the file ends.
};

} // namespace

void expandMacros(CompilationUnit& unit)
{
    Expansion(unit).run();
}

std::optional<std::string> vendorMacro(const CompilationUnit& unit, const std::string& name)
{
    for (const std::string& entry : partsOf(unit.vendorMacros, '\n')) {
        if (entry.starts_with(name + '='))
            return entry.substr(name.size() + 1);
    }
    return std::nullopt;
}

std::string nameOfLine(const CompilationUnit& unit, std::size_t line)
{
    const SourcePlace place = unit.places.at(std::min(line, unit.places.size() - 1));
    const std::string& path = unit.files[place.file].path;
    return "line " + std::to_string(place.line) + (path.empty() ? "" : " of '" + path + "'");
}

} // namespace queuescope::instrument
