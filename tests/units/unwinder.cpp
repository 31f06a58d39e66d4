// Unwinds snapshots of this program's own stack. They go through SampleWriter, which marks the stacks that fail.
#include "collector/agent/sampling/unwinding/unwinder.h"

#include "collector/agent/sampling/sample_writer.h"
#include "collector/inject/timers/snapshots.h"
#include "tests/units/call_chain.h"
#include "tests/units/scratch_stream.h"

#include <dlfcn.h>
#include <dwarf.h>
#include <link.h>
#include <random>
#include <sys/auxv.h>

using namespace queuescope;
using namespace queuescope::units;
using namespace queuescope::wire;

namespace {

using Frames = std::vector<CodeAddress>;
using ChainStart = void (*)(CallChain&);

struct Snapshot {
    Registers registers;
    std::vector<std::byte> stack;
};

struct {
    TimerSlots shared{.count = 1, .wantsStacks = true};
    TimerSlot slot{};
} slotFile;

std::uint64_t endOfStack()
{
    pthread_attr_t attributes;
    CHECK_EQUAL(pthread_getattr_np(pthread_self(), &attributes), 0);
    void* start = nullptr;
    std::size_t bytes = 0;
    pthread_attr_getstack(&attributes, &start, &bytes);
    pthread_attr_destroy(&attributes);
    return reinterpret_cast<std::uint64_t>(start) + bytes;
}

const std::uint64_t stackEnd = endOfStack();

/// It copies byte by byte, as AddressSanitizer would stop a memcpy at the guards between variables.
[[gnu::no_sanitize_address]] std::size_t copyStack(std::uint64_t start, std::byte* place)
{
    const std::size_t bytes = std::min(stackEnd - start, maxStackBytes);
    for (std::size_t index = 0; index < bytes; ++index)
        place[index] = reinterpret_cast<const volatile std::byte*>(start)[index];
    return bytes;
}

void capture(const ucontext_t& context)
{
    slotFile.slot.state = TimerSlot::State::Free;
    inject::writeSnapshot(slotFile.shared, context, {}, 0, copyStack);
}

Snapshot snapshotIn(ChainStart start, CallChain& chain)
{
    start(chain);
    const TimerSlot& slot = slotFile.slot;
    return {slot.registers, {slot.stack.begin(), slot.stack.begin() + slot.stackBytes}};
}

/// Asks the dynamic linker where in its ELF file an address of this process lies.
std::uint64_t addressInFile(std::uint64_t address)
{
    Dl_info info{};
    void* module = nullptr;
    CHECK(dladdr1(reinterpret_cast<void*>(address), &info, &module, RTLD_DL_LINKMAP) != 0);
    return address - static_cast<const link_map*>(module)->l_addr;
}

/// Modules are numbered as they are met, and every snapshot here starts in this program.
CodeAddress frameInProgram(std::uint64_t address)
{
    return codeAddress(1, addressInFile(address));
}

Frames callersOf(const CallChain& chain)
{
    Frames frames;
    for (const Caller& caller : chain.callers)
        frames.push_back(frameInProgram(reinterpret_cast<std::uint64_t>(caller.returnAddress) - 1));
    return frames;
}

bool endsAtTheEntryPoint(const Frames& frames)
{
    constexpr std::uint64_t mostEntryBytes = 64;
    return frames.back() - frameInProgram(getauxval(AT_ENTRY)) < mostEntryBytes;
}

class OwnSamples {
public:
    OwnSamples() { m_writer.readMappings(getpid()); }

    Frames unwind(const Registers& registers, std::span<const std::byte> stack)
    {
        m_writer.writeStack({getpid(), gettid(), 0}, 0, registers, stack);
        m_writer.flush();
        const std::string records = m_stream.takeBlocks().at(0).body;
        std::string_view rest = records;
        while (valueIn<SampleRecordHeader>(rest).type != SampleRecordType::Stack)
            rest = rest.substr(sizeof(SampleRecordHeader) + valueIn<SampleRecordHeader>(rest).bodyBytes);
        Frames frames;
        for (std::size_t offset = sizeof(SampleRecordHeader); offset < rest.size(); offset += sizeof(CodeAddress))
            frames.push_back(valueIn<CodeAddress>(rest.substr(offset)));
        CHECK(!frames.empty());
        return frames;
    }

private:
    ScratchStream m_stream;
    agent::CollectionOptions m_options;
    std::unique_ptr<Control> m_control = std::make_unique<Control>();
    agent::CollectionController m_controller{m_options, *m_control, m_stream.writer()};
    agent::SampleWriter m_writer{m_stream.writer(), m_controller, true};
};

void findsEveryCaller(ChainStart start)
{
    CallChain chain{capture};
    const Snapshot snapshot = snapshotIn(start, chain);
    const Frames frames = OwnSamples().unwind(snapshot.registers, snapshot.stack);
    const Frames callers = callersOf(chain);
    CHECK(frames.size() > callers.size());
    CHECK_EQUAL(frames[0], frameInProgram(snapshot.registers[programCounter]));
    for (std::size_t level = 0; level < callers.size(); ++level)
        CHECK_EQUAL(frames[level + 1], callers[level]);
    CHECK(endsAtTheEntryPoint(frames));
}

void keepsWhatAShortCopyHoldsAndSaysThatItFailed(ChainStart start)
{
    CallChain chain{capture};
    const Snapshot snapshot = snapshotIn(start, chain);
    const Frames callers = callersOf(chain);
    OwnSamples samples;
    Frames expected{frameInProgram(snapshot.registers[programCounter]), unwindingFailed};
    std::size_t bytes = 0;
    // The true stack goes on after each of these copies, so a read past the end would find a caller too many.
    for (std::size_t level = 0; level < callers.size(); ++level) {
        const std::size_t neededBytes =
            reinterpret_cast<std::uint64_t>(chain.callers[level].stackPointer) - snapshot.registers[stackPointer];
        CHECK(neededBytes > bytes && neededBytes <= snapshot.stack.size());
        for (; bytes < neededBytes; ++bytes)
            CHECK(samples.unwind(snapshot.registers, std::span(snapshot.stack).first(bytes)) == expected);
        expected.insert(expected.end() - 1, callers[level]);
    }
}

void saysThatGarbageFailed(ChainStart start)
{
    CallChain chain{capture};
    const Snapshot real = snapshotIn(start, chain);
    const CodeAddress innermost = frameInProgram(real.registers[programCounter]);
    OwnSamples samples;
    std::mt19937_64 random(1);
    for (int round = 0; round < 100; ++round) {
        Registers registers{};
        if (round == 1)
            registers.fill(UINT64_MAX);
        else if (round > 1)
            std::ranges::generate(registers, std::ref(random));
        CHECK(samples.unwind(registers, real.stack) == Frames{dynamicCode, unwindingFailed});

        registers[programCounter] = real.registers[programCounter];
        const Frames frames = samples.unwind(registers, real.stack);
        CHECK_EQUAL(frames.front(), innermost);
        CHECK_EQUAL(frames.back(), unwindingFailed);

        std::vector<std::byte> stack(real.stack.size());
        std::ranges::generate(stack, [&] { return std::byte(random()); });
        CHECK(samples.unwind(real.registers, stack) == Frames{innermost, unwindingFailed});
    }
}

CallChain chainInHandler{capture};
Snapshot snapshotInHandler;
std::uint64_t interruptedAddress = 0;

void crossesASignalHandler()
{
    struct sigaction action {};
    action.sa_flags = SA_SIGINFO;
    // The signal comes from raise(), so its handler may allocate.
    action.sa_sigaction = [](int, siginfo_t*, void* context) {
        interruptedAddress = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
        snapshotInHandler = snapshotIn(chainWithoutFramePointers, chainInHandler);
    };
    sigaction(SIGUSR1, &action, nullptr);
    CallChain interrupted{[](const ucontext_t&) { raise(SIGUSR1); }};
    chainWithoutFramePointers(interrupted);

    const Frames frames = OwnSamples().unwind(snapshotInHandler.registers, snapshotInHandler.stack);
    // The interrupted instruction made no call, so its address must not be moved back.
    const auto found = std::ranges::find(frames, addressInFile(interruptedAddress),
                                         [](CodeAddress frame) { return codeAddress(0, frame); });
    CHECK(found != frames.end());
    const auto inHandler = callersOf(chainInHandler);
    const auto belowHandler = callersOf(interrupted);
    CHECK(std::search(frames.begin(), found, inHandler.begin(), inHandler.end()) != found);
    CHECK(std::search(found, frames.end(), belowHandler.begin(), belowHandler.end()) != frames.end());
    CHECK(endsAtTheEntryPoint(frames));
}

using Expression = std::vector<Dwarf_Op>;

/// Takes one step from address 0x500, in a stack of four words at 0x1000. Returns the caller's address, if it has one.
std::optional<std::uint64_t> stepWith(const Expression& frameAddress)
{
    constexpr std::array<std::uint64_t, 4> stack{0xA01, 0xB01, 0x1020, 0xD01};
    Registers registers{};
    registers[stackPointer] = 0x1000;
    registers[programCounter] = 0x500;
    const Expression belowTheFrame{{DW_OP_call_frame_cfa}, {DW_OP_lit8}, {DW_OP_minus}};
    agent::Unwinder unwinder(registers, std::as_bytes(std::span(stack)));
    if (unwinder.step({frameAddress, {{programCounter, belowTheFrame}}}))
        return unwinder.address();
    CHECK_EQUAL(unwinder.address(), 0x500);
    return std::nullopt;
}

void evaluatesExpressions()
{
    CHECK(stepWith({{DW_OP_breg7, 8}}) == 0xA00);
    CHECK(stepWith({{DW_OP_bregx, stackPointer, 16}}) == 0xB00);
    CHECK(stepWith({{DW_OP_breg7, 16}, {DW_OP_deref}}) == 0xD00);
    CHECK(stepWith({{DW_OP_const2u, 0x804}, {DW_OP_lit2}, {DW_OP_mul}, {DW_OP_plus_uconst, 8}}) == 0xB00);
    // This is the linker's rule for the PLT, whose entries have pushed a word from their eleventh byte on.
    for (const std::uint64_t offset : {10, 11}) {
        const Expression entry{{DW_OP_breg7, 8}, {DW_OP_breg16, offset}, {DW_OP_lit15}, {DW_OP_and}, {DW_OP_lit11},
                               {DW_OP_ge},       {DW_OP_lit3},           {DW_OP_shl},   {DW_OP_plus}};
        CHECK(stepWith(entry) == (offset == 10 ? 0xA00 : 0xB00));
    }
}

void refusesRulesThatItCannotFollow()
{
    CHECK(!stepWith({}));
    CHECK(!stepWith({{DW_OP_breg7, 40}}));
    CHECK(!stepWith({{DW_OP_breg7, 32}, {DW_OP_deref}}));
    CHECK(!stepWith({{DW_OP_breg17}, {DW_OP_breg7, 8}}));
    CHECK(!stepWith({{DW_OP_breg7, 8}, {DW_OP_lit0}, {DW_OP_call2}}));
    CHECK(!stepWith(Expression(17, {DW_OP_breg7, 8})));
}

void refusesAFrameThatIsItsOwnCaller()
{
    constexpr std::array<std::uint64_t, 1> stack{0x501};
    Registers registers{};
    registers[stackPointer] = 0x1000;
    agent::FrameRule rule{{{DW_OP_breg7, 0}}, {{programCounter, {{DW_OP_call_frame_cfa}}}}};
    agent::Unwinder unwinder(registers, std::as_bytes(std::span(stack)));
    CHECK(!unwinder.step(rule));
    // A handler may have a stack of its own, which can lie anywhere.
    rule.isSignalFrame = true;
    CHECK(unwinder.step(rule));
}

} // namespace

int main()
{
    for (const auto& [name, start] : {std::pair("With frame pointers:", &chainWithFramePointers),
                                      std::pair("Without frame pointers:", &chainWithoutFramePointers),
                                      std::pair("With only .debug_frame:", &chainWithOnlyDebugFrames)}) {
        std::fprintf(stderr, "%s\n", name);
        RUN(findsEveryCaller(start));
        RUN(keepsWhatAShortCopyHoldsAndSaysThatItFailed(start));
        RUN(saysThatGarbageFailed(start));
    }
    RUN(crossesASignalHandler());
    RUN(evaluatesExpressions());
    RUN(refusesRulesThatItCannotFollow());
    RUN(refusesAFrameThatIsItsOwnCaller());
}
