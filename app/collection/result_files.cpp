#include "app/collection/result_files.h"

#include "app/collection/kept_output.h"
#include "collector/format/capture.h"
#include "collector/format/stream.h"
#include "model/error.h"
#include "model/text.h"

#include <QDir>

namespace queuescope {

namespace {

bool hasOutputFile(const QString& resultFile)
{
    return QFileInfo(outputFileOf(resultFile)).isFile();
}

/// Returns whether the file's folder holds only what a collection puts there.
bool ownsItsFolder(const QString& resultFile)
{
    QStringList entries =
        QFileInfo(resultFile).dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    entries.removeOne(wire::rawFolderName);
    entries.removeOne(wire::capturesFolderName);
    if (hasOutputFile(resultFile))
        entries.removeOne(outputFileOf(wire::resultFileName));
    return entries == QStringList{wire::resultFileName};
}

Error cannotRename(const QString& from, const QString& to, int cause)
{
    return Error(Text::tr("Cannot rename '%1' to '%2': %3.").arg(from, to, qt_error_string(cause)));
}

void renameEntry(const QString& from, const QString& to)
{
    if (QFileInfo::exists(to))
        throw cannotRename(from, to, EEXIST);
    if (!QDir().rename(from, to))
        throw cannotRename(from, to, errno);
}

void renameFileAndOutput(const QString& from, const QString& to)
{
    // Without this, a result that has no output would take on that of another run.
    if (!QFileInfo::exists(to) && QFileInfo::exists(outputFileOf(to)))
        throw cannotRename(outputFileOf(from), outputFileOf(to), EEXIST);
    renameEntry(from, to);
    try {
        if (hasOutputFile(from))
            renameEntry(outputFileOf(from), outputFileOf(to));
    } catch (const Error&) {
        QDir().rename(to, from);
        throw;
    }
}

void trashEntry(const QString& path)
{
    if (QFile entry(path); !entry.moveToTrash())
        throw Error(Text::tr("Cannot move '%1' to the trash: %2.").arg(path, entry.errorString()));
}

} // namespace

QString renameResult(const QString& resultFile, const QString& name)
{
    if (name.isEmpty() || name.contains('/') || name.startsWith('.'))
        throw Error(Text::tr("A name cannot be empty, hold a slash or start with a dot."));
    const QString folder = QFileInfo(resultFile).path();
    if (ownsItsFolder(resultFile)) {
        const QString newFolder = QFileInfo(folder).dir().filePath(name);
        renameEntry(folder, newFolder);
        return QDir(newFolder).filePath(wire::resultFileName);
    }
    QString newFile = QDir(folder).filePath(name.endsWith(".qscope") ? name : name + ".qscope");
    renameFileAndOutput(resultFile, newFile);
    return newFile;
}

void moveResultToTrash(const QString& resultFile)
{
    if (ownsItsFolder(resultFile))
        return trashEntry(QFileInfo(resultFile).path());
    trashEntry(resultFile);
    if (hasOutputFile(resultFile))
        trashEntry(outputFileOf(resultFile));
}

} // namespace queuescope
