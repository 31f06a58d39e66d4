#include "views/timeline/draw_list.h"

#include "model/table/names.h"

namespace queuescope {
namespace {

bool isFilteredOut(const Catalogue& catalogue, const Filter& filter, const Track& track)
{
    if (track.thread)
        return !filter.admitsThread(catalogue, track.thread);
    if (track.queue)
        return !filter.admitsQueue(catalogue, track.queue);
    return track.device && !filter.devices.admits(track.device);
}

class TrackShapes {
public:
    TrackShapes(const TimelineScene& scene, const Track& track, const QRectF& row, const Theme& theme)
        : m_scene(scene), m_type(typeOf(track)), m_row(row), m_theme(theme),
          m_isFilteredOut(isFilteredOut(scene.selection.catalogue(), scene.selection.filter(), track))
    {
        // The load of the whole run is that of its CPUs.
        if (m_type.owner == TrackOwner::Run) {
            const std::int64_t cpus = scene.selection.catalogue().numberFact(Fact::LogicalCpus).value_or(1);
            m_capacity = static_cast<double>(std::max<std::int64_t>(1, cpus));
        }
    }

    void addLeadIn(std::vector<Shape>& shapes, const Bar& bar) const
    {
        if (bar.waitingSince == bar.span.start)
            return;
        QRectF rect = rectOf({bar.waitingSince, bar.span.start});
        if (rect.width() < 2)
            return;
        rect.setTop(std::round(m_row.center().y()) - 1);
        rect.setHeight(2);
        if (!shapes.empty() && rect.left() <= shapes.back().rect.right())
            shapes.back().rect |= rect;
        else
            shapes.push_back(
                {rect, mixed(colourOf(Meaning::Waiting), m_theme.background, m_isFilteredOut ? dimming : 0)});
    }

    void addBar(std::vector<Shape>& shapes, const Bar& bar) const
    {
        QRectF rect = rectOf(bar.span);
        if (rect.width() <= 0)
            return;
        // Even the shortest event fills a pixel. So that many of them do not pass for a busy queue, such a bar is pale.
        const double pixels =
            std::max(1.0, static_cast<double>(bar.span.length()) / m_scene.axis.nanosecondsPerPixel());
        const double busy = std::clamp(
            static_cast<double>(bar.busy) / m_scene.axis.nanosecondsPerPixel() / pixels / m_capacity, 0.0, 1.0);
        float paleness = palenessOf(busy);
        if (m_type.look == TrackLook::Load) {
            rect.adjust(0, 0, 0, -2);
            rect.setTop(rect.bottom() - std::max(1.0, std::round(busy * (rect.height() - 4))));
            paleness = 0;
        } else if (m_type.look == TrackLook::Marks) {
            rect = {rect.left() - 2, rect.top(), 5, 5};
            paleness = 0;
        } else if (m_type.look == TrackLook::States) {
            addShape(shapes,
                     {rect, m_isFilteredOut ? m_theme.line : colourOf(static_cast<wire::ThreadState>(bar.key))});
            return;
        } else if (rect.width() > 3) {
            rect.adjust(0, 0, -1, 0);
        }
        addShape(shapes, {rect, mixed(fillOf(bar), m_theme.background, isDimmed(bar) ? dimming : paleness),
                          rect.width() >= narrowestLabel && bar.count == 1 ? nameOf(bar) : QString()});
    }

    void addFailure(std::vector<Shape>& shapes, const Bar& bar) const
    {
        if (const QRectF rect = bar.hasFailure ? rectOf(bar.span) : QRectF(); rect.width() > 0)
            shapes.push_back({{rect.left(), rect.top(), std::max(rect.width() - 1, 4.0), 4}, m_theme.problem});
    }

private:
    [[nodiscard]] QRectF rectOf(const TimeRange& span) const { return pixelsOf(m_scene.axis, m_row, span); }

    [[nodiscard]] QColor fillOf(const Bar& bar) const
    {
        switch (m_type.key) {
        case BarKey::Function: return m_scene.colours.of(FunctionId{bar.key});
        case BarKey::Task: return m_scene.colours.of(TaskId{bar.key});
        case BarKey::Name: return colourOf(Meaning::Annotation);
        case BarKey::ThreadState:
        case BarKey::None: break;
        }
        return colourOf(m_type.owner == TrackOwner::Run ? Meaning::HostWork : Meaning::DeviceWork);
    }

    [[nodiscard]] QString nameOf(const Bar& bar) const
    {
        return nameOfKey(m_scene.selection.catalogue(), m_type.key, bar.key);
    }

    [[nodiscard]] bool isDimmed(const Bar& bar) const
    {
        const std::optional<EventPattern>& highlight = m_scene.selection.highlight();
        if (m_isFilteredOut)
            return true;
        if (m_type.key == BarKey::Function)
            return highlight && !highlight->functions.contains({bar.key});
        if (m_type.key != BarKey::Task)
            return false;
        return !m_scene.selection.filter().tasks.admits({bar.key}) ||
               (highlight && !highlight->tasks.contains({bar.key}));
    }

    const TimelineScene& m_scene;
    const TrackType& m_type;
    QRectF m_row;
    const Theme& m_theme;
    bool m_isFilteredOut;
    double m_capacity = 1; ///< This is how many units, such as CPUs, can be busy at once.
};

} // namespace

QRectF pixelsOf(const TimeAxis& axis, const QRectF& row, const TimeRange& span)
{
    const double left = std::floor(axis.xOf(span.start));
    const double right = std::max(left + 1, std::floor(axis.xOf(span.end)));
    return {QPointF(std::max(left, row.left()), row.top()), QPointF(std::min(right, row.right()), row.bottom())};
}

void addShape(std::vector<Shape>& shapes, Shape shape)
{
    if (!shapes.empty() && shapes.back().rect == shape.rect)
        shapes.pop_back();
    Shape* last = shapes.empty() ? nullptr : &shapes.back();
    if (last && last->rect.right() >= shape.rect.left() && last->rect.top() == shape.rect.top() &&
        last->rect.height() == shape.rect.height() && last->colour == shape.colour && last->label.isEmpty() &&
        shape.label.isEmpty())
        last->rect |= shape.rect;
    else
        shapes.push_back(std::move(shape));
}

float palenessOf(double busyShare)
{
    // It comes in steps, so that neighbours can be joined.
    return static_cast<float>(static_cast<int>(8.5 - 8 * std::clamp(busyShare, 0.0, 1.0))) / 16;
}

std::vector<Shape> shapesOf(const TimelineScene& scene, TrackId track, const QRectF& row, const Theme& theme)
{
    std::vector<Shape> shapes;
    const auto bars = scene.bars.find(track);
    if (bars == scene.bars.end())
        return shapes;
    const TrackShapes builder(scene, scene.selection.catalogue().tracks[track], row, theme);
    shapes.reserve(bars->second.size());
    for (const auto add : {&TrackShapes::addLeadIn, &TrackShapes::addBar, &TrackShapes::addFailure}) {
        for (const Bar& bar : bars->second)
            (builder.*add)(shapes, bar);
    }
    return shapes;
}

std::vector<Shape> levelShapesOf(const TimelineScene& scene, TrackId track, const QRectF& row)
{
    std::vector<Shape> shapes;
    const auto readings = scene.readings.find(track);
    if (readings == scene.readings.end())
        return shapes;
    double lowest = 0;
    double highest = 1;
    for (const Reading& reading : readings->second) {
        lowest = std::min(lowest, static_cast<double>(reading.least));
        highest = std::max(highest, static_cast<double>(reading.greatest));
    }
    for (const Reading& reading : readings->second) {
        QRectF rect = pixelsOf(scene.axis, row, reading.span);
        if (rect.width() <= 0)
            continue;
        const double share = (static_cast<double>(reading.greatest) - lowest) / (highest - lowest);
        rect.setTop(rect.bottom() - std::max(1.0, std::round(share * rect.height())));
        const bool hasRoom = rect.width() >= narrowestLabel && 2 * rect.height() >= row.height();
        shapes.push_back(
            {rect, colourOf(Meaning::Annotation), hasRoom ? readable(asCount(reading.greatest)) : QString()});
    }
    return shapes;
}

} // namespace queuescope
