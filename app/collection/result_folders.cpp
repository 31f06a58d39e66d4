#include "app/collection/result_folders.h"

#include "collector/wire/stream.h"
#include "model/error.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <sys/stat.h>

namespace queuescope {

QString inProject(const QString& projectFolder, const QString& path)
{
    return projectFolder.isEmpty() ? path : QDir(projectFolder).filePath(path);
}

ResultFolder claimResultFolder(const QString& projectFolder, const QString& pattern, const QString& suffix)
{
    QString path = inProject(projectFolder, pattern.isEmpty() ? "r@@@{at}" : pattern);
    while (path.size() > 1 && path.endsWith('/'))
        path.chop(1);
    const QString parent = path.left(path.lastIndexOf('/') + 1);
    const QString name = path.mid(parent.size()).replace("{at}", suffix);
    const QRegularExpressionMatch counter = QRegularExpression("@{2,}").match(name);
    if (!counter.hasMatch())
        return {parent + name};

    const QString prefix = name.left(counter.capturedStart());
    const QRegularExpression numbered(
        QString("^%1(\\d{%2,8})").arg(QRegularExpression::escape(prefix), QString::number(counter.capturedLength())));
    int next = 0;
    for (const QString& entry : QDir(parent).entryList(QDir::Dirs | QDir::Hidden)) {
        if (const QRegularExpressionMatch match = numbered.match(entry); match.hasMatch())
            next = std::max(next, match.captured(1).toInt() + 1);
    }
    std::error_code error;
    if (!parent.isEmpty() && !QFileInfo::exists(parent.chopped(1)))
        std::filesystem::create_directories(QFile::encodeName(parent).toStdString(), error);
    for (;; ++next) {
        path = parent + prefix + QString::number(next).rightJustified(counter.capturedLength(), '0') +
               name.mid(counter.capturedEnd());
        if (!error && mkdir(QFile::encodeName(path).constData(), 0777) == 0)
            return {path, true};
        if (const int cause = error ? error.value() : errno; error || cause != EEXIST) {
            throw Error(Text::tr("Cannot create the result folder '%1': %2.")
                            .arg(QFileInfo(path).absoluteFilePath(), qt_error_string(cause)));
        }
    }
}

QString latestResultFolder(const QString& projectFolder)
{
    const QDir project(projectFolder);
    for (const QString& name : project.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir folder(project.filePath(name));
        const QDir raw(folder.filePath(wire::rawFolderName), QString("*") + wire::streamSuffix);
        if (folder.exists(wire::resultFileName) || raw.count() > 0)
            return inProject(projectFolder, name);
    }
    throw Error(Text::tr("There is no result in '%1'. Name one with -r.").arg(project.absolutePath()));
}

} // namespace queuescope
