// Holds the library's own unwinder against the compiler's, and checks what a known stack may cost.
#include "collector/inject/entry/linux/stack_tree.h"

#include "tests/units/call_chain.h"
#include "tests/units/check.h"

#include <alloca.h>
#include <atomic>
#include <linux/seccomp.h>
#include <malloc.h>
#include <set>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

using namespace queuescope::inject;
using namespace queuescope::units;

namespace {

StackTree tree;
StackTree::Stack lastStack;

void keep(const void* memory)
{
    asm volatile("" : : "r"(memory) : "memory");
}

[[gnu::noinline]] void learnStack()
{
    const FrameRegisters registers = registersOfCaller();
    lastStack = tree.learn(registers);
    CHECK_EQUAL(tree.find(registers), lastStack.number);
}

[[gnu::noinline]] void compareWithCompiler()
{
    learnStack();
    std::vector<std::uintptr_t> addresses;
    _Unwind_Backtrace(
        [](_Unwind_Context* context, void* data) {
            if (_Unwind_GetIP(context) != 0)
                static_cast<std::vector<std::uintptr_t>*>(data)->push_back(_Unwind_GetIP(context) - 1);
            return _URC_NO_REASON;
        },
        &addresses);
    CHECK_EQUAL(lastStack.frames.size(), std::min(addresses.size(), StackTree::mostFrames));
    for (std::size_t depth = 1; depth < lastStack.frames.size(); ++depth) {
        const StackTree::Frame& frame = lastStack.frames[depth];
        CHECK_EQUAL(tree.module(frame.module).bias() + frame.address, addresses[depth]);
    }
}

void followsFramesOfEveryShape(void (*chain)(CallChain&))
{
    std::set<StackTree::Number> numbers;
    for (std::atomic<std::size_t> bytes = 100; bytes < 100'000; bytes = bytes * 5) {
        CallChain calls{.atInnermost = [](const ucontext_t&) { compareWithCompiler(); }, .dynamicBytes = bytes};
        chain(calls);
        numbers.insert(lastStack.number);
    }
    CHECK_EQUAL(numbers.size(), 1);
}

/// With more arguments than registers, GCC finds such a frame's caller through a pointer that it saves in the frame.
[[gnu::noinline]] void realignAndAllocate(std::size_t bytes, long, long, long, long, long, long last)
{
    alignas(256) std::array<long, 32> aligned{last};
    keep(aligned.data());
    keep(alloca(bytes));
    compareWithCompiler();
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%ld%ld%ld%ld%ld", last, last, last, last, last);
}

/// Makes its call from one stack pointer, whoever calls it, and leaves earlier return addresses lying in its frame.
[[gnu::noinline]] void callFrom(const char* stackPointer)
{
    keep(alloca(static_cast<const char*>(__builtin_frame_address(0)) - stackPointer));
    compareWithCompiler();
}

[[gnu::noinline]] void callFromDeeper(const char* stackPointer)
{
    keep(alloca(1000));
    callFrom(stackPointer);
}

void isNotMisledByStaleReturnAddresses()
{
    const char* stackPointer = static_cast<const char*>(__builtin_frame_address(0)) - 4096;
    callFromDeeper(stackPointer);
    const StackTree::Stack deeper = lastStack;
    callFrom(stackPointer);
    CHECK_EQUAL(lastStack.frames[0].stackStart, deeper.frames[0].stackStart);
    CHECK(lastStack.number != deeper.number);
}

[[gnu::noinline]] void recurse(int depth, unsigned path, void (*atEnd)())
{
    if (depth == 0)
        return atEnd();
    if (path % 2 == 0) {
        recurse(depth - 1, path / 2, atEnd);
        asm volatile("nop");
    } else {
        recurse(depth - 1, path / 2, atEnd);
    }
}

void staysWithinItsMemory()
{
    const std::size_t before = mallinfo2().uordblks + mallinfo2().hblkhd;
    for (unsigned path = 0; path < 200'000; ++path)
        recurse(18, path, learnStack);
    CHECK(tree.cutsRecursion());
    CHECK(mallinfo2().uordblks + mallinfo2().hblkhd < before + (2 << 20));
    CHECK(lastStack.frames.size() >= 3);
    tree = StackTree();
}

[[gnu::noinline]] StackTree::Number findOrLearn(bool learns)
{
    const FrameRegisters registers = registersOfCaller();
    return learns ? tree.learn(registers).number : tree.find(registers);
}

/// In strict mode, any system call but read, write and exit ends the process.
void makesNoSystemCallForAKnownStack()
{
    const pid_t child = fork();
    if (child != 0) {
        int status = -1;
        waitpid(child, &status, 0);
        CHECK_EQUAL(status, 0);
        return;
    }
    std::array<char, 20'000> acrossPages{};
    keep(acrossPages.data());
    std::array<StackTree::Number, 2> numbers{};
    for (std::atomic<std::size_t> round = 0; round < numbers.size(); ++round) {
        numbers[round] = findOrLearn(round == 0);
        if (round == 0)
            prctl(PR_SET_SECCOMP, SECCOMP_MODE_STRICT); // A container's own filter may rule this out.
    }
    syscall(SYS_exit, numbers[0] != 0 && numbers[0] == numbers[1] ? 0 : 1);
}

#ifdef __x86_64__
/// Runs the function on another stack. Its rule does not say so, as in some libraries of coroutines.
extern "C" void callOnStack(void (*function)(), char* top);
asm(R"(
    .pushsection .text
callOnStack:
    .cfi_startproc
    push %rbx
    mov %rsp, %rbx
    mov %rsi, %rsp
    call *%rdi
    mov %rbx, %rsp
    pop %rbx
    ret
    .cfi_endproc
    .popsection)");

void stopsAtTheTopOfACoroutinesStack()
{
    constexpr std::size_t bytes = 64 << 10;
    auto* stack =
        static_cast<char*>(mmap(nullptr, 2 * bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    std::set<StackTree::Number> numbers;
    for (const char garbage : {'a', 'b', 'c'}) {
        std::fill_n(stack + bytes, bytes, garbage);
        callOnStack(learnStack, stack + bytes);
        numbers.insert(lastStack.number);
    }
    CHECK_EQUAL(numbers.size(), 1);
    mprotect(stack + bytes, bytes, PROT_NONE);
    callOnStack(learnStack, stack + bytes);
    CHECK_EQUAL(lastStack.frames.size(), 1);
}
#endif

} // namespace

int main(int argc, char**)
{
    RUN(followsFramesOfEveryShape(chainWithFramePointers));
    RUN(followsFramesOfEveryShape(chainWithoutFramePointers));
    RUN(followsFramesOfEveryShape(chainWithOnlyDebugFrames));
    RUN(realignAndAllocate(100 * argc, argc, argc, argc, argc, argc, argc));
    RUN(isNotMisledByStaleReturnAddresses());
    RUN(recurse(200, 0, compareWithCompiler));
    RUN(staysWithinItsMemory());
    RUN(makesNoSystemCallForAKnownStack());
#ifdef __x86_64__
    RUN(stopsAtTheTopOfACoroutinesStack());
#endif
}
