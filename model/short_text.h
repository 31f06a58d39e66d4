// Fits texts into one short line.
#pragma once

#include <QStringList>

namespace queuescope {

/// Returns at most that many letters, of which the last is an ellipsis if the text had more.
[[nodiscard]] inline QString elided(const QString& text, qsizetype mostLetters)
{
    if (text.size() <= mostLetters)
        return text;
    const qsizetype kept = mostLetters - 1;
    return text.first(text[kept].isLowSurrogate() ? kept - 1 : kept) + "…";
}

/// Joins the texts that are not empty, with dots between them.
[[nodiscard]] inline QString joinFacts(QStringList texts)
{
    texts.removeAll(QString());
    return texts.join(" · ");
}

} // namespace queuescope
