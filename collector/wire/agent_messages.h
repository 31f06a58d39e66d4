// How the agent reports to the program that started it, apart from the target's own output: each message is a
// Severity byte, UTF-8 text and a NUL.
#pragma once

namespace queuescope::wire {

enum class Severity : char { Note = 'n', Warning = 'w', Error = 'e' };

} // namespace queuescope::wire
