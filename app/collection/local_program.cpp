#include "app/collection/local_program.h"

#include <QDir>

namespace queuescope {
namespace {

QStringList foldersInPath(const CollectionRequest& request)
{
    QString path = qEnvironmentVariable("PATH", "/usr/local/bin:/usr/bin:/bin");
    for (const QString& variable : request.environment) {
        if (variable.startsWith("PATH="))
            path = variable.section('=', 1);
    }
    return path.split(':');
}

} // namespace

LocalProgram findLocalProgram(const CollectionRequest& request)
{
    const QString name = request.command.value(0);
    const QStringList inPath = name.contains('/') ? QStringList() : foldersInPath(request);
    QString problem = inPath.isEmpty() ? Text::tr("There is no such program.")
                                       : Text::tr("There is no such program in PATH or in the working folder.");
    for (const QString& folder : inPath + QStringList{".", request.workingFolder}) {
        const QFileInfo file(QDir(folder).filePath(name));
        if (file.isDir())
            problem = Text::tr("This is a folder, not a program.");
        else if (file.isExecutable())
            return {.file = file.absoluteFilePath(), .isInPath = inPath.contains(folder) && folder.startsWith('/')};
        else if (file.exists())
            problem = Text::tr("This file is not executable. 'chmod +x' makes it so.");
    }
    return {.problem = problem};
}

CollectionRequest withAbsolutePaths(CollectionRequest request)
{
    request.projectFolder = QDir(request.projectFolder).absolutePath();
    if (request.attaches() || !request.targetSystem.isEmpty())
        return request;
    if (const LocalProgram program = findLocalProgram(request); !program.file.isEmpty() && !program.isInPath)
        request.command.first() = program.file;
    request.workingFolder = QDir(request.workingFolder).absolutePath();
    return request;
}

} // namespace queuescope
