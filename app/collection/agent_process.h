// Runs queuescope-agent for one collection. The window and the command line both drive it.
#pragma once

#include "app/collection/collection_request.h"
#include "app/collection/output_recorder.h"
#include "app/collection/result_folders.h"
#include "collector/ipc/agent_messages.h"
#include "collector/os/linux/file_descriptor.h"

#include <QProcess>
#include <QSocketNotifier>

namespace queuescope {

/// Holds what the agent of an MPI rank has reported about its progress. Other agents report nothing.
struct RankProgress {
    bool isChecked = false;
    bool hasStream = false;
    pid_t program = 0;
    bool wasRefused = false;
    std::optional<int> waitStatus;
    bool wasStopped = false;

    /// Returns whether the program failed by itself, and not because it was stopped.
    [[nodiscard]] bool hasFailed() const { return !wasStopped && waitStatus.value_or(0) != 0; }
};

class AgentProcess : public QObject {
    Q_OBJECT

public:
    enum class Output {
        Inherited, ///< The target shares our standard input, output and error.
        Captured,  ///< The output goes through a pseudo-terminal, so that the target does not buffer its lines.
        Kept,      ///< The output is captured, and also written to a file in the result folder.
    };

    AgentProcess() = default;
    /// Stops a collection that still runs, and waits until its stream is closed.
    ~AgentProcess() override;

    [[nodiscard]] static QString program();
    /// Throws if the request is wrong or the agent cannot be started.
    void start(const CollectionRequest& request, Output output);
    /// Stops the collection, and keeps what was recorded. A target that the agent started is ended.
    void stop();

    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    [[nodiscard]] pid_t pid() const { return static_cast<pid_t>(m_process.processId()); }
    [[nodiscard]] const QString& resultFolder() const { return m_folder.path; }
    /// Returns the folder of the launches that this collection captured, or nothing if it made no such folder.
    [[nodiscard]] QString ownCapturesFolder() const;
    [[nodiscard]] const OutputRecorder& output() const { return m_output; }
    [[nodiscard]] const RankProgress& rankProgress() const { return m_rankProgress; }
    /// Returns whether the agent failed without an error message, as when it crashes or cannot be loaded.
    [[nodiscard]] bool hasDied() const { return m_hasDied; }

signals:
    /// Emitted for each note and warning of the agent. An error arrives with finished().
    void messageArrived(queuescope::wire::Severity severity, const QString& text);
    /// Emitted when the agent has ended. `error` is empty if the raw stream is whole and ready to be finalised.
    void finished(const QString& error);

private:
    struct Terminal {
        os::FileDescriptor ours;
        os::FileDescriptor theirs;
    };

    os::FileDescriptor openMessagePipe();
    [[nodiscard]] Terminal openTerminal() const;
    void readMessages();
    void takeMessage(char kind, const QByteArray& text);
    void finish();

    ResultFolder m_folder;
    os::FileDescriptor m_messages;
    QSocketNotifier m_messageNotifier{QSocketNotifier::Read};
    OutputRecorder m_output;
    QByteArray m_partialMessage;
    QString m_error;
    RankProgress m_rankProgress;
    bool m_hasDied = false;
    QString m_newCaptures; ///< This is the result's folder of captures, unless that existed before the run.
    QProcess m_process;
};

} // namespace queuescope
