#include "views/source/line_links.h"

#include "views/source/gutter_columns.h"

namespace queuescope {

LineLinks delayLinks(const Catalogue& catalogue, const LoadDelays& delays, SourceFileId file, Nanoseconds total)
{
    const auto name = [&](const LineDelay& delay) { return nameOfLine(catalogue, delay.line, file); };
    const auto time = [](Nanoseconds amount) { return readable(asDuration(amount)); };
    LineLinks links;
    for (const auto& [user, loads] : delays.waitsFor) {
        constexpr std::size_t mostLinks = 2;
        for (const LineDelay& load : std::span(loads).first(std::min(loads.size(), mostLinks))) {
            if (user.first != file || !isWorthWords(load.time, total))
                break;
            const QString text = links[user.second].empty() ? Text::tr("waits for %1") : Text::tr("and %1");
            links[user.second].push_back(
                {text.arg(name(load)),
                 Text::tr("This line waits %1 for a value that %2 asked for.").arg(time(load.time), name(load)),
                 load.line});
        }
    }
    for (const auto& [load, users] : delays.causedBy) {
        if (load.first != file)
            continue;
        Nanoseconds sum = 0;
        QStringList sentences;
        for (const LineDelay& user : users) {
            sum += user.time;
            sentences << Text::tr("%1 is spent on %2, waiting for this line.").arg(time(user.time), name(user));
        }
        if (!isWorthWords(sum, total))
            continue;
        const QString text = users.size() == 1
                                 ? Text::tr("delays %1 by %2").arg(name(users.front()), time(sum))
                                 : Text::tr("delays %1 lines by %2").arg(QString::number(users.size()), time(sum));
        constexpr qsizetype mostSentences = 12;
        links[load.second].push_back({text, sentences.mid(0, mostSentences).join('\n'), users.front().line});
    }
    return links;
}

} // namespace queuescope
