// Reports as HTML pages: their figures, their size, and what a browser makes of them.
#include "model/import/resolve_again.h"
#include "model/store/database.h"
#include "tests/support/checks.h"
#include "tests/support/foreign_traces.h"
#include "tests/support/optional_parts.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

#include <QRegularExpression>

using namespace queuescope;
using namespace queuescope::test;

namespace {

const QString gpuResult = QUEUESCOPE_FIXTURES "/../../resources/samples/sample-on-gpu.qscope";
const QString oddName = "</style></svg>\"'><img src=a.png><script>x</script>&lt;%1%2";

/// Returns the text that the markup shows, with " | " between cells and a line for each row or paragraph.
QString textIn(QString markup)
{
    markup.remove(QRegularExpression("<style>.*?</style>", QRegularExpression::DotMatchesEverythingOption));
    markup.replace(QRegularExpression("</t[dh]>"), " | ").replace(QRegularExpression("</(p|h[1-3]|text|li)>"), "\n");
    markup.remove(QRegularExpression("<(?:[^>\"]|\"[^\"]*\")*>"));
    return markup.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
}

/// Returns the names of all elements and attributes.
std::set<QString> namesIn(const QString& markup)
{
    std::set<QString> names;
    for (const auto& tag : QRegularExpression("<(\\w+)((?:[^>\"]|\"[^\"]*\")*)>").globalMatch(markup)) {
        names.insert(tag.captured(1));
        for (const auto& attribute : QRegularExpression("([\\w-]+)=\"[^\"]*\"").globalMatch(tag.captured(2)))
            names.insert(attribute.captured(1) + '=');
    }
    return names;
}

QString chapterIn(const QString& page, const QString& anchor)
{
    return page.section("<article id=\"" + anchor + '"', 1).section("</article>", 0, 0).section('>', 1);
}

/// Every text that a user controls is `name`.
SyntheticRun runNamed(const QByteArray& name)
{
    SyntheticRun run;
    run.addFact("argument", name.toStdString());
    run.addFact("warning", name.toStdString());
    run.setSource("kernel void plain() {\r\n    /* " + name + " */\r\n}\r\n");
    run.build({1000, 20'000}, name);
    run.setStack({{name, name, 3}});
    run.addSample(30'000, 10'000);
    run.enqueue({.kernel = name, .run = {100'000, 800'000}, .calledAt = 50'000});
    run.enqueue({.kernel = "plain", .run = {800'000, 900'000}});
    run.finish(1, {90'000, 910'000});
    return run;
}

} // namespace

class HtmlReportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        std::ignore = roundRun().finalize(m_work.path("round"), roundRunLength);
        std::ignore = runNamed(oddName.toUtf8() + "\x1b\xff\u202e").finalize(m_work.path("odd"), roundRunLength);
        std::ignore = runNamed(QByteArray(oddName.size(), 'n')).finalize(m_work.path("tame"), roundRunLength);
    }

    void theFileNameImpliesTheFormat()
    {
        QCOMPARE(m_work.cl({"-R", "summary", "-r", "round", "-report-output", "a.HTML"}).status, 0);
        QCOMPARE(QString(readFile(m_work.path("a.HTML"))), page("round"));
        QCOMPARE(m_work.cl({"-R", "api-calls", "-r", "round", "-report-output", "b.html", "-format", "csv"}).status, 0);
        QVERIFY(readFile(m_work.path("b.html")).startsWith("Function,"));
    }

    void theFiguresAreTheRuns()
    {
        const QString whole = page("round");
        VERIFY_CONTAINS(textIn(chapterIn(whole, "hottest-kernels")), "blur | 600 µs | 3 | ");
        VERIFY_CONTAINS(textIn(chapterIn(whole, "devices")), "Queue 2 | 500 µs | 50.0% | 3 | ");
        VERIFY_CONTAINS(chapterIn(whole, "roofline"), "Collect with the analysis type roofline.");
        VERIFY_CONTAINS(chapterIn(whole, "host"), "The CPU was not sampled. Collect with");
        // The lanes start at 140, and 780 pixels stand for 1 ms. The kernel sum runs from 850 to 900 µs.
        VERIFY_CONTAINS(chapterIn(whole, "timeline"), QRegularExpression("opacity=\"1\" d=\"M803 \\d+h39v20"));
    }

    void theFiguresEqualTheReports_data()
    {
        QTest::addColumn<QString>("anchor");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("budget") << "verdict" << QStringList{"time-budget", "-column", "Time,Share", "-limit", "3"};
        QTest::newRow("kernels") << "hottest-kernels"
                                 << QStringList{"kernels", "-column", "Total Time,Instance Count,Limited By"};
        QTest::newRow("roofline") << "roofline"
                                  << QStringList{"roofline", "-column",
                                                 "Work Size:Global,GFLOPS,Arithmetic Intensity,Bound,Headroom"};
    }

    void theFiguresEqualTheReports()
    {
        QFETCH(const QString, anchor);
        QFETCH(const QStringList, options);
        const QString shown = textIn(chapterIn(page(gpuResult), anchor));
        const QStringList rows =
            m_work.cl(QStringList{"-r", gpuResult, "-R"} + options).out.trimmed().split('\n').mid(2);
        QVERIFY(rows.size() >= 3);
        for (QString row : rows)
            VERIFY_CONTAINS(shown, row.replace(QRegularExpression("  +"), " | ") + " | ");
    }

    void aKernelsHottestLineHasTheReportsFigures()
    {
        const QStringList cells = m_work
                                      .cl({"-R", "hotspots", "-r", gpuResult, "-source-object", "function=blur",
                                           "-limit", "1", "-column", "Source Line,Source,Main Stall,Device Time"})
                                      .out.trimmed()
                                      .split('\n')
                                      .last()
                                      .split(QRegularExpression("  +"));
        QCOMPARE(cells.size(), 5);
        const QString shown = textIn(page(gpuResult, {"-filter", "Computing Task=blur"})).simplified();
        VERIFY_CONTAINS(shown, QString("%1 | %2%3 | %4 | ").arg(cells[1], cells[2], cells[3], cells[4]));
        VERIFY_CONTAINS(shown, "Accessmodelled | ");
        QVERIFY(!shown.contains("void find_edges"));
    }

    void aFilterAppliesAndIsNamed()
    {
        const QString part = page("round", {"-filter", "Computing Task=sum", "-time-filter", "0.0005:0.00095"});
        VERIFY_CONTAINS(part, QRegularExpression(R"(It covers only: 0\.000500 s – 0\.000950 s; sum\.)"));
        VERIFY_CONTAINS(chapterIn(part, "hottest-kernels"), "sum");
        QVERIFY(!chapterIn(part, "hottest-kernels").contains("blur"));
        VERIFY_CONTAINS(page("round", {"-time-filter", "5:6"}), "lies outside the run");
    }

    void anImportedTraceSaysWhatItLacks()
    {
        writeFile(m_work.path("theirs.json"), interceptLayerTrace());
        QCOMPARE(m_work.cl({"-import", "theirs.json", "-r", "imported"}).status, 0);
        const QString whole = page("imported");
        VERIFY_CONTAINS(chapterIn(whole, "advice"), "does not say what waited for what");
        VERIFY_CONTAINS(textIn(chapterIn(whole, "hottest-kernels")), "=blür | 800 µs | 1 | ");
    }

    void textAndCsvHaveTheSameParts()
    {
        const QString text = m_work.cl({"-R", "all", "-r", gpuResult}).out;
        QStringList titles;
        for (const Record& row : parseCsv(m_work.cl({"-R", "all", "-r", gpuResult, "-format", "csv"}).out))
            titles << row["Section"];
        for (const QString title :
             {"Time Budget", "Hottest Kernels", "Evidence", "Source", "Roofline", "Diagnostics"}) {
            VERIFY_CONTAINS(text, '\n' + title);
            QVERIFY2(titles.contains(title), qPrintable(title));
        }
    }

    void otherReportsAndComparisonsAreTables()
    {
        VERIFY_CONTAINS(textIn(page("round", {"-group-by", "queue"}, "gpu-computing-tasks")), "Queue 2 | 600 µs | ");
        VERIFY_CONTAINS(textIn(page("round", {}, "roofline")), "Kernels were not counted.");
        VERIFY_CONTAINS(textIn(page("round", {"-baseline", "tame"})), "A is tame, and B is round.");
    }

    void aComparisonLeadsWithItsHeadline()
    {
        std::ignore = roundRun().finalize(m_work.path("slow"), 2 * roundRunLength);
        VERIFY_CONTAINS(textIn(page("round", {"-baseline", "slow"})),
                        "B is round.\nB is 2.00 times as fast: from 2.00 ms to 1.00 ms.\n");
    }

    void onlySourceUnderGivenFoldersIsSent_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("isSent");
        const QString notes = m_work.path("private/notes.txt");
        QTest::newRow("no folder") << notes << "" << false;
        QTest::newRow("another folder") << notes << "public" << false;
        QTest::newRow("out of the folder") << "../private/notes.txt"
                                           << "public" << false;
        QTest::newRow("out of a moved folder") << "/old/../private/notes.txt"
                                               << "/old => public" << false;
        QTest::newRow("its folder") << notes << "private" << true;
        QTest::newRow("a folder above") << "/gone/notes.txt"
                                        << "./**" << true;
        QTest::newRow("a moved folder") << "/old/notes.txt"
                                        << "/old => private" << true;
    }

    void onlySourceUnderGivenFoldersIsSent()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, folder);
        QFETCH(const bool, isSent);
        QVERIFY(QDir(m_work.path()).mkpath("public") && QDir(m_work.path()).mkpath("private"));
        writeFile(m_work.path("private/notes.txt"), QByteArray("hunter2\n").repeated(1000));
        QFile notes(m_work.path("private/notes.txt"));
        QVERIFY(notes.open(QIODevice::Append) &&
                notes.setFileTime(QDateTime::currentDateTime().addYears(10), QFile::FileModificationTime));
        writeFile(m_work.path("bare.qscope"), readFile(gpuResult));
        Database(m_work.path("bare.qscope"), Database::Access::Create)
            .execute("UPDATE source_files SET source = NULL, path = '" + path + "'");
        const QStringList options = folder.isEmpty() ? QStringList() : QStringList{"-source-search-dir", folder};
        const QString whole = page("bare.qscope", options);
        for (const QString& sent :
             {chapterIn(whole, "kernel-4"), chapterIn(whole, "host"), exported("sqlite", "bare.qscope", options)}) {
            QCOMPARE(sent.contains("hunter2"), isSent);
            VERIFY_CONTAINS(sent, isSent ? "was saved after the run" : "name its folder with -source-search-dir");
        }
        QCOMPARE(whole.contains("hunter2"), isSent);
    }

    void onlyThePageCallsThreadsByTheirRole()
    {
        const QString result = m_work.path("threads.qscope");
        writeFile(result, readFile(QUEUESCOPE_FIXTURES "/format-1.qscope"));
        resolveAgain(result, {}, {}); // This writes the threads again.
        const QStringList byThread{"-R", "hotspots", "-group-by", "thread", "-r", result};
        for (const QString name :
             {"queuescope-samp (21957)", "queuescope-samp", "21957", "PoCL worker (21957)", "PoCL worker"}) {
            const Run run = m_work.cl(byThread + QStringList{"-format", "csv", "-filter", "thread=" + name});
            VERIFY_CONTAINS(run.out, QRegularExpression(R"(\nqueuescope-samp \(21957\),.*,PoCL worker\r?\n)"));
        }
        VERIFY_CONTAINS(m_work.cl(byThread).out, QRegularExpression(R"(\nqueuescope-samp \(21957\) .* PoCL worker)"));
        VERIFY_CONTAINS(textIn(page(result, {"-group-by", "thread"}, "hotspots")), "PoCL worker (21957) | ");
        std::ignore = exported("sqlite", result);
        const auto cellOfWorker = [](const QString& file, const QString& column) {
            Database database(file, Database::Access::Read);
            Statement row(database, "SELECT " + column + " FROM threads WHERE tid = 21957");
            return row.step() ? row.text(0) : QString();
        };
        QCOMPARE(cellOfWorker(m_work.path("exported"), "name || '|' || role"), "queuescope-samp|PoCL worker");
        QCOMPARE(cellOfWorker(result, "hex(name) = hex('queuescope-samp')"), "1");
    }

    void manyEventsMakeNoLargePage()
    {
        constexpr Nanoseconds launches = 30'000;
        SyntheticRun run;
        for (Nanoseconds launch = 1; launch <= launches; ++launch) {
            const Nanoseconds start = launch * 10'000;
            run.enqueue({.kernel = launch % 3 == 0 ? "a" : "b",
                         .run = {start + 2000, start + 2100 + launch * launch % 7000},
                         .calledAt = start});
        }
        std::ignore = run.finalize(m_work.path("many"), (launches + 2) * 10'000);
        const QString whole = page("many");
        VERIFY_CONTAINS(textIn(whole), " | 20,000 | ");
        QVERIFY2(whole.size() < 100'000, qPrintable(QString::number(whole.size())));
        const Run refused = m_work.cl(
            {"-R", "gpu-computing-tasks", "-group-by", "instance", "-r", "many", "-report-output", "many.html"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "has 30,000 rows, and a page holds at most 10,000");
        QVERIFY(!QFile::exists(m_work.path("many.html")));
    }

    void aLongKernelIsCutWithANote()
    {
        SyntheticRun run;
        run.setSource("kernel void other() { secret(); }\n\n\n\nkernel void tall() {\n" +
                      QByteArray("    step();\n").repeated(5000) + "}\n");
        run.enqueue({.kernel = "tall", .run = {100'000, 800'000}});
        std::ignore = run.finalize(m_work.path("tall"), roundRunLength);
        const QString shown = textIn(page("tall"));
        VERIFY_CONTAINS(shown, "5 | kernel void tall() { | ");
        VERIFY_CONTAINS(shown, "only a part of it is shown");
        QVERIFY(shown.count("step();") < 50 && !shown.contains("secret"));
    }

    void generatedSourceIsReformatted()
    {
        SyntheticRun run;
        const QByteArray code =
            "kernel void dense ( global int * a ) { " + QByteArray("a [ 0 ] += 1 ; ").repeated(20) + '}';
        run.setSource(QByteArray(code).replace(' ', '\n'));
        run.enqueue({.kernel = "dense", .run = {100'000, 800'000}});
        std::ignore = run.finalize(m_work.path("dense"), roundRunLength);
        const QString shown = textIn(page("dense")).remove(' ');
        VERIFY_CONTAINS(shown, "\n11|a[0]+=1;|\n18|a[0]+=1;|\n");
        QCOMPARE(shown.count("a[0]+=1;"), 20);
    }

    void usersTextStaysText()
    {
        for (const QString report : {"all", "gpu-computing-tasks", "advice", "programs"}) {
            const QString odd = page("odd", {}, report);
            QCOMPARE(namesIn(odd), namesIn(page("tame", {}, report)));
            QVERIFY(!odd.contains(QChar(0x1b)) && !odd.contains(QChar(0x202e)));
        }
        VERIFY_CONTAINS(textIn(page("odd")), "2 |     /* " + oddName + "␛\ufffd\ufffd */ | ");
    }

    void theProgramsOutputAndEnvironmentStayOut()
    {
        Workspace work;
        work.setVariable("TOKEN", "hunter2");
        const ResultPointer result =
            work.profile({"sh", "-c", "echo $TOKEN; echo $TOKEN >&2"}, {"-env", "KEY=hunter2"});
        VERIFY_CONTAINS(work.lastRun.out, "hunter2");
        // The window keeps the program's output beside the result.
        writeFile(QFileInfo(result->filePath()).dir().filePath("result.output.txt"), "hunter2\nhunter2\n");
        const QString whole = page(result->filePath());
        const QString tables = exported("sqlite", result->filePath());
        const QString trace = exported("perfetto", result->filePath());
        VERIFY_CONTAINS(whole, "echo $TOKEN");
        VERIFY_CONTAINS(tables, "echo $TOKEN");
        VERIFY_CONTAINS(trace, "process_name");
        QVERIFY(!(whole + tables + trace).contains("hunter2"));
    }

    void aBrowserKeepsNamesAsTextAndLoadsNothing()
    {
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        const QString odd = page("odd");
        const Run opened = inBrowser(odd, {"--dump-dom"});
        QCOMPARE(namesIn(opened.out), namesIn(page("tame")));
        QCOMPARE(textIn(opened.out).simplified(), textIn(odd).simplified());
        VERIFY_CONTAINS(textIn(opened.out), "/* " + oddName);
        // The policy forbids every request, so the browser would complain of any.
        const QString complaint = "Content Security Policy";
        QVERIFY2(!opened.err.contains(complaint), qUtf8Printable(opened.err));

        const QString added = "<script>document.title = \"ran\"</script><img src=\"a.png\"></main>";
        const Run changed = inBrowser(QString(odd).replace("</main>", added), {"--dump-dom"});
        VERIFY_CONTAINS(changed.out, "<title>Profile of ");
        VERIFY_CONTAINS(changed.err, QRegularExpression("a[.]png.*" + complaint));
    }

    void itPrintsWhole()
    {
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        const QString whole = page(gpuResult);
        QCOMPARE(inBrowser(whole, {"--no-pdf-header-footer", "--print-to-pdf=" + m_work.path("page.pdf")}).status, 0);
        const QString printed =
            m_work.run({"pdftotext", "-raw", "page.pdf", "-"}).out.remove(QRegularExpression(R"(\s)"));
        int cells = 0;
        for (const auto& cell : QRegularExpression("<td class=\"(?:code|number)\">([^<]+)<").globalMatch(whole)) {
            const QString text = textIn(cell.captured(1)).remove(QRegularExpression(R"(\s)"));
            QVERIFY2(printed.contains(text), qUtf8Printable(text));
            ++cells;
        }
        QVERIFY(cells > 100);
    }

private:
    QString page(const QString& result, const QStringList& options = {}, const QString& report = "summary")
    {
        const Run run = m_work.cl(QStringList{"-R", report, "-format", "html", "-r", result} + options);
        if (run.status != 0)
            throw Error(run.err);
        return run.out;
    }

    /// Returns the bytes of the file "exported" as letters.
    QString exported(const QString& type, const QString& result, const QStringList& options = {})
    {
        const Run run = m_work.cl(QStringList{"-export", type, "-r", result, "-report-output", "exported"} + options);
        if (run.status != 0)
            throw Error(run.err);
        const QByteArray bytes = readFile(m_work.path("exported"));
        return QString::fromLatin1(bytes.constData(), bytes.size());
    }

    /// The browser can resolve no name, not even its own maker's.
    Run inBrowser(const QString& markup, const QStringList& options)
    {
        writeFile(m_work.path("page.html"), markup.toUtf8());
        return m_work.run(QStringList{"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--no-proxy-server",
                                      "--enable-logging=stderr", "--disable-background-networking",
                                      "--host-resolver-rules=MAP * ~NOTFOUND",
                                      "--user-data-dir=" + m_work.path("browser"),
                                      "file://" + m_work.path("page.html")} +
                          options);
    }

    Workspace m_work;
};

QTEST_GUILESS_MAIN(HtmlReportTest)
#include "html_report_test.moc"
