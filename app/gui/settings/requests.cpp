#include "app/gui/settings/requests.h"

#include "app/gui/settings/settings.h"
#include "app/gui/settings/store.h"

#include <QCryptographicHash>
#include <QDir>

namespace queuescope::settings {
namespace {

constexpr const char* lastRequestGroup = "launch";
/// This key lists the groups of the remembered requests, newest first.
constexpr const char* rememberedGroupsKey = "collected/newestFirst";

CollectionRequest readRequest(const QString& group)
{
    QSettings saved = store();
    saved.beginGroup(group);
    CollectionRequest request;
    request.analysis = saved.value("analysis", request.analysis).toString();
    for (const QString& knob : saved.value("knobs").toStringList())
        request.knobs[knob.section('=', 0, 0)] = knob.section('=', 1);
    request.command = saved.value("command").toStringList();
    request.targetPid = saved.value("targetPid").toString();
    request.targetProcess = saved.value("targetProcess").toString();
    request.targetSystem = saved.value("targetSystem").toString();
    request.workingFolder = saved.value("workingFolder").toString();
    request.environment = saved.value("environment").toStringList();
    request.projectFolder = saved.value("projectFolder", defaultProjectFolder()).toString();
    request.followChildren = saved.value("followChildren", true).toBool();
    request.startsPaused = saved.value("startsPaused").toBool();
    if (const double seconds = saved.value("durationSeconds").toDouble(); seconds > 0)
        request.durationSeconds = seconds;
    return request;
}

void writeRequest(const QString& group, const CollectionRequest& request)
{
    QStringList knobs;
    for (auto knob = request.knobs.begin(); knob != request.knobs.end(); ++knob)
        knobs << knob.key() + '=' + knob.value();
    QSettings saved = store();
    saved.beginGroup(group);
    saved.setValue("analysis", request.analysis);
    saved.setValue("knobs", knobs);
    saved.setValue("command", request.command);
    saved.setValue("targetPid", request.targetPid);
    saved.setValue("targetProcess", request.targetProcess);
    saved.setValue("targetSystem", request.targetSystem);
    saved.setValue("workingFolder", request.workingFolder);
    saved.setValue("environment", request.environment);
    saved.setValue("projectFolder", request.projectFolder);
    saved.setValue("followChildren", request.followChildren);
    saved.setValue("startsPaused", request.startsPaused);
    saved.setValue("durationSeconds", request.durationSeconds.value_or(0));
    // An environment may hold secrets.
    saved.sync();
    QFile::setPermissions(saved.fileName(), QFile::ReadOwner | QFile::WriteOwner);
}

/// Names a group by a digest of facts that tell runs apart, and that resolving a result again leaves alone.
QString groupOfRun(const Catalogue& result)
{
    QCryptographicHash digest(QCryptographicHash::Blake2b_160);
    for (const std::string_view key : {Fact::ComputerName, Fact::StartedAt, Fact::ElapsedNs, Fact::Analysis, Fact::Knob,
                                       Fact::Argument, Fact::WorkingFolder, Fact::AttachedPid}) {
        digest.addData(key);
        for (const QString& value : result.allFacts(key))
            digest.addData(value.toUtf8() + '\0');
    }
    return "collected/" + digest.result().toHex();
}

} // namespace

QString defaultProjectFolder()
{
    return QDir::home().filePath("queuescope-results");
}

CollectionRequest lastRequest()
{
    return readRequest(lastRequestGroup);
}

void setLastRequest(const CollectionRequest& request)
{
    CollectionRequest next = request;
    next.startsPaused = false;
    next.knobs.remove(QString::fromUtf8(wire::knob::tasksOfInterest.name)); // The next program has other kernels.
    if (request.attaches()) { // A process's number is of no use later, and the last program is.
        const CollectionRequest last = lastRequest();
        next.targetPid.clear();
        next.targetProcess.clear();
        next.command = last.command;
        next.workingFolder = last.workingFolder;
        next.environment = last.environment;
    }
    writeRequest(lastRequestGroup, next);
}

void rememberRequest(const Catalogue& result, const CollectionRequest& request)
{
    const QString group = groupOfRun(result);
    QSettings saved = store();
    QStringList groups = QStringList{group} + saved.value(rememberedGroupsKey).toStringList();
    groups.removeDuplicates();
    while (groups.size() > mostRememberedRequests)
        saved.remove(groups.takeLast());
    saved.setValue(rememberedGroupsKey, groups);
    writeRequest(group, request);
}

std::optional<CollectionRequest> rememberedRequest(const Catalogue& result)
{
    const QString group = groupOfRun(result);
    if (!store().contains(group + "/analysis"))
        return std::nullopt;
    return readRequest(group);
}

} // namespace queuescope::settings
