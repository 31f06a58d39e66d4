// Each rule of kernel advice speaks on a real kernel that has its fault, and is silent on the fixed kernel.
#include "model/advice/advice.h"
#include "model/advice/kernels/group_sizes.h"
#include "model/advice/kernels/kernel_rule.h"
#include "model/advice/kernels/kernel_source.h"
#include "tests/support/checks.h"
#include "tests/support/intel_driver.h"
#include "tests/support/report_rows.h"
#include "tests/support/synthetic_run.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

const QStringList analysis{"-collect", "kernel-analysis", "-knob", "computing-tasks-of-interest=*"};
const QStringList analysisForGpu = analysis + QStringList{"-knob", "simd-width=32"};

QStringList kernelCases(const QString& names, int side = 128)
{
    return {target("kernel_cases"), names, QString::number(side), "3"};
}

/// Returns the rule, the code, the change and the evidence of each piece of the kernel's advice, with the best first.
QStringList adviceOn(const ResultPointer& result, const QString& kernel)
{
    const Catalogue& catalogue = result->catalogue();
    Query query{result, {.tasks = Choice<TaskId>::of(commandsOf(result, kernel).at(0).task)}};
    QStringList texts;
    for (const KernelAdvice& advice : kernelAdviceOf(query)) {
        const auto [file, line] = advice.line;
        const QString source = file ? catalogue.sources[catalogue.sourceFiles[file].source].text : QString();
        texts << QStringList{advice.rule.untranslated(), source.section('\n', line - 1, line - 1).trimmed(),
                             advice.change, advice.evidence}
                     .join('|');
    }
    return texts;
}

} // namespace

class KernelAdviceTest : public QObject {
    Q_OBJECT

private slots:
    void findsAFaultAndNotItsFixedForm_data()
    {
        QTest::addColumn<QString>("fixed");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* faulty, const char* fixed, const char* start, const char* words) {
            QTest::newRow(faulty) << fixed << start << words;
        };
        add("rows_apart", "rows_interleaved", "Uncoalesced access|out[id * LENGTH + k] =", "walks its own row");
        add("particles_in_structures", "particles_in_arrays", "Uncoalesced access|", "array of structures of 32 B");
        add("reduction_strided", "reduction_tree", "Bank conflicts|sums[2 * step * id] +=", "halve the step");
        add("reduction_modulo", "reduction_tree", "Divergence|if (id % (2 * step) == 0)", "depends on the work item's");
        add("branch_by_item", "branch_by_group", "Divergence|if (id % 2 == 0)", "idle for 49.6%");
        add("loop_uneven", "loop_sorted", "Divergence|for (int i = 0; i < rounds; ++i)", "by its number of rounds");
        add("histogram_global", "histogram_local", "Contended atomics|atomic_inc(&bins[", "its own copy of bins");
        add("polynomial_with_literals", "polynomial", "Accidental double precision|x = x *",
            "0.3f for 0.3 and 0.125f for 0.125 in the macro DAMPING");
        add("waves_precise", "waves_native", "Costly built-ins|sum += sin(k * x);",
            "native_sin for sin and native_log for log");
    }

    void findsAFaultAndNotItsFixedForm()
    {
        QFETCH(const QString, fixed);
        QFETCH(const QString, start);
        QFETCH(const QString, words);
        const QString faulty = QTest::currentDataTag();
        Workspace work;
        const ResultPointer result = work.profile(kernelCases(faulty + ',' + fixed), analysisForGpu);
        const QStringList advice = adviceOn(result, faulty);
        QVERIFY2(advice.size() == 1 && advice.front().startsWith(start), qUtf8Printable(advice.join('\n')));
        VERIFY_CONTAINS(advice.front(), words);
        QVERIFY(std::ranges::all_of(result->catalogue().analysedKernels,
                                    [](const AnalysedKernel& kernel) { return kernel.modelledWidth == 32; }));
        VERIFY_NONE(adviceOn(result, fixed));
    }

    void leadsAProductToItsTiledForm()
    {
        Workspace work;
        const ResultPointer result =
            work.profile(kernelCases("product_naive,product_coalesced,product_tiled"), analysisForGpu);
        const QString naive = adviceOn(result, "product_naive").value(0);
        VERIFY_CONTAINS(naive, "Uncoalesced access|sum += a[row * n + k] * b[k * n + column];|Swap get_global_id(0)");
        VERIFY_CONTAINS(naive, "512 B apart");
        const QString coalesced = adviceOn(result, "product_coalesced").join('\n');
        QVERIFY2(coalesced.startsWith("Data read again|sum += a[") && !coalesced.contains('\n'), qPrintable(coalesced));
        VERIFY_CONTAINS(coalesced, "Tile the loop");
        VERIFY_CONTAINS(coalesced, "each element 16 times");
        QCOMPARE(coalesced.count("on line"), 1);
        VERIFY_NONE(adviceOn(result, "product_tiled"));

        // The run's times are a CPU's, so the report has a modelled factor in place of a saving.
        const QString rows = rowsOf({result}, "advice", "", {"Rule", "Estimated Saving", "Location", "Evidence"});
        const QString row = rows.split('\n').filter("Uncoalesced access").value(0);
        QVERIFY2(row.contains(QRegularExpression(R"(access\|\|Program \d+, line 10\|.*GPU with 32 lanes)")),
                 qUtf8Printable(rows));
    }

    void swapsIdsInWorkGroupsOfOneRow()
    {
        Workspace work;
        const ResultPointer result = work.profile(kernelCases("product_in_flat_groups"), analysisForGpu);
        VERIFY_CONTAINS(adviceOn(result, "product_naive").value(0), "Swap get_global_id(0)");
    }

    void findsASumThatIsKeptInGlobalMemory()
    {
        Workspace work;
        const ResultPointer result = work.profile(kernelCases("product_summed_in_place"), analysisForGpu);
        VERIFY_CONTAINS(adviceOn(result, "product_summed_in_place").value(0), "write it to out once, after the loop");
    }

    void leadsATransposeToItsPaddedForm()
    {
        Workspace work;
        const ResultPointer result =
            work.profile(kernelCases("transpose_naive,transpose_tiled,transpose_padded"), analysisForGpu);
        const QStringList naive = adviceOn(result, "transpose_naive");
        QCOMPARE(naive.size(), 1);
        VERIFY_CONTAINS(naive.front(), "Uncoalesced access|out[x * n + y] = a[y * n + x];|This is a transpose");
        VERIFY_CONTAINS(naive.front(), "access efficiency is 12.5%");
        const QStringList tiled = adviceOn(result, "transpose_tiled");
        QCOMPARE(tiled.size(), 1);
        VERIFY_CONTAINS(tiled.front(), "= tile[x][y];|Declare tile[32][33].");
        VERIFY_CONTAINS(tiled.front(), "32-way");
        VERIFY_NONE(adviceOn(result, "transpose_padded"));
    }

    void findsWorkGroupsThatAreTooSmallOrTooNarrow()
    {
        Workspace work;
        const ResultPointer result =
            work.profile(kernelCases("polynomial_in_tiny_groups,copy_in_tall_groups"), analysisForGpu);
        const QStringList tiny = adviceOn(result, "polynomial");
        QCOMPARE(tiny.size(), 1);
        VERIFY_CONTAINS(tiny.front(), "Poor work-group size|__kernel void polynomial(");
        VERIFY_CONTAINS(tiny.front(),
                        "size of 256. On such a GPU, check it in Try a change (-replay polynomial -sweep local-size).");
        VERIFY_CONTAINS(adviceOn(result, "copy").value(0), "Try a work-group size of 32 x 8.");
    }

    void namesTheChangeThatFitsTheFault()
    {
        Workspace work;
        const ResultPointer result = work.profile(
            kernelCases("transpose_in_small_groups,transpose_flat,reduction_serial,squares,quads,two_branches"),
            analysisForGpu);
        const auto allOn = [&](const char* kernel) { return adviceOn(result, kernel).join('\n'); };
        VERIFY_CONTAINS(allOn("transpose_naive"), "tile[16][16]");
        VERIFY_CONTAINS(allOn("transpose_flat"), "If this is a transpose");
        VERIFY_CONTAINS(allOn("reduction_serial"), "use a tree reduction");
        VERIFY_CONTAINS(allOn("squares"), "such as x * x.|");
        VERIFY_CONTAINS(allOn("quads"), "one access of a vector type");

        // Each branch wastes a quarter of the time.
        const Query query{result, {.tasks = Choice<TaskId>::of(commandsOf(result, "two_branches").at(0).task)}};
        const std::vector<KernelAdvice> merged = kernelAdviceOf(query);
        QCOMPARE(merged.size(), 1U);
        QVERIFY(merged.front().savedShare > 0.4);
    }

    void namesTheKernelsBufferAndTheHelpersFile()
    {
        Workspace work;
        const ResultPointer result = work.profile(kernelCases("count_small"), analysisForGpu);
        const QString advice = adviceOn(result, "count_small").join('\n');
        VERIFY_CONTAINS(advice, "make the atomic on smallCount.");
        VERIFY_CONTAINS(advice, " on counters.cl:4.");
    }

    void findsAtomicsThatMeetAcrossWorkGroupsOfOne()
    {
        Workspace work;
        const ResultPointer result = work.profile(kernelCases("count_in_single_items,mark_in_single_items"), analysis);
        const QString advice = adviceOn(result, "count_small").filter("Contended atomics").join('\n');
        VERIFY_CONTAINS(advice, "First use larger work-groups, such as 256. Combine the work-group's values");
        VERIFY_NONE(adviceOn(result, "mark_small").filter("Contended atomics"));
    }

    void leavesOutTheAnalysisOfAnotherGroupSize()
    {
        Workspace work;
        const ResultPointer result = work.profile(kernelCases("copy_in_single_items,copy"), analysisForGpu);
        const Catalogue& catalogue = result->catalogue();
        QCOMPARE(catalogue.analysedKernels.size(), 1U);
        for (const Command& launch : commandsOf(result, "copy")) {
            const bool isSmall = catalogue.tasks[launch.task].localSize == "1 x 1";
            QCOMPARE(kernelAdviceOf({result, {.tasks = Choice<TaskId>::of(launch.task)}}).size(), isSmall ? 1U : 0U);
        }
    }

    void worksWithWhatATaskStates()
    {
        const Workspace work;
        SyntheticRun run;
        run.setSource("// blur(\nKERNEL void __attribute__((x(1))) blur()\n{ printf(\"a//b\"); x = 0.5 * y; }");
        run.enqueue({.kernel = "blur", .run = {10'000, 90'000}});
        const ResultPointer result = run.finalize(work.path("r"), 100'000);
        const Command launch = commandsOf(result, "blur").at(0);
        Task task = result->catalogue().tasks[launch.task];
        task.globalSize = "1 x 1048576";
        task.registers.reset();
        const advice::KernelProfile kernel{result->catalogue(), task, result->catalogue().queues[launch.queue].device};
        QCOMPARE(advice::sizeToTry(kernel), "1 x 256");
        QCOMPARE(advice::definitionLineOf(kernel).second, 2);
        VERIFY_CONTAINS(advice::scopeOf(kernel, {{}, 3}), "x = 0.5 * y");
        task.spillBytes = 32;
        QVERIFY(advice::spills(kernel).empty());
        task.spillBytes = 4096;
        QCOMPARE(advice::spills(kernel).at(0).evidence, "The compiler spills 4.00 KiB for each thread of blur.");
    }

    void leavesGuardsAndDeliberateDoublesAlone()
    {
        Workspace work;
        const ResultPointer result = work.profile(kernelCases("guarded,polynomial_in_double"), analysisForGpu);
        QVERIFY(std::ranges::any_of(result->catalogue().tracedSites, &TracedSite::idleRuns));
        VERIFY_NONE(adviceOn(result, "guarded"));
        VERIFY_NONE(adviceOn(result, "polynomial_in_double"));
    }

    void keepsAdviceForGpusFromACpu()
    {
        Workspace work;
        const ResultPointer result = work.profile(kernelCases("product_naive,branch_by_item,waves_precise"), analysis);
        QCOMPARE(std::ranges::count_if(result->catalogue().analysedKernels, &AnalysedKernel::modelledWidth), 3);
        for (const char* kernel : {"product_naive", "branch_by_item", "waves_precise"})
            VERIFY_NONE(adviceOn(result, kernel));
    }

    void findsDoublesFromCountsAlone()
    {
        Workspace work;
        const ResultPointer result =
            work.profile(kernelCases("polynomial_with_literals", 512), {"-collect", "roofline"});
        const std::vector<Recommendation> actions = diagnosisOf({result}).actions;
        const auto action = std::ranges::find_if(actions, [](const Finding& one) { return one.text.contains("0.3f"); });
        QVERIFY(action != actions.end());
        VERIFY_CONTAINS(action->text, "To save about");
        QVERIFY(action->link.line == 20 || action->link.line == 21);
    }

    /// Intel's real compiler decides what spills. The mock card runs nothing.
    void findsSpillsAndSmallGroupsWithoutAKernelAnalysis()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        IntelDriverWorkspace work;
        work.setVariable("TEST_XE_KERNEL_US", "2000");
        const ResultPointer result = work.profile(IntelDriverWorkspace::onCard(
            kernelCases("moments_at_once,moments_in_parts,polynomial_in_tiny_groups,copy", 1024)));
        VERIFY_CONTAINS(adviceOn(result, "moments_at_once").value(0), "Register spills|");
        VERIFY_CONTAINS(adviceOn(result, "moments_at_once").value(0), "sums[SUMS]");
        VERIFY_NONE(adviceOn(result, "moments_in_parts"));
        VERIFY_CONTAINS(adviceOn(result, "polynomial").value(0), "collect with kernel-analysis");
        VERIFY_NONE(adviceOn(result, "copy"));
    }
};

QTEST_GUILESS_MAIN(KernelAdviceTest)
#include "kernel_advice_test.moc"
