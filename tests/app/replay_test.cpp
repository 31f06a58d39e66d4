// queuescope-cl -replay, on real captures.
#include "tests/support/checks.h"
#include "tests/support/variant_kernel.h"

#include "collector/format/capture.h"

#include <QStringEncoder>

using namespace queuescope;
using namespace queuescope::test;

namespace {

QString columnOf(const QList<Record>& rows, const QString& name)
{
    QStringList cells;
    for (const Record& row : rows)
        cells << row[name];
    return cells.join('|');
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { analyseVariantKernel(m_work, "r"); }

    void judgesAnEdit_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("note");
        const auto add = [](const char* name, const QString& from, const QString& to, const QString& output,
                            const QString& note, const QStringList& options = {}) {
            QTest::newRow(name) << editedSource(from, to) << options << output << note;
        };
        const QStringList tolerant{"-tolerance", "1e-5"};
        const QString rounded = "* FACTOR + (i == 3 ? 0.0009765625f : 0)";
        add("right", "own[l] * FACTOR", "own[l] + in[i]", "same", "");
        add("wrong", "* FACTOR", "* (i == 9 ? 3 : 2)", "different", "out[9] is 30, not 20; 1 of 4096 values differ",
            tolerant);
        // The median of the outputs is 4096, and 0.0009765625 / 4096 is 2.4e-7.
        add("rounded", "* FACTOR", rounded, "different", "by a relative 2.4e-07");
        add("tolerated", "* FACTOR", rounded, "close", "out[3] is 8.000977, not 8", tolerant);
        add("not a number", "* FACTOR", "* NAN", "different", "nan, not 2", tolerant);
        add("integer", "OFFSET + i", "OFFSET + i + 1", "different", "ids[0] is 1000000001, not 1000000000", tolerant);
        add("stale output", "out[i] =", "if (i < 4000) out[i] =", "different", "out[4000] is 0, not 8002; 96 of");
        add("changed input", "barrier(", "((__global float*)in)[i] = 1; barrier(", "different", "of 4096 values");
        add("crash", "ids[i] =", "ids[i + (1L << 44)] =", "failed", "It crashed (Segmentation fault)");
        add("endless", "own[l] = in[i];", "while (((volatile __global float*)in)[i] > 0) own[l] = 1;", "failed",
            "timed out after 3 s", {"-timeout", "3"});
        add("build error", "in[i];", "inn[i];", "failed", "line 8: use of undeclared identifier 'inn'");
        add("renamed", "work", "other", "failed", "no kernel named work");
        add("more arguments", "own)", "own, int n)", "failed", "must keep the 4 arguments");
        add("required size", "__kernel", "__kernel __attribute__((reqd_work_group_size(32, 4, 1)))", "same",
            "requires the local size 32 x 4. The local argument own was given 512 bytes.");
        add("fewer items",
            "out[i] =", "out[i + 2048] = in[i + 2048] * 2; ids[i + 2048] = OFFSET + i + 2048; out[i] =", "same", "",
            {"-global-size", "64x32"});
    }

    void judgesAnEdit()
    {
        QFETCH(const QString, source);
        QFETCH(const QStringList, options);
        QFETCH(const QString, output);
        QFETCH(const QString, note);
        writeFile(m_work.path("edit.cl"), source.toUtf8());
        const QList<Record> rows = rowsOf(QStringList{"-kernel-source", "edit.cl"} + options);
        QCOMPARE(columnOf(rows, "Output"), "same|" + output);
        QCOMPARE(rows[0]["Variant"], "unchanged");
        QCOMPARE(rows[0]["Speedup"].toDouble(), 1.0);
        VERIFY_CONTAINS(rows[1]["Note"], note);
        QCOMPARE(rows[1]["Time"].isEmpty(), output == "failed");
        QCOMPARE(rows[1]["Spread"].isEmpty(), output == "failed");
    }

    void allowsWhatUnchangedReplaysDifferBy()
    {
        analyseVariantKernel(m_work, "noisy", {"-DFACTOR=(2+__builtin_ia32_rdtsc()%7*1e-5f)"});
        const QList<Record> rows = rowsOf({"-sweep", "FACTOR=2,2.001f"}, "noisy");
        QCOMPARE(columnOf(rows, "Output"), "close|close|different");
        VERIFY_CONTAINS(rows[2]["Note"], "Unchanged replays differ by 3e-05.");
    }

    void clearsStaleOutputsAfterZerosCrashTheKernel()
    {
        const QString source =
            editedSource("    ids[i] = OFFSET + i;\n", "").replace("out[i]", "out[i + (ids[i] ? 0 : 1L << 44)]");
        analyseVariantKernel(m_work, "indexed", {"-DFACTOR=2"}, source);
        writeFile(m_work.path("edit.cl"), QString(source).replace("out[i +", "if (i < 0) out[i +").toUtf8());
        QCOMPARE(columnOf(rowsOf({"-kernel-source", "edit.cl"}, "indexed"), "Output"), "same|different");
    }

    void takesBuildOptionsAndHeadersBesideTheEdit()
    {
        QDir().mkdir(m_work.path("edits"));
        writeFile(m_work.path("edits/extra.h"), "#define EXTRA (MINE - 1)\n");
        writeFile(m_work.path("edits/edit.cl"),
                  "#include \"extra.h\"\n" + editedSource("* FACTOR", "* EXTRA").toUtf8());
        const QList<Record> rows = rowsOf({"-kernel-source", "edits/edit.cl", "-build-options", "-DMINE=3 -w"});
        QCOMPARE(columnOf(rows, "Variant"), "unchanged|edit.cl -DMINE=3 -w");
        QCOMPARE(columnOf(rows, "Output"), "same|same");
    }

    void readsSourcesAsEditorsSaveThem()
    {
        const QString source = "// größe\r\n" + editedSource("\n", "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            writeFile(m_work.path("edit.cl"), QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(source));
            QCOMPARE(columnOf(rowsOf({"-kernel-source", "edit.cl"}), "Output"), "same|same");
        }
        writeFile(m_work.path("edit.cl"), QStringEncoder(QStringEncoder::Utf16LE)(source));
        VERIFY_CONTAINS(replay({"-kernel-source", "edit.cl"}).err, "is not text. Save the kernel's source as UTF-8");
    }

    void sweepsMacrosWhereverTheyAreSet()
    {
        const Run run =
            replay({"-sweep", "FACTOR=2,3", "-sweep", "OFFSET=1000000000,(", "-sweep", "ABSENT=1", "-format=csv"});
        const QList<Record> rows = parseCsv(run.out);
        QCOMPARE(columnOf(rows, "Output"), "same|same|failed|different|failed");
        QCOMPARE(rows[3]["Variant"], "FACTOR=3 OFFSET=1000000000 ABSENT=1");
        VERIFY_CONTAINS(run.err, "The source defines OFFSET itself, on line 3");
        VERIFY_CONTAINS(run.err, "ABSENT is not in the source");
        QVERIFY(!run.err.contains("FACTOR"));
    }

    void triesTheLocalSizesThatAreGiven()
    {
        const QList<Record> rows = rowsOf({"-sweep", "N=16", "-sweep", "local-size=NxN/2,2x2,7x1"});
        QCOMPARE(columnOf(rows, "Work Size:Local"), "8 x 8|16 x 8|2 x 2|7 x 1");
        QCOMPARE(columnOf(rows, "Output"), "same|same|same|failed");
        QCOMPARE(rows[3]["Note"], "The local size 7 does not divide the global size 64.");
    }

    void sweepsLocalSizesWithinTheDevicesLimit()
    {
        Workspace small;
        small.setVariable("POCL_MAX_WORK_GROUP_SIZE", "64");
        const Run run =
            small.cl({"-replay", "work", "-r", m_work.path("r"), "-trust", "-sweep", "local-size", "-format=csv"});
        const QList<Record> rows = parseCsv(run.out);
        QCOMPARE(columnOf(rows, "Work Size:Local"), "8 x 8|4 x 4|8 x 4|1 x 64|16 x 4|32 x 2|64 x 1");
        QCOMPARE(columnOf(rows, "Output").remove("same|"), "same");
    }

    void refusesAWrongRequestBeforeRunning_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("-sweep=local-size -sweep=A=1,2,3,4 -sweep=B=1,2,3,4") << "320 variants, and the limit is 256";
        QTest::newRow("-sweep=A=1,,2") << "'A=1,,2' is not";
        QTest::newRow("-sweep=A=1 -sweep=A=2") << "A is swept twice";
        QTest::newRow("-sweep=local-size=16") << "as many dimensions as the launch's global size, 64x64";
        QTest::newRow("-sweep=local-size=0x4") << "whole numbers above 0";
        QTest::newRow("-global-size=64/5x4") << "whole numbers above 0";
        QTest::newRow("-tolerance=nan") << "A tolerance is a number";
        QTest::newRow("-timeout=0") << "seconds above 0";
        QTest::newRow("-capture=9") << "capture 1, global size 64 x 64, -D FACTOR=2";
    }

    void refusesAWrongRequestBeforeRunning()
    {
        QFETCH(const QString, message);
        const Run run = replay(QString(QTest::currentDataTag()).split(' '));
        VERIFY_CONTAINS(run.err, message);
        QCOMPARE(run.status, 2);
    }

    void choosesAmongBuildsAndWritesTheSource()
    {
        analyseVariantKernel(m_work, "two", {"-DFACTOR=2", "-DFACTOR=5"});
        VERIFY_CONTAINS(replay({}, "two").err, "Choose one of the captures of 'work' with -capture");
        QStringList outputs;
        for (const char* number : {"1", "2"})
            outputs << rowsOf({"-capture", number, "-sweep", "FACTOR=5"}, "two").last()["Output"];
        outputs.sort();
        QCOMPARE(outputs.join(' '), "different same");
        QCOMPARE(replay({"-write-source", "mine.cl"}).status, 0);
        QCOMPARE(readFile(m_work.path("mine.cl")), variantSource.toUtf8());
        VERIFY_CONTAINS(replay({"-write-source", "mine.cl"}).err, "may hold an edit");
        VERIFY_CONTAINS(m_work.cl({"-replay", "blur", "-r", "r"}).err, "The captured kernels are: work.");
    }

    void trustsContentsAndNotPlaces()
    {
        const QString refusal = "If you trust where it came from, pass -trust.";
        QCOMPARE(replay({}, copyOfResult("moved")).status, 0);
        for (const char* name : {"launch", "buffer-0.before"}) {
            const QString file = m_work.path(copyOfResult("altered") + "/captures/1/" + name);
            writeFile(file, readFile(file).replace("ordinary", "ORDINARY").replace('\x3f', '\x3e'));
            VERIFY_CONTAINS(replay({}, "altered").err, refusal);
        }
        const Workspace stranger;
        const QStringList command{"-replay", "work", "-r", m_work.path("r")};
        QCOMPARE(stranger.cl(command + QStringList{"-trust"}).status, 0);
        const Run refused = stranger.cl(command);
        VERIFY_CONTAINS(refused.err, refusal);
        QCOMPARE(refused.status, 1);
    }

    void asksOnATerminal()
    {
        const Workspace stranger;
        const auto answering = [&](const QString& answer) {
            return stranger
                .run({"sh", "-c", "echo $0 | script -qec \"'$1' -replay work -r '$2'\" /dev/null", answer,
                      program("queuescope-cl"), m_work.path("r")})
                .out;
        };
        VERIFY_CONTAINS(answering("n"), "Nothing was replayed.");
        VERIFY_CONTAINS(answering("y"), "Only the unchanged launch was replayed.");
        VERIFY_CONTAINS(answering("a"), "Run it?");
        QCOMPARE(stranger.cl({"-replay", "work", "-r", m_work.path("r")}).status, 0);
    }

    void aCollectionTrustsNoCaptureThatItFinds()
    {
        const Workspace stranger;
        QDir().mkdir(stranger.path("planted"));
        QCOMPARE(stranger.run({"cp", "-r", m_work.path("r/captures"), "planted"}).status, 0);
        const Run collection = stranger.cl({"-collect", "kernel-analysis", "-r", "planted", "--", "true"});
        QVERIFY2(collection.status == 0, qPrintable(collection.err));
        VERIFY_CONTAINS(stranger.cl({"-replay", "work", "-r", m_work.path("r")}).err, "pass -trust");
    }

    void saysWhatIsMissingOrDamaged()
    {
        const auto errorAfter = [&](const std::function<void(wire::CapturedLaunch&)>& change) {
            const QString file = m_work.path(copyOfResult("damaged") + "/captures/1/launch");
            auto launch =
                wire::unpacked<wire::CapturedLaunch>(readFile(file).toStdString()).value_or(wire::CapturedLaunch());
            change(launch);
            writeFile(file, QByteArray::fromStdString(wire::packed(launch)));
            return replay({"-trust"}, "damaged").err;
        };
        VERIFY_CONTAINS(errorAfter([](auto& launch) { launch.device = "Abacus\t1\t1"; }),
                        "Its device, Abacus, is not among those that OpenCL has here (");
        VERIFY_CONTAINS(errorAfter([](auto& launch) { launch.arguments.at(0).memory = 3; }), "is not valid");
        VERIFY_CONTAINS(errorAfter([](auto& launch) { launch.localSize.at(1) = 0; }), "is not valid");
        VERIFY_CONTAINS(errorAfter([](auto& launch) { ++launch.memories.at(1).bytes; }),
                        "buffer-1.before is missing or");
        writeFile(m_work.path("damaged/captures/1/launch"), "rubbish");
        VERIFY_CONTAINS(replay({"-trust"}, "damaged").err, "is damaged: its description of the launch cannot be read");
        QDir(m_work.path("damaged/captures")).removeRecursively();
        VERIFY_CONTAINS(replay({"-trust"}, "damaged").err, "is here without its captured launches");
        VERIFY_CONTAINS(replay({}, m_work.profile({"true"})->filePath()).err, "-collect kernel-analysis");
    }

    void savesAVariantThatCanBeReplayed()
    {
        const Run run = replay({"-sweep", "FACTOR=3", "-sweep", "local-size=16x4", "-save-variant", "saved"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const Result saved(m_work.path("saved"));
        const Task& task = saved.catalogue().tasks[saved.catalogue().analysedKernels.begin()->task];
        QCOMPARE(task.buildOptions.trimmed() + ", " + task.localSize, "-DFACTOR=3, 16 x 4");
        QCOMPARE(columnOf(rowsOf({"-sweep", "FACTOR=2,3"}, "saved"), "Output"), "same|different|same");
        VERIFY_CONTAINS(replay({"-save-variant", "saved"}).err, "is not empty");
        VERIFY_CONTAINS(replay({"-sweep", "FACTOR=4,5", "-save-variant", "none"}).err, "none is recommended");
    }

    void aComparisonHasTheTimesOfTheReplay()
    {
        const QList<Record> trials = rowsOf({"-sweep", "local-size=16x4", "-save-variant", "timed"});
        const auto timesOf = [this](const QString& a, const QString& b) {
            const Record row =
                parseCsv(m_work.cl({"-report", "roofline", "-baseline", a, "-r", b, "-format=csv"}).out).at(0);
            return row["Launch Time A"] + '|' + row["Launch Time B"];
        };
        QCOMPARE(timesOf("r", "timed"), columnOf(trials, "Time"));
        QCOMPARE(timesOf("timed", "r"), trials[1]["Time"] + '|' + trials[0]["Time"]);
        analyseVariantKernel(m_work, "unrelated");
        VERIFY_CONTAINS(m_work.cl({"-report", "roofline", "-baseline", "unrelated", "-r", "timed"}).err,
                        "was not timed with it");
    }

    void aSavedVariantKeepsItsWidthItsVerdictAndItsDistrust()
    {
        analyseVariantKernel(m_work, "wide", {"-DFACTOR=2"}, variantSource, {"-knob", "simd-width=32"});
        const QString wide = m_work.path("wide");
        const Workspace stranger;
        const Run run =
            stranger.cl({"-replay", "work", "-r", wide, "-trust", "-sweep", "FACTOR=3", "-save-variant", "saved"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(Result(stranger.path("saved")).catalogue().analysedKernels.begin()->modelledWidth, 32);
        VERIFY_CONTAINS(stranger.cl({"-replay", "work", "-r", "saved"}).err, "pass -trust");
        const QString summary = stranger.cl({"-report", "summary", "-r", "saved"}).out.simplified();
        VERIFY_CONTAINS(summary, "The output of this variant is different from the original's. out[");
        VERIFY_CONTAINS(summary, "so only its kernel is diagnosed");
        VERIFY_CONTAINS(stranger.cl({"-report", "roofline", "-baseline", wide, "-r", "saved"}).err,
                        "'saved' is a variant whose output is different");
    }

    void changesOnlySizesOnLevelZero()
    {
        Workspace work;
        work.setVariable("ZE_ENABLE_ALT_DRIVERS", target("../doubles/liblevel_zero_driver.so"));
        const ResultPointer result =
            work.profile({target("level_zero_captures"), "immediate-pointer"}, {"-collect", "kernel-analysis"});
        const QString kernel = result->catalogue().tasks[result->catalogue().analysedKernels.begin()->task].name;
        const auto with = [&](const QString& sweep) {
            return work.cl({"-replay", kernel, "-r", result->filePath(), "-sweep", sweep, "-format=csv"});
        };
        const QList<Record> rows = parseCsv(with("local-size=16x2,5x1").out);
        QCOMPARE(columnOf(rows, "Work Size:Local"), "8 x 1|16 x 2|5 x 1");
        QCOMPARE(columnOf(rows, "Output"), "same|same|failed");
        QCOMPARE(columnOf(parseCsv(with("local-size").out), "Work Size:Local"),
                 "8 x 1|4 x 2|8 x 2|1 x 2|16 x 2|32 x 2|32 x 1");
        VERIFY_CONTAINS(with("A=1").err, "no source to edit");
    }

private:
    [[nodiscard]] Run replay(const QStringList& options, const QString& result = "r") const
    {
        return m_work.cl(QStringList{"-replay", "work", "-r", result} + options);
    }

    [[nodiscard]] QList<Record> rowsOf(const QStringList& options, const QString& result = "r") const
    {
        const Run run = replay(options + QStringList{"-format", "csv"}, result);
        if (run.status != 0)
            throw Error(run.err);
        return parseCsv(run.out);
    }

    QString copyOfResult(const QString& name) const
    {
        QDir(m_work.path(name)).removeRecursively();
        std::ignore = m_work.run({"cp", "-r", "r", name});
        return name;
    }

    Workspace m_work;
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
