#include "model/symbols/source_search.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace queuescope {
namespace {

constexpr qint64 largestSourceBytes = 16 << 20;

/// Returns nothing if none of the paths is a file.
std::optional<FoundSource> readFirstSource(const Catalogue& catalogue, const QStringList& candidates)
{
    for (const QString& candidate : candidates) {
        const QFileInfo place(candidate);
        if (!place.isFile())
            continue;
        QFile file(candidate);
        if (place.size() > largestSourceBytes)
            return FoundSource{{}, Text::tr("'%1' is too large to show: the limit is 16 MiB.").arg(candidate)};
        if (!file.open(QIODevice::ReadOnly))
            return FoundSource{{}, Text::tr("Cannot read '%1': %2.").arg(candidate, file.errorString())};
        const qint64 runEnd =
            catalogue.numberFact(Fact::StartedAt).value_or(0) + catalogue.span().end / nanosecondsPerSecond + 1;
        const QString warning = Text::tr("'%1' was saved after the run, so its lines may have moved.").arg(candidate);
        return FoundSource{QString::fromUtf8(file.readAll()),
                           place.lastModified().toSecsSinceEpoch() > runEnd ? warning : QString()};
    }
    return std::nullopt;
}

/// Returns the candidates that lie within the entry's folder. A path with ".." in it can lead out of that.
QStringList candidatesWithin(const QString& path, const QString& entry)
{
    const QDir folder(entry.contains("=>") ? entry.section("=>", 1).trimmed() : QString(entry).remove("/**"));
    QStringList candidates;
    for (const QString& candidate : candidatePaths(path, {entry})) {
        const QString clean = QDir::cleanPath(QFileInfo(candidate).absoluteFilePath());
        if (!folder.relativeFilePath(clean).startsWith("../"))
            candidates << clean;
    }
    return candidates;
}

} // namespace

QString SearchFolders::preferred(const QString& path) const
{
    const QString copy = copies + QDir::cleanPath('/' + path);
    return !copies.isEmpty() && QFileInfo(copy).isFile() ? copy : path;
}

QStringList candidatePaths(const QString& path, const QStringList& entries)
{
    QStringList candidates;
    for (const QString& entry : entries) {
        if (const QString old = entry.section("=>", 0, 0).trimmed(); entry.contains("=>")) {
            if (path.startsWith(old))
                candidates << entry.section("=>", 1).trimmed() + '/' + path.mid(old.size());
            continue;
        }
        const bool isRecursive = entry.endsWith("/**");
        const QDir folder(isRecursive ? entry.chopped(2) : entry);
        for (QStringList parts = path.split('/', Qt::SkipEmptyParts); !parts.isEmpty(); parts.removeFirst())
            candidates << folder.filePath(parts.join('/'));
        if (isRecursive) {
            for (QDirIterator below(folder.path(), {path.section('/', -1)}, QDir::Files, QDirIterator::Subdirectories);
                 below.hasNext();)
                candidates << below.next();
        }
    }
    return candidates;
}

FoundSource searchSource(const Catalogue& catalogue, const QString& path, const QStringList& folders)
{
    const QStringList candidates =
        QStringList{QDir(catalogue.fact(Fact::WorkingFolder)).filePath(path)} + candidatePaths(path, folders);
    if (std::optional<FoundSource> found = readFirstSource(catalogue, candidates))
        return *found;
    const QString missing = Text::tr("The source file was not found at '%1'.").arg(candidates.first());
    return {{}, folders.isEmpty() ? missing : missing + ' ' + Text::tr("Nor is it in: %1").arg(folders.join(", "))};
}

FoundSource sourceOf(const Catalogue& catalogue, SourceFileId file, const QStringList& folders)
{
    const SourceFile& entry = catalogue.sourceFiles[file];
    if (entry.source)
        return {catalogue.sources[entry.source].text, entry.note};
    return searchSource(catalogue, entry.path, folders);
}

FoundSource sourceToSend(const Catalogue& catalogue, SourceFileId file, const QStringList& folders)
{
    const SourceFile& entry = catalogue.sourceFiles[file];
    if (entry.source)
        return sourceOf(catalogue, file, {});
    QStringList candidates;
    for (const QString& folder : folders)
        candidates << candidatesWithin(entry.path, folder);
    return readFirstSource(catalogue, candidates)
        .value_or(FoundSource{{}, entry.path + ": " + sourceNotSent.translated()});
}

QStringList linesOf(const QString& text)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    return text.split(lineEnd);
}

} // namespace queuescope
