#include "views/source/line_links.h"

#include "views/source/gutter_columns.h"

namespace queuescope {

namespace {

using DelaysByLine = std::map<SourceLine, std::vector<LineDelay>>;

/// Adds up the delays of the lines that share a row, under that row's number. Those within one row are left out.
DelaysByLine delaysOfRows(const DelaysByLine& delays, SourceFileId file, const LineMap& map)
{
    const auto numbered = [&](const SourceLine& line) {
        return line.first == file ? SourceLine(file, map.numberOf(map.rowsOf(line.second).first)) : line;
    };
    DelaysByLine rows;
    for (const auto& [line, others] : delays) {
        for (const LineDelay& other : others) {
            if (numbered(other.line) == numbered(line))
                continue;
            std::vector<LineDelay>& ofRow = rows[numbered(line)];
            if (const auto known = std::ranges::find(ofRow, numbered(other.line), &LineDelay::line);
                known != ofRow.end())
                known->time += other.time;
            else
                ofRow.push_back({numbered(other.line), other.time});
        }
    }
    for (auto& entry : rows)
        std::ranges::stable_sort(entry.second, std::greater(), &LineDelay::time);
    return rows;
}

} // namespace

LineLinks delayLinks(const Catalogue& catalogue, const LoadDelays& delays, SourceFileId file, const LineMap& map,
                     Nanoseconds total)
{
    const auto name = [&](const LineDelay& delay) { return nameOfLine(catalogue, delay.line, file); };
    const auto time = [](Nanoseconds amount) { return readable(asDuration(amount)); };
    LineLinks links;
    for (const auto& [user, loads] : delaysOfRows(delays.waitsFor, file, map)) {
        constexpr std::size_t mostLinks = 2;
        for (const LineDelay& load : std::span(loads).first(std::min(loads.size(), mostLinks))) {
            if (user.first != file || !isWorthWords(load.time, total))
                break;
            std::vector<LineLink>& ofRow = links[map.rowsOf(user.second).first];
            const QString text = ofRow.empty() ? Text::tr("waits for %1") : Text::tr("and %1");
            ofRow.push_back(
                {text.arg(name(load)),
                 Text::tr("This line waits %1 for a value that %2 asked for.").arg(time(load.time), name(load)),
                 load.line});
        }
    }
    for (const auto& [load, users] : delaysOfRows(delays.causedBy, file, map)) {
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
        links[map.rowsOf(load.second).first].push_back(
            {text, sentences.mid(0, mostSentences).join('\n'), users.front().line});
    }
    return links;
}

} // namespace queuescope
