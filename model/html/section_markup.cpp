#include "model/html/section_markup.h"

#include "model/reports/causes/budget_table.h"
#include "model/short_text.h"
#include "model/table/glossary.h"
#include "model/table/names.h"

namespace queuescope::html {
namespace {

constexpr qsizetype longestCell = 2000;
constexpr qsizetype longestName = 110;
/// A text of at most this many letters stays on one line.
constexpr qsizetype longestUnbroken = 22;

std::int64_t amountOf(const Value& value)
{
    const auto* number = std::get_if<Quantity>(&value);
    return number ? number->amount : 0;
}

double shareOf(std::int64_t part, std::int64_t whole)
{
    return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(1, whole));
}

bool holdsCode(const QString& name)
{
    return name == "Source" || name == "Application Command Line" || name == "Build Options" || name == "Build Log";
}

Markup textOf(const Value& value)
{
    if (const auto* blank = std::get_if<Blank>(&value))
        return element("span", {{"class", "blank"}, {"title", blank->reason.translated()}}, QString("–"));
    return elided(readable(value), longestCell);
}

class Grid {
public:
    /// Marks a row with a colour, or with none.
    using ColourOf = std::function<std::optional<Rgb>(std::size_t row)>;

    Grid(const Table& table, ColourOf colourOf)
        : m_table(table), m_colourOf(std::move(colourOf)), m_decisive(table.findColumn("Decisive"))
    {
        for (std::size_t column = 0; column < table.columns().size(); ++column) {
            const ColumnStyle style = table.columns()[column].style;
            if (style == ColumnStyle::Depth)
                m_depth = column;
            else if (column != m_decisive)
                m_shown.push_back(column);
            for (std::size_t row = 0; style == ColumnStyle::NumberWithBar && row < table.rowCount(); ++row)
                m_greatest[column] = std::max(m_greatest[column], amountOf(table.at(row, column)));
        }
    }

    [[nodiscard]] Markup markup() const
    {
        Markup headings;
        for (const std::size_t column : m_shown)
            headings += headingOf(m_table.columns()[column]);
        Markup rows;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            Markup cells;
            for (const std::size_t column : m_shown)
                cells += cell(row, column);
            const bool isDecisive = m_decisive && exact(m_table.at(row, *m_decisive)) == "yes";
            rows += styled("tr", isDecisive ? "strong" : "", cells) + QString("\n");
        }
        const Markup table = element("table", {{"style", "--letters:" + QString::number(leastWidth())}},
                                     plain("thead", plain("tr", headings)) + plain("tbody", rows));
        const Markup note =
            m_decisive ? styled("p", "note", Text::tr("The answer rests on the figures in bold.")) : Markup();
        return styled("div", "scrolls", table) + note;
    }

private:
    [[nodiscard]] Markup cell(std::size_t row, std::size_t column) const
    {
        const Value value = m_table.at(row, column);
        const Column& kind = m_table.columns()[column];
        const std::optional<Rgb> colour = m_colourOf(row);
        if (kind.style != ColumnStyle::Text)
            return styled("td", "number", barFor(value, column, colour) + textOf(value));
        QString look = readable(value).size() > longestUnbroken ? "long" : "";
        if (holdsCode(kind.name.untranslated()) && !m_table.findColumn("Metric"))
            look = "long code";
        if (column > 0)
            return styled("td", look, textOf(value));
        // The names of templates can fill a page, so the whole name is left to a tooltip.
        const QString whole = readable(value);
        const bool isCut = whole.size() > longestName;
        const Markup name = isCut ? elided(shortened(whole), longestName) : textOf(value);
        return element(
            "td",
            {{"class", look}, {"style", indentOf(row)}, {"title", isCut ? elided(whole, longestCell) : QString()}},
            colour ? swatch(*colour) + name : name);
    }

    [[nodiscard]] QString indentOf(std::size_t row) const
    {
        if (!m_depth)
            return {};
        const std::int64_t depth = std::min<std::int64_t>(40, amountOf(m_table.at(row, *m_depth)));
        return "padding-left:" + QString::number(depth) + "ex";
    }

    /// Estimates how many letters wide the table is at least, so that print can shrink it to fit the paper.
    [[nodiscard]] qsizetype leastWidth() const
    {
        constexpr qsizetype padding = 3;
        constexpr qsizetype barWidth = 9;
        qsizetype sum = m_depth ? 40 : 0;
        for (const std::size_t column : m_shown) {
            qsizetype width = 0;
            for (const QString& word : m_table.columns()[column].heading().split(' '))
                width = std::max(width, word.size());
            for (std::size_t row = 0; row < m_table.rowCount(); ++row)
                width = std::max(width, std::min(readable(m_table.at(row, column)).size(), longestUnbroken));
            sum += width + padding + (m_greatest.contains(column) ? barWidth : 0);
        }
        return sum;
    }

    [[nodiscard]] Markup barFor(const Value& value, std::size_t column, std::optional<Rgb> colour) const
    {
        const auto* number = std::get_if<Quantity>(&value);
        if (number && m_greatest.contains(column))
            return bar({{shareOf(number->amount, m_greatest.at(column)), colour}});
        if (number && m_decisive && number->unit == Unit::PartsPerMillion)
            return bar({{shareOf(number->amount, wire::wholeShare), rgbOf(Meaning::DeviceWork)}});
        return {};
    }

    const Table& m_table;
    const ColourOf m_colourOf;
    const std::optional<std::size_t> m_decisive;
    std::optional<std::size_t> m_depth;
    std::vector<std::size_t> m_shown;
    std::map<std::size_t, std::int64_t> m_greatest; ///< It has an entry for each column with bars.
};

Markup budgetOf(const Table& table)
{
    const auto colourOf = [&](std::size_t row) { return rgbOf(meaningOf(categoryNamed(exact(table.at(row, 0))))); };
    std::vector<BarPart> parts;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const Value share = table.at(row, table.column("Share"));
        parts.push_back({shareOf(amountOf(share), wire::wholeShare), colourOf(row),
                         readable(table.at(row, 0)) + ' ' + readable(share)});
    }
    return styled("div", "budget", bar(parts)) + Grid(table, colourOf).markup();
}

bool startsWithCode(const Section& section)
{
    const QString title = section.title.untranslated();
    return title == "Build Options" || (title == "Hottest Source Line" && section.table.rowCount() > 1);
}

Markup sentencesOf(const Section& section)
{
    Markup sentences;
    bool lacksHeadline = section.layout == SectionLayout::Lead;
    for (std::size_t row = 0; row < section.table.rowCount(); ++row) {
        QString look;
        if (exact(section.table.at(row, 0)) == "Problem")
            look = "problem";
        else if (std::exchange(lacksHeadline, false))
            look = "headline";
        else if (row == 0 && startsWithCode(section))
            look = "code command";
        if (const QString text = readable(section.table.at(row, 1)); !text.isEmpty())
            sentences += styled("p", look, elided(text, longestCell));
    }
    return sentences;
}

Markup propertiesOf(const Table& table, bool showsNotes)
{
    Markup items;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const QString name = exact(table.at(row, 0));
        const Value value = table.at(row, 1);
        const QString note = readable(table.at(row, 2));
        Markup text = styled("span", holdsCode(name) ? "code" : "", textOf(value));
        if (!note.isEmpty() && (showsNotes || std::holds_alternative<Blank>(value)))
            text += QString(" ") + plain("small", note);
        items += styled("div", name == "Warning" ? "problem" : "",
                        element("dt", {{"title", showsNotes ? QString() : note}}, readable(table.at(row, 0))) +
                            plain("dd", text));
    }
    return plain("dl", items);
}

Markup titleOf(const Section& section, const SectionPlace& place)
{
    const QString title = section.title.translated();
    const QString subject = section.subject == place.subject ? QString() : section.subject;
    if (section.layout == SectionLayout::Figures || (title == place.chapter && subject.isEmpty()))
        return {};
    return plain("h3", subject.isEmpty() ? Markup(title) : Markup(title + ' ') + plain("small", subject));
}

} // namespace

Markup gridOf(const Table& table, const TaskKeys* tasks)
{
    const bool isOfTasks = tasks && !table.columns().empty() && table.findColumn("Computing Task") == 0U;
    const auto colourOf = [&](std::size_t row) -> std::optional<Rgb> {
        const std::set<TaskId> own =
            isOfTasks ? table.link(row).filter.tasks.members.value_or(std::set<TaskId>()) : std::set<TaskId>();
        if (own.empty())
            return std::nullopt;
        return tasks->of(*own.begin()).colour;
    };
    return Grid(table, colourOf).markup();
}

Markup headingOf(const Column& column, const Markup& addition)
{
    return element(
        "th",
        {{"class", column.style == ColumnStyle::Text ? "" : "number"}, {"title", explanationOf(column).translated()}},
        Markup(column.heading()) + addition);
}

Markup markupOf(const Section& section, const SectionPlace& place)
{
    const Markup title = titleOf(section, place);
    const Table rows = section.shownRows();
    switch (section.layout) {
    case SectionLayout::Lead:
    case SectionLayout::Sentences: return styled("section", "prose", title + sentencesOf(section));
    case SectionLayout::Figures: return styled("section", "figures", propertiesOf(rows, false));
    case SectionLayout::Properties:
        return styled("section", title.isEmpty() ? "" : "properties", title + propertiesOf(rows, title.isEmpty()));
    case SectionLayout::Budget: return plain("section", title + budgetOf(rows));
    case SectionLayout::Grid: break;
    }
    Markup grid = gridOf(rows, place.tasks);
    if (rows.rowCount() < section.table.rowCount())
        grid +=
            styled("p", "note",
                   Text::tr("These are the first %1 of %2 rows.").arg(rows.rowCount()).arg(section.table.rowCount()));
    return styled("section", rows.findColumn("Decisive") ? "evidence" : "", title + grid);
}

} // namespace queuescope::html
