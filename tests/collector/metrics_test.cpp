// NVML, DRM and CPU devices as sources of metrics, from the agent to the report. Only the CPU device's are
// measurements.
#include "collector/agent/metrics/metric_source.h"
#include "model/reports/host/cpu_tables.h"
#include "model/totals/series.h"
#include "tests/support/checks.h"
#include "tests/support/metric_reports.h"
#include "tests/support/table_sums.h"

#include <QDir>

using namespace queuescope;
using namespace queuescope::test;
using wire::Metric;

namespace {

constexpr Nanoseconds ms = 1'000'000;

/// Simulates a card whose one client is open twice, in a synthetic /proc and /sys.
class DrmCard {
public:
    explicit DrmCard(const QString& driver)
    {
        for (const char* folder : {"sys/class/drm/renderD128", "sys/0000:03:00.0", "proc/7/fd", "proc/7/fdinfo"})
            QDir().mkpath(m_work.path(folder));
        QFile::link(m_work.path("sys/0000:03:00.0"), m_work.path("sys/class/drm/renderD128/device"));
        QFile::link("drivers/" + driver, m_work.path("sys/0000:03:00.0/driver"));
        for (const char* descriptor : {"proc/7/fd/3", "proc/7/fd/4"})
            QFile::link("/dev/dri/renderD128", m_work.path(descriptor));
        agent::openDrmSource(m_sources, {}, m_sink, m_work.path().toStdString(), [] {
            return std::vector<pid_t>{7, 8};
        });
    }

    /// Reads these fdinfo lines 100 ms after the last read, and returns each metric in percent.
    std::map<Metric, std::int64_t> read(const QByteArray& lines)
    {
        for (const char* file : {"proc/7/fdinfo/3", "proc/7/fdinfo/4"})
            writeFile(m_work.path(file), "pos:\t0\ndrm-pdev:\t0000:03:00.0\ndrm-client-id:\t9\n" + lines);
        m_sources.at(0)->read(m_nowNs += 100 * ms);
        std::map<Metric, std::int64_t> shares;
        for (const wire::ReadingRecord& reading : m_sink.take().readings)
            shares[reading.metric] = reading.value / 10'000;
        return shares;
    }

private:
    Workspace m_work;
    agent::MetricSink m_sink;
    agent::MetricSources m_sources;
    std::uint64_t m_nowNs = 0;
};

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void readsNvml()
    {
        Workspace work;
        work.setVariable("LD_LIBRARY_PATH", target("../doubles"));
        ResultPointer result;
        const auto profile = [&](const char* card) {
            work.setVariable("TEST_NVML", card);
            result = work.profile({"sleep", "0.8"}, {"-collect", "gpu-hotspots"});
            return metricsOf(work, result);
        };
        const QMap<QString, Record> hopper = profile("gpm");
        QCOMPARE(hopper["SM Active"]["Device"], "Test Double Card");
        QCOMPARE(hopper["SM Active"]["Minimum"], "60.0000"); // No two samples were of one snapshot.
        QCOMPARE(hopper["PCIe to Host"]["Average"], QString::number(60 << 20));
        QCOMPARE(hopper["GPU Power"]["Average"] + hopper["GPU Power"]["Unit"], "123.456W");
        QCOMPARE(hopper["GPU Frequency"]["Average"], "1500000000");
        QVERIFY(!hopper.contains("FP64 Active"));
        // The power's samples carry their times, and come with the snapshots, which do not. With no kernels to
        // align those with, they are moved back by half their greatest delay.
        const Nanoseconds refresh =
            readingsIn(*result, seriesFor(result, Metric::Power).track, TimeRange::all()).at(0).span.end;
        const Nanoseconds found =
            readingsIn(*result, seriesFor(result, Metric::SmActive).track, TimeRange::all()).back().span.start;
        QVERIFY(std::abs(std::remainder(found + 55 * ms - refresh, 100 * ms)) < 10 * ms);
        const QMap<QString, Record> older = profile("no-gpm");
        QCOMPARE(older["GPU Utilization"]["Average"], "42.0000");
        QVERIFY(!older.contains("SM Active"));
        QVERIFY(profile("no-driver").isEmpty());
        VERIFY_CONTAINS(work.cl({"-self-check"}).out,
                        "NVML: no\n    NVML did not start: Driver Not Loaded. 'sudo modprobe");
    }

    void readsDrmStatistics()
    {
        using Shares = std::map<Metric, std::int64_t>;
        DrmCard i915("i915");
        const auto compute = [&](int busyMs) {
            return i915.read("drm-engine-compute:\t" + QByteArray::number(busyMs * ms) +
                             " ns\ndrm-engine-capacity-compute:\t4\n");
        };
        QVERIFY(compute(1000).empty());
        QCOMPARE(compute(1200), (Shares{{Metric::ComputeEngine, 50}}));
        QCOMPARE(compute(1100), (Shares{{Metric::ComputeEngine, 0}}));
        QCOMPARE(compute(1300), (Shares{{Metric::ComputeEngine, 25}}));

        DrmCard xe("xe");
        xe.read("drm-cycles-bcs:\t10\ndrm-total-cycles-bcs:\t1000\n");
        QCOMPARE(xe.read("drm-cycles-bcs:\t40\ndrm-total-cycles-bcs:\t1100\n"), (Shares{{Metric::CopyEngine, 30}}));

        DrmCard amd("amdgpu");
        amd.read("drm-memory-vram:\t12 KiB\n");
        QCOMPARE(amd.read("drm-engine-gfx:\t70000000 ns\n"), (Shares{{Metric::RenderEngine, 70}}));
    }

    void measuresACpuDevice()
    {
        Workspace work;
        work.setVariable("POCL_MAX_PTHREAD_COUNT", "2");
        const ResultPointer result = work.profile({target("device_load")});
        const QMap<QString, Record> tasks = tasksOf(work, result);
        // Other tests may take the cores, so only what cannot be more is exact.
        const double alone = tasks["lonely"]["Compute Units Busy"].toDouble();
        QVERIFY2(alone > 5 && alone < 55, qPrintable(QString::number(alone)));
        QVERIFY(tasks["saturate"]["Compute Units Busy"].toDouble() > 15);
        QCOMPARE(tasks["saturate"]["Work Size Occupancy"], "100.0000");
        QCOMPARE(tasks["lonely"]["Work Size Occupancy"], "6.2500"); // It has 1 of 8 lanes on 1 of 2 cores.
        QCOMPARE(tasks["lonely"]["Local Memory"], "1256");

        const Nanoseconds paused = commandsOf(result, "saturate").at(0).span.end;
        const TimeRange pause{paused + 100 * ms, paused + 400 * ms};
        const Reading resting = averageIn(*result, seriesFor(result, Metric::ComputeUnitsBusy), pause);
        QVERIFY(resting.count > 0 && resting.value < 20'000);
        const Series& memory = seriesFor(result, Metric::MemoryAllocated);
        QCOMPARE(averageIn(*result, memory, pause).greatest, 1024 + (1 << 20));
        QCOMPARE(averageIn(*result, memory, commandsOf(result, "lonely").at(0).span).greatest, 1024);
        QVERIFY(!work.cl({"-R", "gpu-metrics", "-r", result->filePath()}).out.contains("EU"));
    }

    void countsAWaitingThreadThatIntelsRuntimePutsToWork()
    {
        const QStringList command = inRuntime("QUEUESCOPE_TEST_INTEL_PREFIX", {target("device_load")});
        if (command.isEmpty())
            QSKIP("Needs Intel's runtime: set QUEUESCOPE_TEST_INTEL_PREFIX to where it is installed.");
        Workspace work;
        const ResultPointer result = work.profile(command, {"-collect", "gpu-hotspots"});
        const Catalogue& catalogue = result->catalogue();
        const Reading busy = averageIn(*result, seriesFor(result, Metric::ComputeUnitsBusy), TimeRange::all());
        const double units = catalogue.deviceFact(catalogue.queues[{1}].device, "Max Compute Units").toDouble();
        const double countedNs = static_cast<double>(busy.value * busy.measured) / wire::wholeShare * units;
        double sampledNs = 0;
        for (const char* kernel : {"measure", "saturate", "lonely"})
            sampledNs += sumOf(kernelTable({result}), "CPU Time", {{"Computing Task", kernel}}) * 1e9;
        QVERIFY2(sampledNs > 0 && countedNs > 0.85 * sampledNs,
                 qPrintable(QString("%1 of %2").arg(countedNs).arg(sampledNs)));
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "metrics_test.moc"
