// A parsed unit as plain values, with the edits that are to be made to its text.
#pragma once

#include "collector/instrument/plan_builder.h"
#include "collector/instrument/source/libclang.h"
#include "collector/wire/rewriting.h"

namespace queuescope::instrument {

/// What counting needs of a type.
struct Shape {
    std::uint64_t bytes = 0;
    std::uint64_t elements = 1; ///< Of a vector.
    std::uint64_t elementBytes = 0;
    bool isFloat = false;
    bool isInteger = false;
    bool isVector = false;
    bool isArray = false;
    bool isPointer = false;
    Space space = Space::Private;

    static Shape of(CXType type);
    /// Of what a pointer or an array holds.
    static Shape behind(CXType type);
};

struct Node {
    explicit Node(CXCursor from);

    [[nodiscard]] bool is(CXCursorKind kind) const { return cursor.kind == kind; }
    [[nodiscard]] std::string name() const { return textOf(clang().getCursorSpelling(cursor)); }
    [[nodiscard]] CXType type() const { return clang().getCursorType(cursor); }
    [[nodiscard]] Shape shape() const { return Shape::of(type()); }
    /// Without parentheses and implicit conversions.
    [[nodiscard]] const Node& bare() const;

    CXCursor cursor;
    std::size_t begin;
    std::size_t end;
    std::vector<Node> children;
    bool isConstant; ///< The compiler works it out, or never evaluates it.
};

class Syntax {
public:
    /// The unit's macros must be expanded. Adds its files to the plan.
    Syntax(const wire::CompilationUnit& unit, PlanBuilder& plan);

    [[nodiscard]] const std::vector<Node>& functions() const { return m_functions; }
    [[nodiscard]] const std::string& text() const { return m_unit.text; }
    /// Takes the place of its name.
    [[nodiscard]] bool declaresFunctionAt(std::size_t offset) const { return m_functionNames.contains(offset); }
    [[nodiscard]] wire::SourcePlace placeOf(std::size_t offset) const;
    /// The one that ends that part of the text. libclang may put `begin` too early, inside the vendor's macros.
    [[nodiscard]] std::string_view operatorIn(std::size_t begin, std::size_t end) const;
    /// The first of that letter from `offset` on that is outside further brackets.
    [[nodiscard]] std::size_t find(char letter, std::size_t offset) const;

    /// Edits at one place keep their order.
    void insert(std::size_t offset, const std::string& text, std::size_t replaced = 0)
    {
        m_edits.insert({offset, {text, replaced}});
    }
    /// With #line directives that lead back to the program's own files.
    [[nodiscard]] std::string editedText() const;

private:
    [[nodiscard]] std::size_t lineAt(std::size_t offset) const;

    const wire::CompilationUnit& m_unit;
    std::vector<std::size_t> m_lineEnds;
    std::vector<std::uint32_t> m_planFiles;
    std::vector<Node> m_functions;
    std::set<std::size_t> m_functionNames;
    std::multimap<std::size_t, std::pair<std::string, std::size_t>> m_edits;
};

} // namespace queuescope::instrument
