// A signal's frame takes up to 12 KiB, which a coroutine or a thread with a small stack may not have left. So each
// sampled thread gets an alternate stack, unless the program has given it one. The program never sees ours.
#pragma once

namespace queuescope::inject {

/// Returns false if the calling thread cannot be given room for a signal.
[[nodiscard]] bool provideSignalStack();
/// Call it once no signal of ours can come to the calling thread any more.
void releaseSignalStack();

/// The timers define this. It is called before the program gives the thread an alternate stack that is too small.
void leaveThreadOut();

} // namespace queuescope::inject
