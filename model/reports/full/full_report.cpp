#include "model/reports/full/full_report.h"

#include "model/advice/advice.h"
#include "model/reports/full/kernel_chapters.h"
#include "model/reports/host/line_table.h"
#include "model/reports/summary/diagnostics.h"
#include "model/reports/summary/summary.h"
#include "model/symbols/source_search.h"
#include "model/table/names.h"
#include "model/totals/run_outcome.h"

namespace queuescope {
namespace {

constexpr std::size_t mostAdvice = 8;
constexpr std::size_t mostHostLines = 10;

/// Hands out the summary's sections by their titles, which scripts rely on too.
class SummaryParts {
public:
    explicit SummaryParts(const Query& query) : m_sections(summarySections(query)) {}

    std::vector<ChapterPart> take(const QStringList& titles)
    {
        std::vector<ChapterPart> taken;
        for (const QString& title : titles) {
            const auto hasTitle = [&](const Section& section) { return section.title.untranslated() == title; };
            std::ranges::copy_if(m_sections, std::back_inserter(taken), hasTitle);
            std::erase_if(m_sections, hasTitle);
        }
        return taken;
    }

    [[nodiscard]] std::vector<ChapterPart> rest() const { return {m_sections.begin(), m_sections.end()}; }

private:
    std::vector<Section> m_sections;
};

Chapter verdictChapter(SummaryParts& summary)
{
    Chapter chapter{label("Verdict"), summary.take({"Verdict"})};
    // The summary has two sections called Verdict. The second holds further findings, which go below the figures.
    auto further = std::ranges::find_if(
        chapter.parts, [](const ChapterPart& part) { return !std::get<Section>(part).subject.isEmpty(); });
    if (further != chapter.parts.end())
        *further = Section{label("Further Findings"), {}, SectionLayout::Sentences, std::get<Section>(*further).table};
    const std::vector<ChapterPart> figures =
        summary.take({"Elapsed and CPU Time", "Time Budget", "Hottest Source Line"});
    chapter.parts.insert(further, figures.begin(), figures.end());
    return chapter;
}

Chapter adviceChapter(const Query& query)
{
    Chapter chapter{label("Advice")};
    std::vector<Section> sections;
    try {
        sections = adviceSections(query);
    } catch (const Unavailable& reason) {
        chapter.addSentences(chapter.title, {QString::fromUtf8(reason.what())});
        return chapter;
    }
    std::erase_if(sections, [](const Section& section) { return section.title.untranslated() == "Verdict"; });
    const std::size_t count = sections.size();
    sections.resize(std::min(count, mostAdvice));
    chapter.parts.assign(sections.begin(), sections.end());
    if (count == 0)
        chapter.addSentences(chapter.title, {whyNoAdvice(*query.result)});
    else if (count > mostAdvice)
        chapter.addSentences(chapter.title,
                             {Text::tr("Advice that would save less is left out: %1.").arg(count - mostAdvice)});
    return chapter;
}

/// Returns the time from the first command to the last, within the filter's range.
TimeRange timeOfCommands(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::optional<TimeRange> time;
    for (const ChunkId chunk : query.commandChunks()) {
        const TimeRange span = catalogue.chunks[chunk].span();
        time = span.united(time.value_or(span));
    }
    return time.value_or(TimeRange()).clippedTo(query.filter.rangeIn(catalogue));
}

Chapter timelineChapter(const Query& query)
{
    Chapter chapter{label("Timeline")};
    const TimeRange range = query.filter.rangeIn(query.catalogue());
    if (range.length() <= 0) {
        chapter.addSentences(chapter.title, {Text::tr("The filter's time range lies outside the run.")});
        return chapter;
    }
    chapter.parts.emplace_back(
        TimelineView{query.filter.time ? Text::tr("The filter's time range") : Text::tr("The whole run"), range});
    // Start-up often takes most of a run, and squeezes the device's work into a few pixels.
    if (const TimeRange busy = timeOfCommands(query); busy.length() > 0 && busy.length() < range.length() / 2)
        chapter.parts.emplace_back(TimelineView{Text::tr("From the first command to the last"), busy});
    chapter.addSentences(chapter.title, {whyNoCommands(*query.result)});
    return chapter;
}

/// Returns the lines with the most CPU time, without those of kernels that ran on a CPU.
Table hostLineTable(const Query& query)
{
    Query kernels = query;
    kernels.filter.tasks.members.emplace();
    for (const Task& task : query.catalogue().tasks)
        kernels.filter.tasks.members->insert(query.catalogue().tasks.idOf(task));
    const LineCosts inKernels = lineCostsOf(kernels);
    const Table table = sourceLineTableToSend(query);
    const std::size_t time = table.column("CPU Time");
    const auto isOfHost = [&](std::size_t row) {
        const Link link = table.link(row);
        const Value value = table.at(row, time);
        const auto* own = std::get_if<Quantity>(&value);
        return link.file && own && own->amount > 0 && !inKernels.contains({link.file, link.line});
    };
    return table.where(isOfHost).sorted(time, Qt::DescendingOrder);
}

/// Says which files of these lines are missing, or have changed since the run.
QStringList notesOnSourceOf(const Table& lines, const Query& query)
{
    std::set<SourceFileId> files;
    for (std::size_t row = 0; row < lines.rowCount(); ++row)
        files.insert(lines.link(row).file);
    QStringList notes;
    for (const SourceFileId file : files)
        notes << sourceToSend(query.catalogue(), file, query.sourceFolders).note;
    return notes;
}

Chapter hostChapter(const Query& query, SummaryParts& summary)
{
    constexpr Label title = label("Hottest Host Lines");
    Chapter chapter{label("Host")};
    if (const QString reason = whyNoSamples(*query.result); !reason.isEmpty()) {
        chapter.addSentences(title, {reason});
    } else if (const Table lines = hostLineTable(query); lines.rowCount() > 0) {
        chapter.addGrid(title, lines, {"Source File", "Source Line", "CPU Time", "Source"}, mostHostLines);
        chapter.addSentences(chapter.title, notesOnSourceOf(lines.limited(mostHostLines), query));
    } else {
        chapter.addSentences(
            title, {Text::tr("No sample fell on host code that has line information. Build the program with -g.")});
    }
    std::ranges::move(summary.take({"Hottest CPU Functions", "Longest API Calls"}), std::back_inserter(chapter.parts));
    return chapter;
}

Chapter diagnosticsChapter(const Query& query)
{
    const Table table = diagnosticsTable(query);
    const auto isWorthReading = [&](std::size_t row) {
        const Value value = table.at(row, 1);
        const auto* number = std::get_if<Quantity>(&value);
        return !number || number->amount != 0 || exact(table.at(row, 0)) == "Lost Records";
    };
    Chapter chapter{label("Diagnostics")};
    chapter.parts.emplace_back(Section{chapter.title, {}, SectionLayout::Properties, table.where(isWorthReading)});
    chapter.addSentences(chapter.title, {Text::tr("These cover the whole run. Most figures that are 0 are left out.")});
    return chapter;
}

template <typename EntityId>
void addChoice(QStringList& parts, const Catalogue& catalogue, const Choice<EntityId>& choice)
{
    if (!choice)
        return;
    QStringList names;
    for (const EntityId id : *choice.members)
        names << shortened(nameOf(catalogue, id));
    names.removeDuplicates();
    constexpr qsizetype mostNames = 12;
    if (names.size() > mostNames)
        names = names.first(mostNames) << Text::tr("and %1 more").arg(names.size() - mostNames);
    parts << (names.isEmpty() ? Text::tr("nothing") : names.join(", "));
}

} // namespace

std::vector<Chapter> fullReportOf(const Query& query)
{
    // The low limit makes the advice agree with the verdict, and the window with the command line.
    Query own = query;
    own.mayUseMuchMemory = false;
    SummaryParts summary(own.part(0, 0.5));
    // These have chapters of their own, which say more.
    summary.take({"What to Do", "Hottest Analysed Kernel", "Roofline"});

    std::vector<Chapter> chapters{verdictChapter(summary), adviceChapter(own.part(0.5, 0.7)), timelineChapter(own)};
    std::ranges::move(kernelChapters(own.part(0.7, 0.7)), std::back_inserter(chapters));
    chapters.push_back(rooflineChapter(own.part(0.85, 0.85)));
    chapters.push_back(hostChapter(own.part(0.9, 0.9), summary));
    const Chapter platform{label("Platform"),
                           summary.take({"Collection and Platform Info", "CPU", "GPU", "OpenCL Device"})};
    chapters.push_back({label("Devices"), summary.rest()});
    chapters.push_back(diagnosticsChapter(own.part(0.95, 1)));
    chapters.push_back(platform);
    std::erase_if(chapters, [](const Chapter& chapter) { return chapter.parts.empty(); });
    return chapters;
}

std::vector<Section> fullReportSections(const Query& query)
{
    std::vector<Chapter> chapters{{label("Filter")}};
    chapters[0].addSentences(chapters[0].title, {describeFilter(query)});
    std::ranges::move(fullReportOf(query), std::back_inserter(chapters));
    std::vector<Section> sections;
    for (const Chapter& chapter : chapters) {
        for (const ChapterPart& part : chapter.parts) {
            if (const auto* section = std::get_if<Section>(&part))
                sections.push_back(*section);
            else if (const auto* listing = std::get_if<SourceListing>(&part))
                std::ranges::move(listing->sections(), std::back_inserter(sections));
        }
    }
    return sections;
}

Table fullReportTable(const Query& query)
{
    return flatTableOf(fullReportSections(query));
}

QString describeFilter(const Query& query)
{
    const Filter& filter = query.filter;
    QStringList parts;
    if (filter.time) {
        const TimeRange range = filter.rangeIn(query.catalogue());
        const Nanoseconds resolution = range.length() / 100;
        parts << readableInstant(range.start, resolution) + " – " + readableInstant(range.end, resolution);
    }
    addChoice(parts, query.catalogue(), filter.processes);
    addChoice(parts, query.catalogue(), filter.threads);
    addChoice(parts, query.catalogue(), filter.devices);
    addChoice(parts, query.catalogue(), filter.queues);
    addChoice(parts, query.catalogue(), filter.tasks);
    return parts.isEmpty() ? QString() : Text::tr("This report is filtered. It covers only: %1.").arg(parts.join("; "));
}

} // namespace queuescope
