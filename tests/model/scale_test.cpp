// What makes large results fast must give the same as going through every event.
#include "model/advice/advice.h"
#include "model/graph/extent.h"
#include "model/import/resolve_again.h"
#include "model/import/tracks/command_series.h"
#include "model/import/tracks/command_tracks.h"
#include "model/reports/device/task_tables.h"
#include "model/reports/host/call_tables.h"
#include "model/reports/summary/summary.h"
#include "model/timeline/lanes.h"
#include "model/totals/series.h"
#include "tests/support/checks.h"
#include "tests/support/workspace.h"

#include <random>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr Nanoseconds hour = 3600 * nanosecondsPerSecond;
constexpr int commandCount = 320'000;
constexpr int callCount = 3'000'000;
constexpr FunctionId rareFunction{2};

} // namespace

class ScaleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        ResultWriter writer(m_work.path("large.qscope"));
        Catalogue& catalogue = writer.catalogue();
        const ProcessId process = catalogue.processes.add({});
        catalogue.threads.add({process});
        catalogue.functions.add({"common"});
        catalogue.functions.add({"rare"});
        for (const char* name : {"first", "second"})
            catalogue.devices.add({name});
        for (const std::uint32_t device : {1, 1, 2})
            catalogue.queues.add({process, {device}});
        for (int task = 0; task < 300; ++task)
            catalogue.tasks.add({QString("task %1").arg(task), task % 7 == 0 ? Activity::Upload : Activity::Kernel});
        catalogue.addFact(Fact::ElapsedNs, 2 * hour);
        writeCalls(writer);

        // The store gets so little memory that nearly all commands pass through its file.
        CommandStore store(m_work.path(), 1 << 20);
        makeCommands();
        for (Command& command : m_commands)
            command.id = store.add(command);
        writeCommandSeries(writer, store, AllocationLifetimes(catalogue), {});
        writeCommandTracks(writer, store, {});
        writer.commit();
        m_result = std::make_shared<const Result>(m_work.path("large.qscope"));
        QVERIFY(m_result->catalogue().periods.size() > 16);
    }

    void commandsComeBackWholeFromTheSpill()
    {
        const std::vector<Command> read = commandsOf(m_result);
        QVERIFY(std::equal(read.begin(), read.end(), m_commands.begin(), m_commands.end(),
                           [](const Command& one, const Command& other) {
                               return one.span == other.span && one.call == other.call && one.queued == other.queued &&
                                      one.bytes == other.bytes && one.waitsFor == other.waitsFor &&
                                      one.task == other.task && one.queue == other.queue;
                           }));
    }

    void oneShortEventAmongMillionsIsNeverInvisible()
    {
        for (Nanoseconds length = 100; length < 4 * hour; length *= 3) {
            const TimeRange range{m_lonely.start - length / 3, m_lonely.start + length};
            const Nanoseconds pixel = range.length() / 1920;
            const std::vector<Bar> bars = barsIn(*m_result, {1}, range, pixel);
            QVERIFY(bars.size() <= 2 * 1920 + 2);
            const auto own =
                std::find_if(bars.begin(), bars.end(), [&](const Bar& bar) { return bar.span.contains(m_lonely); });
            QVERIFY(own != bars.end() && own->hasFailure);
            QVERIFY(own->span == m_lonely || own->span.length() <= pixel);
        }
        const std::vector<Bar> overview = overviewOf(*m_result, {{1}}, 480, {});
        QVERIFY(
            std::any_of(overview.begin(), overview.end(), [&](const Bar& bar) { return bar.span.contains(m_lonely); }));
        QCOMPARE(findEvent({m_result}, EventPattern{{}, {rareFunction}}, {}, Direction::Forwards).value().span(),
                 m_lonely);
    }

    void everyZoomLevelKeepsCountAndBusyTime()
    {
        for (Nanoseconds pixel = 3000; pixel < hour; pixel *= 7) {
            std::int64_t count = 0;
            Nanoseconds busy = 0;
            for (const Bar& bar : barsIn(*m_result, {1}, TimeRange::all(), pixel)) {
                count += bar.count;
                busy += bar.busy;
            }
            QCOMPARE(count, callCount);
            QCOMPARE(busy, m_callTime);
        }
    }

    void storedTotalsEqualBruteForceInAnyRange()
    {
        for (const TimeRange& range : someRanges()) {
            std::map<std::pair<TaskId, DeviceId>, std::vector<Nanoseconds>> durations;
            std::map<std::pair<TaskId, DeviceId>, std::int64_t> counts;
            for (const Command& command : m_commands) {
                if (!command.span.overlaps(range))
                    continue;
                ++counts[{command.task, deviceOf(command.queue)}];
                if (command.isTimed())
                    durations[{command.task, deviceOf(command.queue)}].push_back(command.duration);
            }
            const std::vector<CommandGroup> groups = groupCommands(
                {.result = m_result, .filter = {.time = range}, .isPreview = true}, CommandGrouping::Task);
            QCOMPARE(groups.size(), counts.size());
            for (const CommandGroup& group : groups) {
                const std::vector<Nanoseconds>& own = durations[{group.task, deviceOf(group.queue)}];
                QCOMPARE(group.count, (counts[{group.task, deviceOf(group.queue)}]));
                QCOMPARE(group.durations.total, std::accumulate(own.begin(), own.end(), Nanoseconds{0}));
                if (own.empty())
                    continue;
                QCOMPARE(group.durations.minimum, *std::min_element(own.begin(), own.end()));
                QCOMPARE(group.durations.maximum, *std::max_element(own.begin(), own.end()));
                const auto size = static_cast<double>(own.size());
                double squares = 0;
                for (const Nanoseconds duration : own)
                    squares +=
                        std::pow(static_cast<double>(duration) - static_cast<double>(group.durations.total) / size, 2);
                QVERIFY(std::abs(static_cast<double>(group.durations.deviation) - std::sqrt(squares / size)) < 0.501);
            }
        }
    }

    void aPreviewDiffersOnlyInWhatItLeavesBlank()
    {
        const Filter filter{.time = someRanges().back()};
        const Table preview =
            commandGroupTable({.result = m_result, .filter = filter, .isPreview = true}, CommandGrouping::Task);
        const Table whole = commandGroupTable({m_result, filter}, CommandGrouping::Task);
        QCOMPARE(preview.rowCount(), whole.rowCount());
        for (std::size_t column = 0; column < whole.columns().size(); ++column) {
            for (std::size_t row = 0; row < whole.rowCount(); ++row)
                QCOMPARE(exact(preview.at(row, column)),
                         column == whole.column("Median Time") ? "" : exact(whole.at(row, column)));
        }
    }

    void busyTimeAddsUpOverSlices()
    {
        std::vector<TimeRange> spans;
        std::int64_t count = 0;
        for (const Command& command : m_commands) {
            count += deviceOf(command.queue) == DeviceId{1} ? 1 : 0;
            if (command.isTimed() && deviceOf(command.queue) == DeviceId{1})
                spans.push_back(command.span);
        }
        const Coverage expected = coverageOf(spans);
        const CommandGroup device = groupCommands({m_result}, CommandGrouping::Device).at(0);
        QCOMPARE(device.count, count);
        QCOMPARE(device.busy.any, expected.any);
        QCOMPARE(device.busy.several, expected.several);

        Nanoseconds busy = 0;
        for (const Reading& reading :
             readingsIn(*m_result, seriesOf(m_result->catalogue(), {1}).at(0)->track, TimeRange::all()))
            busy += reading.value > 0 ? reading.span.length() : 0;
        QCOMPARE(busy, expected.any);
    }

    void pagedRowsAreInOrderAndSortWithinALimit()
    {
        const Filter filter{.time = someRanges().back(), .queues = Choice<QueueId>::of({2})};
        std::vector<const Command*> expected;
        for (const Command& command : m_commands) {
            if (command.queue == QueueId{2} && command.span.overlaps(*filter.time))
                expected.push_back(&command);
        }
        const Table table = commandInstanceTable({m_result, filter});
        QVERIFY(table.isPaged());
        QCOMPARE(table.rowCount(), expected.size());
        for (std::size_t step = 0; step < 200; ++step) {
            const std::size_t row = step * 7919 % expected.size();
            QCOMPARE(table.link(row).command, expected[row]->id);
        }
        std::stable_sort(expected.begin(), expected.end(),
                         [](const Command* one, const Command* other) { return one->duration > other->duration; });
        const Table longest = table.sorted(table.column("Duration"), Qt::DescendingOrder, 50);
        QCOMPARE(longest.rowCount(), 50U);
        for (std::size_t row = 0; row < 50; ++row)
            QCOMPARE(longest.link(row).command, expected[row]->id);

        const Table calls = callInstanceTable({m_result});
        QCOMPARE(calls.rowCount(), std::size_t{callCount});
        QCOMPARE(calls.link(callCount / 3).filter.time, m_lonely);
    }

    void aRunTooLargeToDiagnoseSaysWhichPartWas()
    {
        VERIFY_CONTAINS(whyTooLargeToDiagnose({m_result}), "Filter to a shorter time");
        QVERIFY(whyTooLargeToDiagnose({.result = m_result, .mayUseMuchMemory = true}).isEmpty());
        const Diagnosis diagnosis = diagnosisOf({m_result});
        VERIFY_CONTAINS(diagnosis.findings.at(0).text, "Bound by");
        QCOMPARE(diagnosis.budget.value().whole, m_result->catalogue().span().length());
        VERIFY_CONTAINS(diagnosis.findings.at(1).text, "too many events to diagnose at once. The advice");
        QVERIFY(fitsDiagnosis({m_result}, diagnosis.findings[1].link.filter.time.value()));
    }

    void longWorkTellsItsProgressAndCanBeCancelled()
    {
        for (const auto build :
             {+[](const Query& query) { return callInstanceTable(query); },
              +[](const Query& query) { return commandGroupTable(query, CommandGrouping::Queue); }, summaryTable}) {
            std::stop_source stop;
            double reached = 0;
            const Job job{stop.get_token(), [&](double fraction) {
                              reached = fraction;
                              if (fraction > 0.3)
                                  stop.request_stop();
                          }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, build({m_result, {}, job}));
            QVERIFY(reached > 0.3 && reached < 0.4);
        }
    }

    void resolvingAgainKeepsTheSummaries()
    {
        QVERIFY(QFile::copy(m_result->filePath(), m_work.path("copy.qscope")));
        resolveAgain(m_work.path("copy.qscope"), {});
        const auto copy = std::make_shared<const Result>(m_work.path("copy.qscope"));
        QCOMPARE(barsIn(*copy, {1}, TimeRange::all(), nanosecondsPerSecond),
                 barsIn(*m_result, {1}, TimeRange::all(), nanosecondsPerSecond));
        std::int64_t count = 0;
        copy->forEachTaskTotals(TimeRange::all(), [&](const TaskTotals& totals) { count += totals.count; });
        QCOMPARE(count, commandCount);
    }

private:
    void writeCalls(ResultWriter& writer)
    {
        TrackWriter<Call> track(writer, {.kind = TrackKind::Calls, .thread = {1}});
        Nanoseconds time = hour;
        for (int index = 0; index < callCount; ++index) {
            const bool isLonely = index == callCount / 3;
            time +=
                static_cast<Nanoseconds>(m_random() % (index % 9973 == 0 ? 9'000'000 : 300)) + (isLonely ? 70'000 : 1);
            const TimeRange span{time, time + (isLonely ? 1 : 20 + index % 50)};
            track.append({.span = span,
                          .function = isLonely ? rareFunction : FunctionId{1},
                          .result = isLonely ? -5 : 0,
                          .isError = isLonely});
            m_lonely = isLonely ? span : m_lonely;
            m_callTime += span.length();
            time = span.end + (isLonely ? 70'000 : 0);
        }
        track.flush();
    }

    /// Makes commands of which some wait long, some run long, some start together, and some have no times.
    void makeCommands()
    {
        Nanoseconds time = hour;
        const auto upTo = [this](std::uint64_t most) { return static_cast<Nanoseconds>(m_random() % most); };
        for (std::uint32_t index = 0; index < commandCount; ++index) {
            time += upTo(4) * 3000;
            Command& command = m_commands.emplace_back(Command{.span = {time, time},
                                                               .task = {1 + static_cast<std::uint32_t>(upTo(300))},
                                                               .queue = {1 + static_cast<std::uint32_t>(upTo(3))},
                                                               .thread = {1},
                                                               .function = {1},
                                                               .call = {time, time + 500}});
            if (index % 211 == 0)
                continue;
            command.timing = Timing::Measured;
            command.queued = time;
            command.duration = upTo(index % 30'011 == 1 ? 400'000'000 : 9000);
            command.span.start += upTo(index % 1009 == 0 ? 90'000 : 3) * 3000;
            command.span.end = command.span.start + command.duration;
            if (index % 5 == 0)
                command.bytes = upTo(1 << 20);
            if (index % 3 == 2)
                command.waitsFor = {{index - 1}};
        }
    }

    /// Returns ranges that include some with bounds on the edges of periods, where a command is most easily counted
    /// twice.
    [[nodiscard]] std::vector<TimeRange> someRanges()
    {
        const Entities<Period>& periods = m_result->catalogue().periods;
        std::vector<TimeRange> ranges{
            TimeRange::all(), {periods[{3}].start, periods[{21}].end}, {periods[{5}].start + 1, periods[{6}].end - 1}};
        for (int count = 0; count < 4; ++count) {
            const std::size_t first = m_random() % (commandCount / 2);
            ranges.push_back(
                {m_commands[first].call.start, m_commands[first + 20'000 + m_random() % (commandCount / 3)].call.end});
        }
        return ranges;
    }

    [[nodiscard]] DeviceId deviceOf(QueueId queue) const { return m_result->catalogue().queues[queue].device; }

    Workspace m_work;
    std::mt19937_64 m_random{11};
    std::vector<Command> m_commands;
    TimeRange m_lonely;
    Nanoseconds m_callTime = 0;
    ResultPointer m_result;
};

QTEST_GUILESS_MAIN(ScaleTest)
#include "scale_test.moc"
