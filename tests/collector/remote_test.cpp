// Collecting over ssh, against a server on loopback.

#include "collector/format/ssh_target.h"
#include "model/reports/reports.h"

#include "tests/support/checks.h"
#include "tests/support/ssh_server.h"
#include "tests/support/table_sums.h"

#include <QTest>
#include <csignal>

using namespace queuescope;
using namespace queuescope::test;

class RemoteTest : public QObject {
    Q_OBJECT

private slots:
    void runsThereAndFinalisesHere()
    {
        Workspace work;
        const SshServer server(work);
        const QString hostile = "$(touch made) `touch made`; 'a\" \\ -r\né";
        const ResultPointer result = work.profile(
            {"sh", "-c",
             "printf '%s|%s|%s' \"$1\" \"$GREETING\" \"${SSH_CONNECTION%% *}\"; echo oh >&2; \"$0\" >/dev/null; exit 3",
             target("every_command"), hostile},
            {"-target-system", "ssh:node", "-app-working-dir", work.path(), "-env", "GREETING=" + hostile});
        QCOMPARE(work.lastRun.out, hostile + '|' + hostile + "|127.0.0.1");
        VERIFY_CONTAINS(work.lastRun.err, "oh\n");
        QCOMPARE(work.lastRun.status, 3);
        QVERIFY(!QFile::exists(work.path("made")));
        QCOMPARE(commandsOf(result).size(), commandsOf(work.profile({target("every_command")})).size());
        QVERIFY(!QFile::exists(work.path("result 1/raw")));
        QTRY_COMPARE(server.keptRuns(), QStringList());
    }

    void bringsSymbolsAndSourcesThatAreOnlyThere()
    {
        Workspace work;
        const SshServer server(work);
        // The test needs a mount that only the server's side sees.
        if (work.run({"unshare", "--mount", "true"}).status != 0)
            QSKIP("A mount namespace cannot be made here.");
        QVERIFY(QDir().mkdir(server.file("only")) && QDir().mkdir(server.file("built")));
        writeFile(server.file("built/far.c"),
                  "volatile long sum;\nint main(void) {\n  for (long i = 0; i < 300000000; ++i) sum += i;\n}\n");
        const QString inMount = QString("mount --bind %1 %2 && ").arg(server.file("built"), server.file("only"));
        QCOMPARE(work.run({"unshare", "--mount", "sh", "-c",
                           inMount + "cd " + server.file("only") + " && cc -g -o far far.c"})
                     .status,
                 0);
        writeFile(server.file("user.pub"), ("command=\"unshare --mount sh -c '" + inMount + "exec sh'\" ").toUtf8() +
                                               readFile(server.file("user.pub")));
        const ResultPointer result =
            work.profile({server.file("only/far")}, {"-collect", "hotspots", "-target-system", "ssh:node"});
        QVERIFY(!QFile::exists(server.file("only/far")));
        QVERIFY(sumOf(findReport("hotspots").grouping("source-line").build({result}), "CPU Time",
                      {{"Source", "for (long i"}}) > 0);
        QVERIFY(sumOf(findReport("hotspots").grouping().build({result}), "CPU Time", {{"Function", "main"}}) > 0);

        writeFile(server.file("built/far.py"), "x = sum(range(30_000_000))\n");
        const ResultPointer script = work.profile({"/usr/bin/python3", server.file("only/far.py")},
                                                  {"-collect", "hotspots", "-target-system", "ssh:node"});
        QVERIFY(sumOf(findReport("hotspots").grouping("source-line").build({script}), "CPU Time",
                      {{"Source", "x = sum("}}) > 0);
    }

    void attachesAndIsSteeredThere()
    {
        Workspace work;
        const SshServer server(work);
        Conversation running(work, {program("queuescope-cl"), "-dormant", "--", target("steered")});
        running.launch("twice");
        Conversation collection(work, {program("queuescope-cl"), "-collect", "gpu-offload", "-r", "r", "-target-system",
                                       "ssh:node", "-start-paused", "-target-pid", QString::number(running.pid())});
        VERIFY_CONTAINS(collection.readLine(QProcess::StandardError), "Attached");
        VERIFY_CONTAINS(steer(work, "status"), "State: Paused");
        running.launch("twice");
        steer(work, "resume");
        running.launch("nothing");
        steer(work, "mark");
        kill(collection.pid(), SIGINT);
        QCOMPARE(collection.finish().status, 0);
        const auto result = std::make_shared<const Result>(work.path("r"));
        QVERIFY(commandsOf(result).size() == 1 && commandsOf(result, "nothing").size() == 1);
        QCOMPARE(result->catalogue().allFacts(Fact::MarkAtNs).size(), 1);
        QCOMPARE(running.endInput(), "4");
    }

    void aDroppedConnectionLosesNothing()
    {
        Workspace work;
        const SshServer server(work);
        const QString script = "echo twice | \"$0\"; sleep 0.3; echo half; for i in $(seq 600); do [ -e go ] "
                               "|| sleep 0.1; done; echo nothing | \"$0\"";
        Conversation collection(work, {program("queuescope-cl"), "-collect", "gpu-offload", "-r", "r", "-target-system",
                                       "ssh:node", "-app-working-dir", work.path(), "--", "sh", "-c", script,
                                       target("steered")});
        while (collection.readLine() != "half") {
        }
        kill(readFile(work.path("ssh.pid")).trimmed().toInt(), SIGKILL);
        const Run dropped = collection.finish();
        QCOMPARE(dropped.status, 1);
        VERIFY_CONTAINS(dropped.err,
                        QRegularExpression("connection to 'node' was lost.*-finalize -target-system ssh:node"));
        VERIFY_CONTAINS(work.cl({"-finalize", "-r", "r"}).err, "cut short");
        QCOMPARE(commandsOf(std::make_shared<const Result>(work.path("r"))).size(), 2U);

        writeFile(work.path("go"), "");
        const Run fetched = work.cl({"-finalize", "-r", "r", "-target-system", "ssh:node"});
        QVERIFY2(fetched.status == 0, qPrintable(fetched.err));
        const auto result = std::make_shared<const Result>(work.path("r"));
        QCOMPARE(commandsOf(result).size(), 4U);
        QCOMPARE(diagnostic(result, "Recording Complete"), "yes");
        QTRY_COMPARE(server.keptRuns(), QStringList());
    }

    void saysWhyItCouldNotStart()
    {
        Workspace work;
        const SshServer server(work);
        const QStringList collect{"-collect", "gpu-offload", "-target-system", "ssh:node", "--", "/no/such"};
        VERIFY_CONTAINS(work.cl(collect).err, "'/no/such'");
        writeFile(server.file("user.pub"), "");
        VERIFY_CONTAINS(work.cl(collect).err,
                        QRegularExpression("Cannot start the collector on 'node'.*Permission denied"));
        QCOMPARE(QDir(work.path()).entryList({"r0*"}), QStringList());
        QTRY_COMPARE(server.keptRuns(), QStringList());
    }

    void aHostIsNeverAnOptionOrShellSyntax()
    {
        Workspace work;
        const SshServer server(work);
        for (const char* system :
             {"ssh:-oProxyCommand=touch made", "ssh:-F@node", "ssh:me@-node", "ssh:node;touch made", "ssh:`touch made`",
              "ssh:a b", "ssh:", "ssh:node:-1", "node"}) {
            const Run run = work.cl({"-collect", "gpu-offload", "-target-system", system, "--", "true"});
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "ssh:[user@]host");
        }
        QVERIFY(!QFile::exists(work.path("ssh.pid")));
        QCOMPARE(wire::parseSshTarget("ssh:me@lab.example@[::1]:2222").value().destination, "me@lab.example@::1");
        QCOMPARE(wire::parseSshTarget("ssh:node:2222").value().port, "2222");
    }
};

QTEST_GUILESS_MAIN(RemoteTest)
#include "remote_test.moc"
