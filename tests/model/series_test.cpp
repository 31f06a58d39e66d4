// Series of synthetic runs: which device gets them, and what reports make of them.
#include "model/reports/device/metric_tables.h"
#include "model/reports/device/task_tables.h"
#include "model/totals/series.h"
#include "tests/support/checks.h"
#include "tests/support/report_rows.h"
#include "tests/support/synthetic_run.h"
#include "tests/support/workspace.h"

#include <random>

using namespace queuescope;
using namespace queuescope::test;
using wire::Metric;

namespace {

constexpr Nanoseconds us = 1000;

/// Returns the given columns as text, with spaces between the cells of a row and '|' between rows.
QString cells(const Table& table, const QStringList& columns)
{
    QStringList rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        QStringList values;
        for (const QString& name : columns)
            values << exact(table.at(row, table.column(name)));
        rows << values.join(' ');
    }
    return rows.join('|');
}

} // namespace

class SeriesTest : public QObject {
    Q_OBJECT

private slots:
    void busyTimeAndQueueDepthFollowFromCommands()
    {
        Workspace work;
        const ResultPointer result = roundRun().finalize(work.path("r"), roundRunLength);
        // The GPU is busy from 100 to 350 and from 400 to 800; its five commands are queued for 1960 µs in all.
        QCOMPARE(cells(seriesTable({result, {.devices = Choice<DeviceId>::of({1})}}),
                       {"Metric", "Average", "Maximum", "Source"}),
                 "Device Busy 65.0000 100.0000 Commands|Queue Depth 1.960 5.000 Commands");
        QCOMPARE(
            cells(readingTable({result, {.time = TimeRange{860 * us, 870 * us}, .queues = Choice<QueueId>::of({3})}}),
                  {"Device", "Metric", "Start", "End", "Value", "Unit"}),
            "Made-up CPU Device Busy 0.000850000 0.000900000 100.0000 %|"
            "Made-up CPU Queue Depth 0.000820000 0.000900000 1.000 ");
    }

    void channelsFindTheirDevice()
    {
        Workspace work;
        SyntheticRun run = roundRun();
        const auto add = [&](const wire::ChannelInfo& channel, Metric metric, std::int64_t value) {
            run.addReading(run.addChannel(channel), metric, {0, 10}, value);
        };
        add({.source = "tiles", .uuid = "bb", .pciAddress = "0000:03:00.0"}, Metric::Frequency, 1);
        add({.source = "tiles", .uuid = "aa", .pciAddress = "0000:03:00.0"}, Metric::Frequency, 2);
        add({.source = "cards", .pciAddress = "0000:04:00.0"}, Metric::Atomics, 3);
        add({.source = "cards", .pciAddress = "0000:03:00.0"}, Metric::Atomics, 4);
        run.addChannel({.source = "other vendor", .vendor = wire::Vendor::Nvidia, .problem = "Not for this GPU."});
        run.addChannel({.source = "own vendor", .vendor = wire::Vendor::Intel, .problem = "It is denied."});
        const ResultPointer result = run.finalize(work.path("r"), roundRunLength);
        QCOMPARE(cells(seriesTable({result}).limited(2), {"Metric", "Average", "Device"}),
                 "Atomics 4 Made-up GPU|GPU Frequency 2 Made-up GPU");
        QCOMPARE(cells(channelTable({result}), {"Source", "Problem"}),
                 "tiles |cards |own vendor It is denied.|Commands |Commands ");
    }

    void aTaskGetsOnlyTheSamplesThatItFills()
    {
        Workspace work;
        SyntheticRun run;
        run.enqueue({.kernel = "long", .run = {150 * us, 495 * us}, .calledAt = 10});
        for (Nanoseconds start = 600 * us; start < 700 * us; start += 10 * us)
            run.enqueue({.kernel = "many", .run = {start, start + 9500}});
        run.enqueue({.kernel = "short", .run = {810 * us, 890 * us}});
        const std::uint32_t channel = run.addChannel({.source = "counters", .uuid = "aa"});
        for (Nanoseconds start = 0; start < 1000 * us; start += 100 * us)
            run.addReading(channel, Metric::EuActive, {start, start + 100 * us}, start);
        const ResultPointer result = run.finalize(work.path("r"), roundRunLength);
        const QStringList columns{"Computing Task", "EU Active", "Metric Samples"};
        QCOMPARE(cells(commandGroupTable({result}, CommandGrouping::Task), columns),
                 "long 30.0000 3|many 60.0000 1|short  0");
        QCOMPARE(cells(commandInstanceTable({result}).limited(2), columns), "long 30.0000 3|many  0");
    }

    void lateReadingsAreAlignedWithTheKernels()
    {
        constexpr Nanoseconds window = 100 * us;
        Workspace work;
        const auto delayAt = [](Nanoseconds time) { return time < 60 * window ? 83 * us : 12 * us; };
        const auto finalize = [&](std::int64_t othersWork) {
            SyntheticRun run;
            std::vector<TimeRange> kernels;
            for (Nanoseconds start = window; start < 120 * window; start += 870 * us) {
                kernels.push_back({start, start + 440 * us});
                run.enqueue({.kernel = "pulse", .run = kernels.back(), .calledAt = start - us});
            }
            const std::uint32_t channel = run.addChannel({.source = "late", .uuid = "aa", .greatestDelay = "110000"});
            for (Nanoseconds start = 0; start < 120 * window; start += window) {
                Nanoseconds busy = 0;
                for (const TimeRange& kernel : kernels)
                    busy += kernel.clippedTo({start - delayAt(start), start - delayAt(start) + window}).length();
                run.addReading(channel, Metric::GpuBusy, {start, start + window},
                               std::max(othersWork, busy * wire::wholeShare / window));
            }
            return run.finalize(work.path(QString::number(othersWork)), 125 * window);
        };
        const ResultPointer alone = finalize(0);
        const Series& series = *seriesOf(alone->catalogue(), {1}).front();
        QCOMPARE(readingsIn(*alone, series.track, {20 * window, 20 * window + 1}).at(0).span.end,
                 21 * window - 83 * us);
        QCOMPARE(readingsIn(*alone, series.track, {90 * window, 90 * window + 1}).at(0).span.end,
                 91 * window - 12 * us);
        QVERIFY(cells(commandGroupTable({alone}, CommandGrouping::Task), {"GPU Utilization"}).toDouble() > 98);
        VERIFY_CONTAINS(alone->catalogue().channels[{1}].note, "were aligned");
        VERIFY_CONTAINS(finalize(700'000)->catalogue().channels[{1}].note, "could not be aligned");
    }

    void reducedReadingsKeepEveryExtremeAndTheMean()
    {
        Workspace work;
        SyntheticRun run = roundRun();
        const std::uint32_t channel = run.addChannel({.source = "counters", .uuid = "aa"});
        std::mt19937 random(4);
        std::vector<Reading> truth;
        for (Nanoseconds time = 0; truth.size() < 50'000;
             time = truth.back().span.end + (random() % 50 == 0 ? 70 : 0)) {
            truth.push_back(Reading::single({time, time + 1 + Nanoseconds(random() % 30)},
                                            random() % 5000 == 0 ? 1'000'000 : 1000 + random() % 1000));
            run.addReading(channel, Metric::EuActive, truth.back().span, truth.back().value);
        }
        const ResultPointer result = run.finalize(work.path("r"), roundRunLength);
        const Series& series = *seriesOf(result->catalogue(), {1}).front();
        QVERIFY(readingsIn(*result, series.track, TimeRange::all()) == truth);
        for (const Nanoseconds resolution : {100, 5000, 200'000}) {
            const std::vector<Reading> reduced = readingsIn(*result, series.track, TimeRange::all(), resolution);
            QVERIFY(std::ssize(reduced) <= 2 * roundRunLength / resolution + 1);
            auto next = truth.begin();
            for (const Reading& reading : reduced) {
                const std::span part(std::exchange(next, next + reading.count), reading.count);
                double area = 0;
                for (const Reading& one : part)
                    area += static_cast<double>(one.value * one.measured);
                QCOMPARE(reading.span, part.front().span.united(part.back().span));
                QCOMPARE(reading.greatest, std::max_element(part.begin(), part.end(), [](auto& one, auto& other) {
                                               return one.value < other.value;
                                           })->value);
                QVERIFY(std::abs(area / static_cast<double>(reading.measured) - static_cast<double>(reading.value)) <=
                        1);
            }
            QVERIFY(next == truth.end());
        }
    }

    void anOldResultFromARealGpuOpensWhole()
    {
        const auto result = std::make_shared<const Result>(QUEUESCOPE_FIXTURES "/format-2-on-gpu.qscope");
        const Table tasks = commandGroupTable({result}, CommandGrouping::Task);
        const auto cell = [&](const QString& task, const QString& column) {
            return cells(tasks.where([&](std::size_t row) { return exact(tasks.at(row, 0)) == task; }), {column});
        };
        QVERIFY(cell("denoise", "SM Active").toDouble() > 90);
        QCOMPARE(cell("denoise", "Work Size Occupancy"), "100.0000");
        QCOMPARE(cell("denoise", "SIMD Width"), "32");
        QVERIFY(cell("trace_contours", "SM Active").toDouble() < 10);
        QCOMPARE(cell("smooth_step", "SM Active"), "");
        QCOMPARE(whyNoCounters(result->catalogue(), result->catalogue().queues[{1}].device), "");
        QCOMPARE(diagnostic(result, "Lost Records"), "0");
    }

    void theBundledResultShowsAKernelThatWaitsForMemory()
    {
        const Query query{std::make_shared<const Result>(program("../share/queuescope/sample-on-gpu.qscope"))};
        const QStringList denoise =
            rowsOf(query, "gpu-computing-tasks", "", {"Computing Task", "Theoretical Occupancy", "SM Stalled"})
                .section('\n', 0, 0)
                .split('|');
        QCOMPARE(denoise.mid(0, 2).join('|'), "denoise|100.0%");
        QVERIFY(denoise.last().chopped(1).toDouble() > 80);
        QCOMPARE(
            rowsOf(query, "hotspots", "source-line", {"Source Line", "Main Stall", "Waits For", "Device Time:Method"})
                .section('\n', 0, 0),
            "48|waiting for global memory|line 47|PC sampling");
    }
};

QTEST_GUILESS_MAIN(SeriesTest)
#include "series_test.moc"
