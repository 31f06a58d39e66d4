#include "app/collection/agent_process.h"

#include "app/collection/kept_output.h"
#include "app/collection/read_waiting.h"
#include "collector/format/capture.h"
#include "collector/format/stream.h"
#include "model/error.h"

#include <QCoreApplication>
#include <QDir>
#include <array>
#include <fcntl.h>
#include <pty.h>

namespace queuescope {
namespace {

Error cannotStart(const QString& program, const QString& cause)
{
    return Error(AgentProcess::tr("Cannot start '%1': %2.").arg(program, cause));
}

} // namespace

AgentProcess::~AgentProcess()
{
    disconnect();
    stop();
    m_process.waitForFinished(-1);
}

void AgentProcess::start(const CollectionRequest& request, Output output)
{
    request.check();
    m_process.setProgram(program());
    const os::FileDescriptor messages = openMessagePipe();
    Terminal terminal = output == Output::Inherited ? Terminal() : openTerminal();
    m_folder = claimResultFolder(request.projectFolder, request.resultPattern,
                                 findAnalysisType(request.analysis).suffix, request.placement().rank);
    const QString captures = QDir(m_folder.path).filePath(wire::capturesFolderName);
    const bool isNew = !QFileInfo::exists(captures) && !QFileInfo(captures).isSymLink();
    m_newCaptures = isNew && request.targetSystem.isEmpty() ? captures : QString();
    m_process.setArguments(QStringList{"-message-fd", QString::number(messages.get())} +
                           request.agentArguments(m_folder.path));
    if (!request.environment.isEmpty() && request.targetSystem.isEmpty()) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& variable : request.environment)
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        m_process.setProcessEnvironment(environment);
    }
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    if (output == Output::Inherited)
        m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setChildProcessModifier([messagePipe = messages.get(), outputTerminal = terminal.theirs.get()] {
        fcntl(messagePipe, F_SETFD, 0);
        if (outputTerminal >= 0) {
            dup2(outputTerminal, STDOUT_FILENO);
            dup2(outputTerminal, STDERR_FILENO);
        }
    });
    connect(&m_messageNotifier, &QSocketNotifier::activated, this, &AgentProcess::readMessages);
    connect(&m_process, &QProcess::finished, this, &AgentProcess::finish);
    m_process.start();
    if (!m_process.waitForStarted(-1)) {
        if (m_folder.wasCreated)
            QDir().rmdir(m_folder.path);
        throw cannotStart(m_process.program(), m_process.errorString());
    }
    if (output != Output::Inherited) {
        const QString file = outputFileOf(QDir(m_folder.path).filePath(wire::resultFileName));
        m_output.start(std::move(terminal.ours), output == Output::Kept ? file : QString());
    }
}

QString AgentProcess::program()
{
    return QCoreApplication::applicationDirPath() + "/queuescope-agent";
}

QString AgentProcess::ownCapturesFolder() const
{
    return QFileInfo::exists(m_newCaptures) ? m_newCaptures : QString();
}

void AgentProcess::stop()
{
    m_process.terminate();
}

os::FileDescriptor AgentProcess::openMessagePipe()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw cannotStart(m_process.program(), qt_error_string(errno));
    m_messages = os::FileDescriptor(ends[0]);
    fcntl(m_messages.get(), F_SETFL, O_NONBLOCK);
    m_messageNotifier.setSocket(m_messages.get());
    m_messageNotifier.setEnabled(true);
    return os::FileDescriptor(ends[1]);
}

AgentProcess::Terminal AgentProcess::openTerminal() const
{
    int ours = -1;
    int theirs = -1;
    const winsize size{.ws_row = 40, .ws_col = 120};
    if (openpty(&ours, &theirs, nullptr, nullptr, &size) != 0)
        throw cannotStart(m_process.program(), qt_error_string(errno));
    fcntl(theirs, F_SETFD, FD_CLOEXEC);
    fcntl(ours, F_SETFD, FD_CLOEXEC);
    return {os::FileDescriptor(ours), os::FileDescriptor(theirs)};
}

void AgentProcess::readMessages()
{
    const std::optional<QByteArray> bytes = readWaiting(m_messages);
    m_messageNotifier.setEnabled(bytes.has_value());
    QByteArrayList messages = (m_partialMessage + bytes.value_or(QByteArray())).split('\0');
    m_partialMessage = messages.takeLast();
    for (const QByteArray& message : messages)
        takeMessage(*message.constData(), message.mid(1));
}

void AgentProcess::takeMessage(char kind, const QByteArray& text)
{
    switch (static_cast<wire::Stage>(kind)) {
    case wire::Stage::Checked: m_rankProgress.isChecked = true; return;
    case wire::Stage::Claimed:
        m_rankProgress.hasStream = true;
        if (const QString path = QFile::decodeName(text); path != m_folder.path)
            m_folder = {path};
        return;
    case wire::Stage::Starting: m_rankProgress.program = text.toInt(); return;
    case wire::Stage::Refused: m_rankProgress.wasRefused = true; return;
    case wire::Stage::Stopped: m_rankProgress.wasStopped = true; [[fallthrough]];
    case wire::Stage::Ended: m_rankProgress.waitStatus = text.toInt(); return;
    }
    if (const auto severity = static_cast<wire::Severity>(kind); severity == wire::Severity::Error)
        m_error = QString::fromUtf8(text);
    else
        emit messageArrived(severity, QString::fromUtf8(text));
}

void AgentProcess::finish()
{
    readMessages();
    m_hasDied = m_error.isEmpty() && (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0);
    if (m_hasDied) {
        m_error = tr("The agent was ended before the collection was complete. What it had recorded is kept in '%1'; "
                     "finalise it with 'queuescope-cl -finalize'.")
                      .arg(m_folder.path);
    }
    if (!m_error.isEmpty() && !QDir(m_folder.path).exists(wire::rawFolderName))
        m_output.removeFile();
    if (!m_error.isEmpty() && m_folder.wasCreated)
        QDir().rmdir(m_folder.path); // This succeeds only if nothing was recorded.
    emit finished(m_error);
}

} // namespace queuescope
