#include "views/source/source_documents.h"

#include "collector/format/samples.h"
#include "model/table/names.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace queuescope {

std::vector<SourceDocument> documentsOf(const Catalogue& catalogue)
{
    std::map<ProgramId, QStringList> kernels;
    for (const Task& task : catalogue.tasks)
        kernels[task.program] << nameOf(catalogue, catalogue.tasks.idOf(task));
    std::map<SourceId, SourceFileId> sampledPrograms;
    for (const SourceFile& file : catalogue.sourceFiles) {
        if (file.program)
            sampledPrograms[file.source] = catalogue.sourceFiles.idOf(file);
    }
    std::vector<SourceDocument> documents;
    for (const Program& program : catalogue.programs) {
        const ProgramId id = catalogue.programs.idOf(program);
        kernels[id].removeDuplicates();
        const QString names = kernels[id].isEmpty() ? Text::tr("No kernel was launched") : kernels[id].join(", ");
        const QString own = QString::number(id.number) + (program.name.isEmpty() ? "" : ", " + program.name.left(100));
        documents.push_back(
            {id, sampledPrograms[program.source], Text::tr("%1 (program %2)").arg(names.left(200), own)});
    }
    std::vector<SourceDocument> files;
    for (const SourceFile& file : catalogue.sourceFiles) {
        if (file.program)
            continue;
        const QFileInfo path(file.path);
        const QString title =
            file.path.contains('/') ? QString("%1 (%2)").arg(path.fileName(), path.path()) : file.path;
        files.push_back({{}, catalogue.sourceFiles.idOf(file), title});
    }
    std::ranges::stable_sort(files, {}, [&](const SourceDocument& one) {
        static const QRegularExpression installed("^/(usr|opt)/|-packages/");
        const SourceFile& file = catalogue.sourceFiles[one.file];
        return std::tuple(!file.source, file.path.contains(installed), one.title.toLower());
    });
    documents.insert(documents.end(), files.begin(), files.end());
    return documents;
}

QString describeBuilds(const Catalogue& catalogue, ProgramId program)
{
    QStringList parts;
    for (const Build& build : catalogue.builds) {
        if (build.program != program)
            continue;
        const QString outcome =
            build.succeeded ? Text::tr("Built for %1 at %2.") : Text::tr("Failed to build for %1 at %2.");
        parts << outcome.arg(nameOf(catalogue, build.device), readable(asInstant(build.time)))
              << (build.options.isEmpty() ? Text::tr("No options.") : Text::tr("Options: %1").arg(build.options))
              << (build.log.trimmed().isEmpty() ? Text::tr("The build log is empty.") : build.log.trimmed())
              << QString();
    }
    return parts.isEmpty() ? Text::tr("The program was not built.") : parts.join('\n').trimmed();
}

int definitionLine(const QString& source, const QString& kernel)
{
    const QRegularExpressionMatch match =
        QRegularExpression(R"(\bvoid\s+)" + QRegularExpression::escape(kernel) + R"(\s*\()").match(source);
    return match.hasMatch() ? static_cast<int>(source.first(match.capturedEnd()).count('\n')) + 1 : 0;
}

std::map<int, TaskId> kernelDefinitions(const Catalogue& catalogue, const SourceDocument& document, const QString& text)
{
    std::map<int, TaskId> kernels;
    std::set<QString> names;
    for (const Task& task : catalogue.tasks) {
        if (!document.holds(task) || !names.insert(task.name).second)
            continue;
        const int line = task.file && task.file == document.file ? task.line : definitionLine(text, task.name);
        if (line > 0)
            kernels[line] = catalogue.tasks.idOf(task);
    }
    return kernels;
}

} // namespace queuescope
