#include "model/totals/load_delays.h"

#include <cmath>

namespace queuescope {

LoadDelays loadDelaysOf(const Query& query)
{
    const std::map<Id<AnalysedKernel>, double> times = timesPerSample(query);
    std::map<std::pair<SourceLine, SourceLine>, Nanoseconds> sums;
    for (const LineSamples& samples : query.catalogue().lineSamples) {
        const SourceLine user(samples.file, samples.line);
        const SourceLine load(samples.loadFile, samples.loadLine);
        if (user.first && load.first && user != load && times.contains(samples.kernel))
            sums[{user, load}] += std::llround(static_cast<double>(samples.count) * times.at(samples.kernel));
    }
    std::vector<std::pair<std::pair<SourceLine, SourceLine>, Nanoseconds>> links(sums.begin(), sums.end());
    std::ranges::stable_sort(links, std::greater(), [](const auto& link) { return link.second; });
    LoadDelays delays;
    for (const auto& [ends, time] : links) {
        delays.waitsFor[ends.first].push_back({ends.second, time});
        delays.causedBy[ends.second].push_back({ends.first, time});
    }
    return delays;
}

QString nameOfLine(const Catalogue& catalogue, const SourceLine& line, SourceFileId seenFrom)
{
    if (line.first == seenFrom)
        return Text::tr("line %1").arg(line.second);
    return catalogue.sourceFiles[line.first].path.section('/', -1) + ':' + QString::number(line.second);
}

Value awaitedLineOf(const Catalogue& catalogue, const LoadDelays& delays, const SourceLine& line)
{
    const auto loads = delays.waitsFor.find(line);
    if (loads == delays.waitsFor.end())
        return Blank{label("No sample found it waiting for a load of another line.")};
    return nameOfLine(catalogue, loads->second.front().line, line.first);
}

} // namespace queuescope
