#include "model/limits/evidence.h"

#include "model/totals/nvidia_limits.h"
#include "model/totals/occupancy.h"
#include "model/totals/theoretical_occupancy.h"

#include <cmath>

namespace queuescope {

namespace {

using wire::CountKind;
using wire::RoofKind;

std::optional<double> fractionOf(const Value& share)
{
    const auto* known = std::get_if<Quantity>(&share);
    return known ? std::optional(static_cast<double>(known->amount) / wire::wholeShare) : std::nullopt;
}

class Gatherer {
public:
    Gatherer(const Catalogue& catalogue, const LaunchedKernel& kernel, const KernelLines& lines)
        : m_catalogue(catalogue), m_kernel(kernel), m_lines(lines)
    {
        m_evidence.isOnCpu = catalogue.devices[kernel.device].kind == wire::DeviceKind::Cpu;
        m_evidence.wasAnalysed = kernel.wasReplayed(catalogue);
        m_evidence.launchTime = kernel.judged.durations.average;
        addRoofs();
        addCounters();
        addWorkSize();
        addStalls();
        addLineTimes();
        addAccesses();
        addPatterns();
    }

    [[nodiscard]] const Evidence& evidence() const { return m_evidence; }

private:
    void add(Sign sign, std::optional<double> value, Basis basis, const QString& detail = {})
    {
        if (value)
            m_evidence.figures[sign] = {*value, basis, detail};
    }

    [[nodiscard]] double shareOfTime(const LineMeasure& measure) const { return sumOver(m_lines, measure) / m_time; }

    [[nodiscard]] double shareOfStall(wire::StallReason reason) const
    {
        return shareOfTime([reason](const KernelLine& line) { return line.stall(reason); });
    }

    void addRoofs()
    {
        if (!m_kernel.roofline)
            return;
        constexpr std::array signs{Sign::Fp32Roof,  Sign::Fp64Roof,        Sign::GlobalMemoryRoof,
                                   Sign::CacheRoof, Sign::LocalMemoryRoof, Sign::IntegerRoof};
        for (const auto& [roof, share] : m_kernel.roofline->shareOfRoof) {
            const bool isOtherMemory =
                roof == (m_kernel.roofline->isCached() ? RoofKind::GlobalBandwidth : RoofKind::CachedBandwidth);
            if (!isOtherMemory && !m_kernel.roofline->isOvercounted(roof))
                add(signs.at(static_cast<std::size_t>(roof)), share,
                    m_kernel.roofline->isModelled(roof) ? Basis::Modelled : Basis::Counted,
                    readableRate(roof, share * m_roofs.at(roof)));
        }
    }

    [[nodiscard]] std::optional<double> metric(wire::Metric which, double whole = wire::wholeShare) const
    {
        const auto found = m_kernel.judged.metrics.find(which);
        if (found == m_kernel.judged.metrics.end() || found->second.count == 0)
            return std::nullopt;
        return static_cast<double>(found->second.value) / whole;
    }

    void addCounters()
    {
        using enum wire::Metric;
        add(Sign::MemoryCounter, metric(MemoryBandwidthUse), Basis::Measured);
        if (const auto roof = m_roofs.find(RoofKind::GlobalBandwidth); roof != m_roofs.end() && metric(MemoryRead))
            add(Sign::MemoryCounter, *metric(MemoryRead, roof->second) + metric(MemoryWrite, roof->second).value_or(0),
                Basis::Measured);
        add(Sign::IssueCounter, metric(EuActive), Basis::Measured);
        add(Sign::IssueCounter, metric(SmIssuing), Basis::Measured);
    }

    void addWorkSize()
    {
        Task task = m_task;
        if (task.localSize.isEmpty() && m_kernel.analysis &&
            m_kernel.judged.tasks.contains(m_catalogue.analysedKernels[m_kernel.analysis].task))
            task.localSize = m_catalogue.analysedKernels[m_kernel.analysis].tracedLocalSize;
        add(Sign::Threads, fractionOf(threadOccupancy(m_catalogue, task, m_kernel.device)), Basis::Modelled);
        if (const double fill = laneFillOf(m_catalogue, task, m_kernel.device); fill < 1)
            add(Sign::GroupLanes, fill, Basis::Modelled);
        // With most lanes empty, the theoretical occupancy is not a share of threads.
        if (m_evidence.of(Sign::GroupLanes, 1) < 0.5)
            return;
        m_residentShare =
            std::min(fractionOf(theoreticalOccupancy(m_catalogue, task, m_kernel.device).share).value_or(1),
                     m_evidence.of(Sign::Threads, 1));
    }

    void addStalls()
    {
        using enum wire::StallReason;
        if (m_time <= 0 || shareOfTime(&KernelLine::computing) + shareOfStall(GlobalMemory) <= 0)
            return;
        if (shareOfStall(LocalMemory) > 0)
            add(Sign::LocalMemoryWaits, shareOfStall(LocalMemory), Basis::Measured);
        add(Sign::Computing, shareOfTime(&KernelLine::computing), Basis::Measured);
        add(Sign::GlobalMemoryWaits, shareOfStall(GlobalMemory), Basis::Measured);
        for (const auto& [sign, reason] :
             {std::pair(Sign::BarrierWaits, Barrier), {Sign::ConstantWaits, ConstantMemory}}) {
            if (shareOfStall(reason) >= 0.01)
                add(sign, shareOfStall(reason), Basis::Measured);
        }
        // A scheduler issues for one of its warps at a time. Fewer may be resident than fit, but a scheduler that is
        // seldom free also keeps ready warps waiting.
        if (const std::optional<NvidiaLimits> sm = nvidiaLimitsOf(m_catalogue, m_kernel.device);
            sm && m_residentShare && shareOfStall(Issuing) > 0 && !m_evidence.has(Sign::IssueCounter)) {
            const double warps =
                *m_residentShare * static_cast<double>(sm->warps) / static_cast<double>(sm->schedulers);
            add(Sign::IssueSlots,
                std::min(
                    {1.0, shareOfStall(Issuing) * warps, 0.4 + 0.4 * shareOfStall(Scheduler) / shareOfStall(Issuing)}),
                Basis::Modelled);
        }
    }

    void addLineTimes()
    {
        const auto timeOfLinesWith = [this](CountKind kind) {
            const double share =
                shareOfTime([kind](const KernelLine& line) { return line.counts[kind] > 0 ? line.time : 0; });
            return share > 0 ? std::optional(share) : std::nullopt;
        };
        if (m_time <= 0)
            return;
        add(Sign::AtomicLines, timeOfLinesWith(CountKind::Atomics), Basis::Measured);
        // On a CPU, the other work items of the group run while one is at a barrier.
        if (!m_evidence.has(Sign::Computing) && !m_evidence.isOnCpu)
            add(Sign::BarrierWaits, timeOfLinesWith(CountKind::Barriers), Basis::Measured);
    }

    void addAccesses()
    {
        if (m_task.spillBytes.value_or(0) > 0)
            add(Sign::SpillBytes, static_cast<double>(*m_task.spillBytes), Basis::Stated);
        if (const double issued = sumOver(m_lines, &KernelLine::privateAccesses); issued > 0)
            add(Sign::PrivateAccesses, issued / (issued + sumOver(m_lines, &KernelLine::globalAccesses)),
                Basis::Measured);
        if (!m_kernel.roofline)
            return;
        const Counts& counts = *m_kernel.roofline->counts;
        const auto atomics = static_cast<double>(counts[CountKind::Atomics]);
        const auto words = static_cast<double>(counts.globalBytes() + counts.localBytes()) / 4;
        if (atomics > 0)
            add(Sign::AtomicAccesses, atomics / (atomics + words), Basis::Counted);
    }

    void addPatterns()
    {
        if (!m_kernel.analysis)
            return;
        const AnalysedKernel& analysed = m_catalogue.analysedKernels[m_kernel.analysis];
        m_evidence.isModelOfDevice = isModelOfDevice(m_catalogue, analysed, m_kernel.device);
        const QString detail =
            m_evidence.isModelOfDevice ? QString() : Text::tr("for a GPU with %1 lanes").arg(analysed.modelledWidth);
        const Patterns patterns = patternsOf(m_catalogue, m_kernel.analysis);
        add(Sign::AccessEfficiency, patterns.accessEfficiency(), Basis::Modelled, detail);
        add(Sign::BankConflicts, patterns.bankConflicts(), Basis::Modelled, detail);
        add(Sign::AtomicContention, patterns.atomicContention(), Basis::Modelled, detail);
        // Lanes that a small work-group leaves empty are not the fault of a branch.
        const double fill = laneFillOf(volumeOf(analysed.tracedLocalSize), analysed.modelledWidth);
        if (const std::optional<double> lanes = patterns.laneUtilization())
            add(Sign::BranchLanes, std::min(1.0, *lanes / fill), Basis::Modelled, detail);
    }

    const Catalogue& m_catalogue;
    const LaunchedKernel& m_kernel;
    const KernelLines& m_lines;
    const Task& m_task = m_catalogue.tasks[m_kernel.task];
    const Roofs m_roofs = roofsOf(m_catalogue, m_kernel.device);
    const double m_time = sumOver(m_lines, &KernelLine::time);
    std::optional<double> m_residentShare; ///< At most this share of the device's threads is resident.
    Evidence m_evidence;
};

} // namespace

double Evidence::of(Sign sign, double otherwise) const
{
    return has(sign) ? figures.at(sign).value : otherwise;
}

Sign Evidence::largestOf(std::initializer_list<Sign> signs) const
{
    return *std::ranges::max_element(signs, {}, [this](Sign sign) { return of(sign, -1); });
}

Value Evidence::valueOf(Sign sign) const
{
    if (!has(sign))
        return Blank{label("It is not known for this kernel.")};
    switch (const Unit unit = infoOf(sign).unit) {
    case Unit::Bytes: return asBytes(std::llround(of(sign)));
    case Unit::Thousandths: return Quantity{std::llround(of(sign) * 1e3), unit};
    default: return Quantity{std::llround(of(sign) * wire::wholeShare), unit};
    }
}

Evidence evidenceOf(const Catalogue& catalogue, const LaunchedKernel& kernel, const KernelLines& lines)
{
    return Gatherer(catalogue, kernel, lines).evidence();
}

} // namespace queuescope
