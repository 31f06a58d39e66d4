// Splits C, C++ and OpenCL C into tokens, without preprocessing it.
#pragma once

#include <QStringList>
#include <vector>

namespace queuescope {

/// A range of source lines that includes both its ends. Lines are numbered from 1.
struct LineRange {
    int first = 0;
    int last = 0;

    [[nodiscard]] bool holds(int line) const { return first <= line && line <= last; }
    bool operator==(const LineRange&) const = default;
};

struct CToken {
    /// A directive is one token, with all of its lines.
    enum class Kind { Directive = 1, Comment, Literal, Number, Word, Punctuator };

    Kind kind;
    QStringView text;
    LineRange lines;
    bool followsSpace = false;
};

/// The tokens refer to the text, whose lines must end in LF.
[[nodiscard]] std::vector<CToken> cTokensOf(const QString& text);

struct Directive {
    enum class Role { Opens, Continues, Closes, Other };

    explicit Directive(const CToken& token);
    /// Returns what the directive does to a group of #if, #elif, #else and #endif.
    [[nodiscard]] Role role() const;

    QString name;
    QStringList operands;
    bool hasParameters = false; ///< A parenthesis touches the first operand, as in a function-like macro.
    LineRange lines;
};

/// Lets a reader of unpreprocessed code start each branch of an #if in the same state, so that a brace which two
/// branches open is counted once.
template <typename State>
class BranchStates {
public:
    void follow(const Directive& directive, State& state)
    {
        const Directive::Role role = directive.role();
        if (role == Directive::Role::Opens)
            m_groups.push_back({state, state});
        if (role == Directive::Role::Opens || role == Directive::Role::Other || m_groups.empty())
            return;
        Group& group = m_groups.back();
        if (state != group.atStart)
            group.atEnd = state;
        state = role == Directive::Role::Closes ? group.atEnd : group.atStart;
        if (role == Directive::Role::Closes)
            m_groups.pop_back();
    }

private:
    struct Group {
        State atStart;
        State atEnd; ///< This is the state after the last branch that changed it.
    };

    std::vector<Group> m_groups;
};

} // namespace queuescope
