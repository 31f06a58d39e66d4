#include "model/html/markup.h"

#include <cmath>

namespace queuescope::html {
namespace {

QChar visible(QChar letter)
{
    constexpr char16_t controlPictures = 0x2400;
    const char16_t code = letter.unicode();
    if (code == '\n' || code == '\t')
        return letter;
    if (code < ' ')
        return QChar::fromUcs2(controlPictures + code);
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return reorders || letter.category() == QChar::Other_Control ? QChar(QChar::ReplacementCharacter) : letter;
}

QString escaped(QString text)
{
    std::ranges::transform(text, text.begin(), visible);
    return text.toHtmlEscaped();
}

} // namespace

Attribute::Attribute(Literal attributeName, double number) : name(attributeName), value(cssOf(number)) {}

Markup::Markup(const QString& text) : m_source(escaped(text)) {}

Markup Markup::verbatim(Literal markup)
{
    Markup result;
    result.m_source = QString::fromUtf8(markup.text);
    return result;
}

Markup& Markup::operator+=(const Markup& other)
{
    m_source += other.m_source;
    return *this;
}

Markup element(Literal tag, const Attributes& attributes, const Markup& content)
{
    const QLatin1StringView name(tag.text);
    Markup result;
    result.m_source = '<' + name;
    for (const Attribute& attribute : attributes) {
        if (!attribute.value.isEmpty())
            result.m_source += ' ' + QLatin1StringView(attribute.name.text) + "=\"" + escaped(attribute.value) + '"';
    }
    result.m_source += '>' + content.m_source + "</" + name + '>';
    return result;
}

Markup styled(Literal tag, const QString& className, const Markup& content)
{
    return element(tag, {{"class", className}}, content);
}

Markup plain(Literal tag, const Markup& content)
{
    return element(tag, {}, content);
}

QString cssOf(Rgb colour)
{
    return '#' + QString::number(static_cast<std::uint32_t>(colour), 16).rightJustified(6, '0');
}

QString cssOf(double number)
{
    return QString::number(std::round(number * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

} // namespace queuescope::html
