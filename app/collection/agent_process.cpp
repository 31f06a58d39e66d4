#include "app/collection/agent_process.h"

#include "collector/format/capture.h"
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

void AgentProcess::Channel::listen(int descriptor)
{
    ours = os::FileDescriptor(descriptor);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    notifier.setSocket(descriptor);
    notifier.setEnabled(true);
}

QByteArray AgentProcess::Channel::readAvailable()
{
    // The amount is bounded, or a target that prints without pause would keep this loop running.
    constexpr qsizetype mostAtOnce = 256 << 10;
    QByteArray bytes;
    std::array<char, 4096> buffer{};
    while (ours.isOpen() && bytes.size() < mostAtOnce) {
        const ssize_t count = read(ours.get(), buffer.data(), buffer.size());
        if (count <= 0) {
            notifier.setEnabled(count < 0 && (errno == EAGAIN || errno == EINTR));
            break;
        }
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

AgentProcess::~AgentProcess()
{
    disconnect();
    stop();
    while (isRunning()) {
        if (m_process.waitForFinished(50))
            break;
        readOutput();
    }
}

void AgentProcess::start(const CollectionRequest& request, Output output)
{
    request.check();
    m_process.setProgram(program());
    const os::FileDescriptor messages = openMessagePipe();
    const os::FileDescriptor terminal = output == Output::Captured ? openTerminal() : os::FileDescriptor();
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
    m_process.setChildProcessModifier([messagePipe = messages.get(), outputTerminal = terminal.get()] {
        fcntl(messagePipe, F_SETFD, 0);
        if (outputTerminal >= 0) {
            dup2(outputTerminal, STDOUT_FILENO);
            dup2(outputTerminal, STDERR_FILENO);
        }
    });
    connect(&m_messages.notifier, &QSocketNotifier::activated, this, &AgentProcess::readMessages);
    connect(&m_output.notifier, &QSocketNotifier::activated, this, &AgentProcess::readOutput);
    connect(&m_process, &QProcess::finished, this, &AgentProcess::finish);
    m_process.start();
    if (!m_process.waitForStarted(-1)) {
        if (m_folder.wasCreated)
            QDir().rmdir(m_folder.path);
        throw cannotStart(m_process.program(), m_process.errorString());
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
    m_messages.listen(ends[0]);
    return os::FileDescriptor(ends[1]);
}

os::FileDescriptor AgentProcess::openTerminal()
{
    int ours = -1;
    int theirs = -1;
    const winsize size{.ws_row = 40, .ws_col = 120};
    if (openpty(&ours, &theirs, nullptr, nullptr, &size) != 0)
        throw cannotStart(m_process.program(), qt_error_string(errno));
    fcntl(theirs, F_SETFD, FD_CLOEXEC);
    m_output.listen(ours);
    return os::FileDescriptor(theirs);
}

void AgentProcess::readMessages()
{
    QByteArrayList messages = (m_partialMessage + m_messages.readAvailable()).split('\0');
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

void AgentProcess::readOutput()
{
    if (const QByteArray bytes = m_output.readAvailable(); !bytes.isEmpty())
        emit outputArrived(bytes);
}

void AgentProcess::finish()
{
    readOutput();
    readMessages();
    m_hasDied = m_error.isEmpty() && (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0);
    if (m_hasDied) {
        m_error = tr("The agent was ended before the collection was complete. What it had recorded is kept in '%1'; "
                     "finalise it with 'queuescope-cl -finalize'.")
                      .arg(m_folder.path);
    }
    if (!m_error.isEmpty() && m_folder.wasCreated)
        QDir().rmdir(m_folder.path); // This succeeds only if nothing was recorded.
    emit finished(m_error);
}

} // namespace queuescope
