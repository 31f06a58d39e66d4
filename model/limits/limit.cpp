#include "model/limits/limit.h"

namespace queuescope {

namespace {

using enum Sign;
using Ruling = std::optional<Judgement>;

/// Real kernels seldom get more of a roof than this, as they do other work beside.
constexpr double nearRoof = 0.6;
/// A kernel that mostly waits for memory gains little from hiding latency once it has this share.
constexpr double halfOfRoof = 0.5;
/// Scattered sectors cannot be had at the rate of whole lines, so with them this share of the roof is near.
constexpr double nearRoofIfScattered = 0.25;
/// Below this share of lanes or of a sector's bytes, the waste is most of the cost.
constexpr double wasteful = 0.5;
/// With fewer lanes active, ending the divergence would gain more than most tuning of the arithmetic.
constexpr double fewLanes = 0.6;
constexpr double manyPasses = 1.5;
constexpr double busySchedulers = 0.8;
/// A GPU needs about this long to start and to finish any launch.
constexpr Nanoseconds briefLaunch = 6'000;

/// Puts the figure of each sign into the text, in order.
Judgement because(const Evidence& evidence, Limit limit, QString text, std::initializer_list<Sign> signs)
{
    for (const Sign sign : signs)
        text = text.arg(readable(evidence.valueOf(sign)));
    return {limit, text, signs};
}

Judgement extended(Judgement judgement, const Evidence& evidence, const QString& text, Sign sign)
{
    judgement.reason += ' ' + text.arg(readable(evidence.valueOf(sign)));
    judgement.signs.insert(sign);
    return judgement;
}

bool isScattered(const Evidence& evidence)
{
    return evidence.isModelOfDevice && evidence.of(AccessEfficiency, 1) < wasteful;
}

bool isDivergent(const Evidence& evidence)
{
    return evidence.isModelOfDevice && evidence.of(BranchLanes, 1) < fewLanes;
}

Sign nearestComputeRoof(const Evidence& evidence)
{
    return evidence.largestOf({Fp32Roof, Fp64Roof, IntegerRoof});
}

Sign issueSign(const Evidence& evidence)
{
    return evidence.has(IssueCounter) ? IssueCounter : IssueSlots;
}

Judgement bandwidth(const Evidence& evidence)
{
    Judgement judgement;
    if (evidence.of(MemoryCounter) >= nearRoof ||
        (!evidence.has(CacheRoof) && evidence.of(MemoryCounter) > evidence.of(GlobalMemoryRoof)))
        judgement = because(evidence, Limit::MemoryBandwidth,
                            Text::tr("The device's counters show its memory at %1 of the peak."), {MemoryCounter});
    else if (evidence.has(CacheRoof))
        judgement = because(evidence, Limit::MemoryBandwidth,
                            Text::tr("Caches give it more than global memory could: %1 of the nearest cache's peak."),
                            {CacheRoof});
    else
        judgement =
            because(evidence, Limit::MemoryBandwidth,
                    Text::tr("It asks for %1 of what global memory can give, and caches may serve much of that."),
                    {GlobalMemoryRoof});
    if (evidence.has(GlobalMemoryWaits))
        judgement = extended(judgement, evidence, Text::tr("It waits for global memory for %1 of its time."),
                             GlobalMemoryWaits);
    if (!isScattered(evidence))
        return judgement;
    return extended(judgement, evidence,
                    Text::tr("Its accesses are not coalesced: it needs only %1 of the sectors that it touches."),
                    AccessEfficiency);
}

Judgement withBankConflicts(const Judgement& judgement, const Evidence& evidence)
{
    if (!evidence.isModelOfDevice || evidence.of(BankConflicts) < manyPasses)
        return judgement;
    return extended(judgement, evidence, Text::tr("Bank conflicts make an access take %1 passes."), BankConflicts);
}

Judgement withContention(const Judgement& judgement, const Evidence& evidence)
{
    if (!evidence.isModelOfDevice || evidence.of(AtomicContention) < 2)
        return judgement;
    return extended(judgement, evidence, Text::tr("%1 lanes of a SIMD group meet at one address."), AtomicContention);
}

Judgement withRoof(const Judgement& judgement, const Evidence& evidence)
{
    const Sign roof = nearestComputeRoof(evidence);
    if (!evidence.has(roof))
        return judgement;
    if (roof == IntegerRoof)
        return extended(judgement, evidence, Text::tr("It runs at %1 of the peak for integers."), roof);
    return extended(judgement, evidence,
                    roof == Fp32Roof ? Text::tr("It runs at %1 of the FP32 peak.")
                                     : Text::tr("It runs at %1 of the FP64 peak."),
                    roof);
}

/// A kernel that is near a roof is limited by it, whatever else is wrong.
Ruling atARoof(const Evidence& evidence)
{
    const Sign nearest = evidence.largestOf(
        {MemoryCounter, GlobalMemoryRoof, CacheRoof, LocalMemoryRoof, Fp32Roof, Fp64Roof, IntegerRoof});
    if (evidence.of(nearest) < nearRoof)
        return std::nullopt;
    if (nearest == nearestComputeRoof(evidence)) {
        Judgement judgement = withRoof({Limit::Arithmetic}, evidence);
        judgement.reason = judgement.reason.trimmed();
        return judgement;
    }
    // Registers and caches can serve counted traffic with ease, so samples and counters have the last word.
    const Sign waits = nearest == LocalMemoryRoof ? LocalMemoryWaits : GlobalMemoryWaits;
    if (nearest != MemoryCounter && evidence.has(Computing) && evidence.of(waits) < 0.4)
        return std::nullopt;
    if (nearest == GlobalMemoryRoof && evidence.of(MemoryCounter, 1) < nearRoofIfScattered)
        return std::nullopt;
    if (nearest == LocalMemoryRoof)
        return withBankConflicts(
            because(evidence, Limit::LocalMemory, Text::tr("Its traffic is at %1 of local memory's peak."), {nearest}),
            evidence);
    return bandwidth(evidence);
}

Ruling tooFewWorkItems(const Evidence& evidence)
{
    if (!evidence.isOnCpu && evidence.of(GroupLanes, 1) < wasteful &&
        evidence.of(Threads, 1) >= evidence.of(GroupLanes))
        return because(evidence, Limit::TooFewWorkItems,
                       Text::tr("Its work-groups are so small that they fill only %1 of the lanes that they occupy."),
                       {GroupLanes});
    // A quarter of a GPU's threads can keep it busy, so without other evidence only far fewer are a verdict.
    const bool knowsMore =
        evidence.has(Computing) || evidence.has(GlobalMemoryRoof) || evidence.launchTime < briefLaunch;
    double enough = knowsMore ? 0.25 : 0.1;
    if (evidence.isOnCpu)
        enough = 0.51;
    if (evidence.of(Threads, 1) >= enough || evidence.of(issueSign(evidence)) >= nearRoof ||
        evidence.of(GlobalMemoryRoof) >= nearRoof)
        return std::nullopt;
    return because(evidence, Limit::TooFewWorkItems,
                   Text::tr("Its work size can start only %1 of the device's threads."), {Threads});
}

Ruling tooBrief(const Evidence& evidence)
{
    if (evidence.isOnCpu || evidence.launchTime >= briefLaunch)
        return std::nullopt;
    return Judgement{
        Limit::Latency,
        Text::tr("A launch takes only %1, which is little more than a GPU needs to start and to finish one.")
            .arg(readable(asDuration(evidence.launchTime)))};
}

bool isMostlyAtomics(const Evidence& evidence)
{
    return evidence.of(AtomicAccesses) >= 0.2 || evidence.of(AtomicLines) >= 0.5;
}

Judgement atomicWaits(const Evidence& evidence, Sign waits)
{
    const Judgement judgement =
        evidence.of(AtomicLines) >= 0.5
            ? because(evidence, Limit::Atomics,
                      Text::tr("It waits for memory for %1 of its time, and has %2 of its time on lines with atomics."),
                      {waits, AtomicLines})
            : because(evidence, Limit::Atomics,
                      Text::tr("It waits for memory for %1 of its time, and %2 of its accesses are atomic."),
                      {waits, AtomicAccesses});
    return withContention(judgement, evidence);
}

Judgement globalMemoryWaits(const Evidence& evidence)
{
    const double traffic =
        evidence.has(CacheRoof) ? 1 : std::max(evidence.of(GlobalMemoryRoof), evidence.of(MemoryCounter));
    if (evidence.of(PrivateAccesses) >= 0.5)
        return because(
            evidence, Limit::Spills,
            Text::tr("It waits for memory for %1 of its time, and %2 of its loads and stores are for spilled "
                     "registers or private arrays."),
            {GlobalMemoryWaits, PrivateAccesses});
    if (isMostlyAtomics(evidence) && (traffic < nearRoof || evidence.of(AtomicLines) >= 0.5))
        return atomicWaits(evidence, GlobalMemoryWaits);
    if (traffic >= (isScattered(evidence) ? nearRoofIfScattered : halfOfRoof))
        return bandwidth(evidence);
    // Without a trace, uncoalesced accesses could make the traffic many times what was counted.
    if (!evidence.has(MemoryCounter) &&
        !(evidence.has(GlobalMemoryRoof) && evidence.has(AccessEfficiency) && evidence.isModelOfDevice))
        return because(evidence, Limit::NotKnown,
                       Text::tr("It waits for global memory for %1 of its time. Its real traffic is not known, so that "
                                "may be for bandwidth or for latency."),
                       {GlobalMemoryWaits});
    return because(
        evidence, Limit::Latency,
        Text::tr("It waits for global memory for %1 of its time, although its traffic is at only %2 of the peak."),
        {GlobalMemoryWaits, evidence.largestOf({GlobalMemoryRoof, MemoryCounter})});
}

Judgement computing(const Evidence& evidence, Sign sign)
{
    QString text = Text::tr("Its work items compute, or wait for their turn, for %1 of its time.");
    if (sign != Computing)
        text = Text::tr("The cores issue instructions for %1 of its time.");
    if (isDivergent(evidence))
        return extended(because(evidence, Limit::Divergence, text, {sign}), evidence,
                        Text::tr("But branches leave only %1 of the lanes active."), BranchLanes);
    Judgement judgement = withRoof(because(evidence, Limit::Arithmetic, text, {sign}), evidence);
    if (evidence.of(nearestComputeRoof(evidence), 1) < nearRoof / 2)
        judgement.reason +=
            ' ' + Text::tr("The rest goes to built-ins, to other instructions or to waiting for results.");
    return judgement;
}

Ruling byStalls(const Evidence& evidence)
{
    if (!evidence.has(Computing))
        return std::nullopt;
    const Sign largest =
        evidence.largestOf({Computing, GlobalMemoryWaits, LocalMemoryWaits, BarrierWaits, ConstantWaits});
    // While the schedulers are busy, the waits of other work items cost nothing.
    const Sign issue = issueSign(evidence);
    if (largest == Computing)
        return computing(evidence, Computing);
    if (evidence.of(issue) >= busySchedulers)
        return computing(evidence, issue);
    if (largest == GlobalMemoryWaits)
        return withBankConflicts(globalMemoryWaits(evidence), evidence);
    if (largest == BarrierWaits)
        return because(evidence, Limit::Barriers, Text::tr("Its work items wait at barriers for %1 of its time."),
                       {largest});
    if (largest == ConstantWaits)
        return because(evidence, Limit::Latency, Text::tr("It waits for constant memory for %1 of its time."),
                       {largest});
    if (isMostlyAtomics(evidence))
        return atomicWaits(evidence, largest);
    return withBankConflicts(
        because(evidence, Limit::LocalMemory, Text::tr("It waits for local memory for %1 of its time."), {largest}),
        evidence);
}

Ruling byLineTimes(const Evidence& evidence)
{
    if (evidence.of(AtomicLines) >= 0.5)
        return withContention(
            because(evidence, Limit::Atomics, Text::tr("It has %1 of its time on lines with atomics."), {AtomicLines}),
            evidence);
    if (evidence.of(BarrierWaits) >= 0.5)
        return because(evidence, Limit::Barriers, Text::tr("Its work items wait at barriers for %1 of its time."),
                       {BarrierWaits});
    return std::nullopt;
}

/// Without samples, a modelled waste counts only if it is enough to explain the time.
Ruling byTheModel(const Evidence& evidence)
{
    if (evidence.of(IssueCounter) >= busySchedulers)
        return computing(evidence, IssueCounter);
    const Sign roof = nearestComputeRoof(evidence);
    if (isDivergent(evidence) && evidence.of(roof) >= nearRoof / 2 * evidence.of(BranchLanes))
        return withRoof(because(evidence, Limit::Divergence, Text::tr("Branches leave only %1 of the lanes active."),
                                {BranchLanes}),
                        evidence);
    if (isScattered(evidence) && (evidence.has(CacheRoof) || evidence.of(GlobalMemoryRoof) >= nearRoofIfScattered))
        return bandwidth(evidence);
    if (evidence.isModelOfDevice && evidence.of(AtomicAccesses) >= 0.2 && evidence.of(AtomicContention) >= 2)
        return withContention(because(evidence, Limit::Atomics,
                                      Text::tr("It is near no roof, and %1 of its accesses are atomic."),
                                      {AtomicAccesses}),
                              evidence);
    return std::nullopt;
}

/// Adds the faults that the model finds for a GPU that the kernel did not run on.
Judgement withFaultsOnAGpu(Judgement judgement, const Evidence& evidence)
{
    const auto add = [&](Sign sign, const QString& text) { judgement = extended(judgement, evidence, text, sign); };
    if (evidence.of(AccessEfficiency, 1) < wasteful)
        add(AccessEfficiency, Text::tr("On a GPU, it would need only %1 of the sectors that it touches."));
    if (evidence.of(BankConflicts) >= manyPasses)
        add(BankConflicts, Text::tr("On a GPU, bank conflicts would make an access take %1 passes."));
    if (evidence.of(BranchLanes, 1) < fewLanes)
        add(BranchLanes, Text::tr("On a GPU, branches would leave only %1 of the lanes active."));
    return judgement;
}

Judgement notKnown(const Evidence& evidence)
{
    const Sign nearest =
        evidence.largestOf({GlobalMemoryRoof, CacheRoof, LocalMemoryRoof, Fp32Roof, Fp64Roof, IntegerRoof});
    Judgement judgement{Limit::NotKnown, Text::tr("Its rates are not known.")};
    if (evidence.has(nearest))
        judgement = because(evidence, Limit::NotKnown, Text::tr("It reaches only %1 of its nearest roof."), {nearest});
    if (evidence.has(SpillBytes))
        judgement = extended(judgement, evidence, Text::tr("It spills %1, which may matter."), SpillBytes);
    QString next = Text::tr("This device gave no stall reasons, which would tell what it waits for.");
    if (!evidence.wasAnalysed)
        next = Text::tr("Collect with kernel-analysis to learn more.") + ' ' +
               Text::tr("Name this kernel in its Kernels field (-knob computing-tasks-of-interest).");
    else if (evidence.isOnCpu)
        next = Text::tr(
            "A CPU gives no stall reasons, and the figures that are modelled for a GPU do not explain its time.");
    judgement.reason += ' ' + next;
    return evidence.isModelOfDevice ? judgement : withFaultsOnAGpu(judgement, evidence);
}

} // namespace

Judgement judge(const Evidence& evidence)
{
    if (evidence.launchTime <= 0)
        return {Limit::NotKnown, Text::tr("No launch of it has times.")};
    for (const auto rule : {atARoof, tooFewWorkItems, tooBrief, byStalls, byLineTimes, byTheModel}) {
        if (Ruling ruling = rule(evidence))
            return *ruling;
    }
    return notKnown(evidence);
}

QString remedyFor(const Judgement& judgement)
{
    if (judgement.limit != Limit::TooFewWorkItems)
        return {};
    return judgement.signs.contains(GroupLanes)
               ? Text::tr("Make its work-groups larger.")
               : Text::tr("Spread the same work over more work items and work-groups.");
}

Label labelOf(Limit limit)
{
    constexpr std::array names{
        label("Memory bandwidth"), label("Latency"),  label("Arithmetic"),         label("Atomics"),
        label("Divergence"),       label("Spills"),   label("Too few work items"), label("Local memory"),
        label("Barriers"),         label("Not known")};
    return names.at(static_cast<std::size_t>(limit));
}

QString headlineOf(Limit limit, const QString& kernel)
{
    constexpr std::array sentences{label("%1 is limited by memory bandwidth."), label("%1 is limited by latency."),
                                   label("%1 is limited by arithmetic."),       label("%1 is limited by atomics."),
                                   label("%1 is limited by divergence."),       label("%1 is limited by spills."),
                                   label("%1 has too few work items."),         label("%1 is limited by local memory."),
                                   label("%1 is limited by barriers."),         label("What limits %1 is not known.")};
    return sentences.at(static_cast<std::size_t>(limit)).translated().arg(kernel);
}

} // namespace queuescope
