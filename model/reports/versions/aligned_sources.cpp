#include "model/reports/versions/aligned_sources.h"

#include "collector/format/library_headers.h"
#include "model/import/replay/source_files.h"
#include "model/source/kernel_definitions.h"
#include "model/table/names.h"

namespace queuescope {
namespace {

/// Holds some lines of one file.
struct Excerpt {
    QString path;
    std::vector<CodeLine> lines;
    bool hasText = true;
};

struct VersionFile {
    Excerpt kernel; ///< This has the lines that define the version's kernel.
    Excerpt rest;   ///< This has the others, without the kernels that it does not call.
    Excerpt whole;
};

bool hasFigures(const KernelVersion& version, const std::optional<CodeLine>& line)
{
    return line && version.lines.contains(line->place);
}

VersionFile fileFromText(const KernelVersion& version, SourceFileId file, const QString& path, const QString& text)
{
    QStringList texts = linesOf(comparableSource(text));
    if (texts.last().isEmpty())
        texts.removeLast();
    enum class Owner { None, OwnKernel, OtherKernel };
    std::vector<Owner> owners(texts.size());
    for (const auto& [name, first, last] : kernelsDefinedIn(texts, version.catalogue(), file)) {
        const bool isOwn = name == version.catalogue().tasks[version.task].name;
        const bool isCalled = version.lines.lower_bound({file, first}) != version.lines.upper_bound({file, last});
        if (isOwn || !isCalled)
            std::fill(owners.begin() + first - 1, owners.begin() + last, isOwn ? Owner::OwnKernel : Owner::OtherKernel);
    }
    VersionFile split{{path}, {path}, {path}};
    for (std::int32_t index = 0; index < texts.size(); ++index) {
        const CodeLine line{{file, index + 1}, texts[index]};
        if (owners[index] == Owner::OtherKernel)
            continue;
        split.whole.lines.push_back(line);
        (owners[index] == Owner::OwnKernel ? split.kernel : split.rest).lines.push_back(line);
    }
    return split;
}

VersionFile readVersionFile(const KernelVersion& version, SourceFileId file, const QStringList& folders)
{
    const QString& path = version.catalogue().sourceFiles[file].path;
    const std::optional<QString> text = sourceOf(version.catalogue(), file, folders).text;
    VersionFile split = fileFromText(version, file, path, text.value_or(QString()));
    split.rest.hasText = split.whole.hasText = text.has_value();
    // Figures must not get lost with a text that is missing, or was cut short since.
    const std::int32_t lastWithText = split.whole.lines.empty() ? 0 : split.whole.lines.back().place.second;
    for (const auto& [line, figures] : version.lines) {
        if (line.first == file && line.second > lastWithText) {
            split.rest.lines.push_back({line});
            split.whole.lines.push_back({line});
        }
    }
    return split;
}

/// Returns false for SYCL, whose kernels stand in files of host code.
bool hasProgramText(const KernelVersion& version)
{
    const ProgramId program = version.catalogue().tasks[version.task].program;
    return program && !sourceTextOf(version.catalogue(), program).isEmpty();
}

/// Returns the files that hold the kernel or its figures. The one that defines it comes first, and the headers of
/// libraries last.
std::vector<VersionFile> filesOf(const KernelVersion& version, const QStringList& folders)
{
    const Catalogue& catalogue = version.catalogue();
    const Task& task = catalogue.tasks[version.task];
    std::set<SourceFileId> ids{task.file};
    for (const auto& entry : version.lines)
        ids.insert(entry.first.first);
    ids.erase(SourceFileId());
    const QString program = task.program ? sourceTextOf(catalogue, task.program) : QString();
    bool lacksProgram = !program.isEmpty();
    std::vector<VersionFile> files;
    for (const SourceFileId id : ids) {
        const SourceFile& file = catalogue.sourceFiles[id];
        const bool isProgram = file.program || (file.source && catalogue.sources[file.source].text == program);
        files.insert(isProgram || id == task.file ? files.begin() : files.end(), readVersionFile(version, id, folders));
        if (isProgram)
            lacksProgram = false;
    }
    if (lacksProgram)
        files.insert(files.begin(), fileFromText(version, {}, QString("Program %1").arg(task.program.number), program));
    std::stable_partition(files.begin(), files.end(), [](const VersionFile& file) {
        return !wire::isLibraryHeader(file.whole.path.toStdString());
    });
    std::stable_partition(files.begin(), files.end(),
                          [](const VersionFile& file) { return !file.kernel.lines.empty(); });
    return files;
}

bool haveSameName(const QString& path, const QString& other)
{
    return path.section('/', -1) == other.section('/', -1);
}

/// Moves the likeliest partner of A's first file to the front of B's: its namesake, or else a file that A lacks.
void bringPartnerToFront(const std::vector<VersionFile>& ofA, std::vector<VersionFile>& ofB)
{
    const auto isInA = [&](const VersionFile& file) {
        return std::ranges::any_of(
            ofA, [&](const VersionFile& own) { return haveSameName(own.whole.path, file.whole.path); });
    };
    auto partner = std::ranges::find_if(
        ofB, [&](const VersionFile& file) { return haveSameName(file.whole.path, ofA.front().whole.path); });
    if (partner == ofB.end())
        partner = std::ranges::find_if_not(ofB, isInA);
    if (partner != ofB.end())
        std::rotate(ofB.begin(), partner, partner + 1);
}

/// Returns the version's copy of a file that only the other version has figures in, or an empty excerpt.
Excerpt unusedFileLike(const KernelVersion& version, const QString& path, const QStringList& folders)
{
    for (const SourceFile& file : version.catalogue().sourceFiles) {
        if (!file.program && haveSameName(file.path, path))
            return readVersionFile(version, version.catalogue().sourceFiles.idOf(file), folders).whole;
    }
    return {};
}

QStringList textsOf(const Excerpt& excerpt)
{
    QStringList texts;
    for (const CodeLine& line : excerpt.lines)
        texts << line.text;
    return texts;
}

/// Matches the lines by their numbers, which is all that can be done without both texts.
std::vector<AlignedLine> alignByNumber(const Excerpt& a, const Excerpt& b)
{
    std::map<std::int32_t, AlignedLine> byNumber;
    for (const CodeLine& line : a.lines)
        byNumber[line.place.second].a = line;
    for (const CodeLine& line : b.lines)
        byNumber[line.place.second].b = line;
    std::vector<AlignedLine> lines;
    for (const auto& entry : byNumber)
        lines.push_back(entry.second);
    return lines;
}

class SourceAligner {
public:
    SourceAligner(const KernelVersion& a, const KernelVersion& b)
        : m_a(a), m_b(b), m_standsInHostCode(!hasProgramText(a) && !hasProgramText(b))
    {
    }

    void addWhole(const Excerpt& a, const Excerpt& b) { add(a, b, align(a, b)); }

    void addNotable(const Excerpt& a, const Excerpt& b)
    {
        constexpr std::ptrdiff_t context = 3;
        std::vector<AlignedLine> all = align(a, b);
        const auto isMeasured = [&](const AlignedLine& line) {
            return hasFigures(m_a, line.a) || hasFigures(m_b, line.b);
        };
        if (m_standsInHostCode) {
            // Only its figures tell where the kernel is, and the edits further off are those of other code.
            const auto last = std::find_if(all.rbegin(), all.rend(), isMeasured).base();
            all.erase(last + std::min(context, all.end() - last), all.end());
            const auto first = std::ranges::find_if(all, isMeasured);
            all.erase(all.begin(), first - std::min(context, first - all.begin()));
        }
        // A file that one side lacks is not known to be new, as a result holds only the files that have figures.
        const bool hasBoth = !a.path.isEmpty() && !b.path.isEmpty();
        const auto isNotable = [&](const AlignedLine& line) {
            const bool isEmpty = (line.a ? line.a : line.b)->text.trimmed().isEmpty();
            return (hasBoth && line.edit != LineEdit::None && !isEmpty) || isMeasured(line);
        };
        std::vector<AlignedLine> kept;
        for (auto line = all.begin(); line != all.end(); ++line) {
            if (std::any_of(line - std::min(context, line - all.begin()),
                            line + std::min(context + 1, all.end() - line), isNotable))
                kept.push_back(*line);
        }
        add(a, b, std::move(kept));
    }

    AlignedSources sources;

private:
    std::vector<AlignedLine> align(const Excerpt& a, const Excerpt& b)
    {
        if (!a.hasText || !b.hasText) {
            sources.caveats << Text::tr("The text of %1 was not found, so its lines are matched by number.")
                                   .arg((a.hasText ? b : a).path.section('/', -1));
            return alignByNumber(a, b);
        }
        const TextDifference difference = differenceOf(textsOf(a), textsOf(b));
        if (difference.isCoarse)
            sources.caveats << Text::tr(
                                   "A changed stretch of %1 is too long to align, so it shows as removed and added.")
                                   .arg(b.path.section('/', -1));
        std::vector<AlignedLine> lines;
        for (const LineMatch& match : difference.lines) {
            AlignedLine& line = lines.emplace_back(AlignedLine{.edit = match.edit});
            if (match.a)
                line.a = a.lines[*match.a];
            if (match.b)
                line.b = b.lines[*match.b];
        }
        return lines;
    }

    void add(const Excerpt& a, const Excerpt& b, std::vector<AlignedLine> lines)
    {
        for (const auto side : {&AlignedLine::a, &AlignedLine::b}) {
            std::optional<std::int32_t> previous;
            for (AlignedLine& line : lines) {
                if (!(line.*side))
                    continue;
                if (previous && (line.*side)->place.second != *previous + 1)
                    line.followsGap = true;
                previous = (line.*side)->place.second;
            }
        }
        if (!lines.empty())
            sources.parts.push_back({a.path, b.path, std::move(lines)});
    }

    const KernelVersion& m_a;
    const KernelVersion& m_b;
    bool m_standsInHostCode;
};

} // namespace

AlignedSources alignSources(const KernelVersion& a, const KernelVersion& b, const QStringList& folders)
{
    std::vector<VersionFile> ofA = filesOf(a, folders);
    std::vector<VersionFile> ofB = filesOf(b, folders);
    SourceAligner aligner(a, b);
    if (!ofA.empty() && !ofB.empty()) {
        if (ofA.front().kernel.lines.empty() || ofB.front().kernel.lines.empty()) {
            if (!hasProgramText(b) && ofB.front().kernel.lines.empty())
                bringPartnerToFront(ofA, ofB);
            aligner.addNotable(ofA.front().whole, ofB.front().whole);
        } else {
            aligner.addWhole(ofA.front().kernel, ofB.front().kernel);
            aligner.addNotable(ofA.front().rest, ofB.front().rest);
        }
        ofA.erase(ofA.begin());
        ofB.erase(ofB.begin());
    } else if (ofA.size() != ofB.size() && !(ofA.empty() ? a : b).lines.empty()) {
        aligner.sources.caveats
            << Text::tr("%1 has no source. For SYCL, compile with -g -O2.").arg(ofA.empty() ? "A" : "B");
    }
    for (const VersionFile& file : ofA) {
        const QString& path = file.whole.path;
        auto partner = std::ranges::find(ofB, path, [](const VersionFile& other) { return other.whole.path; });
        if (partner == ofB.end())
            partner = std::ranges::find_if(
                ofB, [&](const VersionFile& other) { return haveSameName(other.whole.path, path); });
        if (partner == ofB.end()) {
            aligner.addNotable(file.whole, unusedFileLike(b, path, folders));
        } else {
            aligner.addNotable(file.whole, partner->whole);
            ofB.erase(partner);
        }
    }
    for (const VersionFile& file : ofB)
        aligner.addNotable(unusedFileLike(a, file.whole.path, folders), file.whole);
    return std::move(aligner.sources);
}

} // namespace queuescope
