// One result from the ranks of an MPI job.

#include "model/analysis/reports.h"
#include "model/store/pauses.h"
#include "tests/support/checks.h"
#include "tests/support/conversation.h"
#include "views/timeline/lane_list.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>
#include <list>

using namespace queuescope;
using namespace queuescope::test;

namespace {

QStringList collecting(const QStringList& options, const QStringList& arguments = {})
{
    return QStringList{program("queuescope-cl"), "-collect", "cpugpu-concurrency"} + options +
           QStringList{"--", target("uneven_ranks")} + arguments;
}

QStringList underMpi(int ranks, const QStringList& command)
{
    if (QStandardPaths::findExecutable("mpirun.openmpi").isEmpty())
        throw Error("Open MPI is missing: apt-get install openmpi-bin");
    return QStringList{"mpirun.openmpi",
                       "--allow-run-as-root",
                       "--oversubscribe",
                       "--bind-to",
                       "none",
                       "--mca",
                       "oob_tcp_if_include",
                       "lo",
                       "--mca",
                       "pml",
                       "ob1",
                       "--mca",
                       "btl",
                       "self,vader",
                       "-n",
                       QString::number(ranks)} +
           command;
}

/// Of the launches that tell the ranks apart.
QList<Record> ranksIn(const Workspace& work, const QString& folder)
{
    return parseCsv(work.cl({"-report", "gpu-computing-tasks", "-r", folder, "-group-by", "rank", "-filter",
                             "Task=twice", "-sort-asc", "Rank", "-format", "csv"})
                        .out);
}

bool eachHasItsLaunches(const QList<Record>& ranks)
{
    return std::all_of(ranks.begin(), ranks.end(),
                       [](const Record& rank) { return rank["Instance Count"].toInt() == rank["Rank"].toInt() + 1; });
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void givesOneResult_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("folder");
        QTest::newRow("4 in a named folder") << 4 << QStringList{"-r", "shared"} << "shared";
        QTest::newRow("32 in a numbered one") << 32 << QStringList() << "r000cgc";
    }

    void givesOneResult()
    {
        QFETCH(int, count);
        QFETCH(QStringList, options);
        QFETCH(QString, folder);
        const Workspace work;
        const Run run = work.run(underMpi(count, collecting(options)));
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_CONTAINS(run.out, QString("Of %1 ranks, rank").arg(count));
        QCOMPARE(QDir(work.path()).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot), QStringList{folder});
        QCOMPARE(QDir(work.path(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"result.qscope"});
        const QList<Record> ranks = ranksIn(work, folder);
        QCOMPARE(ranks.size(), count);
        QVERIFY(eachHasItsLaunches(ranks));
        double total = 0;
        for (const Record& rank : ranks)
            total += rank["Total Time"].toDouble();
        for (const Record& rank : ranks) {
            QVERIFY(std::abs(rank["Imbalance"].toDouble() - 100 * (rank["Total Time"].toDouble() * count / total - 1)) <
                    0.5);
            QCOMPARE(rank["Exit Status"], "0");
        }
        const auto result = std::make_shared<const Result>(work.path(folder));
        QCOMPARE(result->catalogue().devices.size(), 1U);
        QCOMPARE(diagnostic(result, "Lost Records"), "0");
        QCOMPARE(findReport("hotspots").grouping("rank").build({result}).rowCount(), count);
        QCOMPARE(parseCsv(work.cl({"-report", "gpu-computing-tasks", "-r", folder, "-group-by", "instance", "-filter",
                                   "Rank=2", "-format", "csv"})
                              .out)
                     .size(),
                 3);
        if (!options.isEmpty())
            VERIFY_CONTAINS(work.run(underMpi(count, collecting(options))).err, "holds another run");
    }

    void aCrashCostsNoOtherRankItsData()
    {
        const Workspace work;

        QVERIFY(work.run(underMpi(4, collecting({"-r", "r"}, {"crash", "2"}))).status != 0);
        QTRY_COMPARE_WITH_TIMEOUT(work.cl({"-finalize", "-r", "r"}).status, 0, Conversation::patienceMs);
        const QList<Record> ranks = ranksIn(work, "r");
        QCOMPARE(ranks.size(), 4);
        QVERIFY(eachHasItsLaunches(ranks));
        QCOMPARE(ranks[2]["Exit Status"], "signal 9 (SIGKILL)");
        VERIFY_CONTAINS(work.cl({"-report", "summary", "-r", "r"}).out, "Rank 2 failed, with exit status signal 9");
    }

    void takesOtherLaunchersAndLateRanks_data()
    {
        QTest::addColumn<QString>("number");
        QTest::addColumn<QString>("count");
        QTest::newRow("MPICH") << "PMI_RANK="
                               << "PMI_SIZE=2";
        QTest::newRow("Slurm") << "SLURM_PROCID="
                               << "SLURM_STEP_NUM_TASKS=2";
    }

    void takesOtherLaunchersAndLateRanks()
    {
        QFETCH(QString, number);
        QFETCH(QString, count);
        const Workspace work;
        VERIFY_CONTAINS(work.run(QStringList{"env", number + '1', count} + collecting({"-r", "r"})).err,
                        "holds 1 of the job's 2 ranks");
        QCOMPARE(ranksIn(work, "r").size(), 1);
        const Run late = work.run(QStringList{"env", number + '0', count} + collecting({"-r", "r"}));
        QVERIFY2(!late.err.contains("warning"), qPrintable(late.err));
        QVERIFY(ranksIn(work, "r").size() == 2 && eachHasItsLaunches(ranksIn(work, "r")));
    }

    void knowsRanksUnderOneAgent()
    {
        Workspace work;
        work.profile(underMpi(3, {target("uneven_ranks")}));
        QVERIFY(ranksIn(work, "result 1").size() == 3 && eachHasItsLaunches(ranksIn(work, "result 1")));
    }

    void alignsHostsWithinTheStatedError()
    {
        const Workspace work;
        // A host here is a name and a monotonic clock of its own. The time of day stays common, and is the truth.
        const auto onHost = [](int number) {
            return QStringList{"unshare",
                               "--uts",
                               "--time",
                               "--fork",
                               "--monotonic",
                               QString::number(1000 * number),
                               "sh",
                               "-c",
                               "hostname node$0 && exec \"$@\"",
                               QString::number(number)};
        };
        if (work.run(onHost(1) << "true").status != 0)
            QSKIP("Namespaces for names and clocks cannot be made here.");
        std::list<Conversation> ranks;
        for (int rank = 0; rank < 3; ++rank)
            ranks.emplace_back(work, onHost(rank) << "env"
                                                  << "PMI_SIZE=3" << QString("PMI_RANK=%1").arg(rank)
                                                  << collecting({"-r", "r"}, {"linger", "1"}));
        std::map<int, TimeRange> trueFlushes;
        for (Conversation& rank : ranks) {
            const QStringList words = rank.readLine().split(' ');
            trueFlushes[words[0].toInt()] = {words[1].toLongLong(), words[2].toLongLong()};
            QCOMPARE(rank.finish().status, 0);
        }
        const auto result = std::make_shared<const Result>(work.path("r"));
        const Catalogue& catalogue = result->catalogue();
        QCOMPARE(catalogue.fact(Fact::ComputerName), "node0, node1, node2");
        QCOMPARE(catalogue.devices.size(), 3U);
        const LaneList lanes(catalogue, false);
        QStringList groups;
        for (const PlacedLane& placed : lanes.stack(false, 1)) {
            if (const Lane& lane = lanes[placed.index];
                lane.kind == Lane::Kind::Device || lane.kind == Lane::Kind::Process)
                groups << lane.note;
            else if (lane.kind == Lane::Kind::Queue)
                groups << lanes[lane.group].title;
        }
        QCOMPARE(groups.join(','), "node0,node0,Rank 0,node1,node1,Rank 1,node2,node2,Rank 2");
        // Each flush bounds when the result's time began. All the bounds must leave some room.
        TimeRange origin = TimeRange::all();
        int flushes = 0;
        Query{result}.forEachCall([&](ThreadId thread, const Call& call) {
            if (catalogue.functions[call.function].name != "clFlush")
                return;
            const JobRank& rank = catalogue.ranks[catalogue.processes[catalogue.threads[thread].process].rank];
            constexpr Nanoseconds slewing = 20'000; // Of the time of day.
            const Nanoseconds error = catalogue.hosts[rank.host].clockError.value() + slewing;
            QVERIFY(error < 50'000'000);
            origin = {std::max(origin.start, trueFlushes[rank.number].start - call.span.start - error),
                      std::min(origin.end, trueFlushes[rank.number].end - call.span.end + error)};
            ++flushes;
        });
        QCOMPARE(flushes, 3);
        QVERIFY2(origin.length() >= 0, qPrintable(QString::number(origin.length())));
        VERIFY_CONTAINS(work.cl({"-report", "summary", "-r", "r"}).out, "clocks are aligned to within");
    }

    void steersAllRanks()
    {
        const Workspace work;
        Conversation job(work, underMpi(2, collecting({"-r", "r", "-q"}, {"linger", "100"})));
        job.readLine();
        job.readLine();
        for (const char* command : {"pause", "resume", "mark", "stop"})
            steer(work, command);
        QCOMPARE(job.finish().status, 0);
        const Result result(work.path("r"));
        QCOMPARE(Pauses(result.catalogue()).spans().size(), 1U);
        QCOMPARE(result.catalogue().allFacts(Fact::MarkAtNs).size(), 1);
        QVERIFY(eachHasItsLaunches(ranksIn(work, "r")));
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
