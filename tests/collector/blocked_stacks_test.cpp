// The stacks of threads that block in known places.
#include "collector/format/samples.h"
#include "model/reports/host/cpu_tables.h"
#include "tests/support/checks.h"
#include "tests/support/pythons.h"
#include "tests/support/table_sums.h"
#include "tests/support/workspace.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

struct BlockedStack {
    /// Holds the program's own frames, outermost first: a native function's name, or the comment on a Python line.
    QString path;
    bool isWhole = true;
    bool isInBlockedState = false;
    Nanoseconds cpuTime = 0;
};

template <typename Event>
std::vector<Event> eventsOf(const Result& result, TrackKind kind, ThreadId thread)
{
    std::vector<Event> events;
    for (const Track& track : result.catalogue().tracks) {
        if (track.kind != kind || track.thread != thread)
            continue;
        for (const ChunkId chunk : result.chunks(result.catalogue().tracks.idOf(track))) {
            const EventList<Event> list = result.events<Event>(chunk);
            events.insert(events.end(), list->begin(), list->end());
        }
    }
    return events;
}

QString ownNameOf(const Catalogue& catalogue, const Frame& frame)
{
    const Symbol& symbol = catalogue.symbols[frame.symbol];
    if (symbol.module && catalogue.modules[symbol.module].name() == "blocking")
        return symbol.name.contains("std::") || symbol.name == "_start" ? QString() : symbol.name;
    if (frame.file && catalogue.sourceFiles[frame.file].path.endsWith("made.py"))
        return "line " + QString::number(frame.line);
    if (!frame.file || !catalogue.sourceFiles[frame.file].path.endsWith("/blocking.py"))
        return {};
    const QString text = catalogue.sources[catalogue.sourceFiles[frame.file].source].text;
    const QString comment = text.section('\n', frame.line - 1, frame.line - 1).section("# ", 1);
    return comment.isEmpty() ? symbol.name : comment;
}

std::vector<BlockedStack> blockedStacksOf(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    std::vector<BlockedStack> found;
    for (const Thread& thread : catalogue.threads) {
        const ThreadId id = catalogue.threads.idOf(thread);
        const std::vector<Bar> states = eventsOf<Bar>(result, TrackKind::ThreadStates, id);
        for (const Sample& sample : eventsOf<Sample>(result, TrackKind::BlockedStacks, id)) {
            BlockedStack& blocked = found.emplace_back(BlockedStack{.cpuTime = sample.cpuTime});
            blocked.isInBlockedState = std::ranges::any_of(states, [&](const Bar& state) {
                return state.key == static_cast<std::uint32_t>(wire::ThreadState::Blocked) &&
                       state.span.start <= sample.span.start && sample.span.start <= state.span.end;
            });
            QStringList names;
            for (StackId stack = sample.stack; stack; stack = catalogue.stacks[stack].caller) {
                const Frame& frame =
                    *std::ranges::find(catalogue.frames, catalogue.stacks[stack].location, &Frame::location);
                blocked.isWhole = catalogue.symbols[frame.symbol].name != unwindingFailedName;
                names.prepend(ownNameOf(catalogue, frame));
            }
            names.removeAll(QString());
            blocked.path = names.join(" > ");
        }
    }
    return found;
}

void checkHas(const std::vector<BlockedStack>& stacks, const QString& path)
{
    QStringList paths;
    for (const BlockedStack& stack : stacks)
        paths << stack.path;
    paths.removeDuplicates();
    const auto found = std::ranges::find(stacks, path, &BlockedStack::path);
    QVERIFY2(found != stacks.end(), qPrintable(path + " is not among:\n" + paths.join('\n')));
    QVERIFY2(found->isWhole && found->isInBlockedState && found->cpuTime == 0, qPrintable(path));
}

/// The row's name says whether perf events are allowed.
ResultPointer profileAsOrdinaryUser(const Workspace& work, const QStringList& command, Run& run)
{
    work.openToAll({target("blocking")});
    run = work.run(QStringList{target("ordinary_user"), QTest::currentDataTag(), "./queuescope-agent", "-r", "r",
                               "-knob", "sampling-mode=auto", "--"} +
                   command);
    if (run.status != 0 || work.cl({"-finalize", "-r", "r"}).status != 0)
        throw Error("No result: " + run.err);
    return std::make_shared<const Result>(work.path("r"));
}

void addSamplerRows()
{
    QTest::addColumn<QString>("sampler");
    QTest::newRow("allow") << "perf events";
    QTest::newRow("deny") << "timers";
}

} // namespace

class BlockedStacksTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (QFile scope("/proc/sys/kernel/yama/ptrace_scope");
            scope.open(QIODevice::ReadOnly) && scope.readAll().trimmed().toInt() > 1)
            QSKIP("Yama forbids reading a child's memory.");
    }

    void findsEachPlaceWithoutRoot_data() { addSamplerRows(); }

    void findsEachPlaceWithoutRoot()
    {
        QFETCH(QString, sampler);
        const Workspace work;
        Run run;
        const ResultPointer result = profileAsOrdinaryUser(work, {"./blocking"}, run);
        if (sampler == "perf events" && diagnostic(result, "CPU Sampler") != sampler)
            QSKIP("Perf events are denied here.");
        QCOMPARE(run.out, "interrupted 0\n");
        VERIFY_NONE(result->catalogue().allFacts(Fact::Warning));

        const std::vector<BlockedStack> stacks = blockedStacksOf(*result);
        for (const char* path : {"main > waitsForChild", "main > sleeps", "main > sleepsAboveTraces",
                                 "main > sleepsInGrownFrame", "main > joins", "sleeps", "locks", "idles > readsPipe"})
            checkHas(stacks, path);
        // Each idle thread is read once, however long it waits.
        QCOMPARE(std::ranges::count(stacks, "idles > readsPipe", &BlockedStack::path), 200);

        // The program hardly computes, and its stacks are no samples.
        QVERIFY(diagnostic(result, "CPU Samples").toInt() < 100);
        QVERIFY(sumOf(functionTable({result}), "CPU Time:Total", {{"Function", "sleeps"}}) < 0.05);
    }

    void saysWhenItMayNotRead_data() { addSamplerRows(); }

    void saysWhenItMayNotRead()
    {
        const Workspace work;
        Run run;
        const ResultPointer result = profileAsOrdinaryUser(work, {"./blocking", "unreadable"}, run);
        VERIFY_CONTAINS(result->catalogue().allFacts(Fact::Warning).join('\n'),
                        "Where threads were blocked is not known for process");
    }

    void findsPythonsLines_data() { addPythonRows(); }

    void findsPythonsLines()
    {
        QFETCH(QString, variable);
        NEED_PYTHON(variable);
        for (const QString mode : {"auto", "sw"}) {
            Workspace work;
            const std::vector<BlockedStack> stacks = blockedStacksOf(*work.profile(
                {python, SCRIPTS "blocking.py"}, {"-collect", "hotspots", "-knob", "sampling-mode=" + mode}));
            for (const QString place : {"wait", "join", "last sleep", "main > child's sleep"})
                checkHas(stacks, "<module> (blocking.py) > " + place);
            checkHas(stacks, "thread's sleep");
            QVERIFY(std::ranges::count(stacks, "idle", &BlockedStack::path) >= 30);
        }
    }

    void tellsApartCodeThatReusesItsAddresses()
    {
        Workspace work;
        const std::vector<BlockedStack> stacks =
            blockedStacksOf(*work.profile({pythonOf({}), SCRIPTS "recompiles.py"}, {"-collect", "hotspots"}));
        for (int line = 54; line <= 61; ++line)
            checkHas(stacks, "line " + QString::number(line));
    }

    void recordsNoneWithoutStacks()
    {
        Workspace work;
        const ResultPointer result =
            work.profile({"sleep", "0.2"}, {"-collect", "hotspots", "-knob", "enable-stack-collection=false"});
        QCOMPARE(result->eventCount(TrackKind::BlockedStacks), 0U);
    }
};

QTEST_GUILESS_MAIN(BlockedStacksTest)
#include "blocked_stacks_test.moc"
