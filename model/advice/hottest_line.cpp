#include "model/advice/hottest_line.h"

#include "model/diagnosis/places.h"
#include "model/table/names.h"
#include "model/totals/line_costs.h"

namespace queuescope {

namespace {

HotLine lineAt(const Catalogue& catalogue, const SourceLine& line, const QString& meaning)
{
    const SourceFile& file = catalogue.sourceFiles[line.first];
    const QString text = file.source ? catalogue.sources[file.source].text : QString();
    return {file.path.section('/', -1) + ':' + QString::number(line.second),
            text.section('\n', line.second - 1, line.second - 1).simplified(), meaning,
            {.file = line.first, .line = line.second}};
}

std::optional<HotLine> hottestLineOfKernel(const DiagnosisContext& context, TaskId kernel)
{
    const Catalogue& catalogue = context.trace.catalogue;
    Query query = context.trace.query;
    query.filter.tasks = {namesakesOf(catalogue, kernel)};
    std::pair<Nanoseconds, SourceLine> hottest;
    Nanoseconds all = 0;
    for (const auto& [line, cost] : lineCostsOf(query)) {
        all += cost.self;
        if (line.first && line.second > 0)
            hottest = std::max(hottest, {cost.self, line});
    }
    if (hottest.first == 0)
        return std::nullopt;
    HotLine line = lineAt(catalogue, hottest.second,
                          Text::tr("It has %1 of the samples in %2.")
                              .arg(readable(asShare(hottest.first, all)), nameOf(catalogue, kernel)));
    line.isInKernel = true;
    return line;
}

} // namespace

std::optional<HotLine> hottestLineOf(const DiagnosisContext& context, const BudgetPart& part)
{
    if (part.places.empty())
        return std::nullopt;
    const Catalogue& catalogue = context.trace.catalogue;
    const Place& place = part.places.front();
    QString meaning = Text::tr("It leads to most of the %1 in %2.").arg(readable(asDuration(place.time)), place.text);
    if (part.category == Category::Kernels) {
        if (std::optional<HotLine> line = hottestLineOfKernel(context, place.task))
            return line;
        meaning = Text::tr("It launches %1. No sample has a line inside that kernel, but the analysis type roofline "
                           "counts the work of each.")
                      .arg(nameOf(catalogue, place.task));
    }
    const Link link = siteLink(context, place.stack);
    return link.file ? std::optional(lineAt(catalogue, {link.file, link.line}, meaning)) : std::nullopt;
}

} // namespace queuescope
