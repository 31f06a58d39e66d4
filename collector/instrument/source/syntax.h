// A parsed unit as plain values, with the edits that are to be made to its text.
#pragma once

#include "collector/instrument/plan/plan_builder.h"
#include "collector/instrument/source/libclang.h"
#include "collector/ipc/rewriting.h"

namespace queuescope::instrument {

/// What counting needs of a type.
struct Shape {
    std::uint64_t bytes = 0;
    std::uint64_t elements = 1; ///< This is a vector's length.
    std::uint64_t elementBytes = 0;
    bool isFloat = false;
    bool isInteger = false;
    bool isVector = false;
    bool isArray = false;
    bool isPointer = false;
    Space space = Space::Private;

    static Shape of(CXType type);
    /// Returns the shape of what a pointer or an array holds.
    static Shape behind(CXType type);
};

struct Node {
    explicit Node(CXCursor from);

    [[nodiscard]] bool is(CXCursorKind kind) const { return cursor.kind == kind; }
    [[nodiscard]] std::string name() const { return textOf(clang().getCursorSpelling(cursor)); }
    [[nodiscard]] CXType type() const { return clang().getCursorType(cursor); }
    [[nodiscard]] Shape shape() const { return Shape::of(type()); }
    /// Returns the expression without parentheses and implicit conversions.
    [[nodiscard]] const Node& bare() const;
    /// Returns the value of a constant integer expression.
    [[nodiscard]] std::optional<std::uint64_t> constant() const;
    [[nodiscard]] bool namesGlobalVariable() const;
    /// Returns true for components of a vector that are chosen by name, as in `v.xy`.
    [[nodiscard]] bool isSwizzle() const;
    /// Returns true for GNU's `a ?: b`.
    [[nodiscard]] bool isShortChoice() const;
    [[nodiscard]] static std::size_t beginOf(CXCursor cursor);

    CXCursor cursor;
    std::size_t begin;
    std::size_t end;
    std::vector<Node> children;
    bool isConstant; ///< The compiler works it out, or never evaluates it.
};

/// Returns the shape of what an argument points to.
[[nodiscard]] Shape pointeeOf(const Node& argument);

struct InitialValue {
    const Node* value = nullptr; ///< It is null if the work items have none to work out.
    bool isFixed = false;        ///< It is a constant's, and must stay constant, as it may be the length of an array.
};

struct CallSite {
    std::string name;
    CXCursor callee; ///< This is the called function's declaration.
    std::size_t calleeEnd = 0;
    bool hasArguments = false;
    bool isInBody = false; ///< Whether it stands in a function's body.
};

class Syntax {
public:
    struct Edit {
        std::string text;
        std::size_t replacedLength = 0;
    };

    /// Parses the unit, which must be expanded, and adds its files to the plan.
    Syntax(const wire::CompilationUnit& unit, PlanBuilder& plan);

    /// Returns every function's declarations and definition, including those inside functions.
    [[nodiscard]] const std::vector<Node>& functions() const { return m_functions; }
    [[nodiscard]] const std::vector<CallSite>& calls() const { return m_calls; }
    /// Returns the unit's text, with spaces in place of its directives.
    [[nodiscard]] const std::string& text() const { return m_code; }
    /// Returns the language version, such as 120 for OpenCL C 1.2.
    [[nodiscard]] int languageVersion() const { return m_languageVersion; }
    /// Returns false for a built-in, which may share its name with an overloaded function of the program.
    [[nodiscard]] bool isDeclaredHere(CXCursor function) const;
    [[nodiscard]] wire::SourcePlace placeOf(std::size_t offset) const;
    /// Returns the operator that ends that part of the text. libclang may put `begin` too early, inside a macro.
    [[nodiscard]] std::string_view operatorIn(std::size_t begin, std::size_t end) const;
    [[nodiscard]] std::string_view unaryOperatorOf(const Node& node) const;
    /// Returns true for a member, an element, a swizzle or the target of a pointer. Its first child is the base.
    [[nodiscard]] bool isPartOrTarget(const Node& node) const;
    /// Returns the operand that a __builtin_choose_expr chooses, or null for any other node.
    [[nodiscard]] const Node* chosenPartOf(const Node& node) const;
    [[nodiscard]] InitialValue initialValueOf(const Node& declaration) const;
    /// Returns the token that starts there, or nothing for a place outside the text.
    [[nodiscard]] std::string_view wordAt(std::size_t offset) const;
    /// Returns the place of the first such letter from `offset` on that is outside further brackets.
    [[nodiscard]] std::size_t find(char letter, std::size_t offset) const;
    /// Returns the place after the first parentheses of a statement or a call.
    [[nodiscard]] std::size_t afterParentheses(const Node& node) const
    {
        return find(')', find('(', node.begin) + 1) + 1;
    }
    /// Returns the place after the colon of a label or a case.
    [[nodiscard]] std::size_t afterLabel(const Node& label) const;
    /// Returns the first place in a block at which a statement may stand. Some pragmas must come before any.
    [[nodiscard]] std::size_t startOf(const Node& block) const;

    /// Adds an edit. Edits at one place keep their order.
    Edit& insert(std::size_t offset, const std::string& text, std::size_t replacedLength = 0)
    {
        return m_edits.insert({offset, {text, replacedLength}})->second;
    }
    /// Returns the text after the prelude, with #line directives that lead back to the program's own files. `prefix`
    /// takes the place of each '@' in the prelude and the edits.
    [[nodiscard]] std::string editedText(const std::string& prelude, const std::string& prefix) const;

private:
    [[nodiscard]] std::size_t lineAt(std::size_t offset) const;
    void collect(CXCursor cursor, bool isInBody);
    [[nodiscard]] std::string withLineDirectives(const std::string& text) const;

    const wire::CompilationUnit& m_unit;
    std::string m_code;
    int m_languageVersion = 0;
    std::vector<std::size_t> m_lineEnds;
    std::vector<std::uint32_t> m_planFiles;
    std::vector<Node> m_functions;
    std::set<std::size_t> m_functionNames;
    std::vector<CallSite> m_calls;
    std::set<std::size_t> m_calleeEnds;
    std::multimap<std::size_t, Edit> m_edits;
};

/// Holds the parts of a loop. Those that are empty are null.
struct LoopParts {
    const Node* start = nullptr;
    const Node* condition = nullptr;
    const Node* step = nullptr;
    const Node* body = nullptr;

    static LoopParts of(const Node& loop, const Syntax& syntax);
    /// Returns the trips of a loop that counts up to a small constant. Compilers unroll such loops.
    [[nodiscard]] std::optional<std::uint64_t> unrolledTrips(const Syntax& syntax) const;
};

} // namespace queuescope::instrument
