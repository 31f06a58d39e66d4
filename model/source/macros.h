// Keeps what is known about the macros at one point of a text, and also what is not known.
#pragma once

#include "model/source/c_tokens.h"

#include <QHash>
#include <optional>

namespace queuescope {

/// Bounds the work that a text can cause, since a few macros can expand to billions of tokens.
class StepBudget {
public:
    explicit StepBudget(qsizetype steps) : m_stepsLeft(steps) {}

    /// Returns false if the budget is then spent.
    bool spend(qsizetype steps)
    {
        m_stepsLeft -= std::min(steps, m_stepsLeft);
        return m_stepsLeft > 0;
    }
    [[nodiscard]] qsizetype stepsLeft() const { return m_stepsLeft; }

private:
    qsizetype m_stepsLeft;
};

class Macros {
public:
    /// Knows nothing, as for host code, whose compiler flags are not recorded.
    Macros() = default;
    /// Knows the -D and -U of an OpenCL build. Any other macro is undefined, unless a compiler might predefine it.
    [[nodiscard]] static Macros ofOpenClBuild(const QString& options);

    /// Applies a #define, an #undef or an #include. If it is not certain that the compiler reached the directive, what
    /// it would change becomes unknown.
    void apply(const Directive& directive, bool isCertain);
    /// Says whether a macro is defined, and leaves its value unknown.
    void assume(const QString& name, bool isDefined);

    /// These two return nothing if the answer is unknown.
    [[nodiscard]] std::optional<bool> isDefined(const QString& name) const;
    [[nodiscard]] std::optional<bool> holds(const QStringList& condition, StepBudget& budget) const;

private:
    struct Macro {
        std::optional<bool> isDefined;
        std::optional<QStringList> body; ///< It is unset if the value is unknown.
        std::optional<QStringList> parameters;
    };
    struct Expansion;

    void define(const Directive& directive);
    void includeUnknownHeader();
    [[nodiscard]] QStringList expanded(const QStringList& tokens, Expansion& expansion) const;
    [[nodiscard]] QStringList substituted(const Macro& macro, const QList<QStringList>& arguments,
                                          Expansion& expansion) const;

    QHash<QString, Macro> m_macros;
    QStringList m_undefined; ///< These were undefined since the last unknown header, which may define them again.
    bool m_othersAreUndefined = false;
};

} // namespace queuescope
