#include "views/timeline/timeline_view.h"

#include "model/graph/extent.h"
#include "model/timeline/event_details.h"
#include "model/totals/series.h"
#include "views/timeline/cause_lanes.h"
#include "views/timeline/timeline_painter.h"

#include <QPainter>
#include <QScrollBar>

namespace queuescope {

TimelineView::TimelineView(Selection& selection, Form form)
    : m_selection(selection), m_showsCauses(form != Form::Compact && !selection.catalogue().wasImported()),
      m_scene(selection, form == Form::Full, m_showsCauses)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Timeline"));
    viewport()->setMouseTracking(true);
    for (const auto signal : {&Selection::filterChanged, &Selection::rangeChanged, &Selection::inspectionChanged,
                              &Selection::highlightChanged})
        connect(&selection, signal, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::filterChanged, this, &TimelineView::fetchCauses);
    connect(&selection, &Selection::inspectionChanged, this, [this] {
        setAccessibleDescription(
            m_selection.inspection() ? titleOf(m_selection.catalogue(), m_selection.inspection()->event) : QString());
    });
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(300);
    connect(&m_restTimer, &QTimer::timeout, this, &TimelineView::fetchCauses);
    connect(&selection, &Selection::revealRequested, this, &TimelineView::reveal);
    for (LatestJob* job : {&m_barsJob, &m_stacksJob, &m_overviewJob, &m_toolTipJob, &m_causesJob})
        connect(job, &LatestJob::failed, &selection, &Selection::failed);
}

void TimelineView::zoom(double factor)
{
    m_scene.axis.zoom(factor, m_scene.pointerX.value_or((m_scene.axis.left() + m_scene.axis.right()) / 2.0));
    updateScene();
}

void TimelineView::frameSelection()
{
    if (m_selection.range()) {
        m_scene.axis.frame(*m_selection.range());
    } else if (m_selection.inspection()) {
        const TimeRange span = m_selection.inspection()->event.span();
        m_scene.axis.frame({span.start - span.length() / 2, span.end + span.length() / 2});
    } else {
        m_scene.axis.frame(m_selection.filter().rangeIn(m_selection.catalogue()));
    }
    updateScene();
}

void TimelineView::showWholeRun()
{
    m_scene.axis = m_scene.axis.zoomedOut();
    updateScene();
}

void TimelineView::showTime(const TimeRange& range)
{
    m_scene.axis.show(range);
    updateScene();
}

void TimelineView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    paintTimeline(painter, m_scene, Theme(palette()), m_graphs);
}

void TimelineView::resizeEvent(QResizeEvent*)
{
    updateScene();
    fetchOverview();
}

void TimelineView::scrollContentsBy(int, int)
{
    updateScene();
}

void TimelineView::layOutLanes()
{
    QScrollBar* bar = verticalScrollBar();
    const int lanesHeight = m_scene.layOut(viewport()->size(), fontMetrics().height(), bar->value());
    const int room = std::max(0, viewport()->height() - m_scene.scrollTop);
    bar->setSingleStep(m_scene.rowHeight);
    bar->setPageStep(room);
    bar->setRange(0, std::max(0, lanesHeight - room));
    viewport()->update();
}

void TimelineView::updateScene()
{
    layOutLanes();
    fetchBars();
    fetchStacks();
    m_restTimer.start();
}

TimeRange TimelineView::fetchedRange() const
{
    const TimeRange shown = m_scene.axis.shown();
    return {shown.start - shown.length() / 4, shown.end + shown.length() / 4};
}

void TimelineView::fetchBars()
{
    // Cancelling would leave a long drag with no bars at all; until the new ones come, the old are drawn stretched.
    m_barsAreStale = m_barsJob.isRunning();
    if (m_barsAreStale || m_scene.size.isEmpty())
        return;
    std::vector<TrackId> tracks;
    std::vector<TrackId> graphs;
    for (const PlacedLane& place : m_scene.placed) {
        if (!m_scene.isInSight(place))
            continue;
        const Lane& lane = m_scene.lanes[place.index];
        tracks.insert(tracks.end(), lane.rows.begin(), lane.rows.end());
        for (const SeriesId series : lane.series)
            graphs.push_back(m_selection.catalogue().series[series].track);
        if (lane.counter)
            graphs.push_back(lane.counter);
        for (const TrackId track : {lane.marks, lane.states}) {
            if (track)
                tracks.push_back(track);
        }
    }
    const TimeRange padded = fetchedRange();
    const double resolution = m_scene.axis.nanosecondsPerPixel();
    const auto work = [result = m_selection.result(), tracks, graphs, padded, resolution](const Job& job) {
        ReadingsByTrack readings;
        for (const TrackId track : graphs)
            readings[track] = readingsIn(*result, track, padded, static_cast<Nanoseconds>(resolution));
        BarsByTrack bars;
        for (const TrackId track : tracks) {
            job.throwIfCancelled();
            bars[track] = barsIn(*result, track, padded, static_cast<Nanoseconds>(resolution));
        }
        return std::pair(std::move(bars), std::move(readings));
    };
    m_barsJob.start(work, [this](std::pair<BarsByTrack, ReadingsByTrack> fetched) {
        std::tie(m_scene.bars, m_scene.readings) = std::move(fetched);
        m_graphs.forget();
        viewport()->update();
        if (m_barsAreStale)
            fetchBars();
    });
}

void TimelineView::fetchStacks()
{
    m_stacksAreStale = m_stacksJob.isRunning();
    if (m_stacksAreStale || m_scene.size.isEmpty())
        return;
    std::map<std::size_t, Lane> lanes;
    for (const PlacedLane& place : m_scene.placed) {
        if (m_scene.isInSight(place) && !m_scene.lanes[place.index].stacks.empty())
            lanes.emplace(place.index, m_scene.lanes[place.index]);
    }
    if (lanes.empty())
        return;
    const auto resolution = static_cast<Nanoseconds>(m_scene.axis.nanosecondsPerPixel());
    const auto work = [charts = m_scene.stackCharts, lanes, range = fetchedRange(), resolution](const Job& job) {
        ChartsByLane made;
        for (const auto& [index, lane] : lanes)
            made[index] = charts->chartOf(lane.stacks, lane.stackForm(), range, resolution, job);
        return made;
    };
    m_stacksJob.start(work, [this](ChartsByLane charts) {
        m_scene.stacks = std::move(charts);
        for (const auto& [index, chart] : m_scene.stacks)
            m_scene.lanes.makeRoomForStacks(index, static_cast<int>(chart.rows.size()));
        layOutLanes();
        if (m_stacksAreStale)
            fetchStacks();
    });
}

void TimelineView::fetchOverview()
{
    if (m_scene.overviewHeight == 0)
        return;
    const TrackKind hostKind = m_selection.catalogue().hasTrace() ? TrackKind::Calls : TrackKind::CpuUse;
    std::vector<TrackId> queues;
    std::vector<TrackId> threads;
    for (const Track& track : m_selection.catalogue().tracks) {
        if (track.row == 0 && (track.kind == TrackKind::Commands || track.kind == hostKind))
            (track.queue ? queues : threads).push_back(m_selection.catalogue().tracks.idOf(track));
    }
    const int pixels = m_scene.axis.right() - m_scene.axis.left();
    m_overviewJob.start(
        [result = m_selection.result(), queues, threads, pixels](const Job& job) {
            // The host's row is thin, and may stand for hundreds of threads.
            return std::pair(overviewOf(*result, queues, pixels, job),
                             overviewOf(*result, threads, pixels / 4 + 1, job));
        },
        [this](std::pair<std::vector<Bar>, std::vector<Bar>> rows) {
            std::tie(m_scene.deviceOverview, m_scene.hostOverview) = std::move(rows);
            viewport()->update();
        });
}

void TimelineView::fetchCauses()
{
    if (!m_showsCauses || !isVisible())
        return;
    // Lanes that the rest of the filter leaves out are dimmed, not emptied, so only its time matters. Where that holds
    // too much, causes follow what is shown.
    Query query{m_selection.result(), {.time = m_selection.filter().range()}};
    if (!fitsDiagnosis(query, query.filter.range())) {
        const TimeRange shown = m_scene.axis.shown().clippedTo(query.filter.range());
        if (m_causesRange && m_causesRange->contains(shown) && fitsDiagnosis(query, *m_causesRange))
            return;
        if (fitsDiagnosis(query, shown))
            query.filter.time = shown;
    }
    if (m_causesRange == query.filter.time)
        return;
    m_causesRange = query.filter.time;
    m_causesJob.start(
        [query](const Job& job) {
            return std::make_shared<const CauseLanes>(Query{query.result, query.filter, job});
        },
        [this](std::shared_ptr<const CauseLanes> causes) {
            m_scene.causes = std::move(causes);
            viewport()->update();
        });
}

void TimelineView::reveal(const TimeRange& range)
{
    constexpr Nanoseconds smallestShare = 300;
    constexpr Nanoseconds shareAfterZooming = 25;
    const TimeRange shown = m_scene.axis.shown();
    const bool isTooSmall = range.length() > 0 && range.length() < shown.length() / smallestShare;
    if (range.length() > shown.length()) {
        m_scene.axis.frame(range);
    } else if (isTooSmall || !shown.contains(range)) {
        const Nanoseconds room =
            ((isTooSmall ? range.length() * shareAfterZooming : shown.length()) - range.length()) / 2;
        m_scene.axis.show({range.start - room, range.end + room});
    }
    if (m_selection.inspection())
        revealLaneOf(m_selection.inspection()->event.track);
    updateScene();
}

void TimelineView::revealLaneOf(TrackId track)
{
    const PlacedLane* place = m_scene.laneOf(track);
    if (!place || m_scene.lanes[place->index].isPinned)
        return;
    const int above = m_scene.scrollTop - place->top;
    const int below = place->top + place->height - viewport()->height();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + (above > 0 ? -above : std::clamp(below, 0, -above)));
}

} // namespace queuescope
