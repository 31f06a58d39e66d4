#include "model/reports/full/source_listing.h"

#include "model/source/kernel_definitions.h"
#include "model/symbols/source_search.h"
#include "model/table/names.h"

#include <numeric>

namespace queuescope {
namespace {

constexpr std::int32_t longestWholeKernel = 60;
constexpr std::size_t mostHotLines = 12;
constexpr std::int32_t contextLines = 2;
constexpr std::size_t mostListedFiles = 3;
constexpr qsizetype longestCode = 300;

/// Each map is keyed by line number.
using FiguresOfFile = std::map<std::int32_t, ListedLine>;
using FiguresOfKernel = std::map<SourceFileId, FiguresOfFile>;

FiguresOfKernel figuresOf(const Query& query, const LaunchedKernel& kernel)
{
    const Query own = kernel.within(query);
    FiguresOfKernel files;
    const auto at = [&](const SourceLine& line) -> ListedLine& { return files[line.first][line.second]; };
    const DeviceLines device = deviceLinesOf(own);
    LineCosts cpu;
    if (device.empty() || prefersCpuSamples(query.catalogue(), kernel.judged))
        cpu = lineCostsOf(own);
    if (std::ranges::any_of(cpu, [](const auto& entry) { return entry.first.first && entry.second.self > 0; })) {
        for (const auto& [line, cost] : cpu) {
            if (cost.self > 0)
                at(line).cpuTime = cost.self;
        }
    } else {
        for (const auto& [line, time] : device)
            at(line).device = time;
    }
    for (const auto& [line, counts] : lineCountsOf(own))
        at(line).counts = counts;
    for (const auto& [line, patterns] : linePatternsOf(own))
        at(line).patterns = patterns;
    return files;
}

/// Lines are ranked by their time, or by their counts if the kernel's lines have no times.
class Weights {
public:
    explicit Weights(const FiguresOfKernel& files)
    {
        for (const auto& [file, lines] : files) {
            for (const auto& [number, line] : lines)
                m_time += line.time();
        }
        for (const auto& [file, lines] : files)
            m_total += of(lines);
    }

    [[nodiscard]] Nanoseconds time() const { return m_time; }
    [[nodiscard]] bool matters(std::int64_t weight) const { return weight > m_total / 100; }
    [[nodiscard]] std::int64_t of(const ListedLine& line) const
    {
        return m_time == 0 && line.counts ? line.counts->weight() : line.time();
    }
    [[nodiscard]] std::int64_t of(const FiguresOfFile& lines) const
    {
        std::int64_t sum = 0;
        for (const auto& [number, line] : lines)
            sum += of(line);
        return sum;
    }

private:
    Nanoseconds m_time = 0;
    std::int64_t m_total = 0;
};

/// Returns the numbers of the hot lines with their neighbours, and of the kernel: all of it, or else its start.
std::set<std::int32_t> linesToShow(const FiguresOfFile& figures, const Weights& weights,
                                   const std::optional<KernelDefinition>& definition)
{
    std::set<std::int32_t> shown;
    const auto show = [&](std::int32_t first, std::int32_t last) {
        for (std::int32_t number = first; number <= last; ++number)
            shown.insert(number);
    };
    std::vector<std::pair<std::int64_t, std::int32_t>> hot;
    for (const auto& [number, line] : figures) {
        if (weights.matters(weights.of(line)))
            hot.emplace_back(weights.of(line), number);
    }
    std::ranges::sort(hot, std::greater());
    hot.resize(std::min(hot.size(), mostHotLines));
    for (const auto& [weight, number] : hot) {
        const bool isInKernel = definition && definition->firstLine <= number && number <= definition->lastLine;
        show(number - contextLines,
             isInKernel ? std::min(number + contextLines, definition->lastLine) : number + contextLines);
    }
    if (!definition)
        return shown;
    if (definition->lastLine - definition->firstLine < longestWholeKernel)
        show(definition->firstLine, definition->lastLine);
    else
        show(definition->firstLine, definition->firstLine + (hot.empty() ? longestWholeKernel / 3 : contextLines));
    return shown;
}

QStringList notesOn(const SourceListing& listing, bool isCut)
{
    Nanoseconds shownTime = 0;
    QStringList notes;
    for (const ListedLine& line : listing.lines) {
        shownTime += line.time();
        if (line.device)
            notes << Text::tr("Times are estimates: the kernel's time, shared out among its lines (%1).")
                         .arg(nameOf(line.device->method).translated());
        else if (line.cpuTime)
            notes << Text::tr("Times are estimated from samples of the CPU, and add up over its threads.");
    }
    notes.removeDuplicates();
    if (const auto traced =
            std::ranges::find_if(listing.lines, [](const ListedLine& line) { return line.patterns.has_value(); });
        traced != listing.lines.end())
        notes << Text::tr("Accesses and lanes are not measured, but modelled for %1 lanes.")
                     .arg(traced->patterns->width());
    if (isCut)
        notes << Text::tr("The kernel is long, so only a part of it is shown.");
    if (shownTime < listing.kernelTime - listing.kernelTime / 1000)
        notes << Text::tr("These lines have %1 of its time.").arg(readable(asShare(shownTime, listing.kernelTime)));
    return notes;
}

std::optional<KernelDefinition> definitionIn(const QStringList& lines, const Catalogue& catalogue, SourceFileId file,
                                             const Task& task)
{
    for (const KernelDefinition& definition : kernelsDefinedIn(lines, catalogue, file)) {
        if (definition.name == task.name)
            return definition;
    }
    return std::nullopt;
}

struct ListedFile {
    SourceFileId id; ///< It is null for a program whose lines have no figures.
    QString name;
    QString text;
    FiguresOfFile figures;
};

SourceListing listingOf(const ListedFile& file, const Catalogue& catalogue, const Task& task, const Weights& weights)
{
    const QStringList text = linesOf(file.text);
    const std::optional<KernelDefinition> definition = definitionIn(text, catalogue, file.id, task);
    SourceListing listing{.kernel = shortened(task.name), .file = file.name, .kernelTime = weights.time()};
    const std::set<std::int32_t> shown = linesToShow(file.figures, weights, definition);
    for (const std::int32_t number : shown) {
        if (number < 1 || number > text.size())
            continue;
        const auto figures = file.figures.find(number);
        ListedLine line = figures == file.figures.end() ? ListedLine() : figures->second;
        line.number = number;
        line.code = text[number - 1];
        if (line.code.size() > longestCode)
            line.code = line.code.first(longestCode) + "…";
        line.followsGap = !listing.lines.empty() && !shown.contains(number - 1);
        listing.lines.push_back(std::move(line));
    }
    listing.notes = notesOn(listing, definition && definition->lastLine - definition->firstLine >= longestWholeKernel);
    return listing;
}

std::vector<ListedFile> filesToList(const Query& query, const Task& task, const FiguresOfKernel& figures,
                                    const Weights& weights)
{
    const Catalogue& catalogue = query.catalogue();
    std::vector<ListedFile> files;
    const auto add = [&](SourceFileId file, const FiguresOfFile& lines) {
        if (const std::optional<QString> text = sourceOf(catalogue, file, query.sourceFolders).text)
            files.push_back({file, catalogue.sourceFiles[file].path, *text, lines});
    };
    for (const auto& [file, lines] : figures) {
        if (file && weights.matters(weights.of(lines)))
            add(file, lines);
    }
    std::ranges::stable_sort(files, std::greater(), [&](const ListedFile& file) { return weights.of(file.figures); });
    files.resize(std::min(files.size(), mostListedFiles));
    if (files.empty() && task.file)
        add(task.file, {});
    if (files.empty() && task.program && catalogue.programs[task.program].source)
        files.push_back({{},
                         Text::tr("Program %1").arg(task.program.number),
                         catalogue.sources[catalogue.programs[task.program].source].text});
    return files;
}

} // namespace

Table SourceListing::table() const
{
    std::vector<ColumnOf<ListedLine>> columns{{{label("Line"), ColumnStyle::Number, label("Its number in the file.")},
                                               [](const ListedLine& line) { return asIdentifier(line.number); }},
                                              {{label("Source")}, &ListedLine::code}};
    // A column without any figure would only take room from the code.
    const auto add = [&](const Column& column, const std::function<Value(const ListedLine&)>& value) {
        if (std::ranges::any_of(lines,
                                [&](const ListedLine& line) { return !std::holds_alternative<Blank>(value(line)); }))
            columns.push_back({column, value});
    };
    add({label("Time"), ColumnStyle::Number, label("Estimate: the kernel's time on this line.")},
        [](const ListedLine& line) { return line.time() > 0 ? asDuration(line.time()) : Blank(); });
    add({label("Share"), ColumnStyle::Number, label("Its share of the kernel's time.")},
        [whole = kernelTime](const ListedLine& line) {
            return line.time() > 0 ? asShare(line.time(), whole) : Blank();
        });
    add({label("Main Stall")}, [whole = kernelTime](const ListedLine& line) -> Value {
        if (line.device && line.device->hasReasons() && line.time() > whole / 20)
            return textOf(line.device->mainReason()).plainWords;
        return Blank();
    });
    for (const PatternColumn& modelled : patternColumns()) {
        if (modelled.waste)
            add(modelled.column, [value = modelled.value](const ListedLine& line) {
                return line.patterns ? value(*line.patterns) : Blank();
            });
    }
    if (kernelTime > 0)
        return {lines, columns};
    std::vector<CountColumn> counted = sumColumns();
    counted.insert(counted.begin(), executionColumn());
    for (const CountColumn& one : counted)
        add(one.column,
            [value = one.value](const ListedLine& line) { return line.counts ? value(*line.counts) : Blank(); });
    return {lines, columns};
}

std::vector<Section> SourceListing::sections() const
{
    const Table whole = table();
    std::vector<std::size_t> columns(whole.columns().size());
    std::iota(columns.begin(), columns.end(), 0);
    std::rotate(columns.begin() + 1, columns.begin() + 2, columns.end());
    std::vector<Section> both{
        {label("Source"), kernel + ", " + file, SectionLayout::Grid, whole.withColumns(columns), lines.size()}};
    if (!notes.isEmpty())
        both.push_back(
            {label("Note"), kernel, SectionLayout::Sentences, propertyTable({{label("Finding"), notes.join(' ')}})});
    return both;
}

std::vector<SourceListing> listingsOf(const Query& query, const LaunchedKernel& kernel)
{
    const Task& task = query.catalogue().tasks[kernel.task];
    const FiguresOfKernel figures = figuresOf(query, kernel);
    const Weights weights(figures);
    std::vector<SourceListing> listings;
    for (const ListedFile& file : filesToList(query, task, figures, weights)) {
        SourceListing listing = listingOf(file, query.catalogue(), task, weights);
        if (file.figures.empty())
            listing.notes << whyNoLines(query.catalogue(), task.name);
        if (!listing.lines.empty())
            listings.push_back(std::move(listing));
    }
    return listings;
}

} // namespace queuescope
