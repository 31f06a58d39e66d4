// One result from the ranks of an MPI job.

#include "model/reports/reports.h"
#include "model/store/catalogue/pauses.h"
#include "tests/support/checks.h"
#include "tests/support/conversation.h"
#include "tests/support/ranks.h"
#include "views/timeline/lanes/lane_list.h"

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

/// Returns the command with these variables set. They are given as NAME=VALUE, separated by spaces.
QStringList with(const QString& variables, const QStringList& command)
{
    return QStringList{"env"} + variables.split(' ', Qt::SkipEmptyParts) + command;
}

QStringList asFirstRank(const QStringList& command)
{
    return with("PMI_RANK=0 PMI_SIZE=2", command);
}

/// This command prints what a program inherits, apart from its descriptors.
const QStringList showingState{"sh", "-c",
                               "env | sort | cksum; grep ^Sig[BI] /proc/self/status; ulimit -n; pwd; exit 7"};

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
    }

    void aJobRecordsBesideAnotherRun()
    {
        const Workspace work;
        QCOMPARE(work.cl({"-collect", "gpu-offload", "-r", "r", "--", "true"}).status, 0);
        QCOMPARE(work.run({program("queuescope-agent"), "-r", "r-again-1", "--", "true"}).status, 0);
        const QByteArray earlier = readFile(work.path("r/result.qscope"));
        const Run run = work.run(underMpi(3, collecting({"-r", "r/", "-q"})));
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_CONTAINS(run.err, "holds another run, which is left as it is. This one is recorded in 'r-again-2'");
        QCOMPARE(launchesByRank(work, "r-again-2"), "0:1 1:2 2:3");
        QCOMPARE(readFile(work.path("r/result.qscope")), earlier);
        QCOMPARE(entriesOf(work, "r"), QStringList{"result.qscope"});
        QCOMPARE(entriesOf(work, "r-again-1/raw").size(), 1);
    }

    void aRankThatComesTwiceKeepsBothRuns()
    {
        const Workspace work;
        for (int run = 0; run < 2; ++run)
            QCOMPARE(
                work.run(asFirstRank({program("queuescope-agent"), "-r", "r", "--", target("uneven_ranks")})).status,
                0);
        for (const char* folder : {"r", "r-again-1"}) {
            QCOMPARE(work.cl({"-finalize", "-r", folder}).status, 0);
            QCOMPARE(launchesByRank(work, folder), "0:1");
        }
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

    void knowsLaunchers_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("hasSize");
        // The second rank is on another node, where it may inherit the variables of the step that started its daemon.
        const auto add = [](const char* name, const QString& variables, bool hasSize, const QString& inherited = {}) {
            QTest::newRow(name) << QString(variables).replace('#', '0')
                                << inherited + ' ' + QString(variables).replace('#', '1') << hasSize;
        };
        const QString daemon = "SLURM_JOB_ID=7 SLURM_STEP_ID=0 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=1";
        const QString step = " SLURM_JOB_ID=7 SLURM_STEP_ID=% SLURM_PROCID=# SLURM_STEP_NUM_TASKS=2";
        add("Open MPI in Slurm", "OMPI_COMM_WORLD_RANK=# OMPI_COMM_WORLD_SIZE=2 PMIX_RANK=# PMIX_NAMESPACE=%", true,
            daemon);
        add("Open MPI without PMIx", "OMPI_COMM_WORLD_RANK=# OMPI_COMM_WORLD_SIZE=2 OMPI_MCA_ess_base_jobid=%", true,
            daemon);
        add("Intel MPI in Slurm", "PMI_RANK=# PMI_SIZE=2 MPI_LOCALNRANKS=1 I_MPI_HYDRA_UUID=%", true,
            daemon + " PMI_JOBID=7.0");
        add("Hydra with a port", "PMI_ID=# PMI_PORT=node#:9 MPI_LOCALNRANKS=1 PMI_RANK=0 PMI_SIZE=1 PBS_JOBID=%",
            false);
        add("mpirun_rsh", "MV2_COMM_WORLD_RANK=# MV2_COMM_WORLD_SIZE=2 PMI_ID=# MPIRUN_ID=%", true, daemon);
        add("Flux in Slurm", "FLUX_TASK_RANK=# FLUX_JOB_SIZE=2 FLUX_JOB_ID=ƒ% PMI_RANK=# PMI_SIZE=2", true, daemon);
        add("PALS with PMIx", "PALS_RANKID=# PALS_LOCAL_SIZE=1 PALS_APID=% PMIX_RANK=#", false);
        add("PALS with PMI", "PALS_RANKID=# PALS_APID=% PMI_RANK=# PMI_SIZE=2", true);
        add("PMIx alone", "PMIX_RANK=# PMIX_NAMESPACE=%", false, daemon);
        add("PMI alone", "PMI_RANK=# PMI_SIZE=2 PMI_JOBID=%", true);
        add("srun", step, true);
        add("srun for Cray", "PALS_RANKID=# PALS_APID=7.%" + step, true);
        add("srun in a PMIx shell", "PMIX_RANK=0 PMIX_NAMESPACE=slurm.pmix.7.0" + step, true);
        add("srun in a PMI-2 shell", "PMI_RANK=0 PMI_SIZE=1 PMI_JOBID=7.0" + step, true);
        add("srun, requeued", "SLURM_RESTART_COUNT=%" + QString(step).replace('%', '0'), true);
        add("by the user", "QUEUESCOPE_RANK=# QUEUESCOPE_RANK_COUNT=2 QUEUESCOPE_JOB=% PMI_RANK=0 PMI_SIZE=9", true);
    }

    void knowsLaunchers()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(bool, hasSize);
        const Workspace work;
        const auto record = [&](QString variables, char job) {
            const QStringList command{program("queuescope-agent"), "-r", "r", "--", target("uneven_ranks")};
            return work.run(with(variables.replace('%', job), command)).err;
        };
        QCOMPARE(record(second, '1'), "");
        VERIFY_CONTAINS(record(first, '2'), "recorded in 'r-again-1'");
        QCOMPARE(record(first, '1'), "");
        QCOMPARE(work.cl({"-finalize", "-r", "r"}).status, 0);
        QCOMPARE(launchesByRank(work, "r"), "0:1 1:2");
        QCOMPARE(entriesOf(work, "r"), QStringList{"result.qscope"});
        QCOMPARE(Result(work.path("r")).catalogue().fact(Fact::RankCount), hasSize ? "2" : "");
    }

    void aJobOfOneIsNoJob_data()
    {
        QTest::addColumn<QString>("variables");
        QTest::newRow("a batch script") << "SLURM_JOB_ID=7 SLURM_PROCID=0 SLURM_NTASKS=8";
        QTest::newRow("a shell")
            << "SLURM_JOB_ID=7 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=1 PMIX_RANK=0 PMIX_NAMESPACE=slurm.pmix.7.0";
        QTest::newRow("mpirun") << "OMPI_COMM_WORLD_RANK=0 OMPI_COMM_WORLD_SIZE=1 PMIX_RANK=0 PMIX_NAMESPACE=1";
    }

    void aJobOfOneIsNoJob()
    {
        QFETCH(QString, variables);
        const Workspace work;
        const QStringList command =
            with(variables, {program("queuescope-cl"), "-collect", "gpu-offload", "-r", "r", "true"});
        QCOMPARE(work.run(command).status, 0);
        QCOMPARE(Result(work.path("r")).catalogue().ranks.size(), 0U);
        QCOMPARE(work.run(command).status, 1);
    }

    void takesLateRanks()
    {
        const Workspace work;
        VERIFY_CONTAINS(work.run(with("PMI_RANK=1 PMI_SIZE=2", collecting({"-r", "r"}))).err,
                        "holds 1 of the job's 2 ranks");
        QCOMPARE(launchesByRank(work, "r"), "1:2");
        const Run late = work.run(asFirstRank(collecting({"-r", "r"})));
        QVERIFY2(!late.err.contains("warning"), qPrintable(late.err));
        QCOMPARE(launchesByRank(work, "r"), "0:1 1:2");
    }

    void keepsAJobOfUnknownSizeOpen()
    {
        const Workspace work;
        const auto run = [&](int rank) {
            return work.run(with(QString("PALS_APID=a PALS_RANKID=%1").arg(rank), collecting({}))).err;
        };
        const QString first = run(0);
        VERIFY_CONTAINS(first, "does not say how many ranks there are");
        QVERIFY2(!first.contains("warning"), qPrintable(first));
        VERIFY_CONTAINS(run(2), "holds 2 of the job's 3 or more ranks");
        QCOMPARE(work.cl({"-finalize"}).status, 0);
        QVERIFY(!run(1).contains("warning"));
        QCOMPARE(launchesByRank(work, "r000cgc"), "0:1 1:2 2:3");
        QCOMPARE(work.cl({"-finalize"}).status, 0);
        QCOMPARE(entriesOf(work, "r000cgc"), QStringList{"result.qscope"});
    }

    void aProcessThatCannotBePlacedGetsItsOwnResult_data()
    {
        QTest::addColumn<QString>("variables");
        for (const char* variables :
             {"PMI_RANK=x PMI_SIZE=2", "PMI_RANK=2 PMI_SIZE=2", "PMIX_RANK=4294967294", "ALPS_APP_PE=1"})
            QTest::newRow(variables) << variables;
    }

    void aProcessThatCannotBePlacedGetsItsOwnResult()
    {
        QFETCH(QString, variables);
        const Workspace work;
        for (const char* folder : {"r", "r-again-1"}) {
            const Run run = work.run(with(variables, {program("queuescope-cl"), "-collect", "gpu-offload",
                                                      "-no-summary", "-r", "r", "echo", "ran"}));
            QCOMPARE(run.status, 0);
            QCOMPARE(run.out, "ran\n");
            VERIFY_CONTAINS(run.err, "'" + variables + "' does not say which rank");
            QCOMPARE(entriesOf(work, folder), QStringList{"result.qscope"});
        }
    }

    void aRankThatCannotRecordRunsUntouched_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("reason");
        const QString cl = "./queuescope-cl -collect gpu-offload ";
        const QString agent = "./queuescope-agent ";
        for (const QString& command : {cl, agent}) {
            const auto add = [&](const char* name) -> QTestData& {
                return QTest::addRow("%s, %s", name, command == cl ? "cl" : "agent");
            };
            add("no folder") << "touch file" << command + "-r file/r"
                             << "Cannot create the result folder";
            add("no library") << "rm libqueuescope-inject.so" << command + "-r r"
                              << "Cannot read the collector library";
            add("no stream") << "mkdir -p r/raw/ranks; ln -s 2:::::: r/raw/job; chmod -w r/raw" << command + "-r r"
                             << "Cannot write";
        }
        QTest::newRow("no numbered folder") << "touch file" << cl + "-r file/r@@@"
                                            << "Cannot create the result folder";
        QTest::newRow("no agent") << "rm queuescope-agent" << cl << "Cannot start";
        QTest::newRow("a crashing agent")
            << "echo '#!/bin/sh\nkill -KILL $$' >queuescope-agent" << cl << "The agent died";
    }

    void aRankThatCannotRecordRunsUntouched()
    {
        QFETCH(QString, setup);
        QFETCH(QString, command);
        QFETCH(QString, reason);
        const Workspace work;
        work.openToAll({program("queuescope-cl")});
        QCOMPARE(work.run({"sh", "-c", "mkdir work; " + setup}).status, 0);
        // Root may write anywhere, unless it gives that up.
        QStringList start{"sh", "-c", "ulimit -Sn 500; trap '' HUP INT; exec \"$@\"", "sh"};
        if (geteuid() == 0)
            start << "setpriv"
                  << "--bounding-set=-dac_override";
        const Run plain = work.run(asFirstRank(start + QStringList{"env", "--chdir=work", "A=1"} + showingState));
        const Run run =
            work.run(asFirstRank(start + command.split(' ', Qt::SkipEmptyParts) +
                                 QStringList{"-app-working-dir", "work", "-env", "A=1", "--"} + showingState));
        VERIFY_CONTAINS(run.err, reason);
        VERIFY_CONTAINS(run.err, "runs without being recorded");
        QCOMPARE(run.status, 7);
        QCOMPARE(run.out, plain.out);
        QVERIFY(!QFile::exists(work.path("r/raw/rank-0.qsraw")));
    }

    void aDormantRankRunsWithoutTheCollector()
    {
        const Workspace work;
        QVERIFY(QFile::copy(program("queuescope-agent"), work.path("agent")));
        const QStringList command{"./agent", "-dormant", "echo", "ran"};
        QCOMPARE(work.run(command).status, 1);
        const Run run = work.run(asFirstRank(command));
        QCOMPARE(run.out, "ran\n");
        VERIFY_CONTAINS(run.err, "runs without the collector");
    }

    void aWrongRequestStartsNothing_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        QTest::newRow("knob") << "gpu-offload -knob sampling-interval=1 echo ran" << 2 << "no knob";
        QTest::newRow("roofline") << "roofline echo ran" << 1 << "runs the program twice";
        QTest::newRow("program") << "gpu-offload ./missing" << 1 << "Cannot find the program";
        QTest::newRow("interpreter") << "gpu-offload ./script" << 1 << "interpreter";
    }

    void aWrongRequestStartsNothing()
    {
        QFETCH(QString, words);
        QFETCH(int, status);
        QFETCH(QString, reason);
        const Workspace work;
        writeFile(work.path("script"), "#!/missing\n", true);
        const Run run = work.run(asFirstRank(QStringList{program("queuescope-cl"), "-collect"} + words.split(' ')));
        QCOMPARE(run.status, status);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, reason);
        QVERIFY(!run.err.contains("without being recorded"));
    }

    void aRankEndsWithItsProgram_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("status");
        const QString cl = "queuescope-cl -collect gpu-offload -no-summary -return-app-exitcode ";
        const QString awaitAgent = "while grep -q '^PPid:.'$PPID'$' /proc/$$/status; do sleep 0.05; done";
        const QString awaitEnd =
            "until [ -e r/result.qscope -o -e r/raw/ranks/ended-0 ]; do sleep 0.05; done; sleep 0.3";
        const QString fillDisk = "prlimit --pid $PPID --fsize=1; sleep 0.3";
        QTest::newRow("the agent is killed") << cl << "kill -KILL $PPID; " + awaitAgent + "; sleep 0.3" << 7;
        QTest::newRow("a write fails") << cl << fillDisk << 7;
        QTest::newRow("a write fails, agent") << "queuescope-agent" << fillDisk << 0;
        QTest::newRow("it is left running") << cl + "-keep-running -duration 0.1" << awaitEnd << 7;
        QTest::newRow("it is left running, agent") << "queuescope-agent -keep-running -duration 0.1" << awaitEnd << 7;
        QTest::newRow("a checkpoint is asked for")
            << cl << "kill -USR1 $PPID $(awk '/^PPid/ {print $2}' /proc/$PPID/status)" << 7;
    }

    void aRankEndsWithItsProgram()
    {
        QFETCH(QString, command);
        QFETCH(QString, script);
        QFETCH(int, status);
        const Workspace work;
        // With the other rank at its end, this one has no reason to wait.
        QCOMPARE(work.run(with("PMI_RANK=1 PMI_SIZE=2", {program("queuescope-agent"), "-r", "r", "true"})).status, 0);
        QStringList words = command.split(' ', Qt::SkipEmptyParts);
        words.first() = program(words.first());
        const Run run = work.run(
            asFirstRank(words + QStringList{"-r", "r", "--", "sh", "-c", script + "; echo once >>ended; exit 7"}));
        QVERIFY2(run.status == status, qPrintable(run.err));
        QCOMPARE(readFile(work.path("ended")), "once\n");
        QCOMPARE(run.err.contains("error: "), script.contains("KILL") || script.contains("fsize"));
    }

    void aFailureReachesTheLauncherIfRanksStay()
    {
        const Workspace work;
        const QStringList cl{program("queuescope-cl"), "-collect", "gpu-offload", "-r", "cl"};
        const QStringList agent{program("queuescope-agent"), "-r", "agent"};
        Conversation crashed(work, asFirstRank(cl + QStringList{"sh", "-c", "kill -KILL $$"}));
        Conversation failed(work, asFirstRank(agent + QStringList{"sh", "-c", "exit 7"}));
        QCOMPARE(crashed.finish().status, -1);
        QCOMPARE(failed.finish().status, 7);
        // The last rank to end has nobody waiting for it.
        for (const QStringList& command : {cl, agent})
            QCOMPARE(work.run(with("PMI_RANK=1 PMI_SIZE=2", command + QStringList{"false"})).status, 0);
    }

    void knowsRanksUnderOneAgent()
    {
        Workspace work;
        work.profile(underMpi(3, {target("uneven_ranks")}));
        QVERIFY(ranksIn(work, "result 1").size() == 3 && eachHasItsLaunches(ranksIn(work, "result 1")));
        QVERIFY(!work.lastRun.err.contains("of the job's"));
        work.profile(with("PMI_RANK=1 PMI_SIZE=4", {target("uneven_ranks")}));
        VERIFY_CONTAINS(work.lastRun.err, "holds 1 of the job's 4 ranks");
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
            constexpr Nanoseconds slewing = 20'000; // This allows for slewing of the time of day.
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
