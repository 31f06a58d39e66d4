#include "model/reports/device/roofline.h"

#include "model/query/captured_time.h"
#include "model/totals/command_groups.h"
#include "model/totals/line_patterns.h"
#include "model/totals/run_outcome.h"

#include <cmath>

namespace queuescope {

using wire::CountKind;
using wire::RoofKind;

namespace {

/// Benchmarks vary by about this much, so a kernel may seem to pass a roof by it.
constexpr double roofTolerance = 1.15;

std::vector<Counts> totalsOf(const Catalogue& catalogue)
{
    std::vector<Counts> totals(catalogue.countedKernels.size());
    for (const LineCount& count : catalogue.lineCounts)
        totals[count.kernel.number - 1][count.kind] += count.value;
    return totals;
}

void addCounts(RooflinePoint& point, const Catalogue& catalogue, const std::vector<Counts>& totals)
{
    std::int64_t launches = 0;
    std::array<long double, wire::countKindCount> sums{};
    for (const CountedKernel& kernel : catalogue.countedKernels) {
        if (kernel.device != point.device || !countsApplyTo(catalogue, kernel, point.task))
            continue;
        launches += kernel.launches;
        point.problem = kernel.problem;
        for (std::size_t kind = 0; kind < sums.size(); ++kind)
            sums[kind] += totals[catalogue.countedKernels.idOf(kernel).number - 1][static_cast<CountKind>(kind)];
    }
    if (launches <= 0 || point.launches == 0)
        return;
    point.counts.emplace();
    for (std::size_t kind = 0; kind < sums.size(); ++kind)
        (*point.counts)[static_cast<CountKind>(kind)] =
            std::llround(sums[kind] * (static_cast<long double>(point.launches) / launches));
}

/// Returns false if so many accesses go through generic pointers that the kernel's global traffic is not known.
bool hasKnownBytes(const Counts& counts)
{
    return counts[CountKind::GenericAccessed] <= counts.globalBytes() / 10;
}

/// Elsewhere, integer operations are mostly for addresses and loops, and compilers remove many of them.
bool isMainlyInteger(const Counts& counts)
{
    return counts[CountKind::IntegerOperations] / 10 > counts.flop();
}

/// Scales the bytes that the code asks for by what the traced accesses of that kind move for each byte.
std::optional<std::int64_t> movedBytes(std::int64_t asked, const Patterns& patterns, bool (*isOfKind)(wire::SiteKind),
                                       std::int64_t stepBytes)
{
    double tracedAsked = 0;
    double tracedMoved = 0;
    for (const TracedSite* site : patterns.sites()) {
        if (!isOfKind(site->kind))
            continue;
        tracedAsked += static_cast<double>(site->laneRuns) * static_cast<double>(site->bytes);
        tracedMoved += static_cast<double>(site->cost) * static_cast<double>(stepBytes);
    }
    if (tracedAsked <= 0)
        return std::nullopt;
    return std::llround(static_cast<double>(asked) * tracedMoved / tracedAsked);
}

/// Adds what the analysis of a captured launch knows, if the point's counts are of that launch.
void addAnalysis(RooflinePoint& point, const Catalogue& catalogue)
{
    for (const AnalysedKernel& kernel : catalogue.analysedKernels) {
        if (kernel.launch == 0 || (kernel.device && kernel.device != point.device) ||
            !countsApplyTo(catalogue, {kernel.task}, point.task))
            continue;
        point.hasOwnTimes = true;
        point.isModelOfDevice = isModelOfDevice(catalogue, kernel, point.device);
        point.analysis = catalogue.analysedKernels.idOf(kernel);
        if (const std::optional<Nanoseconds> time = timeOfCapturedWork(kernel))
            point.timeOfCounts = *time * point.launches;
        const Patterns patterns = patternsOf(catalogue, point.analysis);
        point.sectorBytes = movedBytes(point.counts->globalBytes(), patterns, wire::isGlobalAccess, wire::sectorBytes);
        point.bankBytes =
            movedBytes(point.counts->localBytes(), patterns, wire::isLocalAccess, wire::bankCount * wire::bankBytes);
    }
}

void addBound(RooflinePoint& point, const Roofs& roofs)
{
    if (!point.gflops() || !hasKnownBytes(*point.counts))
        return;
    const bool isInteger = isMainlyInteger(*point.counts);
    const double seconds = static_cast<double>(point.timeOfCounts) / nanosecondsPerSecond;
    for (const auto& [roof, rate] : roofs) {
        if (point.amountFor(roof) > 0 && (roof != RoofKind::Integer || isInteger))
            point.shareOfRoof[roof] = static_cast<double>(point.amountFor(roof)) / seconds / rate;
    }
    std::map<RoofKind, double> shares = point.shareOfRoof;
    shares.erase(point.isCached() ? RoofKind::GlobalBandwidth : RoofKind::CachedBandwidth);
    std::erase_if(shares, [&](const auto& entry) { return point.isOvercounted(entry.first); });
    const auto nearest = std::ranges::max_element(shares, {}, [](const auto& entry) { return entry.second; });
    // An older result has no roof for integers. At best they go as fast as multiply-adds.
    double unknownShare = 0;
    if (isInteger && !roofs.contains(RoofKind::Integer) && roofs.contains(RoofKind::Fp32))
        unknownShare = 2 * static_cast<double>(point.amountFor(RoofKind::Integer)) / seconds / roofs.at(RoofKind::Fp32);
    if (nearest != shares.end() && nearest->second > unknownShare) {
        point.bound = nearest->first;
        point.headroom = 1 / nearest->second;
    }
}

QString noteOnPoint(const RooflinePoint& point, const Catalogue& catalogue)
{
    QStringList sentences{point.problem};
    if (point.analysis && point.launches > 1)
        sentences << Text::tr("Its totals are one launch's counts times %1.").arg(point.launches);
    if (point.analysis && wasHeldUp(catalogue.analysedKernels[point.analysis]))
        sentences << Text::tr("Its rates are the replay's, which was much faster than the launch.");
    return sentences.join(' ').trimmed();
}

ColumnOf<RooflinePoint> ofCounts(const Column& column, std::function<Value(const RooflinePoint&)> value)
{
    return {column, [value = std::move(value)](const RooflinePoint& point) -> Value {
                if (point.counts)
                    return value(point);
                if (point.launches == 0)
                    return Blank{label("No launch of it has times.")};
                return Blank{label("It was not counted. The column Note says why.")};
            }};
}

/// Returns the columns that come last, so that the released ones keep their places.
std::vector<ColumnOf<RooflinePoint>> laterColumns(const std::vector<RooflinePoint>& points)
{
    const bool hasIntegers = std::ranges::count(points, RoofKind::Integer, &RooflinePoint::bound) > 0;
    const auto modelled = [&](Label name, Label explanation, std::optional<std::int64_t> RooflinePoint::*bytes) {
        const bool isDetail =
            std::ranges::none_of(points, [&](const auto& point) { return (point.*bytes).has_value(); });
        return ofCounts({name, ColumnStyle::Number, explanation, isDetail}, [bytes](const RooflinePoint& point) {
            return orBlank(point.*bytes, Unit::Bytes, label("No access to that memory was traced."));
        });
    };
    return {
        ofCounts({label("GINTOPS"), ColumnStyle::Number,
                  label("Billions of counted integer operations in each second that it ran."), !hasIntegers},
                 [](const RooflinePoint& point) -> Value {
                     if (!point.gflops())
                         return Blank{whyNoBound(point)};
                     return asFraction(static_cast<double>(point.amountFor(RoofKind::Integer)) /
                                       static_cast<double>(point.timeOfCounts));
                 }),
        modelled(label("Sector Bytes"),
                 label("Modelled: the 32-byte sectors of global memory that its SIMD groups touch. Strides make "
                       "them more than the code asks for, and broadcasts fewer."),
                 &RooflinePoint::sectorBytes),
        modelled(label("Bank Bytes"),
                 label("Modelled: 128 bytes for each pass that its SIMD groups make over the banks of local memory."),
                 &RooflinePoint::bankBytes)};
}

} // namespace

Label whyNoBound(const RooflinePoint& point)
{
    if (!point.hasOwnTimes)
        return label("Counting slowed the kernel, so its time gives no rate. A roofline collection times it apart.");
    if (!hasKnownBytes(*point.counts))
        return label("Many of its accesses go through generic pointers, so its traffic is not known. For SYCL, compile "
                     "with -O2.");
    return point.counts->weight() == 0 ? label("It has no operations and moves no bytes.")
                                       : label("The result has no roof for its kind of work on its device.");
}

RoofKind RooflinePlace::computeRoof() const
{
    if (countsIntegers)
        return RoofKind::Integer;
    return isMostlyFp64 ? RoofKind::Fp64 : RoofKind::Fp32;
}

void RooflinePoint::setLaunchTime(Nanoseconds launchTime, const Catalogue& catalogue)
{
    timeOfCounts = launchTime * launches;
    addBound(*this, roofsOf(catalogue, device));
}

std::int64_t RooflinePoint::amountFor(RoofKind roof) const
{
    switch (roof) {
    case RoofKind::Fp32: return (*counts)[CountKind::Fp32] + (*counts)[CountKind::Fp16];
    case RoofKind::Fp64: return (*counts)[CountKind::Fp64];
    case RoofKind::Integer: return (*counts)[CountKind::IntegerOperations];
    case RoofKind::LocalBandwidth: return isModelled(roof) ? *bankBytes : counts->localBytes();
    case RoofKind::GlobalBandwidth:
    case RoofKind::CachedBandwidth: break;
    }
    return isModelled(roof) ? *sectorBytes : counts->globalBytes();
}

bool RooflinePoint::isModelled(RoofKind roof) const
{
    return isModelOfDevice && !wire::isComputeRoof(roof) &&
           (roof == RoofKind::LocalBandwidth ? bankBytes : sectorBytes);
}

bool RooflinePoint::isCached() const
{
    const auto share = shareOfRoof.find(RoofKind::GlobalBandwidth);
    return share != shareOfRoof.end() && share->second > roofTolerance;
}

bool RooflinePoint::isOvercounted(RoofKind roof) const
{
    const bool isRemovable =
        roof == RoofKind::CachedBandwidth || roof == RoofKind::LocalBandwidth || roof == RoofKind::Integer;
    return isRemovable && shareOfRoof.contains(roof) && shareOfRoof.at(roof) > roofTolerance;
}

std::optional<double> RooflinePoint::gflops() const
{
    return counts && hasOwnTimes && timeOfCounts > 0
               ? std::optional(static_cast<double>(counts->flop()) / static_cast<double>(timeOfCounts))
               : std::nullopt;
}

std::optional<double> RooflinePoint::intensity() const
{
    if (!counts || amountFor(RoofKind::GlobalBandwidth) <= 0 || !hasKnownBytes(*counts))
        return std::nullopt;
    return static_cast<double>(counts->flop()) / static_cast<double>(amountFor(RoofKind::GlobalBandwidth));
}

std::optional<RooflinePlace> RooflinePoint::place() const
{
    if (!gflops() || !hasKnownBytes(*counts))
        return std::nullopt;
    const bool isComputeBound = bound && wire::isComputeRoof(*bound);
    const bool countsIntegers = isComputeBound ? bound == RoofKind::Integer : isMainlyInteger(*counts);
    std::int64_t operations = countsIntegers ? amountFor(RoofKind::Integer) : counts->flop();
    if (isComputeBound)
        operations = amountFor(*bound);
    const bool countsLocalBytes = bound == RoofKind::LocalBandwidth || counts->globalBytes() == 0;
    const std::int64_t bytes = amountFor(countsLocalBytes ? RoofKind::LocalBandwidth : RoofKind::GlobalBandwidth);
    if (operations <= 0 || bytes <= 0)
        return std::nullopt;
    const bool isMostlyFp64 =
        isComputeBound ? bound == RoofKind::Fp64 : amountFor(RoofKind::Fp64) > amountFor(RoofKind::Fp32);
    return RooflinePlace{static_cast<double>(operations) / static_cast<double>(bytes),
                         static_cast<double>(operations) / static_cast<double>(timeOfCounts), countsIntegers,
                         countsLocalBytes, isMostlyFp64};
}

std::vector<RooflinePoint> rooflineOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    if (catalogue.countedKernels.empty())
        return {};
    const std::vector<Counts> totals = totalsOf(catalogue);
    std::vector<RooflinePoint> points;
    Query sums = query;
    sums.isPreview = true; // The stored totals are enough.
    for (const CommandGroup& group : groupCommands(sums, CommandGrouping::Task)) {
        const Task& task = catalogue.tasks[group.task];
        if (task.globalSize.isEmpty())
            continue;
        RooflinePoint& point =
            points.emplace_back(RooflinePoint{group.task,
                                              catalogue.queues[group.queue].device,
                                              {.filter = {.tasks = {group.tasks}}, .program = task.program},
                                              group.durations.count,
                                              group.durations.total});
        point.hasOwnTimes = catalogue.numberFact(Fact::CountedRun).has_value();
        point.timeOfCounts = point.time;
        addCounts(point, catalogue, totals);
        if (point.counts)
            addAnalysis(point, catalogue);
        else if (point.problem.isEmpty() && point.launches > 0 && catalogue.hasPass(wire::Pass::Captured))
            point.problem = Text::tr("No launch of this work size was replayed with counters.");
        if (point.problem.isEmpty() && point.launches == 0)
            point.problem = whyNoTimes(group.missingBecause).translated();
        else if (point.problem.isEmpty() && group.observedCount > 0)
            point.problem = Text::tr("Its times are approximate.");
        addBound(point, roofsOf(catalogue, point.device));
    }
    return points;
}

bool isModelOfDevice(const Catalogue& catalogue, const AnalysedKernel& kernel, DeviceId device)
{
    const bool hasOtherWidth =
        catalogue.knobs()[wire::knob::simdWidth] != 0 && catalogue.tasks[kernel.task].simdWidth != kernel.modelledWidth;
    return catalogue.devices[device].kind != wire::DeviceKind::Cpu && !hasOtherWidth;
}

Roofs roofsOf(const Catalogue& catalogue, DeviceId device)
{
    Roofs roofs;
    for (const Roof& roof : catalogue.roofs) {
        if (roof.device == device && roof.rate > 0)
            roofs[roof.kind] = static_cast<double>(roof.rate);
    }
    return roofs;
}

Label labelOf(RoofKind kind)
{
    switch (kind) {
    case RoofKind::Fp32: return label("FP32");
    case RoofKind::Fp64: return label("FP64");
    case RoofKind::Integer: return label("Integer");
    case RoofKind::GlobalBandwidth: return label("Global memory");
    case RoofKind::CachedBandwidth: return label("Cache");
    case RoofKind::LocalBandwidth: break;
    }
    return label("Local memory");
}

Value asRoof(RoofKind kind, double rate)
{
    return wire::isComputeRoof(kind) ? asFraction(rate / 1e9) : Quantity{std::llround(rate), Unit::BytesPerSecond};
}

QString readableRate(RoofKind kind, double rate)
{
    const QString figure = readable(asRoof(kind, rate));
    if (!wire::isComputeRoof(kind))
        return figure;
    return (kind == RoofKind::Integer ? Text::tr("%1 GINTOPS") : Text::tr("%1 GFLOPS")).arg(figure);
}

Table rooflineTable(const Query& query)
{
    return tableOfPoints(rooflineOf(query), query.result);
}

Table tableOfPoints(std::vector<RooflinePoint> points, const ResultPointer& result)
{
    using Point = RooflinePoint;
    const auto note = [result](const Point& point) { return noteOnPoint(point, result->catalogue()); };
    const bool hasNoNotes = std::ranges::all_of(points, &QString::isEmpty, note);
    const auto ofTask = [result](QString Task::*member) {
        return [=](const Point& point) {
            return orBlank(result->catalogue().tasks[point.task].*member, label("The program left it to the runtime."));
        };
    };
    std::vector<ColumnOf<Point>> columns{
        {{label("Computing Task")}, ofTask(&Task::name)},
        ofCounts({label("FLOP"), ColumnStyle::Number,
                  label("Floating-point operations of all its launches. In a kernel analysis, the one counted launch "
                        "stands for each.")},
                 [](const Point& point) { return asCount(point.counts->flop()); }),
        ofCounts(globalBytesColumn().column, [](const Point& point) { return asBytes(point.counts->globalBytes()); }),
        ofCounts(
            {label("GFLOPS"), ColumnStyle::Number,
             label("Its counted operations over its time in the run without counters.")},
            [](const Point& point) { return point.gflops() ? asFraction(*point.gflops()) : Blank{whyNoBound(point)}; }),
        ofCounts({label("Arithmetic Intensity"), ColumnStyle::Number,
                  label("FLOP for each byte that the code asks of global memory. For a traced kernel on a GPU, it is "
                        "for each of its Sector Bytes.")},
                 [](const Point& point) -> Value {
                     if (point.intensity())
                         return asFraction(*point.intensity());
                     if (hasKnownBytes(*point.counts))
                         return Blank{label("It moves no global bytes.")};
                     return Blank{whyNoBound({.counts = point.counts, .hasOwnTimes = true})};
                 }),
        ofCounts(
            {label("Bound"), ColumnStyle::Text, label("The roof that alone would take longest for its work.")},
            [](const Point& point) { return point.bound ? Value(labelOf(*point.bound)) : Blank{whyNoBound(point)}; }),
        ofCounts(
            {label("Headroom"), ColumnStyle::Number,
             label("How many times faster it would be at that roof. Much of it means that something else holds it "
                   "back, such as "
                   "latency, divergence or too few work items.")},
            [](const Point& point) { return point.bound ? asFraction(point.headroom) : Blank{whyNoBound(point)}; }),
        {{label("Computing Task:Total Time"), ColumnStyle::NumberWithBar},
         [](const Point& point) {
             return point.launches > 0 ? asDuration(point.time) : Blank{label("No launch of it has times.")};
         }},
        {{label("Computing Task:Instance Count"), ColumnStyle::Number, label("Launches with times.")},
         [](const Point& point) { return asCount(point.launches); }},
        {{label("Work Size:Global")}, ofTask(&Task::globalSize)},
        {{label("Work Size:Local"), ColumnStyle::Text, {}, true}, ofTask(&Task::localSize)},
        {{label("Device"), ColumnStyle::Text, {}, result->catalogue().devices.size() < 2},
         [result](const Point& point) { return result->catalogue().devices[point.device].name; }}};
    for (const CountColumn& column : operationColumns())
        columns.push_back(
            ofCounts(column.column, [value = column.value](const Point& point) { return value(*point.counts); }));
    columns.push_back(
        {{label("Note"), ColumnStyle::Text, label("Why counts or times are missing or approximate."), hasNoNotes},
         note});
    columns.push_back({{label("Build Options"), ColumnStyle::Text, {}, !hasVariants(result->catalogue())},
                       [result](const Point& point) { return result->catalogue().tasks[point.task].buildOptions; }});
    std::ranges::copy(laterColumns(points), std::back_inserter(columns));
    return {std::move(points), columns, &Point::link};
}

Table roofTable(const Query& query)
{
    std::vector<Roof> roofs;
    std::copy_if(query.catalogue().roofs.begin(), query.catalogue().roofs.end(), std::back_inserter(roofs),
                 [&](const Roof& roof) { return query.filter.devices.admits(roof.device); });
    const auto rate = [](const Roof& roof) { return asRoof(roof.kind, static_cast<double>(roof.rate)); };
    constexpr Label peak = label("The most that a benchmark reached on this device.");
    const auto only = [rate](bool (*isOfKind)(RoofKind)) {
        return [=](const Roof& roof) {
            return isOfKind(roof.kind) ? rate(roof) : Blank{label("It is a roof of another kind.")};
        };
    };
    const std::vector<ColumnOf<Roof>> columns{
        {{label("Roof")}, [](const Roof& roof) { return labelOf(roof.kind); }},
        {{label("GFLOPS"), ColumnStyle::Number, peak},
         only([](RoofKind kind) { return kind == RoofKind::Fp32 || kind == RoofKind::Fp64; })},
        {{label("Bandwidth"), ColumnStyle::Number, peak},
         only([](RoofKind kind) { return !wire::isComputeRoof(kind); })},
        {{label("Device")},
         [result = query.result](const Roof& roof) { return result->catalogue().devices[roof.device].name; }},
        {{label("GINTOPS"), ColumnStyle::Number, peak}, only([](RoofKind kind) { return kind == RoofKind::Integer; })}};
    return {std::move(roofs), columns};
}

QString whyNoRoofline(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (!catalogue.wasCounted())
        return Text::tr("Kernels were not counted. Collect with the analysis type roofline.");
    if (catalogue.hasPass(wire::Pass::Counted) && !catalogue.numberFact(Fact::CountedRun))
        return Text::tr("The collection ended before its counted run.");
    if (const QString reason = whyNoCommands(result); !reason.isEmpty())
        return reason;
    return catalogue.countedKernels.empty() ? Text::tr("The program launched no kernel.") : QString();
}

QString whyNoRoofs(const Catalogue& catalogue, DeviceId device)
{
    if (!roofsOf(catalogue, device).empty())
        return {};
    const QString problem = catalogue.deviceFact(device, whyNoRoofsFact);
    return Text::tr("%1 has no roofs: %2.")
        .arg(catalogue.devices[device].name,
             !problem.isEmpty() ? problem : Text::tr("they are measured at the end of roofline and kernel-analysis"));
}

} // namespace queuescope
