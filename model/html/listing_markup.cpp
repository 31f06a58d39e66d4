#include "model/html/listing_markup.h"

#include "model/html/section_markup.h"

namespace queuescope::html {
namespace {

const PatternColumn* modelledColumnOf(const Column& column)
{
    const auto found = std::ranges::find(patternColumns(), column.name.untranslated(),
                                         [](const PatternColumn& one) { return one.column.name.untranslated(); });
    return found == patternColumns().end() ? nullptr : &*found;
}

class ListingTable {
public:
    ListingTable(const SourceListing& listing, Rgb colour)
        : m_listing(listing), m_table(listing.table()), m_colour(colour)
    {
        for (const ListedLine& line : listing.lines)
            m_longest = std::max(m_longest, line.time());
    }

    [[nodiscard]] Markup markup() const
    {
        Markup headings;
        for (std::size_t column = 0; column < m_table.columns().size(); ++column)
            headings += heading(column);
        Markup rows;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            const ListedLine& line = m_listing.lines[row];
            if (line.startsPiece && (row > 0 || !line.function.isEmpty()))
                rows += gapBefore(line);
            Markup cells;
            for (std::size_t column = 0; column < m_table.columns().size(); ++column)
                cells += cell(row, column);
            rows += styled("tr", line.time() > m_listing.kernelTime / 10 ? "hot" : "", cells) + QString("\n");
        }
        return styled("div", "scrolls",
                      styled("table", "listing", plain("thead", plain("tr", headings)) + plain("tbody", rows)));
    }

    [[nodiscard]] std::vector<ColourKey> stallKeys() const
    {
        std::vector<ColourKey> keys;
        for (std::size_t index = 0; index < wire::stallReasonCount; ++index) {
            const auto hasIt = [index](const ListedLine& line) {
                return line.device && line.device->hasReasons() && line.device->ofReason.at(index) > 0;
            };
            if (const auto reason = static_cast<wire::StallReason>(index); std::ranges::any_of(m_listing.lines, hasIt))
                keys.push_back({rgbOf(reason), textOf(reason).plainWords.translated()});
        }
        return keys;
    }

private:
    [[nodiscard]] Markup heading(std::size_t column) const
    {
        Column shown = m_table.columns()[column];
        if (const PatternColumn* modelled = modelledColumnOf(shown)) {
            shown.name = modelled->shortName;
            return headingOf(shown, plain("small", Text::tr("modelled")));
        }
        return column == m_stall ? Markup() : headingOf(shown);
    }

    [[nodiscard]] Markup gapBefore(const ListedLine& line) const
    {
        const std::size_t columns = m_table.columns().size() - (m_stall ? 1 : 0);
        const QString text = line.function.isEmpty() ? "⋯" : "⋯ " + Text::tr("in %1").arg(line.function);
        return styled("tr", "gap", element("td", {{"colspan", QString::number(columns)}}, text));
    }

    [[nodiscard]] Markup cell(std::size_t row, std::size_t column) const
    {
        const ListedLine& line = m_listing.lines[row];
        const QString text = readable(m_table.at(row, column));
        if (column == m_stall)
            return {};
        if (column == m_source) {
            const QString stall = m_stall ? readable(m_table.at(row, *m_stall)) : QString();
            return styled("td", line.isInactive ? "code inactive" : "code",
                          stall.isEmpty() ? Markup(text) : Markup(text) + plain("small", stall));
        }
        if (column == m_share && line.time() > 0)
            return styled("td", "number", bar(partsOf(line)) + text);
        const PatternColumn* modelled = modelledColumnOf(m_table.columns()[column]);
        const bool isWasteful = modelled && line.patterns && modelled->waste(*line.patterns) > 0.25 &&
                                line.time() >= m_listing.kernelTime / 50;
        return styled("td", isWasteful ? "number wasteful" : "number", text);
    }

    [[nodiscard]] std::vector<BarPart> partsOf(const ListedLine& line) const
    {
        const auto widthOf = [this](Nanoseconds time) {
            return static_cast<double>(time) / static_cast<double>(m_longest);
        };
        if (!line.device || !line.device->hasReasons())
            return {{widthOf(line.time()), m_colour}};
        std::vector<BarPart> parts;
        for (std::size_t index = 0; index < wire::stallReasonCount; ++index) {
            const auto reason = static_cast<wire::StallReason>(index);
            const Nanoseconds time = line.device->ofReason.at(index);
            parts.push_back({widthOf(time), rgbOf(reason),
                             readable(asShare(time, line.time())) + ' ' + textOf(reason).plainWords.translated()});
        }
        return parts;
    }

    const SourceListing& m_listing;
    const Table m_table;
    const Rgb m_colour;
    const std::size_t m_source = m_table.column("Source");
    const std::optional<std::size_t> m_share = m_table.findColumn("Share");
    const std::optional<std::size_t> m_stall = m_table.findColumn("Main Stall"); ///< It goes under the code.
    Nanoseconds m_longest = 1;
};

} // namespace

Markup markupOf(const SourceListing& listing, Rgb colour)
{
    const ListingTable table(listing, colour);
    const Markup title = plain("h3", Markup(Text::tr("Source") + ' ') + plain("small", listing.file));
    QStringList sentences = listing.notes;
    if (std::ranges::any_of(listing.lines, &ListedLine::isInactive))
        sentences << Text::tr("The preprocessor left out the pale lines.");
    const Markup notes = styled("p", "note", sentences.join(' '));
    return styled("section", "source", title + table.markup() + legend(table.stallKeys()) + notes);
}

} // namespace queuescope::html
