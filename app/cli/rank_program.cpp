#include "app/cli/rank_program.h"

#include "app/cli/interrupts.h"
#include "app/cli/replace_process.h"
#include "app/collection/local_program.h"
#include "collector/os/linux/user_signals.h"
#include "model/error.h"

#include <QDir>
#include <QSysInfo>
#include <sys/wait.h>

namespace queuescope {
namespace {

QString fileOfProgram(const CollectionRequest& request)
{
    const QString file = findLocalProgram(request).file;
    return file.isEmpty() ? request.command.first() : file;
}

} // namespace

RankProgram::RankProgram()
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    os::surviveUserSignals();
}

void RankProgram::runUnrecorded(const CollectionRequest& request, const QString& reason, Console& console) const
{
    const std::optional<wire::Rank> rank = request.placement().rank;
    const QString who = rank ? Text::tr("Rank %1").arg(rank->number) : Text::tr("The program");
    console.warn(Text::tr("%1 %2 on %3 runs without being recorded, so that the job can go on.")
                     .arg(reason, who, QSysInfo::machineHostName()));
    // The program must find none of a dead agent's children among its own.
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    m_inherited.restore();
    for (const QString& variable : request.environment)
        qputenv(qPrintable(variable.section('=', 0, 0)), QFile::encodeName(variable.section('=', 1)));
    const QString file = fileOfProgram(request);
    bool isInWorkingFolder = true;
    if (!request.workingFolder.isEmpty())
        isInWorkingFolder = QDir::setCurrent(request.workingFolder);
    if (isInWorkingFolder)
        replaceProcess(file, request.command);
    throw Error(Text::tr("Cannot start '%1': %2.").arg(file, qt_error_string(errno)));
}

std::optional<int> RankProgram::waitIfReparented(pid_t program)
{
    siginfo_t ending{};
    if (program <= 0 || waitid(P_PID, program, &ending, WEXITED | WNOHANG | WNOWAIT) != 0)
        return std::nullopt;
    runningAgent = program; // Interrupts now go to the program itself.
    int status = 0;
    waitpid(program, &status, 0);
    runningAgent = 0;
    return status;
}

} // namespace queuescope
