#include "app/replay/variant_helper.h"

#include "collector/os/files.h"

#include <QCoreApplication>
#include <QProcess>
#include <QScopeGuard>
#include <cmath>
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace queuescope {
namespace {

QString howItEnded(const QProcess& helper, const wire::VariantJob& work, wire::VariantStage stage)
{
    if (helper.exitStatus() == QProcess::NormalExit)
        return Text::tr("its process exited with status %1").arg(helper.exitCode());
    const bool isBuilding = stage == wire::VariantStage::Building;
    if (helper.exitCode() != SIGALRM) {
        return (isBuilding ? Text::tr("the compiler crashed (%1)") : Text::tr("it crashed (%1)"))
            .arg(QString::fromLocal8Bit(strsignal(helper.exitCode())));
    }
    if (stage == wire::VariantStage::Launching)
        return Text::tr("a launch timed out after %1 s").arg(std::ceil(work.longestLaunchSeconds));
    return Text::tr("the runtime timed out after %1 s").arg(wire::longestVariantBuildSeconds);
}

} // namespace

QStringList commandFor(const wire::VariantJob& work, const QDir& scratch)
{
    const QString file = scratch.filePath("job");
    if (!os::publishFile(QFile::encodeName(file).toStdString(), wire::packed(work)))
        throw Error(Text::tr("Cannot write to '%1': %2.").arg(scratch.path(), qt_error_string(errno)));
    return {QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/queuescope/queuescope-variant"), file};
}

wire::VariantAnswer runVariantHelper(const wire::VariantJob& work, const QDir& scratch,
                                     const std::function<void()>& whileWaiting)
{
    const QString answerFile = scratch.filePath("answer");
    QFile::remove(answerFile);
    const QStringList command = commandFor(work, scratch) << answerFile;
    QProcess helper;
    helper.setStandardInputFile(QProcess::nullDevice());
    helper.setStandardOutputFile(QProcess::nullDevice());
    helper.setStandardErrorFile(QProcess::nullDevice());
    // Ctrl-C is for us to handle, and an endless loop must not outlive us.
    helper.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
    helper.start(command.first(), command.mid(1));
    if (!helper.waitForStarted(-1))
        throw Error(Text::tr("Cannot start '%1': %2.").arg(command.first(), helper.errorString()));
    const auto end = qScopeGuard([&] {
        helper.kill();
        helper.waitForFinished();
    });
    constexpr int pollMs = 50;
    while (helper.state() != QProcess::NotRunning && !helper.waitForFinished(pollMs))
        whileWaiting();
    wire::VariantAnswer answer =
        wire::unpacked<wire::VariantAnswer>(os::contentsOf(QFile::encodeName(answerFile).toStdString()))
            .value_or(wire::VariantAnswer());
    if (answer.stage != wire::VariantStage::Done)
        answer.problem = howItEnded(helper, work, answer.stage).toStdString();
    return answer;
}

} // namespace queuescope
