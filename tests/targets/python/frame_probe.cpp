// A library that a script calls through ctypes, to learn what the reader makes of its frames.
#include "collector/python/interleaving.h"
#include "collector/python/own_interpreter.h"

#include <algorithm>
#include <cstring>
#include <dlfcn.h>
#include <random>
#include <unistd.h>
#include <unwind.h>
#include <vector>

using namespace queuescope::python;

namespace {

struct NativeFrame {
    Address stackStart;
    Address stackEnd;
    std::string name;
};

std::vector<NativeFrame> nativeFrames()
{
    std::vector<NativeFrame> frames;
    _Unwind_Backtrace(
        [](_Unwind_Context* context, void* data) {
            auto& found = *static_cast<std::vector<NativeFrame>*>(data);
            Dl_info place{};
            dladdr(reinterpret_cast<void*>(_Unwind_GetIP(context) - 1), &place);
            if (!found.empty())
                found.back().stackEnd = _Unwind_GetCFA(context);
            found.push_back({_Unwind_GetCFA(context), 0, place.dli_sname ? place.dli_sname : "?"});
            return _URC_NO_REASON;
        },
        &frames);
    return frames;
}

thread_local std::string answer;

} // namespace

extern "C" {

const char* probeBuild()
{
    const OwnInterpreter& interpreter = *OwnInterpreter::find();
    answer = interpreter.build().name + (interpreter.isReadable() ? "" : ": unreadable");
    return answer.c_str();
}

/// Returns a line for each frame, innermost first. A Python frame is "function|file|line", and a native one is its
/// name.
const char* probeStack(int isChecked, int room)
{
    const OwnInterpreter& interpreter = *OwnInterpreter::find();
    const Layout& layout = *interpreter.build().layout;
    CheckedMemory memory;
    memory.open(gettid());
    std::vector<Frame> frames(room);
    const Walk walk =
        isChecked ? readFrames(memory, layout, interpreter.threadState(), frames) : interpreter.readOwnFrames(frames);
    frames.resize(walk.count);
    answer = walk.end == WalkEnd::Cut ? "cut\n" : "";
    interleave(
        nativeFrames(), frames, [](const NativeFrame& frame) { answer += frame.name + '\n'; },
        [&](const Frame& frame) {
            std::string text = interpreter.describeOwnFrame(frame);
            if (isChecked) {
                text.assign(mostDescriptionBytes, ' ');
                text.resize(describe(memory, layout, frame, text));
            }
            std::ranges::replace(text, '\0', '|');
            answer += text + '\n';
        });
    return answer.c_str();
}

/// Describes one code unit of a code object.
const char* probeLine(Address code, std::uint32_t codeUnit)
{
    answer = OwnInterpreter::find()->describeOwnFrame({.code = code, .codeUnit = codeUnit});
    std::ranges::replace(answer, '\0', '|');
    return answer.c_str();
}

/// Takes the pointers around the thread's real state for frames. Returns how many walks were found to be broken.
int probeBadPointers(int attempts)
{
    const OwnInterpreter& interpreter = *OwnInterpreter::find();
    const Layout& layout = *interpreter.build().layout;
    std::mt19937_64 random(1);
    CheckedMemory memory;
    int broken = 0;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        memory.open(gettid());
        Address address = interpreter.threadState();
        for (auto hops = random() % 4; hops > 0; --hops)
            address = wordAt(memory, address + random() % 32 * sizeof(Address));
        std::array<Frame, 16> frames{};
        const Address threadState = address + (random() % 32 - 16) * sizeof(Address);
        if (readFrames(memory, layout, threadState, frames).end == WalkEnd::Broken)
            ++broken;
        std::array<char, 256> text{};
        static_cast<void>(describe(memory, layout, {.code = address, .codeUnit = 1000}, text));
    }
    return broken;
}

} // extern "C"
