// Turns what a program writes to a terminal into the plain lines that a person would have seen there.
#pragma once

#include <QStringDecoder>

namespace queuescope {

/// Drops colours and other escape sequences. A carriage return or a backspace moves back within the line, so a progress
/// bar leaves only its last state.
class TerminalText {
public:
    /// Longer lines are broken, because laying out a line takes time that grows with its length.
    static constexpr qsizetype longestLine = 4000;

    /// Returns the lines that these bytes finish, each with its newline. The bytes may end anywhere.
    [[nodiscard]] QString take(QByteArrayView bytes);
    [[nodiscard]] const QString& unfinishedLine() const { return m_line; }

private:
    enum class State { Text, Escape, ControlSequence, ControlString };

    void takeText(QChar letter);
    void takeEscape(QChar letter);
    void takeControlSequence(QChar letter);
    void finishLine();

    QStringDecoder m_decoder{QStringDecoder::Utf8};
    State m_state = State::Text;
    qsizetype m_parameter = 0; ///< This is the number in the control sequence that is being read.
    QString m_finished;
    QString m_line;
    qsizetype m_column = 0;
};

} // namespace queuescope
