// Translation for code that is no QObject.
#pragma once

#include <QString>

namespace queuescope {

struct Text {
    static QString tr(const char* text, const char* disambiguation = nullptr, int count = -1);
};

/// A name that scripts rely on: English in CSV and JSON, translated where people read it.
struct Label {
    const char* english = "";

    [[nodiscard]] QString translated() const { return Text::tr(english); }
    [[nodiscard]] QString untranslated() const { return QString::fromUtf8(english); }
};

/// Marks a Label for Qt Linguist, given `-tr-function-alias QT_TR_NOOP+=label`.
constexpr Label label(const char* english)
{
    return {english};
}

} // namespace queuescope
