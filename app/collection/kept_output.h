// What is kept of a program's output: plain text within a limit, in a file beside the result's.
#pragma once

#include "app/collection/terminal_text.h"

#include <optional>

namespace queuescope {

/// Keeps all of an output that fits the limits. Of a longer one it keeps the start and the end, each with at least a
/// quarter of a limit, and a line between them that says how much was left out.
class KeptOutput {
public:
    static constexpr qsizetype mostLines = 20'000;
    static constexpr qsizetype mostBytes = 2'000'000;

    /// Takes bytes as the program wrote them to its terminal.
    void append(QByteArrayView bytes);
    /// Counts bytes that come next as left out, along with all that follows the start.
    void skip(qint64 byteCount);
    /// Returns the text in UTF-8.
    [[nodiscard]] QByteArray text() const { return m_lines + m_terminal.unfinishedLine().toUtf8(); }

private:
    [[nodiscard]] qsizetype sizeOfStart() const;
    [[nodiscard]] qsizetype offsetOfEnd() const;
    void leaveOutUpTo(qsizetype offset);

    TerminalText m_terminal;
    QByteArray m_lines;
    qsizetype m_lineCount = 0;
    qint64 m_leftOutBytes = 0;
    /// The line about what was left out is at this offset of m_lines.
    std::optional<qsizetype> m_noteOffset;
    qsizetype m_noteSize = 0;
};

/// Returns the path of the output that belongs to a result file: that of NAME.qscope is NAME.output.txt.
[[nodiscard]] QString outputFileOf(const QString& resultFile);

/// Returns the output beside a result file, or nothing if there is none. Anyone may have made that file, so it is held
/// to the same limits. If it cannot be read, the text is the reason.
[[nodiscard]] std::optional<QString> readKeptOutput(const QString& resultFile);

} // namespace queuescope
