// Tracing kernels on CPU runtimes, and what the model of a SIMD device makes of their accesses and branches.
#include "model/totals/line_patterns.h"
#include "tests/support/checks.h"
#include "tests/support/report_rows.h"
#include "tests/support/workspace.h"

#include <QTest>

using namespace queuescope;
using namespace queuescope::test;

namespace {

const QString kernelFolder = QUEUESCOPE_FIXTURES "/kernels/";

QStringList analysisFor(const QString& width, const QString& kernels = "*")
{
    return {"-collect", "kernel-analysis",
            "-knob",    "simd-width=" + width,
            "-knob",    "computing-tasks-of-interest=" + kernels};
}

QStringList textbookKernels()
{
    return {target("run_kernels"), "", "4096", "1", "256", kernelFolder + "patterns.cl"};
}

/// Returns those cells of the line that has the name in brackets.
QString figuresOf(const ResultPointer& result, const QString& name, const QStringList& columns)
{
    const QStringList rows = rowsOf({result}, "hotspots", "source-line", QStringList{"Source"} + columns).split('\n');
    return rows.filter('[' + name + "]|").join('\n').section("]|", 1);
}

const TracedSite& siteWithText(const ResultPointer& result, const QString& text)
{
    const auto& sites = result->catalogue().tracedSites;
    const auto found = std::ranges::find(sites, text, &TracedSite::text);
    return found != sites.end() ? *found : throw std::runtime_error("No site is " + text.toStdString());
}

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void textbookKernelsHaveTheirClosedForms_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::newRow("default") << QString();
        QTest::newRow("current PoCL") << "QUEUESCOPE_TEST_POCL_PREFIX";
        QTest::newRow("Intel's runtime") << "QUEUESCOPE_TEST_INTEL_PREFIX";
    }

    void textbookKernelsHaveTheirClosedForms()
    {
        QFETCH(const QString, prefix);
        const QStringList command =
            prefix.isEmpty() ? textbookKernels() : inRuntime(qPrintable(prefix), textbookKernels());
        if (command.isEmpty())
            QSKIP(qPrintable("Set " + prefix + " to where that runtime is installed."));
        Workspace work;
        const ResultPointer result = work.profile(command, analysisFor("32"));
        QCOMPARE(rowsOf({result}, "kernel-analysis", "", {"Modelled SIMD Width", "Traced Work-Groups", "Trace Note"}),
                 "32|16|\n32|16|\n32|16|\n32|16|");
        // Each kernel's first replay must try to sample it.
        QCOMPARE(rowsOf({result}, "kernel-analysis", "", {"Note"}).count("cannot sample"), 4);
        const auto check = [&](const QStringList& columns, const std::map<QString, QString>& lines) {
            for (const auto& [name, figures] : lines)
                QCOMPARE(name + ": " + figuresOf(result, name, columns), name + ": " + figures);
        };
        check({"Access Efficiency", "Access Stride"}, {{"contiguous", "100.0%|4"},
                                                       {"stride 2", "50.0%|8"},
                                                       {"stride 4", "25.0%|16"},
                                                       {"stride 64", "12.5%|256"},
                                                       {"misaligned", "80.0%|4"},
                                                       {"broadcast", "100.0%|0"},
                                                       {"reversed", "100.0%|-4"},
                                                       {"scattered", "12.5%|"},
                                                       {"member", "25.0%|16"},
                                                       {"vector", "100.0%|16"},
                                                       {"one component", "25.0%|16"},
                                                       {"all components", "100.0%|16"},
                                                       {"structure", "25.0%|16"},
                                                       {"bytes", "100.0%|1"},
                                                       {"two callers", "40.0%|16"},
                                                       {"a quarter", "25.0%|4"},
                                                       {"store", "100.0%|4"},
                                                       {"row", "|4"}});
        check({"Bank Conflicts"}, {{"row", "1"},
                                   {"every other", "2"},
                                   {"column", "32"},
                                   {"padded column", "1"},
                                   {"one word", "1"},
                                   {"pairs", "1"},
                                   {"structure", "1"},
                                   {"all members", "1"},
                                   {"one member", "4"},
                                   {"every other pair", "2"},
                                   {"store", ""}});
        // The triangle has 32 * 33 / 2 of 32 * 32 lanes.
        check({"Lane Utilization"}, {{"before a branch", "100.0%"},
                                     {"called from both arms", "50.0%"},
                                     {"after a branch", "100.0%"},
                                     {"uniform branch", "100.0%"},
                                     {"a quarter", "25.0%"},
                                     {"triangle", "51.6%"},
                                     {"taking turns", "50.0%"},
                                     {"outer round", "100.0%"},
                                     {"inner round", "50.0%"},
                                     {"case", "25.0%"},
                                     {"fall through", "75.0%"},
                                     {"after a return", "87.5%"}});
        check({"Atomic Contention"},
              {{"one address", "32"}, {"own address", "1"}, {"four bins", "8"}, {"one lane", "1"}});
        const TracedSite& parity = siteWithText(result, "i % 2 == 0");
        QCOMPARE(parity.splits, 4096 / 32);
        QVERIFY(parity.idleRuns > 0);
        QCOMPARE(siteWithText(result, "i / 64 % 2 == 0").splits, 0);
        QCOMPARE(siteWithText(result, "k < 8").idleRuns, 0);
        QCOMPARE(siteWithText(result, "atomic_add(counts, (int) in[i])").sampleAddresses, 1);
    }

    void theWidthChangesTheFigures()
    {
        Workspace work;
        const ResultPointer result = work.profile(textbookKernels(), analysisFor("8", "*Accesses"));
        QCOMPARE(figuresOf(result, "misaligned", {"Access Efficiency"}), "50.0%");
        QCOMPARE(figuresOf(result, "column", {"Bank Conflicts"}), "8");
        QCOMPARE(figuresOf(result, "every other", {"Bank Conflicts"}), "1");
    }

    void aGroupOfOneUsesOneLane()
    {
        Workspace work;
        QStringList command = textbookKernels();
        command[4] = "1";
        const ResultPointer result = work.profile(command, analysisFor("32", "globalAccesses"));
        QCOMPARE(figuresOf(result, "contiguous", {"Lane Utilization", "Access Stride"}), "3.1%|");
    }

    void aProductShowsItsStridesItsReuseAndItsArguments()
    {
        Workspace work;
        writeFile(work.path("product.cl"), R"(__kernel void product(__global float* c, __global const float* a, int n) {
            __global const float* b = a + n * n;
            int row = get_global_id(0), column = get_global_id(1);
            float sum = 0;
            for (int k = 0; k < n; ++k)
                sum += a[row * n + k] * b[k * n + column];
            c[row * n + column] = sum;
        })");
        const ResultPointer result =
            work.profile({target("run_kernels"), "", "64", "64", "32x8", "product.cl"}, analysisFor("32"));
        const auto describe = [&](const char* text) {
            const TracedSite& site = siteWithText(result, text);
            return QString("%1: %2 %3 %4, shared by %5")
                .arg(site.name)
                .arg(site.strideX)
                .arg(site.strideY)
                .arg(site.strideInLoop)
                .arg(site.itemAddresses / site.groupAddresses);
        };
        QCOMPARE(describe("a[row * n + k]"), "a: 256 0 4, shared by 8");
        QCOMPARE(describe("b[k * n + column]"), "b: 0 4 256, shared by 32");
        QStringList arguments;
        for (const KernelArgument& one : result->catalogue().kernelArguments)
            arguments
                << QString("%1 %2 %3 %4 %5").arg(one.typeName, one.name, one.value).arg(one.bytes).arg(one.wasWritten);
        QCOMPARE(arguments.join(", "), "float* c  32768 1, float* a  32768 0, int n 64 4 0");
        QCOMPARE(rowsOf({result}, "roofline", "", {"FLOP"}), readable(asCount(2 * 64 * 64 * 64)));
        QVERIFY(!result->catalogue().roofs.empty());
    }

    void theFirstGroupAndAnOrderedListAreTraced()
    {
        Workspace work;
        writeFile(work.path("list.cl"), R"(__kernel void list(__global int* out, __global const float* in, int n) {
            out[1 + atomic_inc(out)] = get_global_id(0);
            if (get_group_id(0) == 0)
                out[n + 8 + 2 * get_global_id(0)] = 1; // [first group]
        })");
        const ResultPointer result =
            work.profile({target("run_kernels"), "", "65536", "1", "64", "list.cl"}, analysisFor("32"));
        QCOMPARE(rowsOf({result}, "kernel-analysis", "", {"Traced Work-Groups", "Trace Note"}), "256|");
        QCOMPARE(figuresOf(result, "first group", {"Access Efficiency"}), "50.0%");
    }

    void aLongKernelIsModelledFromItsStart()
    {
        Workspace work;
        writeFile(work.path("long.cl"), R"(__kernel void endless(__global float* out, __global const float* in, int n) {
            float sum = 0;
            for (int k = 0; k < (get_global_id(0) == 0 ? 4000000 : 40000); ++k)
                sum += in[(2 * get_global_id(0) + 64 * k) % 4096]; // [loop]
            out[get_global_id(0)] = sum; // [end]
        })");
        const ResultPointer result =
            work.profile({target("run_kernels"), "", "256", "1", "256", "long.cl"}, analysisFor("32"));
        QCOMPARE(figuresOf(result, "loop", {"Access Efficiency", "Lane Utilization"}), "50.0%|100.0%");
        QCOMPARE(figuresOf(result, "end", {"Access Efficiency", "Lane Utilization"}), "|");
        VERIFY_CONTAINS(rowsOf({result}, "kernel-analysis", "", {"Trace Note"}),
                        "over a million steps fitted in the trace");
    }

    void everyFeatureOfTheLanguageIsTraced()
    {
        Workspace work;
        const ResultPointer result =
            work.profile({target("run_kernels"), "-D LIMIT=2 -Werror -I" + kernelFolder + "include", "64", "1", "16",
                          kernelFolder + "features.cl"},
                         analysisFor("auto"));
        const auto& kernels = result->catalogue().analysedKernels;
        QVERIFY(kernels.size() > 1);
        for (const AnalysedKernel& kernel : kernels) {
            QCOMPARE(kernel.traceProblem, "");
            QCOMPARE(kernel.modelledWidth, result->catalogue().tasks[kernel.task].simdWidth);
        }
    }
};

QTEST_GUILESS_MAIN(PatternsTest)
#include "patterns_test.moc"
