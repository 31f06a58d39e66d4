// Capturing launches on Level Zero. The test driver shows the data, and Intel's driver that our calls are valid.
#include "collector/inject/capture/spirv_facts.h"
#include "tests/support/captures.h"
#include "tests/support/checks.h"
#include "tests/support/intel_driver.h"
#include "tests/support/level_zero.h"

#include <spirv/unified1/spirv.hpp>

using namespace queuescope;
using namespace queuescope::test;

namespace {

const QStringList analysis{"-collect", "kernel-analysis"};

/// The target's counter is the third int of its first allocation.
int counterIn(const ResultPointer& result, const std::string& file)
{
    return capturedFileOf(result, file).at(2 * sizeof(int));
}

/// Checks that the program prints the same in both runs as it does alone, and that the driver is not misused.
void captureHarmlessly(LevelZeroWorkspace& work, const QString& scenario, ResultPointer& result)
{
    const QStringList command{target("level_zero_captures"), scenario};
    const Run bare = work.run(command);
    result = work.profile(command, analysis);
    QVERIFY2(bare.status == 0 && work.lastRun.status == 0, qPrintable(bare.err + work.lastRun.err));
    QCOMPARE(work.lastRun.out, bare.out + bare.out);
    QCOMPARE(work.logged("misuse"), QList<QStringList>());
}

} // namespace

class LevelZeroCaptureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addLoaders(); }

    void capturesOnAnImmediateList()
    {
        LevelZeroWorkspace work;
        ResultPointer result;
        captureHarmlessly(work, "immediate-pointer", result);
        const wire::CapturedLaunch launch = capturedLaunchOf(result);
        QCOMPARE(contentsOf(launch), "1 SPIR-V; 2 device");
        QCOMPARE(launch.units[0].code + launch.units[0].options, "nothing-DANSWER=42");
        QCOMPARE(launch.globalSize, (std::vector<std::uint64_t>{32, 2}));
        QCOMPARE(launch.localSize, (std::vector<std::uint64_t>{8, 1}));
        QCOMPARE(launch.arguments.at(0).kind, wire::ArgumentKind::Pointer);
        QCOMPARE(launch.arguments.at(0).offset, 8U);
        QCOMPARE(launch.arguments.at(1).value, wire::packed(100));
        QCOMPARE(launch.arguments.at(2).bytes, 512U);
        QCOMPARE(launch.memories[1].bytes, 100U);
        QCOMPARE(counterIn(result, wire::inputFileOf(0)), 40);
        QCOMPARE(counterIn(result, wire::outputFileOf(0)), 41);
    }

    void capturesTheFirstExecutionOfARegularList()
    {
        LevelZeroWorkspace work;
        ResultPointer result;
        captureHarmlessly(work, "regular", result);
        QCOMPARE(contentsOf(capturedLaunchOf(result)), "1 SPIR-V; 1 device");
        QCOMPARE(counterIn(result, wire::inputFileOf(0)), 'F');
        QCOMPARE(counterIn(result, wire::outputFileOf(0)), 'F' + 1);
        const AnalysedKernel& kernel = *result->catalogue().analysedKernels.begin();
        QCOMPARE(kernel.launches, 3);
        QVERIFY(kernel.launchTime.has_value());
    }

    void saysWhyALaunchCannotBeCaptured_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("regular-pointer") << "can be captured only on an immediate list";
        QTest::newRow("regular-times") << "it signals an event with kernel timestamps";
        QTest::newRow("huge-pointer") << "at least 4097 MiB, and the limit is 4096";
        QTest::newRow("image") << "it takes an image or a sampler";
        QTest::newRow("gated") << "did not end in time";
    }

    void saysWhyALaunchCannotBeCaptured()
    {
        QFETCH(const QString, reason);
        LevelZeroWorkspace work;
        ResultPointer result;
        captureHarmlessly(work, QTest::currentDataTag(), result);
        VERIFY_CONTAINS(contentsOf(capturedLaunchOf(result)), reason);
    }

    void findsConstantsAndVariablesInSpirv()
    {
        std::string code(5 * sizeof(std::uint32_t), '\0');
        const auto add = [&](spv::Op operation, const std::vector<std::uint32_t>& operands) {
            code += wire::packed(static_cast<std::uint32_t>((operands.size() + 1) << spv::WordCountShift | operation));
            for (const std::uint32_t operand : operands)
                code += wire::packed(operand);
        };
        add(spv::OpDecorate, {10, spv::DecorationSpecId, 7});
        add(spv::OpDecorate, {11, spv::DecorationSpecId, 8});
        add(spv::OpDecorate, {12, spv::DecorationConstant});
        add(spv::OpTypeInt, {1, 16, 0});
        add(spv::OpTypeBool, {2});
        add(spv::OpSpecConstant, {1, 10, 99});
        add(spv::OpSpecConstantTrue, {2, 11});
        add(spv::OpVariable, {3, 12, spv::StorageClassCrossWorkgroup});
        add(spv::OpVariable, {4, 13, spv::StorageClassWorkgroup});
        QVERIFY(inject::factsOfSpirv(code).constantBytes == (std::map<std::uint32_t, std::size_t>{{7, 2}, {8, 1}}));
        QVERIFY(!inject::factsOfSpirv(code).hasVariables);
        add(spv::OpVariable, {3, 14, spv::StorageClassCrossWorkgroup});
        QVERIFY(inject::factsOfSpirv(code).hasVariables);
        QVERIFY(!inject::factsOfSpirv(code.substr(0, code.size() - 1)).hasVariables);
    }

    void findsTheSizesOfArgumentsThatComeWithTheLaunch()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        IntelDriverWorkspace work;
        writeFile(work.path("kernel.cl"), "kernel void count(global float* v, local float* l, short step, float4 w) {"
                                          "l[get_local_id(0)] = *v; barrier(CLK_LOCAL_MEM_FENCE);"
                                          "v[step] = dot(w, vload4(0, l)); }");
        const Run build = work.ocloc(
            {"compile", "-file", "kernel.cl", "-device", "bmg", "-spv_only", "-output", "kernel", "-output_no_suffix"});
        QVERIFY2(build.status == 0, qPrintable(build.out + build.err));
        const wire::CapturedLaunch launch = capturedLaunchOf(
            work.profile(IntelDriverWorkspace::onCard({target("level_zero_captures"), "arguments"}), analysis));
        QCOMPARE(contentsOf(launch), "1 SPIR-V; 1 device");
        QCOMPARE(launch.arguments.at(0).offset, 64U);
        QCOMPARE(launch.arguments.at(1).kind, wire::ArgumentKind::Local);
        QCOMPARE(launch.arguments.at(1).bytes, 512U);
        QCOMPARE(launch.arguments.at(2).value, wire::packed(std::int16_t{258}));
        QCOMPARE(launch.arguments.at(3).value.substr(12), wire::packed(4.0F));
    }
};

QTEST_GUILESS_MAIN(LevelZeroCaptureTest)
#include "level_zero_capture_test.moc"
