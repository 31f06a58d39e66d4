#include "model/reports/device/roofline.h"

#include "model/totals/command_groups.h"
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

void addBound(RooflinePoint& point, const std::map<RoofKind, double>& roofs)
{
    const Counts& counts = *point.counts;
    const double seconds = static_cast<double>(point.time) / nanosecondsPerSecond;
    const auto secondsAt = [&](RoofKind roof, std::int64_t amount) {
        return roofs.contains(roof) ? static_cast<double>(amount) / roofs.at(roof) : 0;
    };
    const double fp32 = secondsAt(RoofKind::Fp32, counts[CountKind::Fp32] + counts[CountKind::Fp16]);
    const double fp64 = secondsAt(RoofKind::Fp64, counts[CountKind::Fp64]);
    // A kernel that gets its bytes faster than memory can give them has them from caches.
    const RoofKind memory = secondsAt(RoofKind::GlobalBandwidth, counts.globalBytes()) > seconds * roofTolerance
                                ? RoofKind::CachedBandwidth
                                : RoofKind::GlobalBandwidth;
    const auto [least, roof] =
        std::max({std::pair(fp32 + fp64, fp64 > fp32 ? RoofKind::Fp64 : RoofKind::Fp32),
                  std::pair(secondsAt(memory, counts.globalBytes()), memory),
                  std::pair(secondsAt(RoofKind::LocalBandwidth, counts.localBytes()), RoofKind::LocalBandwidth)});
    // Integer work has no roof. At best it goes as fast as multiply-adds.
    const std::int64_t integers = counts[CountKind::IntegerOperations];
    if (least > (integers / 10 > counts.flop() ? secondsAt(RoofKind::Fp32, 2 * integers) : 0)) {
        point.bound = roof;
        point.headroom = seconds / least;
    }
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

Label whyNoBound(const RooflinePoint& point)
{
    if (!point.hasOwnTimes)
        return label("Counting slowed the kernel, so its time gives no rate. A roofline collection times it apart.");
    if (!hasKnownBytes(*point.counts))
        return label("Many of its accesses go through generic pointers, so its traffic is not known. For SYCL, compile "
                     "with -O2.");
    return point.counts->flop() + point.counts->globalBytes() + point.counts->localBytes() == 0
               ? label("It has no floating-point operations and moves no bytes.")
               : label("Its work is mainly integer, for which there is no roof, or its device has no roofs.");
}

} // namespace

std::optional<double> RooflinePoint::gflops() const
{
    return counts && hasOwnTimes && time > 0
               ? std::optional(static_cast<double>(counts->flop()) / static_cast<double>(time))
               : std::nullopt;
}

std::optional<double> RooflinePoint::intensity() const
{
    return counts && counts->globalBytes() > 0 && hasKnownBytes(*counts)
               ? std::optional(static_cast<double>(counts->flop()) / static_cast<double>(counts->globalBytes()))
               : std::nullopt;
}

std::vector<RooflinePoint> rooflineOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    if (catalogue.countedKernels.empty())
        return {};
    const std::vector<Counts> totals = totalsOf(catalogue);
    std::vector<RooflinePoint> points;
    for (const CommandGroup& group : groupCommands(query, CommandGrouping::Task)) {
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
        addCounts(point, catalogue, totals);
        if (point.problem.isEmpty() && point.launches == 0)
            point.problem = whyNoTimes(group.missingBecause).translated();
        else if (point.problem.isEmpty() && group.observedCount > 0)
            point.problem = Text::tr("Its times are approximate.");
        if (point.gflops() && hasKnownBytes(*point.counts))
            addBound(point, roofsOf(catalogue, point.device));
    }
    return points;
}

std::map<RoofKind, double> roofsOf(const Catalogue& catalogue, DeviceId device)
{
    std::map<RoofKind, double> roofs;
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
    return kind < RoofKind::GlobalBandwidth ? asFraction(rate / 1e9)
                                            : Quantity{std::llround(rate), Unit::BytesPerSecond};
}

Table rooflineTable(const Query& query)
{
    using Point = RooflinePoint;
    std::vector<Point> points = rooflineOf(query);
    const bool allAreCounted =
        std::all_of(points.begin(), points.end(), [](const Point& point) { return point.problem.isEmpty(); });
    const auto ofTask = [result = query.result](QString Task::*member) {
        return [=](const Point& point) {
            return orBlank(result->catalogue().tasks[point.task].*member, label("The program left it to the runtime."));
        };
    };
    std::vector<ColumnOf<Point>> columns{
        {{label("Computing Task")}, ofTask(&Task::name)},
        ofCounts({label("FLOP"), ColumnStyle::Number, label("Floating-point operations of all its launches.")},
                 [](const Point& point) { return asCount(point.counts->flop()); }),
        ofCounts({label("Bytes"), ColumnStyle::Number,
                  label("Global bytes that its code read and wrote, wherever they came from.")},
                 [](const Point& point) { return asBytes(point.counts->globalBytes()); }),
        ofCounts(
            {label("GFLOPS"), ColumnStyle::Number,
             label("Its counted operations over its time in the run without counters.")},
            [](const Point& point) { return point.gflops() ? asFraction(*point.gflops()) : Blank{whyNoBound(point)}; }),
        ofCounts({label("Arithmetic Intensity"), ColumnStyle::Number, label("FLOP for each global byte.")},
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
        {{label("Device"), ColumnStyle::Text, {}, query.catalogue().devices.size() < 2},
         [result = query.result](const Point& point) { return result->catalogue().devices[point.device].name; }}};
    for (const CountColumn& column : operationColumns())
        columns.push_back(
            ofCounts(column.column, [value = column.value](const Point& point) { return value(*point.counts); }));
    columns.push_back(
        {{label("Note"), ColumnStyle::Text, label("Why counts or times are missing or approximate."), allAreCounted},
         &Point::problem});
    columns.push_back(
        {{label("Build Options"), ColumnStyle::Text, {}, !hasVariants(query.catalogue())},
         [result = query.result](const Point& point) { return result->catalogue().tasks[point.task].buildOptions; }});
    return {std::move(points), columns, &Point::link};
}

Table roofTable(const Query& query)
{
    std::vector<Roof> roofs;
    std::copy_if(query.catalogue().roofs.begin(), query.catalogue().roofs.end(), std::back_inserter(roofs),
                 [&](const Roof& roof) { return query.filter.devices.admits(roof.device); });
    const auto rate = [](const Roof& roof) { return asRoof(roof.kind, static_cast<double>(roof.rate)); };
    constexpr Label peak = label("The most that a benchmark reached on this device.");
    const auto only = [rate](bool isCompute) {
        return [=](const Roof& roof) {
            return (roof.kind < RoofKind::GlobalBandwidth) == isCompute
                       ? rate(roof)
                       : Blank{label("It is a roof of the other kind.")};
        };
    };
    return {std::move(roofs),
            std::vector<ColumnOf<Roof>>{{{label("Roof")}, [](const Roof& roof) { return labelOf(roof.kind); }},
                                        {{label("GFLOPS"), ColumnStyle::Number, peak}, only(true)},
                                        {{label("Bandwidth"), ColumnStyle::Number, peak}, only(false)},
                                        {{label("Device")}, [result = query.result](const Roof& roof) {
                                             return result->catalogue().devices[roof.device].name;
                                         }}}};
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
             !problem.isEmpty() ? problem : Text::tr("they are measured at the end of a roofline collection"));
}

} // namespace queuescope
