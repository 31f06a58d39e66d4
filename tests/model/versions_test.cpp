// Comparing versions of a kernel: the difference of their sources, their pairing, and the reports.
#include "model/reports/versions/version_tables.h"
#include "model/source/kernel_definitions.h"
#include "tests/support/checks.h"
#include "tests/support/kernel_versions.h"
#include "tests/support/report_rows.h"
#include "tests/support/workspace.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace queuescope;
using namespace queuescope::test;

namespace {

/// Returns a mark for each row: "=" for the same line, "~" for a changed one, and "-" and "+".
QString marksOf(const TextDifference& difference)
{
    QString marks;
    for (const LineMatch& match : difference.lines)
        marks += "=~-+"[static_cast<int>(match.edit)];
    return marks;
}

ComparedVersions compared(const MadeUpVersion& a, const MadeUpVersion& b, const Workspace& work)
{
    return compareVersions({resultOf(a, work.path("a"))}, {resultOf(b, work.path("b"))}, {});
}

MadeUpVersion renamed(MadeUpVersion version, const QByteArray& name)
{
    version.source.replace(version.kernel, name);
    version.kernel = name;
    return version;
}

} // namespace

class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void alignsLines_data()
    {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::addColumn<QString>("marks");
        QTest::newRow("spacing") << "a = b+1;|}"
                                 << "\ta=b + 1;  | }"
                                 << "==";
        QTest::newRow("an edit among new lines") << "s;|sum += in[i * n];|e;"
                                                 << "s;|int k;|sum += in[k];|f();|e;"
                                                 << "=+~+=";
        QTest::newRow("one line for one") << "s;|alpha();|e;"
                                          << "s;|x = 1;|e;"
                                          << "=~=";
        QTest::newRow("a rewrite") << "alpha();|beta();"
                                   << "x = 1;|y = 2;"
                                   << "--++";
        QTest::newRow("a move") << "one;|two;|three;"
                                << "two;|three;|one;"
                                << "-==+";
        QTest::newRow("braces do not attract") << "p;|}|}|total = a + b;"
                                               << "q;|total = a - b;|}|}"
                                               << "~--~++";
        QTest::newRow("the same target") << "sum += a[at(row, k)] * b[at(k, column)];"
                                         << "x = 1;|sum += ta[y][k] * tb[k][x];"
                                         << "+~";
        QTest::newRow("nothing before") << ""
                                        << "x;|y;"
                                        << "++";
    }
    void alignsLines()
    {
        QFETCH(QString, a);
        QFETCH(QString, b);
        QTEST(marksOf(differenceOf(a.split('|', Qt::SkipEmptyParts), b.split('|', Qt::SkipEmptyParts))), "marks");
    }

    void saysWhenAStretchIsTooLongToAlign()
    {
        QStringList a;
        for (int line = 0; line < 8001; ++line)
            a << QString("x = %1;").arg(line);
        QStringList b = a;
        b.first() = "x = -1;";
        QCOMPARE(marksOf(differenceOf(a, b)), '~' + QString(8000, '='));
        b.last() = "x = -2;";
        const TextDifference coarse = differenceOf(a, b);
        QVERIFY(coarse.isCoarse);
        QCOMPARE(marksOf(coarse), QString(8001, '-') + QString(8001, '+'));
    }

    void marksChangedWords()
    {
        const QString a = "sum += in[row * width + k];";
        const QString b = "sum += tile[k] * 2;";
        const auto wordsIn = [](const QString& line, const std::vector<TextSpan>& spans) {
            QStringList words;
            for (const TextSpan& span : spans)
                words << line.sliced(span.start, span.end - span.start);
            return words.join('|');
        };
        const auto [ofA, ofB] = changedWords(a, b);
        QCOMPARE(wordsIn(a, ofA), "in|row * width +");
        QCOMPARE(wordsIn(b, ofB), "tile|* 2");
    }

    void findsWhereKernelsAreDefined()
    {
        const QStringList lines{"kernel void declared(int n);",
                                "// kernel void hidden() {",
                                "__kernel __attribute__((reqd_work_group_size(8, 1, 1)))",
                                "void first(int n) { printf(\"}\"); /* } */",
                                "  if (n) { n = '}'; } }",
                                "float helper(float x) { return x; }",
                                "kernel void __attribute__((vec_type_hint(float4))) second() {}",
                                "q.parallel_for(n, [=](id<1> i) {",
                                "  v[i] = 0; });"};
        Catalogue catalogue;
        catalogue.tasks.add({.name = "lambda", .file = {1}, .line = 8});
        QStringList found;
        for (const auto& [name, first, last] : kernelsDefinedIn(lines, catalogue, {1}))
            found << QString("%1 %2-%3").arg(name).arg(first).arg(last);
        QCOMPARE(found.join(", "), "first 3-5, second 7-7, lambda 8-9");
    }

    void comparesEachLineForOneLaunch()
    {
        const Workspace work;
        const ComparedVersions versions = compared(stridedVersion(), coalescedVersion(), work);
        const Table lines = lineVersionTable(versions.comparisons);
        QCOMPARE(
            cellsOf(lines, {"Line A", "Line B", "Edit", "Device Time A", "Device Time B", "Device Time Difference"}),
            "3|3|same|400 µs|600 µs|200 µs\n4|4|changed|6.00 ms|800 µs|-5.20 ms\n|5|added||200 µs|200 µs\n"
            "5|6|same|1.60 ms|400 µs|-1.20 ms");
        QCOMPARE(cellsOf(lines, {"Main Stall A", "Main Stall B", "Access Efficiency A", "Access Efficiency Difference",
                                 "FLOP A", "FLOP B"}),
                 "None|None|||0|0\nGlobal Memory|Global Memory|12.5%|87.5%|0|0\n|Barrier||||0\n"
                 "Arithmetic|Scheduler|||1,000,000|1,000,000");
        QCOMPARE(std::get<Blank>(lines.at(2, lines.column("Device Time A"))).reason.untranslated(),
                 "This version does not have the line.");
        QCOMPARE(cellsOf(kernelVersionTable(versions.comparisons),
                         {"Speedup", "Launch Time A", "Launch Time B", "Registers Difference", "GFLOPS A", "GFLOPS B",
                          "Bytes A", "Bytes Difference", "Instance Count A"}),
                 "4.00|8.00 ms|2.00 ms|8|0.125|0.500|3.81 MiB|0 B|5");
        QCOMPARE(versions.comparisons.at(0)->headline(),
                 "B is 4.00 times as fast: a launch took 8.00 ms, and now 2.00 ms.");
        VERIFY_NONE(versions.notes + versions.comparisons.at(0)->caveats());
    }

    void aSlightChangeIsNoChange()
    {
        const Workspace work;
        MadeUpVersion b = stridedVersion();
        b.launchTime += 100'000;
        QCOMPARE(compared(stridedVersion(), b, work).comparisons.at(0)->headline(),
                 "No clear change: a launch took 8.00 ms, and now 8.10 ms.");
    }

    void doubtsAModestChangeInFewLaunches()
    {
        const Workspace work;
        MadeUpVersion b = stridedVersion();
        b.launchTime = 10'000'000;
        b.launches = 3;
        const VersionComparisonPointer comparison = compared(stridedVersion(), b, work).comparisons.at(0);
        QCOMPARE(comparison->headline(), "B takes 1.25 times as long: a launch took 8.00 ms, and now 10.0 ms.");
        QCOMPARE(comparison->caveats().join(""), "With fewer than four launches, a change of this size may be chance.");
    }

    void comparesAWorkSizeThatBothHave()
    {
        const Workspace work;
        MadeUpVersion a = stridedVersion();
        a.rows = 16;
        a.laterRows = 8;
        const ComparedVersions versions = compared(a, coalescedVersion(), work);
        QCOMPARE(
            cellsOf(kernelVersionTable(versions.comparisons), {"Work Size:Global A", "Speedup", "FLOP A", "GFLOPS A"}),
            "128 x 8|2.00||0.125");
        QCOMPARE(versions.comparisons.at(0)->caveats().join(""),
                 "The slower side has only one launch, and a first launch is often slow."
                 "A was counted only at the work size 128 x 16, which gives its place on the roofline.");
    }

    void warnsOfUnlikeSides()
    {
        const Workspace work;
        MadeUpVersion b = coalescedVersion();
        b.rows = 16;
        b.method = wire::LineMethod::Clocks;
        b.modelledWidth = 16;
        const ComparedVersions versions = compared(stridedVersion(), b, work);
        QCOMPARE(versions.comparisons.at(0)->caveats().join('\n'),
                 "The work sizes differ: 128 x 8 in groups of 16 x 2, and then 128 x 16 in groups of 16 x 2.\n"
                 "The lines were timed by different methods: PC sampling, and then Clocks.\n"
                 "The modelled SIMD widths differ: 32, and then 16.");
        const Table kernels = kernelVersionTable(versions.comparisons);
        QCOMPARE(std::get<Blank>(kernels.at(0, kernels.column("Main Stall B"))).reason.untranslated(),
                 "This method gives no stall reasons.");
    }

    void coversIncludedFilesAndCodeWithoutLines_data()
    {
        QTest::addColumn<bool>("hasText");
        QTest::addColumn<QString>("rows");
        QTest::newRow("found") << true << "|1|added||\n1|2|changed|4.00 ms|2.00 ms\n||same|4.00 ms|";
        QTest::newRow("missing") << false << "1||same|4.00 ms|\n2|2|same||2.00 ms\n||same|4.00 ms|";
    }
    void coversIncludedFilesAndCodeWithoutLines()
    {
        QFETCH(bool, hasText);
        const Workspace work;
        MadeUpVersion a = stridedVersion();
        a.header = "float f(float x) { return sin(x); }\nint g;";
        a.lines = {{.number = 1, .samples = 1, .isInHeader = true}, {.samples = 1}};
        MadeUpVersion b = a;
        b.launchTime = 2'000'000;
        b.header =
            hasText ? std::optional("// Faster.\nfloat f(float x) { return native_sin(x); }\nint g;") : std::nullopt;
        b.lines = {{.number = 2, .samples = 1, .isInHeader = true}};
        const ComparedVersions versions = compared(a, b, work);
        QTEST(cellsOf(lineVersionTable(versions.comparisons),
                      {"Line A", "Line B", "Edit", "Device Time A", "Device Time B"}),
              "rows");
        QCOMPARE(versions.comparisons.at(0)->caveats().join(""),
                 hasText ? "" : "The text of common.h was not found, so its lines are matched by number.");
    }

    void aSyclKernelHasOnlyTheEditsNearItsFigures()
    {
        const Workspace work;
        const QString text = "int other = 1;\n" + QString("// ...\n").repeated(6) + "out[i] = in[i * 8];\n";
        const auto syclResult = [&](const QString& name, const QString& source, bool hasLibraryFirst) {
            const MadeUpVersion version{.kernel = "main::Copy", .launchTime = 1000, .launches = 5};
            return changed(resultOf(version, work.path(name)), [&](Catalogue& catalogue) {
                QList<std::pair<QString, QString>> files{{"/" + name + ".cpp", source}};
                files.insert(hasLibraryFirst ? 0 : 1, {"/include/sycl/helper.hpp", QString("call();\n").repeated(8)});
                for (const auto& [path, contents] : files) {
                    const SourceFileId file = catalogue.sourceFiles.add({path, catalogue.sources.add({contents})});
                    catalogue.lineSamples.add({{1}, file, 8, wire::StallReason::Other, 1});
                }
            });
        };
        const ResultPointer a = syclResult("a", text, false);
        const ResultPointer b = syclResult("b", QString(text).replace("= 1", "= 2").remove(" * 8"), true);
        QCOMPARE(
            cellsOf(lineVersionTable(compareVersions({a}, {b}, {}).comparisons), {"Source File", "Line B", "Edit"}),
            "/b.cpp|8|changed\n/include/sycl/helper.hpp|8|same");
    }

    void aHeldUpLaunchIsNoBaseForRates()
    {
        const Workspace work;
        const auto rooflineWith = [&](Nanoseconds replayTime) {
            const ResultPointer result =
                changed(resultOf(stridedVersion(), work.path(QString::number(replayTime))), [&](Catalogue& catalogue) {
                    AnalysedKernel& kernel = catalogue.analysedKernels[{1}];
                    kernel.launch = 2;
                    kernel.launchTime = 8'000'000;
                    kernel.replayTime = replayTime;
                });
            return cellsOf(rooflineTable({result}), {"GFLOPS", "Note"});
        };
        QCOMPARE(rooflineWith(4'000'000), "0.125|Its totals are one launch's counts times 5.");
        VERIFY_CONTAINS(rooflineWith(2'000'000),
                        "0.500|Its totals are one launch's counts times 5. Its rates are the replay's");
    }

    void aSlowOnlyLaunchIsNoBaseline()
    {
        const Workspace work;
        MadeUpVersion once = stridedVersion();
        once.launches = 1;
        const ResultPointer a = changed(resultOf(once, work.path("a")), [](Catalogue& catalogue) {
            AnalysedKernel& kernel = catalogue.analysedKernels[{1}];
            kernel.output = wire::ReplayOutput::Same;
            kernel.launchTime = 8'000'000;
            kernel.replayTime = 2'000'000;
        });
        const ComparedVersions versions = compareVersions({a}, {resultOf(coalescedVersion(), work.path("b"))}, {});
        VERIFY_CONTAINS(versions.comparisons.at(0)->headline(), "No clear change");
        VERIFY_CONTAINS(versions.comparisons.at(0)->caveats().join(' '), "A has the time of its replay");
    }

    void aKernelOfDoublesStandsUnderTheirRoof()
    {
        RooflinePoint point{.counts = Counts(), .hasOwnTimes = true, .timeOfCounts = 1000};
        (*point.counts)[wire::CountKind::GlobalRead] = 800;
        (*point.counts)[wire::CountKind::Fp64] = 100;
        QCOMPARE(point.place()->computeRoof(), wire::RoofKind::Fp64);
        (*point.counts)[wire::CountKind::Fp32] = 200;
        QCOMPARE(point.place()->computeRoof(), wire::RoofKind::Fp32);
    }

    void comparesTwoKernelsOfOneResult()
    {
        const Workspace work;
        MadeUpVersion both = stridedVersion();
        both.source += "float helper();\n" + renamed(coalescedVersion(), "faster").source;
        both.otherKernels = {"faster"};
        resultOf(both, work.path("r"));
        const Run run = work.cl({"-report", "hotspots", "-group-by", "source-line", "-r", "r", "-pair", "scale=faster",
                                 "-format", "csv", "-column", "Line A,Line B,Edit"});
        QCOMPARE(run.out, "Computing Task,Line A,Line B,Edit\r\nfaster,1,8,changed\r\nfaster,3,10,same\r\n"
                          "faster,4,11,changed\r\nfaster,,12,added\r\nfaster,5,13,same\r\n");
        VERIFY_CONTAINS(run.err, "B was not analysed");
    }

    void pairsBuildsByTheirOptions()
    {
        const Workspace work;
        const auto builtWith = [&](const QString& name, const QByteArrayList& options) {
            SyntheticRun run;
            Nanoseconds now = 0;
            for (const QByteArray& one : options) {
                run.build({now + 100, now + 200}, one);
                run.enqueue({.kernel = "blur", .run = {now + 500, now + 600}, .calledAt = now + 300});
                now += 1000;
            }
            return Query{run.finalize(work.path(name), now)};
        };
        const KernelPairing pairing = pairKernels(builtWith("a", {"-DR=2", "-DR=3"}), builtWith("b", {"-DR=3"}));
        QCOMPARE(pairing.pairs.size(), 1U);
        QCOMPARE(pairing.pairs.front().title(), "blur [-DR=3] → blur");
        QCOMPARE(pairing.onlyInA, QStringList{"blur [-DR=2]"});
        QCOMPARE(parseKernelPair("blur [-DR=2]=blur [-DR=3]").title(), "blur [-DR=2] → blur [-DR=3]");
    }

    void pairsARenamedKernel()
    {
        const Workspace work;
        resultOf(renamed(coalescedVersion(), "old"), work.path("a"));
        resultOf(renamed(stridedVersion(), "new"), work.path("b"));
        const Run guessed = work.cl({"-report", "roofline", "-baseline", "a", "-r", "b", "-format", "json"});
        VERIFY_CONTAINS(guessed.err, "old is only in A and new only in B, so they are taken for one renamed kernel.");
        const QJsonObject row = QJsonDocument::fromJson(guessed.out.toUtf8()).array().at(0).toObject();
        QCOMPARE(row["Baseline Task"].toString(), "old");
        QCOMPARE(row["Speedup"].toDouble(), 0.25);
        QVERIFY(row["Bank Conflicts A"].isNull());

        const QStringList table{"-report", "gpu-computing-tasks", "-baseline", "a",   "-r",      "b",
                                "-filter", "Kind=Kernel",         "-format",   "csv", "-column", "Median A,Median B"};
        const Run apart = work.cl(table);
        QCOMPARE(apart.out, "Name,Median A,Median B\r\nnew,,0.008000000\r\nold,0.002000000,\r\n");
        VERIFY_CONTAINS(apart.err, "If it was renamed, add -pair old=new");
        const Run paired = work.cl(table + QStringList{"-pair", "old=new", "-fail-on-regression", "10"});
        QCOMPARE(paired.out, "Name,Median A,Median B\r\nold → new,0.002000000,0.008000000\r\n");
        QCOMPARE(paired.status, 3);
    }

    void saysWhenNoKernelHasAPartner()
    {
        const Workspace work;
        MadeUpVersion b = renamed(coalescedVersion(), "first");
        b.otherKernels = {"second"};
        QCOMPARE(compared(stridedVersion(), b, work).notes.join(' '),
                 "These kernels have no partner in the baseline: first, second. Name one with -pair OLD=NEW. "
                 "This report compares kernels, and the results have none in common.");
    }

    void printsAUnifiedDifference()
    {
        const Workspace work;
        resultOf(stridedVersion(), work.path("a"));
        resultOf(coalescedVersion(), work.path("b"));
        const Run run =
            work.cl({"-report", "hotspots", "-source-object", "function=scale", "-baseline", "a", "-r", "b"});
        QCOMPARE(run.err, "");
        for (const char* part : {"Kernel: scale B is 4.00 times as fast", "Access Efficiency: 12.5% → 100.0%",
                                 "Registers: 32 → 40", "4 6.00 ms 12.5% Global Memory - float x = v[i * n];",
                                 "4 800 µs 100.0% Global Memory + float x = v[i + n];",
                                 "5 6 1.60 ms → 400 µs Arithmetic → Scheduler v[i] = 2 * x;"})
            VERIFY_CONTAINS(run.out.simplified(), part);
    }

    void refusesWhatCannotBeCompared()
    {
        const Workspace work;
        resultOf(stridedVersion(), work.path("a"));
        resultOf(stridedVersion(), work.path("b"));
        const std::map<QString, QString> errors{
            {"-report roofline -baseline a -r b -pair scale", "as OLD=NEW, not 'scale'"},
            {"-baseline a -r b -pair scale=scales", "Did you mean 'scale'?"},
            {"-report summary -r b -pair scale=scale", "With one result, -pair needs"},
            {"-report roofline -baseline a -baseline a -r b", "with one baseline"},
            {"-report roofline -group-by roof -baseline a -r b", "takes no other grouping"},
            {"-report hotspots -source-object function=main -baseline a -r b", "No pair of kernels has 'main'"}};
        for (const auto& [command, error] : errors) {
            const Run run = work.cl(command.split(' '));
            VERIFY_CONTAINS(run.err, error);
            QCOMPARE(run.status, 2);
        }
    }
};

QTEST_GUILESS_MAIN(VersionsTest)
#include "versions_test.moc"
