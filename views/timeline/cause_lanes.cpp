#include "views/timeline/cause_lanes.h"

#include "model/diagnosis/lost_times.h"
#include "model/graph/extent.h"

namespace queuescope {

namespace {

template <typename Event>
const Event* eventAt(const std::vector<Event>& events, Nanoseconds time)
{
    const std::span<const Event> found = eventsIn(events, {time, time + 1});
    return found.empty() ? nullptr : &found.front();
}

/// Each pixel shows the event at its middle, so that where events are dense, colours keep their proportions.
template <typename Event>
std::vector<Shape> shapesFor(const std::vector<Event>& events, const TimeAxis& axis, const QRectF& row, auto colourOf,
                             auto labelOf)
{
    constexpr double narrowestLabel = 40;
    std::vector<Shape> shapes;
    for (double x = row.left(); x < row.right();) {
        const Event* event = eventAt(events, axis.timeAt(x + 0.5));
        const double right =
            event ? std::clamp(std::floor(axis.xOf(event->span.end)), x + 1, std::max(x + 1, row.right())) : x + 1;
        if (const QColor colour = event ? colourOf(*event) : QColor(); colour.isValid())
            shapes.push_back({{x, row.top(), right - x, row.height()},
                              colour,
                              right - x >= narrowestLabel ? labelOf(*event) : QString()});
        x = right;
    }
    return shapes;
}

QColor colourOfCause(Cause cause)
{
    switch (cause) {
    case Cause::HostComputing: return colourOf(Meaning::HostWork);
    case Cause::HostPreempted: return colourOf(Meaning::Preempted);
    case Cause::ProgramBuild: return colourOf(Meaning::Compiling);
    case Cause::RuntimeSetUp: return colourOf(Meaning::SetUp);
    case Cause::NotFlushed:
    case Cause::LaunchLatency: return colourOf(Meaning::Launch);
    default: return colourOf(Meaning::Waiting);
    }
}

QColor colourOfWorking(Working working, const Theme& theme)
{
    const std::array colours{colourOf(Meaning::HostWork), colourOf(Meaning::DeviceWork), theme.text, theme.line};
    return colours[static_cast<std::size_t>(working)];
}

const std::vector<IdleGap>* gapsOf(const TimelineScene& scene, const Lane& lane)
{
    if (lane.kind != Lane::Kind::Device)
        return nullptr;
    const auto found = scene.causes->gaps.find(*lane.filter.devices.members->begin());
    return found == scene.causes->gaps.end() ? nullptr : &found->second;
}

} // namespace

CauseLanes::CauseLanes(const Query& query)
{
    if (!fitsDiagnosis(query, query.filter.range())) {
        problem = Text::tr("Zoom in to see causes: there are too many events here to work them out at once.");
        return;
    }
    const DiagnosisContext context(query);
    problem = whyTimesAreTooFew(context);
    if (!problem.isEmpty())
        return;
    for (const IdleGap& gap : idleGapsOf(context))
        gaps[gap.device].push_back(gap);
    concurrency = concurrencyOf(context);
    path = criticalPathOf(context).steps;
}

std::vector<Shape> causeShapesOf(const TimelineScene& scene, const PlacedLane& place, const Theme& theme)
{
    if (!scene.causes)
        return {};
    const Lane& lane = scene.lanes[place.index];
    const QRectF row = scene.rowRect(place, 0).adjusted(0, 2, 0, -2);
    if (lane.kind == Lane::Kind::CriticalPath && !scene.causes->problem.isEmpty())
        return {{row, theme.band, scene.causes->problem}};
    if (const std::vector<IdleGap>* gaps = gapsOf(scene, lane))
        return shapesFor(
            *gaps, scene.axis, row,
            [&](const IdleGap& gap) { return mixed(colourOfCause(gap.explanation.cause), theme.background, 0.72F); },
            [&](const IdleGap& gap) {
                return labelOf(gap.explanation.cause).translated() + ": " +
                       detailOf(scene.selection.catalogue(), gap.explanation);
            });
    if (lane.kind == Lane::Kind::Concurrency)
        return shapesFor(
            scene.causes->concurrency, scene.axis, row,
            [&](const Stretch& stretch) { return colourOfWorking(stretch.working, theme); },
            [](const Stretch& stretch) { return labelOf(stretch.working).translated(); });
    if (lane.kind == Lane::Kind::CriticalPath)
        return shapesFor(
            scene.causes->path, scene.axis, row,
            [&](const PathStep& step) {
                if (step.runsCommand())
                    return scene.colours.of(step.command.task);
                return colourOfCause(step.kind == StepKind::Launch ? Cause::LaunchLatency : step.explanation.cause);
            },
            [&](const PathStep& step) { return titleOf(scene.selection.catalogue(), step); });
    if (lane.kind == Lane::Kind::Queue)
        return shapesFor(
            scene.causes->path, scene.axis,
            QRectF(row.left(), place.top + place.height - LaneList::padding, row.width(), 2),
            [&](const PathStep& step) {
                return step.command.id && lane.filter.queues.admits(step.command.queue) ? theme.text : QColor();
            },
            [](const PathStep&) { return QString(); });
    return {};
}

QString causeTextAt(const TimelineScene& scene, const Lane& lane, Nanoseconds time)
{
    if (!scene.causes)
        return {};
    const Catalogue& catalogue = scene.selection.catalogue();
    const auto lengthOf = [](const auto* event) { return readable(asDuration(event->span.length())); };
    const std::vector<IdleGap>* gaps = gapsOf(scene, lane);
    if (const IdleGap* gap = gaps ? eventAt(*gaps, time) : nullptr)
        return Text::tr("Idle for %1\n%2, for %3 of it\n%4")
            .arg(lengthOf(gap), labelOf(gap->explanation.cause).translated(),
                 readable(asShare(gap->explanation.time, gap->span.length())), detailOf(catalogue, gap->explanation));
    if (const Stretch* stretch =
            lane.kind == Lane::Kind::Concurrency ? eventAt(scene.causes->concurrency, time) : nullptr)
        return Text::tr("%1, for %2").arg(labelOf(stretch->working).translated(), lengthOf(stretch));
    if (const PathStep* step = lane.kind == Lane::Kind::CriticalPath ? eventAt(scene.causes->path, time) : nullptr)
        return Text::tr("%1, for %2\nCommands on the critical path are underlined in their queues.")
            .arg(titleOf(catalogue, *step), lengthOf(step));
    return {};
}

} // namespace queuescope
