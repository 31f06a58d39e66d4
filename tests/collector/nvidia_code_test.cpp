// Reading NVIDIA's machine code, listings and logs. The samples are made up, so no GPU is needed.
#include "collector/replay/nvidia/awaited_loads.h"
#include "collector/replay/nvidia/disassembly.h"
#include "collector/replay/nvidia/ptx_resources.h"
#include "tests/support/checks.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::replay;
using namespace queuescope::test;

namespace {

enum Operation : std::uint64_t { Add = 0x210, GlobalLoad = 0x981, LocalLoad = 0x984, Store = 0x986, Exit = 0x94D };

struct Control {
    std::uint64_t result = 7; ///< These are scoreboards, and 7 is none.
    std::uint64_t operands = 7;
    std::uint64_t waitMask = 0;
    std::uint64_t issueSamples = 0;
};

SassInstruction sass(std::uint64_t low, const Control& control = {})
{
    return {0x7000 | low, 7U << 23 | control.result << 46 | control.operands << 49 | control.waitMask << 52,
            control.issueSamples};
}

/// This is a branch for compute capability 8.0, over that many instructions.
SassInstruction branch(std::int64_t distance, bool isConditional, std::uint64_t issueSamples = 0)
{
    SassInstruction made = sass(0x947 | static_cast<std::uint64_t>(4 * distance) << 34, {.issueSamples = issueSamples});
    if (isConditional)
        made.low &= ~std::uint64_t{0xF000};
    return made;
}

QString sharesOf(std::vector<SassInstruction> code, std::size_t waiter, ScoreboardWait wait = ScoreboardWait::Long,
                 unsigned architecture = 80)
{
    QStringList shares;
    for (const auto& [load, samples] : AwaitedLoads(std::move(code), architecture).shareOut(waiter, wait, 100))
        shares << QString("%1:%2").arg(load).arg(samples);
    return shares.join(' ');
}

/// The kernel loads on line 3 and waits on line 5. Its helper, which comes first, has one instruction.
wire::KernelAnalysis sampledAnalysis(FunctionOffsets& functions)
{
    const auto instruction = [](const SassInstruction& code, int line) {
        return QString("instruction\t%1\t%2\t%3\t/a/<kernel>\n").arg(code.low).arg(code.high).arg(line).toStdString();
    };
    SamplingAnswer answer =
        readSamplingAnswer("architecture\t80\nfunction\thelper\n" + instruction(sass(Exit), 1) + "function\tk\n" +
                           instruction(sass(GlobalLoad, {.result = 1}), 3) +
                           instruction(sass(Add, {.waitMask = 2}), 5) + instruction(sass(Exit), 5) +
                           "samples\t70\tlong_scoreboard\t5\t<kernel>\t16\nsamples\t9\tlg_throttle\t5\t<kernel>\t16\n"
                           "samples\t4\twait\t5\t<kernel>\t16\nsamples\t2\twait\t5\t<kernel>\t32\n"
                           "function\tvprintf\nsamples\t1\tlong_scoreboard\t0\t\t16\nend\n");
    functions = answer.functions;
    return {.samples = std::move(answer.samples), .instructions = std::move(answer.instructions)};
}

/// Returns each count, with its instruction and the line of its load.
QString samplesOf(const wire::KernelAnalysis& analysis)
{
    QStringList texts;
    for (const wire::StallSamples& samples : analysis.samples)
        texts << QString("%1@%2<%3").arg(samples.count).arg(samples.instruction).arg(samples.load.number);
    return texts.join(' ');
}

constexpr const char* listing = "\t.section\t.text.unsampled,\"ax\",@progbits\n"
                                "        /*0000*/                   NOP;\n"
                                "\t.section\t.text.k,\"ax\",@progbits\nk:\n"
                                "        /*0000*/                   LDG.E R2, [R2] ;\n.L_x_0:\n"
                                "        /*0010*/                   BRX R4 -0xd0    (*\"BRANCH_TARGETS .L_x_0\"*);\n"
                                "        /*0020*/              @!P0 BRA `(.L_x_0) ;\n"
                                "\t.section\t.text.helper,\"ax\",@progbits\n"
                                "        /*0000*/                   RET.REL.NODEC R8 `(k) ;\n";

} // namespace

class NvidiaCodeTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheScoreboardAndTheKindOfWait()
    {
        const std::vector code{sass(GlobalLoad, {.result = 0}), sass(GlobalLoad, {.result = 1}),
                               sass(LocalLoad, {.result = 2}),  sass(Add, {.waitMask = 0b101}),
                               sass(Add, {.waitMask = 0b011}),  sass(Add, {.waitMask = 0b010})};
        QCOMPARE(sharesOf(code, 3), "0:100");
        QCOMPARE(sharesOf(code, 3, ScoreboardWait::Short), "2:100");
        QCOMPARE(sharesOf(code, 4), "1:100");
        QCOMPARE(sharesOf(code, 5), "");
    }

    void loadsOnOneScoreboardShareTheWait()
    {
        const SassInstruction load = sass(GlobalLoad, {.result = 5});
        QCOMPARE(sharesOf({load, load, load, sass(Add, {.waitMask = 32})}, 3), "0:33 1:34 2:33");
        // DEPBAR.LE SB5, 0x2 lets the last two loads go on.
        QCOMPARE(sharesOf({load, load, load, load, sass(0xD08000000000 | 0x91A)}, 4), "1:100");
    }

    void aLoadInALoopOutweighsOneBeforeIt()
    {
        QCOMPARE(sharesOf({sass(GlobalLoad, {.result = 0, .issueSamples = 10}),
                           sass(Add, {.waitMask = 1, .issueSamples = 100}),
                           sass(GlobalLoad, {.result = 0, .issueSamples = 100}), branch(-3, true, 100), sass(Exit)},
                          1),
                 "0:9 2:91");
    }

    void codeThatIsJumpedOverIsNotAwaited()
    {
        const SassInstruction load = sass(GlobalLoad, {.result = 0});
        const SassInstruction use = sass(Add, {.waitMask = 1});
        QCOMPARE(sharesOf({load, branch(2, true), load, sass(Exit), use}, 4), "0:100");
        QCOMPARE(sharesOf({load, branch(2, false), load, sass(Add), use}, 4), "0:50 2:50");
        QCOMPARE(sharesOf({load, branch(1, false), use, use}, 2), "");
    }

    void aWaitToReuseARegisterLeadsToItsReader()
    {
        QCOMPARE(sharesOf({sass(Store, {.operands = 3}), sass(Add, {.waitMask = 8})}, 1), "0:100");
    }

    void readsTheBranchesOfRealCode_data()
    {
        // ptxas made these of "while (p) p = *p;". They are the branch back over three instructions.
        QTest::addColumn<unsigned>("architecture");
        QTest::addColumn<quint64>("low");
        QTest::newRow("Turing") << 75U << quint64{0xFFFFFFC000000947};
        QTest::newRow("Hopper") << 90U << quint64{0xFFFFFFFC00F00947};
    }

    void readsTheBranchesOfRealCode()
    {
        QFETCH(const unsigned, architecture);
        QFETCH(const quint64, low);
        const SassInstruction loadOnScoreboard2{0x0000000404047981, 0x020EA4000C1E1B00};
        const SassInstruction compareAfterIt{0x000000FF0400720C, 0x004FC80003F05070};
        QCOMPARE(sharesOf({compareAfterIt, sass(Add), loadOnScoreboard2, {low, 0x000FEA000383FFFF}}, 0,
                          ScoreboardWait::Long, architecture),
                 "2:100");
    }

    void samplesGetTheirInstructionsAndLoads()
    {
        FunctionOffsets functions;
        wire::KernelAnalysis analysis = sampledAnalysis(functions);
        QCOMPARE(samplesOf(analysis), "1@0<0 4@3<0 9@3<0 70@3<3 2@4<0");
        QCOMPARE(functions, (FunctionOffsets{{"helper", 0}, {"k", 16}}));
        dropInstructions(analysis, "no room");
        QCOMPARE(samplesOf(analysis), "1@0<0 6@0<0 9@0<0 70@0<3");
    }

    void assemblyIsDroppedWithAReason_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<std::size_t>("mostBytes");
        QTest::addColumn<QString>("outcome");
        const QByteArray works = "cat <<'END'\n" + QByteArray(listing) + "END\n";
        QTest::newRow("whole") << works << std::size_t{10'000}
                               << "RET.REL.NODEC R8 `(k);LDG.E R2, [R2];BRX R4 -0xd0;@!P0 BRA 0x20;";
        QTest::newRow("too large") << works << std::size_t{100} << "more instructions than a result can hold";
        QTest::newRow("failing") << works + "exit 1\n" << std::size_t{10'000} << "could not read";
        QTest::newRow("silent") << QByteArray() << std::size_t{10'000} << "could not read";
    }

    void assemblyIsDroppedWithAReason()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const std::size_t, mostBytes);
        QFETCH(const QString, outcome);
        const Workspace work;
        writeFile(work.path("nvdisasm"), "#!/bin/sh\n" + script, true);
        qputenv("PATH", QFile::encodeName(work.path()) + ':' + qgetenv("PATH"));
        FunctionOffsets functions;
        wire::KernelAnalysis analysis = sampledAnalysis(functions);
        addAssembly(analysis, functions, work.path().toStdString(), mostBytes);
        std::string found = analysis.whyNoInstructions;
        for (const wire::KernelInstruction& instruction : analysis.instructions)
            found += instruction.text + ';';
        VERIFY_CONTAINS(QString::fromStdString(found), outcome);
        QCOMPARE(analysis.instructions.empty(), !analysis.whyNoInstructions.empty());
        VERIFY_CONTAINS(samplesOf(analysis), analysis.instructions.empty() ? "70@0<3" : "70@3<3");
    }

    void findsAKernelsResourcesInTheLog()
    {
        const std::string log =
            "ptxas info    : Function properties for blur2\n"
            "ptxas         .     160 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads\n"
            "ptxas info    : Used 90 registers\n"
            "ptxas info    : Function properties for blur\n"
            "ptxas         .     368 bytes stack frame, 856 bytes spill stores, 9 bytes spill loads\n"
            "ptxas info    : Used 32 registers, used 0 barriers\n";
        const auto figuresOf = [&](const char* kernel) {
            const wire::ReplayResources resources = resourcesInLog(log, kernel);
            return QString("%1 %2").arg(resources.registers).arg(resources.spillBytes);
        };
        QCOMPARE(figuresOf("blur"), "32 368");
        QCOMPARE(figuresOf("blur2"), "90 0");
        QCOMPARE(figuresOf("sum"), "0 0");
    }
};

QTEST_GUILESS_MAIN(NvidiaCodeTest)
#include "nvidia_code_test.moc"
