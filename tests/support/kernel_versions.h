// Writes results that hold one version of a kernel, with made-up figures for its lines.
#pragma once

#include "model/store/result_writer.h"
#include "tests/support/synthetic_run.h"

namespace queuescope::test {

struct MadeUpLine {
    std::int32_t number = 0;
    std::int64_t samples = 0;
    wire::StallReason reason = wire::StallReason::Issuing;
    std::int64_t flop = 0; ///< This and the bytes are those of one launch.
    std::int64_t bytes = 0;
    std::int64_t sectors = 0; ///< If it is set, an access touches this many sectors where 4 would do.
    bool isInHeader = false;
};

struct MadeUpVersion {
    QByteArray kernel;
    QByteArray source;
    Nanoseconds launchTime = 0;
    int launches = 0;
    std::vector<MadeUpLine> lines;
    std::int64_t registers = 32;
    std::int64_t modelledWidth = 32;
    wire::LineMethod method = wire::LineMethod::PcSampling;
    std::uint64_t rows = 8;
    std::optional<std::uint64_t> laterRows; ///< One more launch has this size and takes 4 ms, but is not analysed.
    std::optional<QString> header;          ///< This is the text of "common.h", unless that was not found.
    QByteArrayList otherKernels;            ///< Each is launched once, for a microsecond.
};

inline void addMadeUpFigures(Catalogue& catalogue, const MadeUpVersion& version, const QString& folder)
{
    using wire::CountKind;
    Task& entry = *std::ranges::find(catalogue.tasks, QString(version.kernel), &Task::name);
    entry.registers = version.registers;
    const TaskId task = catalogue.tasks.idOf(entry);
    const DeviceId device = catalogue.queues.begin()->device;
    const SourceFileId program =
        catalogue.sourceFiles.add({"Program 1", catalogue.programs[entry.program].source, {}, entry.program});
    const SourceFileId header = catalogue.sourceFiles.add(
        {folder + "/common.h", version.header ? catalogue.sources.add({*version.header}) : SourceId()});
    const auto analysed =
        catalogue.analysedKernels.add({.task = task, .method = version.method, .modelledWidth = version.modelledWidth});
    const auto counted = catalogue.countedKernels.add({task, device, version.launches});
    catalogue.addFact(Fact::CountedRun, 1);
    catalogue.roofs.add({device, wire::RoofKind::Fp32, 100'000'000'000});
    catalogue.roofs.add({device, wire::RoofKind::GlobalBandwidth, 20'000'000'000});
    for (const MadeUpLine& line : version.lines) {
        const SourceFileId file = line.isInHeader ? header : program;
        catalogue.lineSamples.add(
            {analysed, line.number > 0 ? file : SourceFileId(), line.number, line.reason, line.samples});
        if (line.number == 0)
            continue;
        catalogue.lineCounts.add({counted, file, line.number, CountKind::Fp32, line.flop * version.launches});
        catalogue.lineCounts.add({counted, file, line.number, CountKind::GlobalRead, line.bytes * version.launches});
        if (line.sectors > 0)
            catalogue.tracedSites.add(
                {{1, version.modelledWidth, 4, line.sectors}, analysed, file, line.number, wire::SiteKind::GlobalRead});
    }
}

/// Writes the result again with a change to its catalogue, and opens that.
inline ResultPointer changed(const ResultPointer& plain, const std::function<void(Catalogue&)>& change)
{
    ResultWriter writer(plain->filePath());
    writer.catalogue() = plain->catalogue();
    change(writer.catalogue());
    writer.copyChunksFrom(plain->filePath());
    writer.commit();
    return std::make_shared<const Result>(plain->filePath());
}

inline ResultPointer resultOf(const MadeUpVersion& version, const QString& folder)
{
    SyntheticRun run;
    run.setSource(version.source);
    Nanoseconds now = 1'000'000;
    const auto launch = [&](const QByteArray& kernel, Nanoseconds time, std::uint64_t rows) {
        run.enqueue({.kernel = kernel, .run = {now, now + time}, .rows = rows});
        now += time;
    };
    for (int count = 0; count < version.launches; ++count)
        launch(version.kernel, version.launchTime, version.rows);
    if (version.laterRows)
        launch(version.kernel, 4'000'000, *version.laterRows);
    for (const QByteArray& kernel : version.otherKernels)
        launch(kernel, 1000, version.rows);
    run.finish(1, {1'000'000, now + 1});
    return changed(run.finalize(folder, now + 1000),
                   [&](Catalogue& catalogue) { addMadeUpFigures(catalogue, version, folder); });
}

/// A launch takes 8 ms, of which the strided load on line 4 has 6.
inline MadeUpVersion stridedVersion()
{
    return {.kernel = "scale",
            .source = "__kernel void scale(__global float* v, int n)\r\n"
                      "{\r\n"
                      "    int i = get_global_id(0);\r\n"
                      "    float x = v[i * n];\r\n"
                      "    v[i] = 2 * x;\r\n"
                      "}\r\n",
            .launchTime = 8'000'000,
            .launches = 5,
            .lines = {{3, 5},
                      {4, 75, wire::StallReason::GlobalMemory, 0, 4'000'000, 32},
                      {5, 20, wire::StallReason::Arithmetic, 1'000'000}}};
}

/// A launch takes 2 ms. The load is coalesced, and a new line 5 follows it.
inline MadeUpVersion coalescedVersion()
{
    return {.kernel = "scale",
            .source = "__kernel void scale(__global float* v, int n)\n"
                      "{\n"
                      "\tint i = get_global_id(0);\n"
                      "\tfloat x = v[i + n];\n"
                      "\tbarrier(CLK_GLOBAL_MEM_FENCE);\n"
                      "\tv[i] = 2 * x;\n"
                      "}",
            .launchTime = 2'000'000,
            .launches = 2,
            .lines = {{3, 30},
                      {4, 40, wire::StallReason::GlobalMemory, 0, 4'000'000, 4},
                      {5, 10, wire::StallReason::Barrier},
                      {6, 20, wire::StallReason::Scheduler, 1'000'000}},
            .registers = 40};
}

} // namespace queuescope::test
