#include "app/collection/kept_output.h"

#include "collector/os/linux/file_descriptor.h"
#include "model/text.h"

#include <QFile>
#include <fcntl.h>
#include <sys/stat.h>

namespace queuescope {
namespace {

constexpr qsizetype linesOfPart = KeptOutput::mostLines / 4;
constexpr qsizetype bytesOfPart = KeptOutput::mostBytes / 4;

} // namespace

void KeptOutput::append(QByteArrayView bytes)
{
    // The unfinished line has to fit too. UTF-8 takes up to three bytes for each QChar.
    constexpr qsizetype mostFinishedBytes = mostBytes - 3 * TerminalText::longestLine;
    const QByteArray lines = m_terminal.take(bytes).toUtf8();
    m_lines += lines;
    m_lineCount += lines.count('\n');
    if (m_lineCount > mostLines || m_lines.size() > mostFinishedBytes)
        leaveOutUpTo(offsetOfEnd());
}

void KeptOutput::skip(qint64 byteCount)
{
    m_leftOutBytes += byteCount + m_terminal.unfinishedLine().toUtf8().size();
    m_terminal = {};
    leaveOutUpTo(m_lines.size());
}

qsizetype KeptOutput::sizeOfStart() const
{
    qsizetype size = 0;
    for (qsizetype line = 0; line < linesOfPart && size < std::min(bytesOfPart, m_lines.size()); ++line)
        size = m_lines.indexOf('\n', size) + 1;
    return size;
}

qsizetype KeptOutput::offsetOfEnd() const
{
    qsizetype offset = m_lines.size();
    for (qsizetype line = 0; line < linesOfPart && m_lines.size() - offset < bytesOfPart; ++line)
        offset = m_lines.lastIndexOf('\n', offset - 2) + 1;
    return offset;
}

void KeptOutput::leaveOutUpTo(qsizetype offset)
{
    const qsizetype start = m_noteOffset ? *m_noteOffset : sizeOfStart();
    m_leftOutBytes += offset - start - m_noteSize;
    const QByteArray note =
        Text::tr("[Queuescope left out %L1 bytes of output here.]").arg(m_leftOutBytes).toUtf8() + '\n';
    m_lines.replace(start, offset - start, note);
    m_lineCount = m_lines.count('\n');
    m_noteOffset = start;
    m_noteSize = note.size();
}

QString outputFileOf(const QString& resultFile)
{
    const QLatin1StringView suffix(".qscope");
    return (resultFile.endsWith(suffix) ? resultFile.chopped(suffix.size()) : resultFile) + ".output.txt";
}

std::optional<QString> readKeptOutput(const QString& resultFile)
{
    const QString path = outputFileOf(resultFile);
    const QByteArray name = QFile::encodeName(path);
    const auto cannotRead = [&](const QString& cause) { return Text::tr("Cannot read '%1': %2.").arg(path, cause); };
    struct stat status {};
    if (lstat(name.constData(), &status) != 0)
        return std::nullopt;
    if (!S_ISREG(status.st_mode))
        return cannotRead(Text::tr("it is not a plain file"));
    // The flags hold even if a link or a FIFO has just taken the file's place.
    const os::FileDescriptor descriptor(open(name.constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    QFile file;
    if (!descriptor.isOpen() || !file.open(descriptor.get(), QIODevice::ReadOnly))
        return cannotRead(qt_error_string(errno));
    constexpr qint64 half = KeptOutput::mostBytes / 2;
    KeptOutput output;
    output.append(file.read(half));
    if (const qint64 excess = status.st_size - 2 * half; excess > 0) {
        output.skip(excess);
        file.seek(half + excess);
    }
    output.append(file.read(half));
    if (file.error() != QFile::NoError)
        return cannotRead(file.errorString());
    return QString::fromUtf8(output.text());
}

} // namespace queuescope
