// Traces SPIR-V: the sites that it gets, and the figures that SYCL kernels come to.
#include "collector/instrument/spirv/spirv_tracing.h"
#include "tests/support/checks.h"
#include "tests/support/optional_parts.h"
#include "tests/support/replay_on_card.h"
#include "tests/support/report_rows.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr const char* kernels = QUEUESCOPE_FIXTURES "/kernels/";
constexpr const char* intel = "QUEUESCOPE_TEST_INTEL_PREFIX";
const QStringList analysisOfAll{"-collect", "kernel-analysis", "-knob", "computing-tasks-of-interest=*"};

/// Returns those columns of the line of patterns.sycl that ends in the word, in the kernel with that name.
QString figuresOf(const ResultPointer& result, const QString& kernel, const QByteArray& word, QStringList columns)
{
    const QByteArray source = readFile(QString(kernels) + "patterns.sycl");
    const QString line = QString::number(source.first(source.indexOf("// " + word + '\n')).count('\n') + 1);
    Query query{result, {.tasks = {std::set<TaskId>()}}};
    for (const Task& task : result->catalogue().tasks) {
        if (task.name.endsWith(kernel))
            query.filter.tasks.members->insert(result->catalogue().tasks.idOf(task));
    }
    columns << "Source File"
            << "Source Line";
    const QRegularExpression row(R"(^(.*)\|.*/patterns.sycl\|)" + line + '$', QRegularExpression::MultilineOption);
    return row.match(rowsOf(query, "hotspots", "source-line", columns)).captured(1);
}

QStringList problemsOf(const ResultPointer& result)
{
    QStringList problems;
    for (const AnalysedKernel& kernel : result->catalogue().analysedKernels)
        problems << kernel.traceProblem;
    return problems;
}

QString textOf(const wire::TraceSite& site)
{
    const QStringList kinds{"step",  "call",     "branch",     "loop",        "maths",  "read",
                            "write", "constant", "local read", "local write", "atomic", "local atomic"};
    QString text = QString("%1 %2").arg(site.place.line).arg(kinds.at(static_cast<int>(site.kind)));
    if (site.bytes != 0)
        text += QString(" %1 %2/%3").arg(QString::fromStdString(site.name)).arg(site.bytes).arg(site.pieceBytes);
    return text;
}

} // namespace

class SpirvTracingTest : public QObject {
    Q_OBJECT

    Workspace m_built;

    /// Returns the path of the SYCL program, which it builds at the first call, or nothing without DPC++.
    QString patterns()
    {
        const QString compiler = qEnvironmentVariable(intel) + "/bin/icpx";
        if (!QFile::exists(compiler))
            return {};
        if (!QFile::exists(m_built.path("patterns"))) {
            const Run build = m_built.run(
                {compiler, "-fsycl", "-g", "-O2", "-x", "c++", QString(kernels) + "patterns.sycl", "-o", "patterns"});
            if (build.status != 0)
                throw Error(build.err);
        }
        return m_built.path("patterns");
    }

private slots:
    void numbersSitesInTheOrderInWhichTheyRun()
    {
        const Workspace work;
        const Run assembly =
            work.run({"spirv-as", "--target-env", "spv1.2", QString(kernels) + "flow.spvasm", "-o", "flow.spv"});
        QCOMPARE(assembly.err, "");
        wire::Rewrite rewrite{.units = {{readFile(work.path("flow.spv")).toStdString(), 1}}};
        instrument::addSpirvTracing(rewrite);
        writeFile(work.path("traced.spv"), QByteArray::fromStdString(rewrite.units[0].text));
        QCOMPARE(work.run({"spirv-val", "traced.spv"}).err, "");

        std::map<std::uint32_t, QStringList> functions;
        for (const wire::TraceSite& site : rewrite.sites)
            functions[site.function] << textOf(site);
        QCOMPARE(functions.size(), 2U);
        const QStringList& kernel = functions.begin()->second;
        const QStringList& helper = functions.rbegin()->second;
        QCOMPARE(helper.join(", "), "20 step, 20 maths native_sqrt 4/0, 21 step, 21 maths / 4/0");
        QCOMPARE(kernel.join(", "), "1 step, 1 read data 4/4, 2 step, 2 loop, 3 step, 3 branch, "
                                    "4 step, 4 local atomic argument 1 4/4, 4 loop, 0 step, 6 step, 6 read data 12/4, "
                                    "7 step, 8 step, 8 write data 12/4, 8 call");
        QCOMPARE(rewrite.plan.kernels.at(0).name, "flow");
        QCOMPARE(rewrite.plan.files.at(0).path, "flow.cl");
    }

    void givesSyclItsClosedForms()
    {
        if (patterns().isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        const ResultPointer result =
            work.profile(inRuntime(intel, {patterns()}), analysisOfAll + QStringList{"-knob", "simd-width=32"});
        // A traced copy with other results would have that as its problem.
        QCOMPARE(problemsOf(result), QStringList(5, QString()));
        const QStringList access{"Access Efficiency", "Access Stride"};
        QCOMPARE(figuresOf(result, "strided", "strided", access), "25.0%|16");
        QCOMPARE(figuresOf(result, "strided", "dense", access), "100.0%|4");
        const QStringList tile{"Access Efficiency", "Bank Conflicts"};
        QCOMPARE(figuresOf(result, "transpose<0>", "rows", tile), "100.0%|1");
        QCOMPARE(figuresOf(result, "transpose<0>", "columns", tile), "100.0%|32");
        QCOMPARE(figuresOf(result, "transpose<1>", "columns", tile), "100.0%|1");
        QCOMPARE(figuresOf(result, "branches", "odd", {"Lane Utilization"}), "50.0%");
        QCOMPARE(figuresOf(result, "branches", "loop", {"Lane Utilization"}), "62.5%");
        QCOMPARE(figuresOf(result, "branches", "joined", {"Lane Utilization"}), "100.0%");
        QCOMPARE(figuresOf(result, "atomics", "contended", {"Atomic Contention"}), "32");
        QCOMPARE(figuresOf(result, "atomics", "apart", {"Atomic Contention"}), "1");
    }

    /// In place of the traced copy, the test driver logs the first site for the first work item.
    void readsTheLogsBackOnLevelZero()
    {
        Workspace work;
        work.setVariable("ZE_ENABLE_ALT_DRIVERS", target("../doubles/liblevel_zero_driver.so"));
        const QString source = QString(kernels) + "step.spvasm";
        QCOMPARE(work.run({"spirv-as", "--target-env", "spv1.2", source, "-o", "step.spv"}).err, "");
        const ResultPointer result = work.profile({target("level_zero"), "spirv", "step.spv"}, analysisOfAll);
        QCOMPARE(problemsOf(result), QStringList{QString()});
        const Catalogue& catalogue = result->catalogue();
        QCOMPARE(catalogue.analysedKernels[{1}].modelledWidth, 16);
        QCOMPARE(catalogue.analysedKernels[{1}].tracedGroups, 16);
        QCOMPARE(catalogue.tracedSites.size(), 1U);
        QCOMPARE(catalogue.tracedSites[{1}].line, 3);
    }

    void intelsGpuCompilerTakesTheTracedCopy_data()
    {
        QTest::addColumn<QString>("backend");
        QTest::newRow("Level Zero") << "level_zero";
        QTest::newRow("OpenCL") << "opencl";
    }

    /// The mock card runs nothing, so the copy is built and launched, and its logs come back empty.
    void intelsGpuCompilerTakesTheTracedCopy()
    {
        if (!hasIntelGpuDriver() || patterns().isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        QFETCH(const QString, backend);
        CardReplayWorkspace card;
        card.setVariable("ONEAPI_DEVICE_SELECTOR", backend + ":gpu");
        QCOMPARE(problemsOf(card.analyse({patterns()})), QStringList(5, "its traced copy logged nothing"));
    }
};

QTEST_GUILESS_MAIN(SpirvTracingTest)
#include "spirv_tracing_test.moc"
