// Reads a program's terminal on a thread of its own, so that the program never waits for the window.
#pragma once

#include "collector/os/linux/file_descriptor.h"

#include <QObject>
#include <mutex>
#include <thread>

namespace queuescope {

class OutputRecorder : public QObject {
    Q_OBJECT

public:
    /// Reads until the terminal's other end is closed. What KeptOutput keeps is written to a new file at `path` as it
    /// arrives, unless the path is empty. Only the user can read that file, and it may be renamed meanwhile.
    void start(os::FileDescriptor terminal, const QString& path);
    /// Deletes the file, if this recorder made one. The text stays.
    void removeFile();

    [[nodiscard]] QString text() const;

signals:
    /// Emitted at most five times a second.
    void changed();
    /// Emitted once, if the file cannot be made or written. The text is still kept in memory.
    void failed(const QString& message);

private:
    void record(const std::stop_token& stop);
    void publish(const QByteArray& text);
    void writeToFile(const QByteArray& text);
    void reportFailure(int cause);

    os::FileDescriptor m_terminal;
    QString m_path;
    os::FileDescriptor m_file;
    QByteArray m_written; ///< The file is known to start with these bytes.
    bool m_hasFailed = false;
    mutable std::mutex m_textMutex;
    QString m_text;
    std::jthread m_thread; ///< It comes last, so that it ends before all that it uses.
};

} // namespace queuescope
