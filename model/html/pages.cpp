#include "model/html/pages.h"

#include "model/html/listing_markup.h"
#include "model/html/roofline_figure.h"
#include "model/html/section_markup.h"
#include "model/html/style_sheet.h"
#include "model/html/timeline_figure.h"
#include "model/reports/full/full_report.h"
#include "model/shell_words.h"
#include "model/short_text.h"
#include "model/table/names.h"

#include <QDateTime>
#include <QFileInfo>

namespace queuescope::html {
namespace {

constexpr Literal pageSettings = R"(
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
)";

QString pageOf(const PageHeading& heading, const Markup& underTitle, const Markup& content, const QString& look = {})
{
    Markup header = plain("h1", heading.title) + styled("p", "subtitle", heading.subtitle) + underTitle;
    if (!heading.headline.isEmpty())
        header += styled("p", "headline", heading.headline);
    if (!heading.explanation.isEmpty())
        header += plain("p", heading.explanation);
    for (const QString& warning : heading.warnings) {
        if (!warning.isEmpty())
            header += styled("p", "problem", warning);
    }
    const QString maker = Text::tr("Made by Queuescope %1.").arg(QUEUESCOPE_VERSION);
    const Markup head = Markup::verbatim(pageSettings) + plain("title", heading.title + " – Queuescope") +
                        plain("style", Markup::verbatim(styleSheet));
    const Markup body = plain("header", header) + plain("main", content) + plain("footer", maker);
    const Markup page =
        element("html", {{"lang", Text::locale().bcp47Name()}}, plain("head", head) + styled("body", look, body));
    return "<!DOCTYPE html>\n" + page.source() + '\n';
}

/// Returns a line that says how, where and when the result was collected.
QString circumstancesOf(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    QStringList parts{result.name(), catalogue.fact(Fact::Analysis)};
    std::set<DeviceId> used;
    for (const Queue& queue : catalogue.queues)
        used.insert(queue.device);
    if (used.size() > 3) {
        parts << Text::tr("%1 devices").arg(used.size());
    } else {
        for (const DeviceId device : used)
            parts << nameOf(catalogue, device);
    }
    parts << catalogue.fact(Fact::ComputerName);
    if (const std::optional<std::int64_t> started = catalogue.numberFact(Fact::StartedAt))
        parts << QDateTime::fromSecsSinceEpoch(*started).toUTC().toString("yyyy-MM-dd HH:mm 'UTC'");
    return joinFacts(parts);
}

class ChapterWriter {
public:
    explicit ChapterWriter(const Query& query) : m_query(query), m_keys(query.catalogue()) {}

    [[nodiscard]] Markup linkTo(const Chapter& chapter, const QString& anchor) const
    {
        Markup title = chapter.title.translated();
        if (chapter.kernel) {
            const QString name = briefNameOf(nameOf(m_query.catalogue(), chapter.kernel));
            title = swatch(m_keys.of(chapter.kernel).colour) + elided(name, 32);
        }
        return element("a", {{"href", '#' + anchor}}, title);
    }

    [[nodiscard]] Markup write(const Chapter& chapter, const QString& anchor) const
    {
        Markup title = chapter.title.translated();
        if (chapter.kernel)
            title = swatch(m_keys.of(chapter.kernel).colour) + subjectOf(chapter);
        Markup parts;
        for (const ChapterPart& part : chapter.parts)
            parts += write(part, chapter) + QString("\n");
        return element("article", {{"id", anchor}, {"class", chapter.kernel ? "kernel" : ""}},
                       plain("h2", title) + parts);
    }

private:
    [[nodiscard]] QString subjectOf(const Chapter& chapter) const
    {
        return chapter.kernel ? shortened(nameOf(m_query.catalogue(), chapter.kernel)) : QString();
    }

    [[nodiscard]] Markup write(const ChapterPart& part, const Chapter& chapter) const
    {
        if (const auto* section = std::get_if<Section>(&part))
            return markupOf(*section, {chapter.title.translated(), subjectOf(chapter), &m_keys});
        if (const auto* listing = std::get_if<SourceListing>(&part))
            return markupOf(*listing, m_keys.of(chapter.kernel).colour);
        if (const auto* roofline = std::get_if<DeviceRoofline>(&part))
            return rooflineFigure(m_query.catalogue(), *roofline);
        return timelineFigure(m_query, std::get<TimelineView>(part));
    }

    const Query& m_query;
    const TaskKeys m_keys;
};

/// Returns a name for the chapter that is the same in every language, such as "hottest-kernels" or "kernel-4".
QString anchorOf(const Chapter& chapter, std::size_t index)
{
    const QString name = chapter.title.untranslated().toLower().replace(' ', '-');
    return chapter.kernel ? name + '-' + QString::number(index) : name;
}

} // namespace

QString reportPage(const Query& query)
{
    const std::vector<Chapter> chapters = fullReportOf(query.part(0, 0.95));
    const ChapterWriter writer(query);
    Markup links;
    Markup content;
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        const QString anchor = anchorOf(chapters[index], index);
        links += writer.linkTo(chapters[index], anchor);
        content += writer.write(chapters[index], anchor);
    }
    const QStringList command = query.catalogue().allFacts(Fact::Argument);
    const QString program = command.isEmpty() ? query.result->name() : QFileInfo(command.front()).fileName();
    const PageHeading heading{
        Text::tr("Profile of %1").arg(program), circumstancesOf(*query.result), {describeFilter(query)}};
    const Markup commandLine =
        command.isEmpty() ? Markup() : styled("p", "code command", elided(joinShellWords(command), 400));
    return pageOf(heading, commandLine + plain("nav", links), content);
}

QString tablePage(const PageHeading& heading, const Table& table)
{
    if (table.rowCount() > mostPageRows)
        throw Error(
            Text::tr("The table has %1 rows, and a page holds at most %2. Use -limit, or -format csv.")
                .arg(readable(asCount(static_cast<std::int64_t>(table.rowCount()))), readable(asCount(mostPageRows))));
    return pageOf(heading, {}, gridOf(table), "wide");
}

QString sectionsPage(const PageHeading& heading, const std::vector<Section>& sections)
{
    Markup content;
    for (const Section& section : sections)
        content += markupOf(section);
    return pageOf(heading, {}, plain("article", content));
}

} // namespace queuescope::html
