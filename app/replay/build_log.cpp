#include "app/replay/build_log.h"

#include "model/text.h"

#include <QRegularExpression>

namespace queuescope {

CompilerMessage firstErrorIn(const QString& log)
{
    // PoCL puts the word before the place, and the others after it.
    static const QRegularExpression word(R"((fatal )?\berror: )", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression place(R"(^(.*?):(\d+):\d+(?: <[^>]*>)?: *)");
    static const QRegularExpression header(R"([^/]*\.(h|hpp|clh|inc)$)");
    constexpr qsizetype mostLetters = 200;
    const QStringList lines = log.split('\n', Qt::SkipEmptyParts);
    QString error = lines.filter(word).value(0, lines.value(0)).remove(word).trimmed();
    const QRegularExpressionMatch found = place.match(error);
    if (!found.hasMatch())
        return {0, error.left(mostLetters)};
    error = error.mid(found.capturedLength(), mostLetters);
    if (const QRegularExpressionMatch file = header.match(found.captured(1)); file.hasMatch())
        return {0, Text::tr("line %1 of %2: %3").arg(found.captured(2), file.captured(), error)};
    return {found.captured(2).toInt(), Text::tr("line %1: %2").arg(found.captured(2), error)};
}

} // namespace queuescope
