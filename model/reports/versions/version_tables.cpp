#include "model/reports/versions/version_tables.h"

#include "model/table/names.h"

#include <QFileInfo>
#include <QHash>

#include <mutex>

namespace queuescope {
namespace {

struct KernelRow {
    VersionComparisonPointer comparison;

    [[nodiscard]] ComparedFigure figure(const FigureType& type) const { return comparison->figure(type); }
};

struct VersionLineRow {
    VersionComparisonPointer comparison;
    const AlignedPart* part;
    const AlignedLine* line;

    [[nodiscard]] ComparedFigure figure(const FigureType& type) const { return comparison->figure(type, *line); }
};

/// Returns a column's name such as "Device Time A". It stays English, like the names in a script.
Label suffixed(Label name, const char* suffix)
{
    // A label only points to its text, which must therefore live as long as the program.
    static std::set<std::string> texts;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return {texts.insert(std::string(name.english) + ' ' + suffix).first->c_str()};
}

template <typename Row>
void addFigureColumns(std::vector<ColumnOf<Row>>& columns, const std::vector<FigureType>& types)
{
    for (const FigureType& type : types) {
        const auto add = [&](const char* suffix, Label explanation, Value ComparedFigure::*member) {
            columns.push_back({{suffixed(type.name, suffix), type.style, explanation, &type != &types.front()},
                               [&type, member](const Row& row) { return row.figure(type).*member; }});
        };
        add("A", label("In the baseline, for one launch."), &ComparedFigure::a);
        add("B", label("In the new result, for one launch."), &ComparedFigure::b);
        if (type.style == ColumnStyle::Number)
            add("Difference", label("B less A."), &ComparedFigure::difference);
    }
}

template <typename Row>
std::vector<ColumnOf<Row>> kernelNameColumns()
{
    return {{{label("Computing Task")}, [](const Row& row) { return row.comparison->b().name; }},
            {{label("Baseline Task")}, [](const Row& row) { return row.comparison->a().name; }}};
}

Value numberOf(const std::optional<CodeLine>& line)
{
    if (!line)
        return Blank{label("This version does not have the line.")};
    return line->place.second > 0 ? asIdentifier(line->place.second)
                                  : Blank{label("This code has no line information.")};
}

Value codeOf(const std::optional<CodeLine>& line)
{
    return line && line->place.second > 0 ? line->text.trimmed() : numberOf(line);
}

QString pathOf(const AlignedPart& part)
{
    if (!part.pathB.isEmpty())
        return part.pathB;
    return part.pathA.isEmpty() ? "[No line]" : part.pathA;
}

Label labelOf(LineEdit edit)
{
    constexpr std::array labels{label("same"), label("changed"), label("removed"), label("added")};
    return labels.at(static_cast<std::size_t>(edit));
}

bool isWorthARow(const VersionComparison& comparison, const AlignedLine& line)
{
    return line.edit != LineEdit::None || (line.a && comparison.a().lines.contains(line.a->place)) ||
           (line.b && comparison.b().lines.contains(line.b->place));
}

void addKernelSections(std::vector<Section>& sections, const VersionComparison& comparison)
{
    std::vector<Property> sentences{{label("Finding"), comparison.headline()}};
    sections.push_back(
        {label("Kernel"), shortened(comparison.pair().title()), SectionLayout::Lead, propertyTable(sentences)});
    std::vector<Property> figures;
    for (const FigureType& type : std::span(kernelFigureTypes()).subspan(1)) {
        if (const ComparedFigure figure = comparison.figure(type); !type.isDetail && !figure.isEmpty())
            figures.push_back({type.name, figure.text()});
    }
    sections.push_back({label("For one launch, A → B"), {}, SectionLayout::Properties, propertyTable(figures)});
}

/// Holds a row of a unified difference, in which a changed line takes two rows.
struct ListingRow {
    Value numberA;
    Value numberB;
    QString code;
    QStringList figures;
};

std::vector<ListingRow> listingOf(const VersionComparison& comparison, const AlignedPart& part,
                                  const std::vector<const FigureType*>& types)
{
    const auto marked = [](char mark, const CodeLine& line) {
        return QString(mark) + ' ' + QString(line.text).replace('\t', "  ");
    };
    std::vector<ListingRow> rows;
    for (const AlignedLine& line : part.lines) {
        QStringList ofA;
        QStringList ofB;
        QStringList ofBoth;
        bool isTelling = false;
        for (const FigureType* type : types) {
            const ComparedFigure figure = comparison.figure(*type, line);
            ofA << (figure.isEmpty() ? QString() : briefly(figure.a));
            ofB << (figure.isEmpty() ? QString() : briefly(figure.b));
            ofBoth << (figure.isEmpty() ? QString() : figure.text());
            // SYCL's headers have many lines whose counts never change.
            if (&part == &comparison.parts().front() ? !figure.isEmpty() : figure.differs())
                isTelling = true;
        }
        if (line.edit == LineEdit::None && isTelling)
            rows.push_back({numberOf(line.a), numberOf(line.b), marked(' ', line.b ? *line.b : *line.a), ofBoth});
        if (line.edit != LineEdit::None && line.a)
            rows.push_back({numberOf(line.a), {}, marked('-', *line.a), ofA});
        if (line.edit != LineEdit::None && line.b)
            rows.push_back({{}, numberOf(line.b), marked('+', *line.b), ofB});
    }
    return rows;
}

Table listingTable(const VersionComparison& comparison, const AlignedPart& part,
                   const std::vector<const FigureType*>& types)
{
    std::vector<ColumnOf<ListingRow>> columns{{{label("Line A"), ColumnStyle::Number}, &ListingRow::numberA},
                                              {{label("Line B"), ColumnStyle::Number}, &ListingRow::numberB}};
    for (qsizetype index = 0; index < std::ssize(types); ++index)
        columns.push_back(
            {{types[index]->name, types[index]->style}, [index](const ListingRow& row) { return row.figures[index]; }});
    columns.push_back({{label("Source")}, &ListingRow::code});
    return {listingOf(comparison, part, types), columns};
}

bool isNamed(const Query& run, const std::vector<NamedKernel>& kernels, const QString& kernel, const QString& name)
{
    return kernel == name || run.catalogue().tasks[*findKernel(kernels, kernel).tasks.begin()].name == name;
}

/// Keeps the pairs in which a kernel has that name. Throws if there is none.
void keepPairsOf(const QString& name, std::vector<KernelPair>& pairs, const Query& a, const Query& b)
{
    const std::vector<NamedKernel> ofA = namedKernels(a);
    const std::vector<NamedKernel> ofB = namedKernels(b);
    std::erase_if(pairs, [&](const KernelPair& pair) {
        return !isNamed(a, ofA, pair.a, name) && !isNamed(b, ofB, pair.b, name);
    });
    if (pairs.empty())
        throw UsageError(Text::tr("No pair of kernels has '%1'. Name its partner with -pair OLD=NEW.").arg(name));
}

/// Narrows a query to one kernel at a time, so that each pair need not sort through all the kernels again.
class KernelQueries {
public:
    explicit KernelQueries(const Query& run) : m_run(run)
    {
        for (const NamedKernel& kernel : namedKernels(run)) {
            const QString name = nameOf(run.catalogue(), *kernel.tasks.begin());
            m_plainNames[kernel.name] = name;
            m_tasks[name].insert(kernel.tasks.begin(), kernel.tasks.end());
        }
    }

    /// The kernel's namesakes stay in, because its name depends on them.
    [[nodiscard]] Query of(const QString& kernel) const
    {
        Query own = m_run;
        own.filter.tasks = {m_tasks.value(m_plainNames.value(kernel))};
        return own;
    }

private:
    const Query& m_run;
    QHash<QString, QString> m_plainNames;
    QHash<QString, std::set<TaskId>> m_tasks;
};

QString someOf(const QStringList& names)
{
    constexpr qsizetype mostNamed = 5;
    QStringList shown;
    for (const QString& name : names.mid(0, mostNamed))
        shown << shortened(name);
    return shown.join(", ") + (names.size() > mostNamed ? ", …" : "");
}

} // namespace

ComparedVersions compareVersions(const Query& a, const Query& b, const std::vector<KernelPair>& given)
{
    KernelPairing pairing = pairKernels(a, b, given);
    ComparedVersions versions;
    if (!given.empty() && QFileInfo(a.result->filePath()) == QFileInfo(b.result->filePath())) {
        pairing.pairs = given;
    } else if (const std::optional<KernelPair> renaming = pairing.likelyRenaming()) {
        pairing.pairs.insert(pairing.pairs.begin(), *renaming);
        versions.notes << describeRenaming(*renaming);
    } else if (!pairing.onlyInB.isEmpty() && b.function.isEmpty()) {
        // Kernels that only A has get no note, since a saved variant has just one of its program's kernels.
        versions.notes << Text::tr("These kernels have no partner in the baseline: %1. Name one with -pair OLD=NEW.")
                              .arg(someOf(pairing.onlyInB));
    }
    if (!b.function.isEmpty())
        keepPairsOf(b.function, pairing.pairs, a, b);
    if (pairing.pairs.empty())
        versions.notes << Text::tr("This report compares kernels, and the results have none in common.");
    const KernelQueries ofA(a);
    const KernelQueries ofB(b);
    for (const KernelPair& pair : pairing.pairs)
        versions.comparisons.push_back(std::make_shared<const VersionComparison>(ofA.of(pair.a), ofB.of(pair.b), pair));
    return versions;
}

Table kernelVersionTable(const std::vector<VersionComparisonPointer>& comparisons)
{
    std::vector<ColumnOf<KernelRow>> columns = kernelNameColumns<KernelRow>();
    columns.push_back(
        {{label("Speedup"), ColumnStyle::Number, label("A's time for a launch over B's.")}, [](const KernelRow& row) {
             const std::optional<double> speedup = row.comparison->speedup();
             return speedup ? asFraction(*speedup) : Blank{label("No launch of it has times.")};
         }});
    addFigureColumns(columns, kernelFigureTypes());
    std::vector<KernelRow> rows;
    for (const VersionComparisonPointer& comparison : comparisons)
        rows.push_back({comparison});
    return {std::move(rows), columns};
}

Table lineVersionTable(const std::vector<VersionComparisonPointer>& comparisons)
{
    using Row = VersionLineRow;
    std::vector<ColumnOf<Row>> columns = kernelNameColumns<Row>();
    constexpr Label fromOne = label("Counted from 1.");
    columns.insert(
        columns.end(),
        {{{label("Source File")}, [](const Row& row) { return pathOf(*row.part); }},
         {{label("Line A"), ColumnStyle::Number, fromOne}, [](const Row& row) { return numberOf(row.line->a); }},
         {{label("Line B"), ColumnStyle::Number, fromOne}, [](const Row& row) { return numberOf(row.line->b); }},
         {{label("Edit")}, [](const Row& row) { return labelOf(row.line->edit); }}});
    addFigureColumns(columns, lineFigureTypes());
    columns.insert(columns.end(),
                   {{{.name = label("Source A"), .isDetail = true}, [](const Row& row) { return codeOf(row.line->a); }},
                    {{label("Source B")}, [](const Row& row) { return codeOf(row.line->b); }}});
    std::vector<Row> rows;
    for (const VersionComparisonPointer& comparison : comparisons) {
        for (const AlignedPart& part : comparison->parts()) {
            for (const AlignedLine& line : part.lines) {
                if (isWorthARow(*comparison, line))
                    rows.push_back({comparison, &part, &line});
            }
        }
    }
    return {std::move(rows), columns};
}

std::vector<Section> kernelVersionSections(const std::vector<VersionComparisonPointer>& comparisons)
{
    std::vector<Section> sections;
    for (const VersionComparisonPointer& comparison : comparisons)
        addKernelSections(sections, *comparison);
    return sections;
}

std::vector<Section> lineVersionSections(const std::vector<VersionComparisonPointer>& comparisons)
{
    std::vector<Section> sections;
    for (const VersionComparisonPointer& comparison : comparisons) {
        addKernelSections(sections, *comparison);
        // More would push the code off a terminal.
        constexpr std::size_t mostFigures = 3;
        std::vector<const FigureType*> types = comparison->mostTellingTypes();
        types.resize(std::min(types.size(), mostFigures));
        for (const AlignedPart& part : comparison->parts()) {
            const Label title = &part == &comparison->parts().front() ? label("Lines") : label("Other lines");
            if (const Table listing = listingTable(*comparison, part, types); listing.rowCount() > 0)
                sections.push_back({title, pathOf(part), SectionLayout::Grid, listing, Table::noLimit});
        }
    }
    return sections;
}

} // namespace queuescope
