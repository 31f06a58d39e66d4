// Provides translation for code that is not a QObject.
#pragma once

#include <QLocale>
#include <QString>

namespace queuescope {

struct Text {
    static QString tr(const char* text, const char* disambiguation = nullptr, int count = -1);
    /// Returns the locale in which to format numbers.
    static QLocale locale();
    /// Returns true while this thread writes for scripts, which rely on released names. See InEnglish.
    static bool isForScripts();
};

/// While an instance exists, this thread's text and numbers are in English. Use it for output that scripts read and for
/// text that a result stores.
class InEnglish {
public:
    InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();
};

/// While an instance exists, it suspends every enclosing InEnglish on this thread.
class InUsersLanguage {
public:
    InUsersLanguage();
    InUsersLanguage(const InUsersLanguage&) = delete;
    InUsersLanguage& operator=(const InUsersLanguage&) = delete;
    ~InUsersLanguage();

private:
    int m_suspendedScopes;
};

/// A name that scripts rely on: English in CSV and JSON, translated where people read it.
struct Label {
    const char* english = "";

    [[nodiscard]] QString translated() const { return Text::tr(english); }
    [[nodiscard]] QString untranslated() const { return QString::fromUtf8(english); }
};

/// Makes a Label, and marks its text so that translations/update extracts it.
constexpr Label label(const char* english)
{
    return {english};
}

} // namespace queuescope
