#include "app/gui/settings.h"

#include <QDir>
#include <QSettings>

namespace queuescope::settings {
namespace {

constexpr qsizetype mostRecentResults = 10;

QSettings store()
{
    return QSettings("queuescope", "queuescope");
}

} // namespace

CollectionRequest lastRequest()
{
    const QSettings saved = store();
    CollectionRequest request;
    request.analysis = saved.value("launch/analysis", request.analysis).toString();
    for (const QString& knob : saved.value("launch/knobs").toStringList())
        request.knobs[knob.section('=', 0, 0)] = knob.section('=', 1);
    request.command = saved.value("launch/command").toStringList();
    request.workingFolder = saved.value("launch/workingFolder").toString();
    request.environment = saved.value("launch/environment").toStringList();
    request.projectFolder = saved.value("launch/projectFolder", QDir::home().filePath("queuescope-results")).toString();
    request.followChildren = saved.value("launch/followChildren", true).toBool();
    if (const double seconds = saved.value("launch/durationSeconds").toDouble(); seconds > 0)
        request.durationSeconds = seconds;
    return request;
}

void setLastRequest(const CollectionRequest& request)
{
    QStringList knobs;
    for (auto knob = request.knobs.begin(); knob != request.knobs.end(); ++knob)
        knobs << knob.key() + '=' + knob.value();
    QSettings saved = store();
    saved.setValue("launch/analysis", request.analysis);
    saved.setValue("launch/knobs", knobs);
    saved.setValue("launch/command", request.command);
    saved.setValue("launch/workingFolder", request.workingFolder);
    saved.setValue("launch/environment", request.environment);
    saved.setValue("launch/projectFolder", request.projectFolder);
    saved.setValue("launch/followChildren", request.followChildren);
    saved.setValue("launch/durationSeconds", request.durationSeconds.value_or(0));
}

QStringList recentResults()
{
    return store().value("recentResults").toStringList();
}

void addRecentResult(const QString& path)
{
    QStringList paths = QStringList{path} + recentResults();
    paths.removeDuplicates();
    store().setValue("recentResults", paths.mid(0, mostRecentResults));
}

QStringList sourceFolders()
{
    return store().value("sourceFolders").toStringList();
}

void addSourceFolder(const QString& folder)
{
    store().setValue("sourceFolders", sourceFolders() << folder);
}

QByteArray windowGeometry()
{
    return store().value("window/geometry").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry)
{
    store().setValue("window/geometry", geometry);
}

} // namespace queuescope::settings
