// How variants are chosen, compared and recommended, on made-up numbers.
#include "app/replay/build_log.h"
#include "app/replay/macros.h"
#include "app/replay/trial_notes.h"
#include "app/replay/trial_table.h"
#include "collector/replay/variants/differences.h"
#include "tests/support/checks.h"

using namespace queuescope;

namespace {

constexpr wire::ElementType floats{wire::NumberKind::Floating, 4};

Trial trialOf(const QString& name, std::vector<std::uint64_t> times, std::optional<double> error = {})
{
    Trial trial{{name, name}, {.timesNs = std::move(times)}};
    if (error)
        trial.answer.differences = {{.type = floats, .count = 1, .error = *error}};
    return trial;
}

/// The unchanged replay has a median of 1000 ns, and a spread of 100.
Trials afterUnchanged(std::vector<Trial> variants)
{
    variants.insert(variants.begin(), {{}, {.timesNs = {1050, 900, 5000, 950, 1000}}});
    return {std::make_shared<Capture>(Capture{.launch = {.memories = {{.bytes = 16}}}}), variants};
}

QString sweptSizes(const WorkSize& globalSize, const wire::WorkGroupLimits& limits)
{
    QStringList sizes;
    for (const WorkSize& size : localSizesToSweep(globalSize, limits))
        sizes << sizeText(size, "x");
    return sizes.join(' ');
}

template <typename Number>
wire::OutputDifference differenceOf(const std::vector<Number>& expected, const std::vector<Number>& found,
                                    wire::NumberKind kind, replay::TypeOrigin origin = replay::TypeOrigin::Declared)
{
    constexpr std::size_t countBytes = 4;
    return replay::differenceBetween(wire::packed(expected).substr(countBytes), wire::packed(found).substr(countBytes),
                                     {kind, sizeof(Number)}, origin);
}

} // namespace

class TrialsTest : public QObject {
    Q_OBJECT

private slots:
    void recommendsTheFastestThatIsRight()
    {
        Trials trials = afterUnchanged({trialOf("wrong", {100}, 0.5), trialOf("rounded", {200}, 3e-6),
                                        trialOf("crashed", {50}), trialOf("good", {500}), trialOf("fair", {800})});
        trials.all[3].answer.problem = "it crashed";
        QCOMPARE(trials.all[0].time(), 1000);
        QCOMPARE(trials.all[0].spread(), 100);
        VERIFY_CONTAINS(recommendationOf(trials), "Use good: it takes 500 ns instead of 1.00 µs, which is 2.00 times");
        VERIFY_CONTAINS(recommendationOf(trials), "relative 3e-06. If that is acceptable, set a tolerance of 1e-05.");
        trials.tolerance = 1e-5;
        QCOMPARE(trials.recommended()->variant.name(), "rounded");
        trials.hasOutput = false;
        VERIFY_CONTAINS(recommendationOf(trials), "the launch changes no memory");
    }

    void recommendsNothingWithinTheNoise()
    {
        Trials trials = afterUnchanged({trialOf("steady", {901}), trialOf("noisy", {400, 700, 1000})});
        VERIFY_CONTAINS(recommendationOf(trials), "Keep the original");
        trials.all[0].answer.timesNs = {919};
        QVERIFY(!trials.isClearlyFaster(trials.all[1]));
        trials.all[0].answer.timesNs = {920};
        QVERIFY(trials.isClearlyFaster(trials.all[1]));
        trials.all[1].add({.timesNs = {1000}});
        QVERIFY(!trials.isClearlyFaster(trials.all[1]));
    }

    void allowsWhatUnchangedReplaysDifferBy()
    {
        Trials trials = afterUnchanged({trialOf("a", {1}, 2e-6), trialOf("b", {1}, 3e-6), trialOf("c", {1}, HUGE_VAL)});
        trials.all[0].answer.variations = {{.error = 1e-6}};
        QCOMPARE(trials.outputOf(trials.all[1]), wire::ReplayOutput::Close);
        QCOMPARE(trials.outputOf(trials.all[2]), wire::ReplayOutput::Different);
        trials.all[0].answer.variations = {{.error = HUGE_VAL}};
        QCOMPARE(trials.outputOf(trials.all[3]), wire::ReplayOutput::Different);
        VERIFY_CONTAINS(noteOn(trials.all[3], trials), "Unchanged replays differ there too");
    }

    void saysWhatItsChoiceDoesNotShow()
    {
        Trials trials = afterUnchanged({trialOf("structures", {500}, HUGE_VAL)});
        VERIFY_CONTAINS(recommendationOf(trials), "hides a small gain");
        QVERIFY(!recommendationOf(trials).contains("-output-type"));
        QVERIFY(!recommendationOf(trials).contains("another device"));
        trials.all[1].answer.differences[0].type = {};
        VERIFY_CONTAINS(recommendationOf(trials), "-output-type float");
        Capture modelled{.launch = {.device = "A CPU", .memories = {{.bytes = 16}, {.bytes = 16}}}};
        modelled.knobs.assign("simd-width=32");
        trials.capture = std::make_shared<Capture>(modelled);
        VERIFY_CONTAINS(recommendationOf(trials), "times on A CPU, so they do not judge advice for another device");
        VERIFY_CONTAINS(noteOn(trials.all[1], trials), "All other memory is the same.");
    }

    void givesASyclSizeInSyclsOrder()
    {
        Trials trials = afterUnchanged({{{.localSize = WorkSize{32, 2}}, {.timesNs = {500}}}});
        QVERIFY(!recommendationOf(trials).contains("SYCL"));
        trials.capture = std::make_shared<Capture>(Capture{.launch = {.kernel = "_ZTS4Blur"}});
        VERIFY_CONTAINS(recommendationOf(trials), "so 32x2 is {2, 32} there.");
    }

    void saysThatAKernelMayNeedItsLocalSize()
    {
        Trials trials = afterUnchanged(
            {{{.localSize = WorkSize{8}}, {.stage = wire::VariantStage::Done, .problem = "it does not divide"}}});
        QVERIFY(!recommendationOf(trials).contains("reduction"));
        trials.all[1].answer = {.stage = wire::VariantStage::Launching, .problem = "it crashed"};
        VERIFY_CONTAINS(recommendationOf(trials), "as it does for a reduction");
    }

    void allowsNothingForARace()
    {
        Trials trials = afterUnchanged({trialOf("writes nothing", {1}, 1)});
        trials.all[0].answer.variations = {{.error = 0.6}};
        QVERIFY(!trials.recommended());
        VERIFY_CONTAINS(noteOn(trials.all[1], trials), "so it cannot be checked");
    }

    void marksOnlyAConfirmedRecommendation()
    {
        Trials trials = afterUnchanged({trialOf("good", {500})});
        const auto mark = [&] {
            const Table table = trialTable(trials);
            return exact(table.at(1, table.column("Recommended")));
        };
        QCOMPARE(mark(), "no");
        trials.all[1].add({.timesNs = {500}});
        QCOMPARE(mark(), "yes");
        trials.all[1].add({.problem = "it crashed"});
        VERIFY_CONTAINS(recommendationOf(trials), "every variant failed");
    }

    void takesNoScaleFromFillers()
    {
        using enum wire::NumberKind;
        QCOMPARE(differenceOf<float>({5, 1e30F, 1e30F, 1e30F}, {7, 1e30F, 1e30F, 1e30F}, Floating).error, 0.4);
        QCOMPARE(differenceOf<float>({0, 1e30F}, {7, 1e30F}, Floating).error, HUGE_VAL);
    }

    void keepsIntegersExactAmongAssumedFloats()
    {
        const auto errorOf = [](const std::vector<std::int32_t>& expected, const std::vector<std::int32_t>& found) {
            return differenceOf(expected, found, wire::NumberKind::Floating, replay::TypeOrigin::Assumed).error;
        };
        const auto one = std::bit_cast<std::int32_t>(1.0F);
        QCOMPARE(errorOf({one, -1}, {one, -2}), HUGE_VAL);
        QCOMPARE(errorOf({one, 2000, one + 9}, {one, 2001, one + 9}), HUGE_VAL);
        QCOMPARE(errorOf({one, 3}, {one + 1, 3}), 0x1p-23);
    }

    void measuresDifferencesByType()
    {
        using enum wire::NumberKind;
        QCOMPARE(differenceOf<float>({0, 4, 8, 3e38F}, {1, 4, 8, 3e38F}, Floating).error, 1.0 / 8);
        const wire::OutputDifference doubles = differenceOf<double>({1, 2, 100}, {1.25, 2, 150}, Floating);
        QCOMPARE(std::tuple(doubles.count, doubles.index, doubles.error, doubles.found), std::tuple(2, 2, 0.5, "150"));
        QCOMPARE(differenceOf<std::uint16_t>({0x3C00}, {0xBE00}, Floating).found, "-1.5");
        QCOMPARE(differenceOf<float>({0, NAN}, {-0.0F, -NAN}, Floating).error, 0.0);
        QCOMPARE(differenceOf<float>({INFINITY}, {1}, Floating).error, HUGE_VAL);
        QCOMPARE(differenceOf<std::int16_t>({1, 2}, {1, -2}, Signed).found, "-2");
    }

    void sweepsSizesThatFit()
    {
        QCOMPARE(sweptSizes({4096}, {256, {1024}}), "8 16 32 64 128 256");
        QCOMPARE(sweptSizes({1000}, {1024, {1024}}), "8 20 40 50 125 250 500 1000");
        QCOMPARE(sweptSizes({1, 64, 1}, {1024, {1024, 32, 64}}), "1x8x1 1x16x1 1x32x1");
        QCOMPARE(sweptSizes({4, 4, 4}, {32, {64, 64, 2}}), "2x2x2 1x1x2 4x4x2 4x4x1 4x2x1 4x1x1 4x2x2");
        QCOMPARE(sweptSizes({4096}, {256, {1024}, {64}}), "");
    }

    void growsLocalArgumentsWithTheGroup()
    {
        const auto bytesFor = [](std::uint64_t bytes, const WorkSize& size) {
            const wire::CapturedArgument local{.kind = wire::ArgumentKind::Local, .bytes = bytes};
            return wire::withLocalSize({.localSize = {8, 8}, .arguments = {local}}, size).arguments[0].bytes;
        };
        QCOMPARE(bytesFor(256, {32, 4}), 512U);
        QCOMPARE(bytesFor(256, {2, 2}), 256U);
        QVERIFY(bytesFor(10 * 10 * 4, {64, 1}) >= 66 * 3 * 4);
    }

    void setsOnlyTheNamedMacro()
    {
        wire::CapturedLaunch launch{
            .units = {{.code = "#ifndef N\r\n # define N 1 + \\\r\n 2 /* a\n b */\n#define NN 3\n",
                       .options = "-DN -D N=\"1 2\" -DNN=3 -DM=N"}}};
        QCOMPARE(remarkOnMacro(launch, "N"), "");
        setMacro(launch, "N", "7");
        QCOMPARE(launch.units[0].code, "#ifndef N\r\n # define N 7 /* a\n b */\n#define NN 3\n");
        QCOMPARE(launch.units[0].options, " -DNN=3 -DM=N -DN=7");
    }

    void findsTheErrorInEachCompilersLog()
    {
        for (const char* log : {"warning: x\nerror: /tmp/a.cl:12:3: no x\n", "<kernel>:12:3: error: no x\n  x;\n",
                                "Compilation started\n1:12:3: error: no x\n"})
            QCOMPARE(firstErrorIn(log).text, "line 12: no x");
        QCOMPARE(firstErrorIn("./inc/a.h:2:1: fatal error: no x").text, "line 2 of a.h: no x");
    }
};

QTEST_GUILESS_MAIN(TrialsTest)
#include "trials_test.moc"
