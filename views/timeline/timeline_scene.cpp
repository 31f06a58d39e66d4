#include "views/timeline/timeline_scene.h"

namespace queuescope {

TimelineScene::TimelineScene(const Selection& shared, bool withOverview, bool withCauses)
    : selection(shared), colours(shared.colours()), lanes(shared.catalogue(), withOverview, withCauses),
      axis(shared.catalogue().span()), pauses(shared.catalogue()),
      stackCharts(std::make_shared<StackCharts>(shared.result())), m_hasOverview(withOverview)
{
    for (const QString& time : shared.catalogue().allFacts(Fact::MarkAtNs))
        marks.push_back(std::clamp<Nanoseconds>(time.toLongLong(), 0, axis.whole().end));
    // Start-up and kernel builds often take most of a run, so open on the part that has commands.
    std::optional<TimeRange> active;
    for (const Chunk& chunk : shared.catalogue().chunks) {
        if (shared.catalogue().tracks[chunk.track].kind == TrackKind::Commands)
            active = active.value_or(chunk.span()).united(chunk.span());
    }
    axis.frame(active.value_or(axis.whole()));
}

int TimelineScene::layOut(const QSize& newSize, int textHeight, int scrolled)
{
    size = newSize;
    rowHeight = textHeight + (m_hasOverview ? 10 : 6);
    overviewHeight = m_hasOverview ? 40 : 0;
    rulerHeight = textHeight + 10;
    const int wanted = namesWidth.value_or(std::min(15 * textHeight, size.width() / 3));
    axis.setPixels(std::min(std::max(wanted, 5 * textHeight), size.width() * 2 / 3), size.width());

    const auto heightOf = [](const std::vector<PlacedLane>& stack) {
        return stack.empty() ? 0 : stack.back().top + stack.back().height;
    };
    const std::vector<PlacedLane> pinned = lanes.stack(true, rowHeight);
    placed = lanes.stack(false, rowHeight);
    const int scrollingHeight = heightOf(placed);
    scrollTop = lanesTop() + heightOf(pinned);
    for (PlacedLane& lane : placed)
        lane.top += scrollTop - scrolled;
    for (const PlacedLane& lane : pinned)
        placed.push_back({lane.index, lanesTop() + lane.top, lane.height});
    return scrollingHeight;
}

bool TimelineScene::isInSight(const PlacedLane& lane) const
{
    return lane.top < size.height() && (lanes[lane.index].isPinned || lane.top + lane.height > scrollTop);
}

const PlacedLane* TimelineScene::laneAt(double y) const
{
    const auto found = std::find_if(placed.rbegin(), placed.rend(), [y](const PlacedLane& lane) {
        return lane.top <= y && y < lane.top + lane.height;
    });
    return y < lanesTop() || found == placed.rend() ? nullptr : &*found;
}

const PlacedLane* TimelineScene::laneOf(TrackId track) const
{
    const std::optional<std::size_t> own = lanes.laneOf(track);
    if (!own)
        return nullptr;
    for (const std::size_t index : {*own, lanes[*own].group, lanes[lanes[*own].group].group}) {
        const auto found =
            std::find_if(placed.begin(), placed.end(), [index](const PlacedLane& lane) { return lane.index == index; });
        if (found != placed.end())
            return &*found;
    }
    return nullptr;
}

QRectF TimelineScene::rowRect(const PlacedLane& lane, std::size_t row) const
{
    const int shownRow = std::min(static_cast<int>(row), lanes[lane.index].shownRows() - 1);
    const int top = lane.top + (lanes[lane.index].isPadded() ? LaneList::padding : 0) + shownRow * rowHeight;
    return QRect(axis.left(), top + 1, axis.right() - axis.left(), rowHeight - 2);
}

QRectF TimelineScene::stackRect(const PlacedLane& lane, std::size_t row) const
{
    const int rows = lanes[lane.index].stackRows();
    if (rows == 0)
        return rowRect(lane, 0).adjusted(0, 1, 0, -2);
    const int height = LaneList::stackRowHeight(rowHeight);
    const int top = lane.top + LaneList::stacksTop(lanes[lane.index], rowHeight) +
                    std::min(static_cast<int>(row), rows - 1) * height;
    return QRect(axis.left(), top, axis.right() - axis.left(), height - 1);
}

std::optional<std::size_t> TimelineScene::stackRowAt(const PlacedLane& lane, double y) const
{
    const Lane& own = lanes[lane.index];
    if (own.stackRows() == 0)
        return own.stacks.empty() ? std::nullopt : std::optional<std::size_t>(0);
    const int below = static_cast<int>(y - stackRect(lane, 0).top());
    if (below < 0)
        return std::nullopt;
    return std::min(below / LaneList::stackRowHeight(rowHeight), own.stackRows() - 1);
}

const StackChart* TimelineScene::chartOf(const PlacedLane& lane) const
{
    const auto found = stacks.find(lane.index);
    return found == stacks.end() || found->second.form != lanes[lane.index].stackForm() ? nullptr : &found->second;
}

QRect TimelineScene::graphRect(const PlacedLane& lane) const
{
    return {axis.left(), lane.top + 3, axis.right() - axis.left(), lane.height - 4};
}

std::vector<TrackId> TimelineScene::tracksAt(double y) const
{
    const PlacedLane* place = laneAt(y);
    if (!place || !lanes[place->index].isPadded())
        return {};
    const Lane& lane = lanes[place->index];
    const int pointedRow =
        std::clamp(static_cast<int>(y - place->top - LaneList::padding) / rowHeight, 0, lane.shownRows() - 1);
    std::vector<TrackId> tracks;
    if (lane.marks && pointedRow == 0)
        tracks.push_back(lane.marks);
    for (std::size_t row = 0; row < lane.rows.size(); ++row) {
        if (std::min(static_cast<int>(row), lane.shownRows() - 1) == pointedRow)
            tracks.push_back(lane.rows[row]);
    }
    return tracks;
}

QRectF TimelineScene::rectOf(const Located& event) const
{
    const PlacedLane* place = laneOf(event.track);
    if (!place)
        return {};
    const std::vector<TrackId>& rows = lanes[place->index].rows;
    const auto row = std::find(rows.begin(), rows.end(), event.track);
    QRectF rect = rowRect(*place, row == rows.end() ? 0 : row - rows.begin());
    if (const StackBar* bar = event.stackBar())
        rect = stackRect(*place, chartOf(*place) ? chartOf(*place)->rowOf(*bar) : 0);
    // The limits are far enough out to be invisible, and near enough not to overflow the painter's arithmetic.
    const auto xOf = [this](Nanoseconds time) { return std::clamp(axis.xOf(time), -4000.0, axis.right() + 4000.0); };
    rect.setLeft(xOf(event.span().start));
    rect.setRight(std::max(xOf(event.span().end), rect.left() + 1));
    return rect;
}

} // namespace queuescope
