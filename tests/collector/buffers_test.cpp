// The report of buffers, held against programs whose every byte is known.
#include "tests/support/checks.h"
#include "tests/support/conversation.h"
#include "tests/support/optional_parts.h"
#include "tests/support/pythons.h"
#include "tests/support/report_rows.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr const char* sources = QUEUESCOPE_FIXTURES "/../targets/sites/";

/// Returns the rows with their exact values, or with the reasons of their blanks.
QStringList exactRows(const Query& query, const QStringList& columns, const char* grouping = "buffer")
{
    const Table table = findReport("buffers").grouping(grouping).build(query);
    QStringList rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        QStringList cells;
        for (const QString& column : columns)
            cells << exact(table.at(row, table.column(column)));
        rows << cells.join('|');
    }
    return rows;
}

QString whyBlank(const ResultPointer& result, std::size_t row, const QString& column)
{
    const Table table = findReport("buffers").grouping().build({result});
    const Value value = table.at(row, table.column(column));
    return std::holds_alternative<Blank>(value) ? std::get<Blank>(value).reason.untranslated() : "It is not blank.";
}

/// Returns the place of the line that has the text.
QString placeOf(const QByteArray& text, const QString& file = "buffers.cpp")
{
    const QByteArray source = readFile(sources + file);
    return file + ':' + QString::number(source.first(source.indexOf(text)).count('\n') + 1);
}

} // namespace

class BuffersTest : public QObject {
    Q_OBJECT

    Workspace m_work;
    ResultPointer m_result;

private slots:
    void initTestCase()
    {
        m_result = m_work.profile({target("buffers")});
        QVERIFY2(m_work.lastRun.status == 0, qPrintable(m_work.lastRun.err));
    }

    void countsEachBuffersBytesAndLaunches()
    {
        QCOMPARE(exactRows({m_result},
                           {"Kind", "Size", "Uploaded", "Downloaded", "Copied", "Released", "Launch Count", "Kernels"}),
                 QStringList({"Buffer|1024|0|0|0|no|0|", "Buffer|4000|4001|0|12|yes|4|twice (3), nothing (1)",
                              "Buffer|5000|30|0|4|no||", "Sub-buffer|2000|0|2|0|no|2|twice (2)",
                              "Image|1024|40|0|0|yes|0|", "Buffer|3000|96|48|0|no|0|", "Buffer|600|1|0|0|yes|0|",
                              "SVM|700|10|1|0|yes|1|twice (1)", "Buffer|600|2|0|0|yes|0|",
                              "SVM|700|20|1|0|yes|1|twice (1)", "Buffer|600|3|0|0|yes|0|", "SVM|700|30|1|0|yes||"}));
        VERIFY_CONTAINS(whyBlank(m_result, 2, "Kernels"), "through the sub-buffers");
        VERIFY_CONTAINS(whyBlank(m_result, 11, "Launch Count"), "pointer in a structure");
        VERIFY_CONTAINS(whyBlank(m_result, 3, "Lifetime"), "never released");
    }

    void knowsWhoMadeEachBuffer()
    {
        QCOMPARE(exactRows({m_result}, {"Created At", "Created By", "Parent"}).mid(1, 7),
                 QStringList({placeOf("// filled") + "|clCreateBuffer|", placeOf("// plain") + "|clCreateBuffer|",
                              placeOf("// part") + "|clCreateSubBuffer|Buffer 3",
                              placeOf("// image") + "|clCreateImage|", placeOf("// mapped") + "|clCreateBuffer|",
                              placeOf("// again") + "|clCreateBuffer|", placeOf("// shared") + "|clSVMAlloc|"}));
        QCOMPARE(exactRows({m_result}, {"Called From"}).value(4), placeOf("useImage(cl);"));
        const Link link = findReport("buffers").grouping().build({m_result}).link(1);
        QCOMPARE(m_result->catalogue().sourceFiles[link.file].path.section('/', -1) + ':' + QString::number(link.line),
                 placeOf("// filled"));
    }

    void livesFromItsCreationToItsLastRelease()
    {
        std::vector<TimeRange> creations;
        std::vector<TimeRange> releases;
        Query{m_result}.forEachCall([&](ThreadId, const Call& call) {
            const QString& name = m_result->catalogue().functions[call.function].name;
            if (name == "clCreateBuffer" || name == "clReleaseMemObject")
                (name == "clCreateBuffer" ? creations : releases).push_back(call.span);
        });
        const Buffer& filled = m_result->catalogue().buffers[{2}];
        QCOMPARE(filled.createdAt, creations.at(1).start);
        QVERIFY(filled.releasedAt >= releases.at(1).end && filled.releasedAt <= releases.at(2).end);
    }

    void addsUpEachLine()
    {
        const QStringList rows = exactRows(
            {m_result}, {"Created At", "Buffer Count", "Size", "Peak Size", "Uploaded", "Unreleased Count", "Kernels"},
            "call-site");
        QCOMPARE(rows.size(), 8);
        QCOMPARE(rows[0], placeOf("// plain") + "|1|5000|5000|30|1|");
        QCOMPARE(rows[3], placeOf("// shared") + "|3|2100|700|60|0|twice (2)");
        QCOMPARE(rows[5], placeOf("// again") + "|3|1800|600|6|0|");
    }

    void appliesFilters()
    {
        const auto filtered = [this](const QStringList& filter) {
            QStringList rows;
            const QStringList report{"-R", "buffers", "-format", "csv", "-r", m_result->filePath()};
            for (const Record& row : parseCsv(m_work.cl(report + filter).out))
                rows << row["Buffer"] + '|' + row["Kernels"];
            return rows.join(' ');
        };
        QCOMPARE(filtered({"-filter", "Computing Task=nothing"}), "Buffer 2|nothing (1)");
        const QString late = exact(asInstant(m_result->catalogue().buffers[{12}].createdAt.value_or(0) + 100));
        QCOMPARE(filtered({"-time-filter", late + ':'}), "Buffer 1| Buffer 3| Buffer 4|twice (2) Buffer 6| SVM 12|");
    }

    void namesTheFunctionAndTheTimeWithoutACallSite()
    {
        const ResultPointer result =
            Workspace().profile({target("buffers")}, {"-knob", "enable-tasks-stack-collection=false"});
        QVERIFY(
            exactRows({result}, {"Created At"}).value(7).contains(QRegularExpression(R"(^clSVMAlloc @ [\d.]+ s$)")));
        VERIFY_CONTAINS(whyBlank(result, 7, "Source Line"), "not recorded");
    }

    void agreesWithTheTransfers_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("migrations") << QStringList{target("every_command")};
        QTest::newRow("maps that end too soon to have copied") << QStringList{target("memory_moves"), "map"};
        QTest::newRow("host memory") << QStringList{target("uploads")};
    }

    void agreesWithTheTransfers()
    {
        QFETCH(QStringList, command);
        Workspace work;
        work.setVariable("OPENCL_LAYERS", target("../doubles/libopencl_quirks.so"));
        work.setVariable("OPENCL_QUIRK", "discrete");
        const ResultPointer result = work.profile(command);
        std::map<Activity, std::int64_t> ofCommands;
        for (const Command& one : commandsOf(result))
            ofCommands[result->catalogue().tasks[one.task].activity] += one.bytes.value_or(0);
        std::int64_t uploaded = 0;
        std::int64_t downloaded = 0;
        for (const Buffer& buffer : result->catalogue().buffers) {
            uploaded += buffer.uploaded.value_or(-1);
            downloaded += buffer.downloaded.value_or(-1);
        }
        QVERIFY(uploaded > 0);
        QCOMPARE(uploaded, ofCommands[Activity::Upload]);
        QCOMPARE(downloaded, ofCommands[Activity::Download]);
    }

    void countsEachRunOfACommandBuffer()
    {
        Workspace work;
        const ResultPointer result = work.profile({target("command_buffer")});
        QCOMPARE(exactRows({result}, {"Downloaded", "Copied", "Kernels"}),
                 QStringList{"4|0|clEnqueueCommandBufferKHR (6)"});
        QCOMPARE(exactRows({work.profile({target("command_buffer"), "copy"})}, {"Downloaded", "Copied"}),
                 QStringList{"4|"});
    }

    void followsLevelZero()
    {
        Workspace work;
        work.setVariable("ZE_ENABLE_ALT_DRIVERS", target("../doubles/liblevel_zero_driver.so"));
        const ResultPointer result = work.profile({target("level_zero_buffers")});
        QVERIFY2(work.lastRun.status == 0, qPrintable(work.lastRun.err));
        QCOMPARE(
            exactRows({result}, {"Buffer", "Created By", "Uploaded", "Downloaded", "Copied", "Released", "Kernels"}),
            QStringList({"Device USM 1|zeMemAllocDevice|0|0|0|yes|listed (3)",
                         "Device USM 2|zeMemAllocDevice|303|0|30|yes|", "Device USM 3|zeMemAllocDevice|0|3000|30|yes|",
                         "Host USM 4|zeMemAllocHost|0|0|3300|no|"}));
        QCOMPARE(exactRows({result}, {"Created At"}).last(), placeOf("zeMemAllocHost", "level_zero_buffers.cpp"));
    }

    void followsIntelsUnifiedMemory()
    {
        const QStringList command = inRuntime("QUEUESCOPE_TEST_INTEL_PREFIX", {target("unified_memory")});
        if (command.isEmpty())
            SKIP_WITHOUT_OPTIONAL_PART();
        Workspace work;
        QCOMPARE(exactRows({work.profile(command)}, {"Kind", "Uploaded", "Downloaded", "Copied", "Released", "Kernels"})
                     .mid(1),
                 QStringList({"Device USM|100|200|0|yes|twice (1)", "Host USM|0|0|200|no|"}));
    }

    void knowsPythonsLines()
    {
        Workspace work;
        work.setVariable("XDG_CACHE_HOME", work.path("cache"));
        const ResultPointer result = work.profile({pythonOf({}), QString(sources) + "with_pyopencl.py"});
        QCOMPARE(exactRows({result}, {"Created At"}).value(0), placeOf("to_device(", "with_pyopencl.py"));
    }

    void leavesBlankWhatCameBeforeAnAttach()
    {
        const Workspace work;
        Conversation steered(work, {program("queuescope-cl"), "-dormant", "--", target("steered")});
        steered.launch("twice");
        Attached collection(work, "r", steered);
        steered.launch("twice");
        QCOMPARE(steered.endInput(), "4");
        const ResultPointer result = collection.result();
        QCOMPARE(exactRows({result}, {"Size", "Downloaded"}), QStringList{"1024|4"});
        for (const char* column : {"Created At", "Creation Time", "Lifetime", "Launch Count"})
            VERIFY_CONTAINS(whyBlank(result, 0, column), "attach");
    }

    void leavesBlankWhatAnOlderFormatLacks()
    {
        const auto result = std::make_shared<const Result>(QUEUESCOPE_FIXTURES "/format-4.qscope");
        QVERIFY(exactRows({result}, {"Size"}).value(0).toLongLong() > 0);
        for (const char* column : {"Created At", "Uploaded", "Lifetime", "Released", "Launch Count"})
            VERIFY_CONTAINS(whyBlank(result, 0, column), "older version");
    }
};

QTEST_GUILESS_MAIN(BuffersTest)
#include "buffers_test.moc"
