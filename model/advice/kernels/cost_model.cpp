#include "model/advice/kernels/cost_model.h"

#include "model/advice/kernels/kernel_source.h"
#include "model/totals/occupancy.h"

#include <QRegularExpression>

#include <cmath>

namespace queuescope::advice {

namespace {

using wire::CountKind;
using wire::SiteKind;

constexpr double instructionsPerCycle = 4;
constexpr double cacheLineBytes = 128;  ///< The nearest cache and local memory each give this much in a cycle.
constexpr double cyclesOfRequest = 1.5; ///< A cache takes a cycle for each line, and dense lanes span one or two.
constexpr double cyclesOfBarrier = 2;
constexpr double cyclesOfFarSector = 2;   ///< This is for a sector from beyond the nearest cache.
constexpr double cyclesOfLocalTurn = 2;   ///< The lanes at one address of an atomic take turns.
constexpr double cyclesOfGlobalTurn = 64; ///< At a global address, all cores take turns.

constexpr CostlyBuiltIn costlyBuiltIns[]{
    {"sin", "native_sin", 24, 4},    {"cos", "native_cos", 24, 4},   {"tan", "native_tan", 40, 12},
    {"exp", "native_exp", 10, 4},    {"exp2", "native_exp2", 6, 4},  {"exp10", "native_exp10", 12, 4},
    {"log", "native_log", 24, 4},    {"log2", "native_log2", 24, 4}, {"log10", "native_log10", 24, 4},
    {"pow", "native_powr", 70, 8},   {"powr", "native_powr", 60, 8}, {"sqrt", "native_sqrt", 6, 4},
    {"rsqrt", "native_rsqrt", 6, 4}, {"/", "native_divide", 6, 4}};

constexpr CostlyBuiltIn smallWholePower{"pow", nullptr, 70, 2};

const CostlyBuiltIn* findCostlyBuiltIn(const QString& name)
{
    const auto* found = std::ranges::find(costlyBuiltIns, name, [](const auto& one) { return QString(one.name); });
    return found == std::end(costlyBuiltIns) ? nullptr : found;
}

/// Returns the share of the code's divisions that remain. A compiler turns one by a power of two into a multiplication.
double shareOfRealDivisions(const QString& code)
{
    static const QRegularExpression division(R"(/=?\s*(?:(\d+\.?\d*)[fF]?(?![\w.]))?)");
    const QStringList divisors = capturesOf(division, code);
    const auto remains = [](const QString& divisor) {
        int exponent = 0;
        return std::frexp(divisor.toDouble(), &exponent) != 0.5;
    };
    return divisors.isEmpty() ? 1 : ratio(std::ranges::count_if(divisors, remains), divisors.size());
}

bool hasOnlySmallWholePowers(const QString& code)
{
    static const QRegularExpression power(R"(\bpow\s*(\((?:[^()]++|(?1))*+\)))");
    static const QRegularExpression smallExponent(R"(,\s*[2-8](\.0*)?[fF]?\s*\)$)");
    const QStringList arguments = capturesOf(power, code);
    return !arguments.isEmpty() && arguments.filter(smallExponent).size() == arguments.size();
}

/// Corrects the uses by the constants that the line has for their operands.
std::vector<BuiltInUse> withConstantsOf(const QString& code, std::vector<BuiltInUse> uses)
{
    for (BuiltInUse& use : uses) {
        if (use.builtIn == findCostlyBuiltIn("/"))
            use.calls *= shareOfRealDivisions(code);
        else if (use.builtIn == findCostlyBuiltIn("pow") && hasOnlySmallWholePowers(code))
            use.builtIn = &smallWholePower;
    }
    return uses;
}

double cyclesOfInstructions(const KernelProfile& kernel, const ProfiledLine& line, double instructions)
{
    return ratio(instructions, instructionsPerCycle * static_cast<double>(kernel.width) * line.utilization);
}

double instructionsOf(const KernelProfile& kernel, const SourceLine& place)
{
    const ProfiledLine& line = kernel.lines.at(place);
    // Compilers fuse a multiplication with an addition, and move much of an index's arithmetic out of its loop.
    double instructions = ratio(line.counts.flop() + line.counts[CountKind::IntegerOperations], 2);
    if (kernel.countedLaunches == 0)
        instructions = static_cast<double>(laneRunsOf(line.sites));
    for (const BuiltInUse& use : costlyBuiltInsOf(kernel, place))
        instructions += use.calls * use.builtIn->cost;
    instructions += static_cast<double>(line.counts[CountKind::Barriers]) * cyclesOfBarrier * instructionsPerCycle;
    return instructions + instructionsForDoubles(kernel, place);
}

/// Returns the cycles in which a memory of the core could hand over what the lanes ask for.
double deliveryCycles(const TracedSite& site, double cyclesOfEach)
{
    return std::max(cyclesOfEach * static_cast<double>(site.groupRuns),
                    ratio(site.leastCost * wire::sectorBytes, cacheLineBytes));
}

/// Returns the share of the sectors of a strided read that nothing has fetched before.
double missesOf(const KernelProfile& kernel, const TracedSite& site)
{
    const auto usesNeighbours = [&](std::int64_t stride, std::int64_t percent) {
        return percent >= 50 && stride != 0 && isDense(stride, site);
    };
    if (usesNeighbours(site.strideY, site.strideYPercent) ||
        usesNeighbours(site.strideInLoop, site.strideInLoopPercent))
        return 0;
    return ratio(site.laneRuns, laneRunsOf(readsOfArray(kernel, site)));
}

/// Without a trace, all that is known is how many bytes the line asks for.
Costs untracedMemoryCycles(const Counts& counts)
{
    const double cyclesOfByte = cyclesOfRequest / cacheLineBytes + cyclesOfFarSector / wire::sectorBytes;
    return {.global = static_cast<double>(counts.globalBytes()) * cyclesOfByte,
            .local = ratio(counts.localBytes(), cacheLineBytes)};
}

} // namespace

Costs cyclesOf(const KernelProfile& kernel, const SourceLine& place)
{
    const ProfiledLine& line = kernel.lines.at(place);
    Costs cycles = line.sites.empty() ? untracedMemoryCycles(line.counts) : Costs();
    cycles.arithmetic = cyclesOfInstructions(kernel, line, instructionsOf(kernel, place));
    for (const TracedSite* site : line.sites) {
        if (wire::isGlobalAccess(site->kind))
            cycles.global += globalCycles(kernel, *site);
        else if (wire::isLocalAccess(site->kind))
            cycles.local += line.siteScale * static_cast<double>(site->cost);
        else if (site->kind == SiteKind::GlobalAtomic)
            cycles.global += atomicCycles(kernel, *site, site->kind);
        else if (site->kind == SiteKind::LocalAtomic)
            cycles.local += atomicCycles(kernel, *site, site->kind);
    }
    return cycles;
}

double globalCycles(const KernelProfile& kernel, const TracedSite& site)
{
    auto farSectors = static_cast<double>(site.leastCost);
    if (site.kind == SiteKind::GlobalRead) {
        // A work-group fetches each address once, and then finds it in its core's cache.
        const double firstReads =
            ratio(site.groupAddresses, laneRunsOf(readsOfArray(kernel, site))) * static_cast<double>(site.laneRuns);
        farSectors = std::min(farSectors, firstReads * ratio(site.bytes, wire::sectorBytes));
    }
    const double needed = deliveryCycles(site, cyclesOfRequest) + cyclesOfFarSector * farSectors;
    return kernel.lineOf(site).siteScale * needed + wastedCycles(kernel, site);
}

bool isDense(std::int64_t stride, const TracedSite& site)
{
    return std::abs(stride) <= site.bytes;
}

double runsOfEachItem(const KernelProfile& kernel, std::int64_t laneRuns)
{
    const std::int64_t groups = kernel.catalogue.analysedKernels[kernel.analysis].tracedGroups;
    return ratio(laneRuns, static_cast<double>(groups) * volumeOf(kernel.localSize));
}

bool staysInPlace(const KernelProfile& kernel, const TracedSite& site)
{
    return site.strideInLoop == 0 && site.strideInLoopPercent >= 90 && runsOfEachItem(kernel, site.laneRuns) >= 8;
}

double wastedCycles(const KernelProfile& kernel, const TracedSite& site)
{
    const double steps = kernel.lineOf(site).siteScale * static_cast<double>(site.cost - site.leastCost);
    if (wire::isLocalAccess(site.kind))
        return steps;
    if (site.kind == SiteKind::GlobalWrite) // The nearest cache passes every write on.
        return steps * cyclesOfFarSector;
    const double stride = strideOf(site) ? static_cast<double>(std::abs(site.strideX)) : cacheLineBytes;
    const double linesPerSector = std::clamp<double>(stride, wire::sectorBytes, cacheLineBytes) / cacheLineBytes;
    return steps * (linesPerSector + cyclesOfFarSector * missesOf(kernel, site));
}

double cyclesBeyondLocal(const KernelProfile& kernel, const TracedSite& site)
{
    return kernel.lineOf(site).siteScale * (deliveryCycles(site, cyclesOfRequest) - deliveryCycles(site, 1));
}

double atomicCycles(const KernelProfile& kernel, const TracedSite& site, SiteKind kind)
{
    const double scale = kernel.lineOf(site).siteScale;
    if (kind == SiteKind::LocalAtomic)
        return scale * cyclesOfLocalTurn * static_cast<double>(site.cost);
    return scale * cyclesOfGlobalTurn * static_cast<double>(site.cost);
}

Sites readsOfArray(const KernelProfile& kernel, const TracedSite& site)
{
    if (site.name.isEmpty())
        return {&site};
    Sites reads;
    std::ranges::copy_if(kernel.sites, std::back_inserter(reads), [&](const TracedSite* other) {
        return other->kind == SiteKind::GlobalRead && other->name == site.name;
    });
    return reads;
}

std::int64_t laneRunsOf(const Sites& sites)
{
    std::int64_t runs = 0;
    for (const TracedSite* site : sites)
        runs += site->laneRuns;
    return runs;
}

std::vector<BuiltInUse> costlyBuiltInsOf(const KernelProfile& kernel, const SourceLine& place)
{
    const ProfiledLine& line = kernel.lines.at(place);
    std::vector<BuiltInUse> uses;
    for (const TracedSite* site : line.sites) {
        const CostlyBuiltIn* builtIn = site->kind == SiteKind::BuiltIn ? findCostlyBuiltIn(site->name) : nullptr;
        if (builtIn)
            uses.push_back({builtIn, line.siteScale * static_cast<double>(site->laneRuns), site->bytes == 8});
    }
    if (uses.empty() && line.counts[CountKind::MathBuiltIns] == 0)
        return {};
    const QString code = codeOf(kernel, place);
    if (!uses.empty())
        return withConstantsOf(code, uses);
    // Counts say how many built-ins the line calls, and its text says which.
    static const QRegularExpression call(R"((?<!native::|half_precision::)\b(\w+)\s*\()");
    for (const QRegularExpressionMatch& match : call.globalMatch(code)) {
        if (const CostlyBuiltIn* builtIn = findCostlyBuiltIn(match.captured(1)))
            uses.push_back({builtIn, 0, line.counts[CountKind::Fp64] > line.counts[CountKind::Fp32]});
    }
    for (BuiltInUse& use : uses)
        use.calls = std::min(ratio(line.counts[CountKind::MathBuiltIns], uses.size()),
                             static_cast<double>(line.counts[CountKind::Executions]));
    return withConstantsOf(code, uses);
}

double doubleSlowdown(const KernelProfile& kernel)
{
    const std::optional<double> fp32 = kernel.roof(wire::RoofKind::Fp32);
    const std::optional<double> fp64 = kernel.roof(wire::RoofKind::Fp64);
    if (fp32 && fp64)
        return std::max(1.0, *fp32 / *fp64);
    return kernel.isForGpu() ? 32 : 2;
}

double instructionsForDoubles(const KernelProfile& kernel, const SourceLine& place)
{
    const Counts& counts = kernel.lines.at(place).counts;
    if (counts[CountKind::Fp64] == 0)
        return 0;
    const double slowdown = doubleSlowdown(kernel);
    double instructions = ratio(counts[CountKind::Fp64], 2) * (slowdown - 1);
    // Twice the digits need twice the terms of a series.
    for (const BuiltInUse& use : costlyBuiltInsOf(kernel, place))
        instructions += use.isDouble ? use.calls * use.builtIn->cost * (2 * slowdown - 1) : 0;
    // A float is converted to double and back, which no GPU does at more than an eighth of its full rate.
    const double conversion = kernel.isForGpu() ? std::max(8.0, slowdown) : slowdown;
    return instructions + 2 * conversion * static_cast<double>(counts[CountKind::Executions]);
}

double shareOfInstructions(const KernelProfile& kernel, const ProfiledLine& line, double instructions)
{
    return line.shares.arithmetic * ratio(cyclesOfInstructions(kernel, line, instructions), line.cycles.arithmetic);
}

} // namespace queuescope::advice
