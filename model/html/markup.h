// Builds HTML and SVG in which any text stays text. Only this file's functions can make a tag, and they take its name
// and the names of its attributes from literals.
#pragma once

#include "model/palette/palette.h"

namespace queuescope::html {

/// Holds a text that was written in the source code, and so is no user's.
struct Literal {
    // NOLINTNEXTLINE(google-explicit-constructor)
    consteval Literal(const char* literal) : text(literal) {}

    const char* text;
};

struct Attribute {
    Attribute(Literal attributeName, QString text) : name(attributeName), value(std::move(text)) {}
    /// Makes a coordinate or a length.
    Attribute(Literal attributeName, double number);

    Literal name;
    QString value; ///< If it is empty, the attribute is left out.
};

using Attributes = std::vector<Attribute>;

class Markup {
public:
    Markup() = default;
    /// Escapes the text. Characters that would be invisible, or reorder their neighbours, get a visible stand-in.
    Markup(const QString& text); // NOLINT(google-explicit-constructor)
    static Markup verbatim(Literal markup);

    [[nodiscard]] const QString& source() const { return m_source; }
    [[nodiscard]] bool isEmpty() const { return m_source.isEmpty(); }

    Markup& operator+=(const Markup& other);
    friend Markup operator+(Markup one, const Markup& other) { return one += other; }
    friend Markup element(Literal tag, const Attributes& attributes, const Markup& content);

private:
    QString m_source;
};

[[nodiscard]] Markup element(Literal tag, const Attributes& attributes, const Markup& content = {});
/// Returns an element whose only attribute is its class, which may be empty.
[[nodiscard]] Markup styled(Literal tag, const QString& className, const Markup& content = {});
[[nodiscard]] Markup plain(Literal tag, const Markup& content = {});

/// Returns a colour as "#rrggbb".
[[nodiscard]] QString cssOf(Rgb colour);
/// Returns a number with a point and at most two decimals, in every locale.
[[nodiscard]] QString cssOf(double number);

} // namespace queuescope::html
