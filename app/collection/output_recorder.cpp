#include "app/collection/output_recorder.h"

#include "app/collection/kept_output.h"
#include "app/collection/read_waiting.h"

#include <QDeadlineTimer>
#include <QFile>
#include <fcntl.h>
#include <poll.h>

namespace queuescope {

void OutputRecorder::start(os::FileDescriptor terminal, const QString& path)
{
    m_terminal = std::move(terminal);
    m_path = path;
    fcntl(m_terminal.get(), F_SETFL, O_NONBLOCK);
    if (!path.isEmpty()) {
        const QByteArray name = QFile::encodeName(path);
        m_file = os::FileDescriptor(open(name.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
        if (!m_file.isOpen())
            reportFailure(errno);
    }
    m_thread = std::jthread([this](const std::stop_token& stop) { record(stop); });
}

void OutputRecorder::removeFile()
{
    if (m_file.isOpen())
        QFile::remove(m_path);
}

QString OutputRecorder::text() const
{
    const std::scoped_lock lock(m_textMutex);
    return m_text;
}

void OutputRecorder::record(const std::stop_token& stop)
{
    constexpr int pollMs = 50;
    constexpr int publishingIntervalMs = 200;
    KeptOutput output;
    QDeadlineTimer nextPublishing(0);
    bool hasNews = false;
    for (bool isLastRound = false; !isLastRound;) {
        isLastRound = stop.stop_requested();
        pollfd waiting{.fd = m_terminal.get(), .events = POLLIN};
        poll(&waiting, 1, isLastRound ? 0 : pollMs);
        const std::optional<QByteArray> bytes = readWaiting(m_terminal);
        if (!bytes)
            break;
        output.append(*bytes);
        hasNews = hasNews || !bytes->isEmpty();
        if (hasNews && nextPublishing.hasExpired()) {
            publish(output.text());
            hasNews = false;
            nextPublishing.setRemainingTime(publishingIntervalMs);
        }
    }
    publish(output.text());
}

void OutputRecorder::publish(const QByteArray& text)
{
    if (m_file.isOpen())
        writeToFile(text);
    {
        const std::scoped_lock lock(m_textMutex);
        m_text = QString::fromUtf8(text);
    }
    emit changed();
}

void OutputRecorder::writeToFile(const QByteArray& text)
{
    // Only what has changed is written, which is mostly the last lines.
    qsizetype size = std::ranges::mismatch(text, std::as_const(m_written)).in1 - text.begin();
    while (size < text.size()) {
        const ssize_t count = pwrite(m_file.get(), text.constData() + size, text.size() - size, size);
        if (count <= 0) {
            reportFailure(errno);
            break;
        }
        size += count;
    }
    if (ftruncate(m_file.get(), size) != 0)
        reportFailure(errno);
    m_written = text.first(size);
}

void OutputRecorder::reportFailure(int cause)
{
    if (!std::exchange(m_hasFailed, true))
        emit failed(tr("Cannot keep the program's output in '%1': %2.").arg(m_path, qt_error_string(cause)));
}

} // namespace queuescope
