#include "model/reports/full/kernel_listings.h"

#include "model/limits/kernel_lines.h"
#include "model/lines/source_figures.h"
#include "model/short_text.h"
#include "model/source/kernel_definitions.h"
#include "model/source/shown_source.h"
#include "model/symbols/source_search.h"
#include "model/table/names.h"

namespace queuescope {
namespace {

constexpr int longestWholeKernel = 60;
constexpr std::size_t mostHotLines = 12;
constexpr int contextLines = 2;
constexpr std::size_t mostListedFiles = 3;
constexpr qsizetype longestCode = 300;

/// Holds the figures of one kernel, with the times of only one method.
struct KernelFigures {
    KernelFigures(const Query& query, const LaunchedKernel& kernel)
        : all{.counts = lineCountsOf(query), .device = deviceLinesOf(query), .patterns = linePatternsOf(query)}
    {
        if (all.device.empty() || prefersCpuSamples(query.catalogue(), kernel.judged))
            all.cpu = lineCostsOf(query);
        std::erase_if(all.cpu, [](const auto& entry) { return entry.second.self == 0; });
        if (std::ranges::any_of(all.cpu, [](const auto& entry) { return bool(entry.first.first); }))
            all.device.clear();
        else
            all.cpu.clear();
        for (const auto& [line, cost] : all.cpu)
            add(line, cost.self);
        for (const auto& [line, own] : all.device)
            add(line, own.total());
        time = weight;
        for (const auto& [line, counts] : all.counts)
            add(line, time == 0 ? counts.weight() : 0);
    }

    void add(const SourceLine& line, std::int64_t more)
    {
        weightOfFile[line.first] += more;
        weight += more;
    }
    [[nodiscard]] bool matters(std::int64_t part) const { return part > weight / 100; }

    SourceFigures all;
    Nanoseconds time = 0;
    std::int64_t weight = 0; ///< Weights are times, or those of the counts if the lines have no times.
    std::map<SourceFileId, std::int64_t> weightOfFile;
};

struct ListedFile {
    SourceFileId id; ///< It is null for a program whose lines have no figures.
    ProgramId program;
    QString name;
    QString text;
    QString note; ///< It may warn that the file has changed since the run.
};

/// Returns the files with the most weight, or else the one that defines the kernel. Adds to `whyMissing` for
/// those without a text.
std::vector<ListedFile> filesToList(const Query& query, const Task& task, const KernelFigures& figures,
                                    QStringList& whyMissing)
{
    const Catalogue& catalogue = query.catalogue();
    std::vector<ListedFile> files;
    const auto add = [&](SourceFileId id) {
        const SourceFile& file = catalogue.sourceFiles[id];
        const auto [text, note] = sourceToSend(catalogue, id, query.sourceFolders);
        if (text)
            files.push_back({id, file.program ? task.program : ProgramId(), file.path, *text, note});
        else if (!whyMissing.contains(note))
            whyMissing << note;
    };
    for (const auto& [file, weight] : figures.weightOfFile) {
        if (file && figures.matters(weight))
            add(file);
    }
    std::ranges::stable_sort(files, std::greater(),
                             [&](const ListedFile& file) { return figures.weightOfFile.at(file.id); });
    files.resize(std::min(files.size(), mostListedFiles));
    if (files.empty() && task.file)
        add(task.file);
    if (const SourceId source = task.program ? catalogue.programs[task.program].source : SourceId();
        source && files.empty())
        files.push_back(
            {{}, task.program, Text::tr("Program %1").arg(task.program.number), catalogue.sources[source].text});
    return files;
}

template <typename Figure>
std::optional<Figure> figureOn(const std::map<int, Figure>& rows, int row)
{
    const auto found = rows.find(row);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

/// Works in the rows of the text as it is shown, which differ from its lines if it is reformatted.
class FileExcerpt {
public:
    FileExcerpt(const Catalogue& catalogue, const Task& task, const ListedFile& file, const KernelFigures& kernel)
        : m_kernel(kernel)
    {
        const ShownSource source(catalogue, file.program, file.id, linesOf(file.text).join('\n'));
        m_isReformatted = source.looksGenerated();
        m_shown = source.rows(m_isReformatted);
        m_rows = m_shown.text.split('\n');
        m_figures = kernel.all.ofFile(catalogue, file.id, m_shown.map);
        for (const KernelDefinition& definition :
             kernelsDefinedIn(m_rows, catalogue, m_isReformatted ? SourceFileId() : file.id)) {
            // A kernel may be defined in several branches of an #if, so those that were left out are skipped.
            if (definition.name == task.name && !isInactive(definition.lastLine))
                m_definition = LineRange{definition.firstLine, definition.lastLine};
        }
    }

    [[nodiscard]] std::vector<ListedLine> lines() const
    {
        std::vector<ListedLine> listed;
        const std::set<int> shown = rowsToShow();
        for (const int row : shown) {
            ListedLine& line = listed.emplace_back(lineOn(row));
            line.startsPiece = !shown.contains(row - 1);
            if (const SourceFunction* function = functionAround(row);
                function && !shown.contains(function->lines.first))
                line.function = function->name;
        }
        return listed;
    }

    [[nodiscard]] QStringList notes() const
    {
        QStringList sentences;
        if (m_isReformatted)
            sentences << Text::tr("The source looked generated, and is reformatted. A row has the number of its first "
                                  "line, and the figures of all its lines.");
        if (m_definition && !isShort())
            sentences << Text::tr("The kernel is long, so only a part of it is shown.");
        return sentences;
    }

private:
    [[nodiscard]] bool isShort() const { return m_definition->last - m_definition->first < longestWholeKernel; }
    [[nodiscard]] bool isInactive(int row) const { return m_shown.leftOut.contains(row); }

    [[nodiscard]] const SourceFunction* functionAround(int row) const
    {
        const auto found =
            std::ranges::find_if(m_shown.functions, [row](const SourceFunction& one) { return one.lines.holds(row); });
        return found == m_shown.functions.end() ? nullptr : &*found;
    }

    [[nodiscard]] std::vector<int> hotRows() const
    {
        const std::map<int, std::int64_t> heat = m_figures.heat();
        std::vector<int> rows;
        for (const auto& [row, weight] : heat) {
            if (m_kernel.matters(weight))
                rows.push_back(row);
        }
        std::ranges::stable_sort(rows, std::greater(), [&](int row) { return heat.at(row); });
        rows.resize(std::min(rows.size(), mostHotLines));
        return rows;
    }

    /// Returns the hot rows with their neighbours in the same function, and the kernel: all of it, or else its start.
    [[nodiscard]] std::set<int> rowsToShow() const
    {
        std::set<int> shown;
        const auto show = [&](int first, int last) {
            for (int row = std::max(first, 1); row <= std::min<qsizetype>(last, m_rows.size()); ++row)
                shown.insert(row);
        };
        const std::vector<int> hot = hotRows();
        for (const int row : hot) {
            const SourceFunction* function = functionAround(row);
            const LineRange bounds = function ? function->lines : LineRange{1, INT_MAX};
            show(std::max(row - contextLines, bounds.first), std::min(row + contextLines, bounds.last));
        }
        if (m_definition && isShort())
            show(m_definition->first, m_definition->last);
        else if (m_definition)
            show(m_definition->first, m_definition->first + (hot.empty() ? longestWholeKernel / 3 : contextLines));
        // A single row takes no more room than the note that it is left out.
        for (const int row : std::set(shown)) {
            if (shown.contains(row + 2))
                shown.insert(row + 1);
        }
        return shown;
    }

    [[nodiscard]] ListedLine lineOn(int row) const
    {
        return {.number = m_shown.map.numberOf(row),
                .code = elided(m_rows[row - 1], longestCode),
                .isInactive = isInactive(row),
                .device = figureOn(m_figures.device, row),
                .cpu = figureOn(m_figures.cpu, row),
                .counts = figureOn(m_figures.counts, row),
                .patterns = figureOn(m_figures.patterns, row)};
    }

    const KernelFigures& m_kernel;
    bool m_isReformatted = false;
    ShownSource::Rows m_shown;
    QStringList m_rows;
    LineFigures m_figures;
    std::optional<LineRange> m_definition;
};

QStringList notesOnFigures(const SourceListing& listing)
{
    Nanoseconds shownTime = 0;
    QString timing;
    QString model;
    for (const ListedLine& line : listing.lines) {
        shownTime += line.time();
        if (line.device)
            timing = Text::tr("Times are estimates: the kernel's time, shared out among its lines (%1).")
                         .arg(nameOf(line.device->method).translated());
        else if (line.cpu)
            timing = Text::tr("Times are estimated from samples of the CPU, and add up over its threads.");
        else if (line.counts && listing.kernelTime == 0)
            timing = Text::tr("Its lines have counts, but no times.");
        if (line.patterns)
            model =
                Text::tr("Accesses and lanes are not measured, but modelled for %1 lanes.").arg(line.patterns->width());
    }
    QStringList notes{timing, model};
    if (shownTime < listing.kernelTime - listing.kernelTime / 1000)
        notes << Text::tr("These lines have %1 of its time.").arg(readable(asShare(shownTime, listing.kernelTime)));
    notes.removeAll(QString());
    return notes;
}

} // namespace

KernelListings listingsOf(const Query& query, const LaunchedKernel& kernel)
{
    const Catalogue& catalogue = query.catalogue();
    const Task& task = catalogue.tasks[kernel.task];
    const KernelFigures figures(kernel.within(query), kernel);
    KernelListings found;
    for (const ListedFile& file : filesToList(query, task, figures, found.whyMissing)) {
        const FileExcerpt excerpt(catalogue, task, file, figures);
        SourceListing listing{shortened(task.name), file.name, excerpt.lines(), figures.time};
        listing.notes = excerpt.notes() + notesOnFigures(listing);
        if (!file.note.isEmpty())
            listing.notes.prepend(file.note);
        if (figures.weight == 0)
            listing.notes << whyNoLines(catalogue, task.name);
        if (!listing.lines.empty())
            found.listings.push_back(std::move(listing));
    }
    return found;
}

} // namespace queuescope
