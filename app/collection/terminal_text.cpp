#include "app/collection/terminal_text.h"

namespace queuescope {

QString TerminalText::take(QByteArrayView bytes)
{
    const QString text = m_decoder(bytes);
    for (const QChar letter : text) {
        // A newline ends any sequence, so that a broken one cannot swallow the rest of the output.
        if (letter == u'\n') {
            m_state = State::Text;
            finishLine();
        } else if (letter == u'\033') {
            m_state = State::Escape;
        } else if (m_state == State::Text) {
            takeText(letter);
        } else if (m_state == State::Escape) {
            takeEscape(letter);
        } else if (m_state == State::ControlSequence) {
            takeControlSequence(letter);
        } else if (letter == u'\a') {
            m_state = State::Text;
        }
    }
    return std::exchange(m_finished, {});
}

void TerminalText::takeText(QChar letter)
{
    if (letter == u'\r') {
        m_column = 0;
    } else if (letter == u'\b') {
        m_column = std::max<qsizetype>(m_column - 1, 0);
    } else if (letter == u'\t' || letter.category() != QChar::Other_Control) {
        if (m_column >= (letter.isHighSurrogate() ? longestLine - 1 : longestLine))
            finishLine();
        if (m_column >= m_line.size())
            m_line.resize(m_column + 1, u' ');
        m_line[m_column++] = letter;
    }
}

void TerminalText::takeEscape(QChar letter)
{
    m_parameter = 0;
    if (letter == u'[')
        m_state = State::ControlSequence;
    else if (letter == u']' || letter == u'P') // These carry a window's title or a link, for example.
        m_state = State::ControlString;
    else if (letter >= u'0')
        m_state = State::Text;
}

void TerminalText::takeControlSequence(QChar letter)
{
    constexpr qsizetype widestTerminal = 200;
    if (letter.isDigit())
        m_parameter = std::min(10 * m_parameter + letter.digitValue(), widestTerminal);
    if (letter < u'@')
        return;
    m_state = State::Text;
    if (letter == u'K' && m_parameter == 0)
        m_line.truncate(m_column);
    else if (letter == u'K' && m_parameter == 2)
        m_line.clear();
    else if (letter == u'G')
        m_column = std::max<qsizetype>(m_parameter - 1, 0);
}

void TerminalText::finishLine()
{
    m_finished.append(m_line).append(u'\n');
    m_line.resize(0);
    m_column = 0;
}

} // namespace queuescope
