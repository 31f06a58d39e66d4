#include "model/import/replay/source_files.h"

#include "collector/format/count_plan.h"

#include <QDir>
#include <QRegularExpression>

namespace queuescope {

namespace {

/// System headers are not copied, as they would make up most of a result. The Source view reads them from the disk when
/// it needs them.
bool isSystemHeader(const QString& path)
{
    static const QRegularExpression places(R"(^/usr/(include|lib/(gcc|llvm|clang)[^/]*)/|/include/(c\+\+|sycl)/)");
    return QDir::cleanPath(path).contains(places);
}

} // namespace

QString comparableSource(QString source)
{
    static const QRegularExpression added(R"(\n\n__constant int pyopencl_defeat_cache_\w+ = 0;)");
    return source.remove(added);
}

SourceFiles::SourceFiles(Catalogue& catalogue, SearchFolders folders)
    : m_catalogue(catalogue), m_folders(std::move(folders))
{
    for (const SourceFile& file : catalogue.sourceFiles)
        m_files[{file.path, {}}] = catalogue.sourceFiles.idOf(file);
}

std::pair<SourceFileId, std::int32_t> SourceFiles::lineOf(const QString& path, std::int32_t number, ProgramId program)
{
    if (const SourceId captured = program ? m_catalogue.programs[program].source : SourceId()) {
        const LineDirectives& directives =
            m_directives.try_emplace(captured, m_catalogue.sources[captured].text).first->second;
        std::optional<int> line = directives.physicalLine(path, number);
        if (!line && isNameOfText(path.section('/', -1), program))
            line = directives.physicalLine({}, number);
        if (line)
            return {fileOf(program), *line};
    }
    return {fileAt(path, bool(program)), number};
}

bool SourceFiles::isNameOfText(const QString& name, ProgramId program)
{
    // PoCL compiles the text from a temporary file. Intel's runtime gives it a number, or the name after the option -s.
    if (name.startsWith("tempfile") || name.toInt() > 0 || name == wire::countedSourceName)
        return true;
    static const QRegularExpression option(R"re((?:^|\s)-s\s*(?|"([^"]+)"|(\S+)))re");
    const auto [given, isNew] = m_givenNames.try_emplace(program);
    if (isNew) {
        for (const Build& build : m_catalogue.builds) {
            if (build.program == program)
                given->second << option.match(build.options).captured(1).section('/', -1);
        }
    }
    return given->second.contains(name);
}

void SourceFiles::searchAgain()
{
    for (SourceFile& file : m_catalogue.sourceFiles) {
        if (file.source || isSystemHeader(file.path))
            continue;
        const FoundSource found = searchSource(m_catalogue, file.path, m_folders.sources);
        if (found.text)
            file.source = m_catalogue.sources.add({*found.text});
        file.note = found.note;
    }
}

SourceFileId SourceFiles::fileAt(const QString& path, bool isKernel)
{
    SourceFileId& file = m_files[{path, {}}];
    // A remote run's headers are kept, as those of this machine may differ.
    if (!file && isSystemHeader(path) && m_folders.preferred(path) == path)
        file = m_catalogue.sourceFiles.add({path});
    if (!file) {
        // A kernel from the runtime's cache names the working folder of the run that first built it.
        const QStringList workingFolder = isKernel ? m_catalogue.allFacts(Fact::WorkingFolder) : QStringList();
        const FoundSource found =
            searchSource(m_catalogue, m_folders.preferred(path), m_folders.sources + workingFolder);
        SourceId source;
        if (found.text)
            source = m_catalogue.sources.add({*found.text});
        file = m_catalogue.sourceFiles.add({path, source, found.note});
    }
    return file;
}

SourceFileId SourceFiles::fileOf(ProgramId program)
{
    const SourceId captured = m_catalogue.programs[program].source;
    SourceFileId& file = m_files[{{}, captured}];
    if (!file)
        file = m_catalogue.sourceFiles.add({QString("Program %1").arg(program.number), captured, {}, program});
    return file;
}

SourceFileId SourceFiles::countedFile(const QString& path, const QString& text)
{
    if (text.isEmpty())
        return fileAt(path, true);
    const QString comparable = comparableSource(text);
    for (const Program& program : m_catalogue.programs) {
        if (program.source && comparableSource(m_catalogue.sources[program.source].text) == comparable)
            return fileOf(m_catalogue.programs.idOf(program));
    }
    // The timed run may have had this text only as a binary from a cache.
    if (path.isEmpty())
        return countedFile("[Program text]", text);
    for (const SourceFile& file : m_catalogue.sourceFiles) {
        if (file.path == path && file.source && m_catalogue.sources[file.source].text == text)
            return m_catalogue.sourceFiles.idOf(file);
    }
    return m_catalogue.sourceFiles.add({path, m_catalogue.sources.add({text})});
}

} // namespace queuescope
