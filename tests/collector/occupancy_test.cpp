// Theoretical occupancy, held against what the vendors' own drivers say.
#include "model/totals/occupancy.h"
#include "model/totals/theoretical_occupancy.h"
#include "tests/support/checks.h"
#include "tests/support/intel_driver.h"
#include "tests/support/report_rows.h"

using namespace queuescope;
using namespace queuescope::test;

namespace {

using Facts = std::vector<std::pair<QString, QString>>;

Facts nvidiaFacts(const QString& capability)
{
    return {{"Max Compute Units", "10"}, {"Compute Capability", capability}};
}

Facts intelFacts(const QString& ipVersion, int eusPerCore, int threadsPerEu, int localKibibytes)
{
    return {{"Max Compute Units", "96"},
            {"IP Version", ipVersion},
            {"EUs per Core", QString::number(eusPerCore)},
            {"Threads per EU", QString::number(threadsPerEu)},
            {"Local Memory", QString::number(localKibibytes * 1024)}};
}

Task kernelWith(std::optional<std::int64_t> registers, const QString& localSize, std::int64_t localBytes)
{
    return {.localSize = localSize, .simdWidth = 32, .localBytes = localBytes, .registers = registers};
}

/// Returns the share and the limit, or the reason for a blank.
QString occupancyOn(const Facts& facts, const Task& task)
{
    Catalogue catalogue;
    const DeviceId device = catalogue.devices.add({.kind = wire::DeviceKind::Gpu});
    for (const auto& [name, value] : facts)
        catalogue.deviceFacts.add({device, name, value});
    const TheoreticalOccupancy occupancy = theoreticalOccupancy(catalogue, task, device);
    if (const Blank* blank = std::get_if<Blank>(&occupancy.share))
        return blank->reason.untranslated();
    return readable(occupancy.share) + ' ' + readable(occupancy.limit);
}

} // namespace

class OccupancyTest : public QObject {
    Q_OBJECT

private slots:
    /// The shares are those of cuOccupancyMaxActiveBlocksPerMultiprocessor on an H100, with OpenCL's one more byte of
    /// local memory. PM sampling measured 55.7% for a local argument of 22272 bytes.
    void agreesWithCudaOnAnH100()
    {
        const Facts h100 = nvidiaFacts("9.0");
        QCOMPARE(occupancyOn(h100, kernelWith(32, "16 x 16", 0)), "100.0% None");
        QCOMPARE(occupancyOn(h100, kernelWith(32, "32", 0)), "50.0% Work-group size");
        QCOMPARE(occupancyOn(h100, kernelWith(32, "768", 0)), "75.0% Work-group size");
        QCOMPARE(occupancyOn(h100, kernelWith(40, "64", 0)), "75.0% Registers");
        QCOMPARE(occupancyOn(h100, kernelWith(96, "256", 0)), "25.0% Registers");
        QCOMPARE(occupancyOn(h100, kernelWith(32, "128", 22271)), "62.5% Local memory");
        QCOMPARE(occupancyOn(h100, kernelWith(32, "128", 22272)), "56.3% Local memory");
        QCOMPARE(occupancyOn(h100, kernelWith(128, "128", 49152)), "25.0% Registers and local memory");
    }

    void knowsOlderAndSmallerNvidiaChips()
    {
        QCOMPARE(occupancyOn(nvidiaFacts("7.5"), kernelWith(32, "128", 16384)), "37.5% Local memory");
        QCOMPARE(occupancyOn(nvidiaFacts("8.6"), kernelWith(32, "256", 25600)), "50.0% Local memory");
        QCOMPARE(occupancyOn(nvidiaFacts("6.0"), kernelWith(48, "64", 0)), "65.6% Registers");
        QCOMPARE(occupancyOn(nvidiaFacts("6.1"), kernelWith(48, "64", 0)), "62.5% Registers");
    }

    void knowsIntelsOtherChips()
    {
        const Facts a770 = intelFacts("12.55.8", 16, 8, 64);
        QCOMPARE(occupancyOn(a770, kernelWith(128, "512", 17000)), "50.0% Local memory");
        QCOMPARE(occupancyOn(a770, kernelWith(128, "64", 16)), "50.0% Barriers");
        QCOMPARE(occupancyOn(a770, kernelWith(256, "64", 0)), "50.0% Registers");
        const Facts pantherLake = intelFacts("30.0.4", 8, 10, 128);
        QCOMPARE(occupancyOn(pantherLake, kernelWith(96, "256", 0)), "100.0% None");
        QCOMPARE(occupancyOn(pantherLake, kernelWith(160, "256", 0)), "60.0% Registers");
        QCOMPARE(occupancyOn(intelFacts("20.1.0", 8, 8, 128), kernelWith(128, "256", 32768)), "62.5% Local memory");
    }

    void saysWhyItIsBlank()
    {
        const Facts h100 = nvidiaFacts("9.0");
        VERIFY_CONTAINS(occupancyOn(h100, kernelWith({}, "64", 0)), "kernel-analysis");
        VERIFY_CONTAINS(occupancyOn(h100, kernelWith(32, "", 0)), "left to the runtime");
        VERIFY_CONTAINS(occupancyOn(h100, kernelWith(255, "1024", 0)), "not even one work-group fits");
        VERIFY_CONTAINS(occupancyOn(h100, kernelWith(32, "64", INT64_MAX)), "not known");
        VERIFY_CONTAINS(occupancyOn(nvidiaFacts("99.0"), kernelWith(32, "64", 0)), "only for the GPUs");
    }

    void emptyLanesDoNotFillADevice()
    {
        const Facts a770 = intelFacts("12.55.8", 16, 8, 64);
        QCOMPARE(occupancyOn(nvidiaFacts("9.0"), kernelWith(32, "1 x 1", 0)), "1.6% Work-group size");
        QCOMPARE(occupancyOn(a770, kernelWith(128, "1 x 1", 0)), "3.1% Work-group size");

        Catalogue catalogue;
        const DeviceId cpu = catalogue.devices.add({.kind = wire::DeviceKind::Cpu});
        catalogue.deviceFacts.add({cpu, "Max Compute Units", "4"});
        const auto filledBy = [&](const char* localSize) {
            const Task task{.globalSize = "960 x 960", .localSize = localSize, .simdWidth = 128};
            return readable(workSizeOccupancy(catalogue, task, cpu));
        };
        QCOMPARE(filledBy("1 x 1"), "12.5%");
        QCOMPARE(filledBy("4 x 3"), "75.0%");
        QCOMPARE(filledBy("8 x 8"), "100.0%");
        QCOMPARE(filledBy(""), "100.0%");
    }

    void agreesWithIntelsDriver_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("registers");
        QTest::newRow("default") << "-g" << 128;
        QTest::newRow("large register file") << "-ze-opt-large-register-file" << 256;
    }
    void agreesWithIntelsDriver()
    {
        QFETCH(const QString, options);
        QFETCH(const int, registers);
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        IntelDriverWorkspace work("lunar-lake");
        const Run build = work.ocloc({"compile", "-file", QString(SOURCES) + "occupancy.cl", "-device", "lnl",
                                      "-spv_only", "-output", "occupancy", "-output_no_suffix"});
        QVERIFY2(build.status == 0, qPrintable(build.out + build.err));
        const ResultPointer result = work.profile(IntelDriverWorkspace::onCard({target("intel_occupancy"), options}));
        const Catalogue& catalogue = result->catalogue();
        VERIFY_CONTAINS(catalogue.deviceFact({1}, "IP Version"), "20.4.");
        const ThreadCapacity card = capacityOf(catalogue, {1}).value();
        const QStringList residentGroups = work.lastRun.out.split('\n', Qt::SkipEmptyParts);
        const std::vector<Command> launches = commandsOf(result);
        QCOMPARE(residentGroups.size(), 66);
        qsizetype next = 0;
        for (const Command& launch : launches) {
            const Task& task = catalogue.tasks[launch.task];
            if (task.activity != Activity::Kernel)
                continue;
            QCOMPARE(task.registers, registers);
            const std::int64_t groupThreads = (task.localSize.toInt() + *task.simdWidth - 1) / *task.simdWidth;
            // The driver pools the local memory of all cores, although a work-group's must lie in one.
            const std::int64_t groups = residentGroups.at(next++).toInt() / card.cores;
            const QString launched = QString("%1 items, %2 bytes: ").arg(task.localSize).arg(*task.localBytes);
            QCOMPARE(launched + readable(theoreticalOccupancy(catalogue, task, {1}).share),
                     launched + readable(asShare(groups * groupThreads, card.threadsPerCore)));
        }
        QCOMPARE(next, 66);

        // A row of launches that differ in their local memory has no one figure.
        const QString rows = rowsOf({result}, "gpu-computing-tasks", "", {"Computing Task", "Occupancy Limit"});
        VERIFY_CONTAINS(rows, registers == 256 ? "keeps|Registers" : "keeps|None");
        QVERIFY2(!rows.contains(QRegularExpression("exchanges[|][A-Z]")), qPrintable(rows));
    }

    void isReportedForOpenClOnIntelsDriver()
    {
        if (!hasIntelGpuDriver())
            QSKIP(needsIntelGpuDriver);
        IntelDriverWorkspace work;
        const ResultPointer result =
            work.profile(IntelDriverWorkspace::onCard({target("sized_launch"), "1536", "768"}));
        VERIFY_CONTAINS(result->catalogue().deviceFact({1}, "IP Version"), "20.1.");
        const Record row =
            parseCsv(work.cl({"-R", "gpu-computing-tasks", "-format", "csv", "-r", result->filePath()}).out).at(0);
        QCOMPARE(row["Registers"], "128");
        QCOMPARE(row["Spill Memory"], "0");
        QCOMPARE(row["Theoretical Occupancy"], "75.0000");
        QCOMPARE(row["Occupancy Limit"], "Work-group size");
    }
};

QTEST_GUILESS_MAIN(OccupancyTest)
#include "occupancy_test.moc"
