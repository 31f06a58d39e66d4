#include "model/source/condition.h"

#include <QHash>
#include <QRegularExpression>

namespace queuescope {
namespace {

/// The preprocessor computes in 64 bits, with or without a sign.
struct Integer {
    std::uint64_t bits = 0;
    bool isUnsigned = false;

    [[nodiscard]] std::int64_t withSign() const { return static_cast<std::int64_t>(bits); }
};

/// An empty operand is unknown.
using Operand = std::optional<Integer>;

Integer truthValue(bool isTrue)
{
    return {isTrue ? 1U : 0U};
}

Operand literalValue(const QString& token)
{
    static const QRegularExpression integer("^(0x[0-9a-f]+|0b[01]+|[0-9]+)([ul]*)$");
    if (token.size() == 3 && token.startsWith('\'') && token[1].unicode() < 128)
        return Integer{token[1].unicode()};
    const QRegularExpressionMatch match = integer.match(token.toLower());
    bool isValid = false;
    const std::uint64_t bits = match.captured(1).toULongLong(&isValid, 0);
    if (!isValid)
        return std::nullopt;
    return Integer{bits, match.captured(2).contains('u') || static_cast<std::int64_t>(bits) < 0};
}

Operand quotientOrRest(const QString& sign, Integer left, Integer right)
{
    if (right.bits == 0)
        return std::nullopt;
    if (left.isUnsigned || right.isUnsigned)
        return Integer{sign == "/" ? left.bits / right.bits : left.bits % right.bits, true};
    // Dividing the lowest number by -1 would trap.
    if (right.withSign() == -1)
        return Integer{sign == "/" ? 0 - left.bits : 0};
    return Integer{static_cast<std::uint64_t>(sign == "/" ? left.withSign() / right.withSign()
                                                          : left.withSign() % right.withSign())};
}

Operand shifted(const QString& sign, Integer left, Integer right)
{
    if (right.bits >= 64)
        return std::nullopt;
    if (sign == "<<")
        return Integer{left.bits << right.bits, left.isUnsigned};
    if (left.isUnsigned)
        return Integer{left.bits >> right.bits, true};
    return Integer{static_cast<std::uint64_t>(left.withSign() >> right.bits)};
}

Operand calculated(const QString& sign, Integer left, Integer right)
{
    if (sign == "/" || sign == "%")
        return quotientOrRest(sign, left, right);
    if (sign == "<<" || sign == ">>")
        return shifted(sign, left, right);
    const bool isUnsigned = left.isUnsigned || right.isUnsigned;
    const std::uint64_t a = left.bits;
    const std::uint64_t b = right.bits;
    const QHash<QString, std::uint64_t> arithmetic{{"*", a * b}, {"+", a + b}, {"-", a - b},
                                                   {"&", a & b}, {"^", a ^ b}, {"|", a | b}};
    if (arithmetic.contains(sign))
        return Integer{arithmetic[sign], isUnsigned};
    const bool isLess = isUnsigned ? a < b : left.withSign() < right.withSign();
    const QHash<QString, bool> comparisons{{"<", isLess},   {"<=", isLess || a == b}, {">", !isLess && a != b},
                                           {">=", !isLess}, {"==", a == b},           {"!=", a != b}};
    return truthValue(comparisons[sign]);
}

Operand combined(const QString& sign, Operand left, Operand right)
{
    if (sign != "&&" && sign != "||")
        return left && right ? calculated(sign, *left, *right) : std::nullopt;
    // One side can decide, even if the other is unknown.
    const bool deciding = sign == "||";
    if ((left && (left->bits != 0) == deciding) || (right && (right->bits != 0) == deciding))
        return truthValue(deciding);
    return left && right ? Operand(truthValue(!deciding)) : std::nullopt;
}

/// Returns 0 for a token that is no binary operator.
int precedenceOf(const QString& sign)
{
    static const QHash<QString, int> levels{{"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5},  {"==", 6},
                                            {"!=", 6}, {"<", 7},  {"<=", 7}, {">", 7},  {">=", 7}, {"<<", 8},
                                            {">>", 8}, {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}};
    return levels.value(sign);
}

class ConditionParser {
public:
    explicit ConditionParser(const QStringList& tokens) : m_tokens(tokens) {}

    std::optional<bool> outcome()
    {
        const Operand value = conditional();
        if (!value || !m_isValid || m_next != m_tokens.size())
            return std::nullopt;
        return value->bits != 0;
    }

private:
    [[nodiscard]] QString peek() const { return m_tokens.value(m_next); }
    QString take() { return m_tokens.value(m_next++); }
    void expect(const QString& token)
    {
        if (take() != token)
            m_isValid = false;
    }

    Operand conditional()
    {
        const Operand condition = binary(1);
        if (peek() != "?")
            return condition;
        take();
        const Operand ifTrue = conditional();
        expect(":");
        const Operand ifFalse = conditional();
        if (!condition || !ifTrue || !ifFalse)
            return std::nullopt;
        return Integer{condition->bits != 0 ? ifTrue->bits : ifFalse->bits, ifTrue->isUnsigned || ifFalse->isUnsigned};
    }

    Operand binary(int leastPrecedence)
    {
        Operand left = unary();
        while (precedenceOf(peek()) >= leastPrecedence) {
            const QString sign = take();
            left = combined(sign, left, binary(precedenceOf(sign) + 1));
        }
        return left;
    }

    Operand unary()
    {
        const QString token = take();
        if (token == "+" || token == "-")
            return combined(token, Integer(), unary());
        if (token == "!")
            return combined("==", Integer(), unary());
        if (token == "~")
            return combined("^", Integer{~std::uint64_t()}, unary());
        if (token == "(") {
            const Operand inner = conditional();
            expect(")");
            return inner;
        }
        if (token.isEmpty() || token == ")" || precedenceOf(token) > 0)
            m_isValid = false;
        if (peek() != "(")
            return literalValue(token);
        skipArguments();
        return std::nullopt;
    }

    /// Skips the arguments of an unknown macro, such as __has_include.
    void skipArguments()
    {
        int depth = 0;
        do {
            const QString token = take();
            depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
        } while (depth > 0 && m_next <= m_tokens.size());
    }

    const QStringList& m_tokens;
    qsizetype m_next = 0;
    bool m_isValid = true;
};

} // namespace

std::optional<bool> evaluateCondition(const QStringList& tokens)
{
    // The parser recurses, at worst once for each token.
    constexpr qsizetype mostTokens = 2000;
    return tokens.size() > mostTokens ? std::nullopt : ConditionParser(tokens).outcome();
}

} // namespace queuescope
