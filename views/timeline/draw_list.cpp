#include "views/timeline/draw_list.h"

#include "model/analysis/names.h"

namespace queuescope {
namespace {

constexpr double narrowestLabel = 28;
constexpr float dimming = 0.85F;

class TrackShapes {
public:
    TrackShapes(const TimelineScene& scene, const Track& track, const QRectF& row, const Theme& theme)
        : m_scene(scene), m_track(track), m_row(row), m_theme(theme)
    {
        const Filter& filter = scene.selection.filter();
        const Catalogue& catalogue = scene.selection.catalogue();
        m_isFilteredOut = track.thread  ? !filter.admitsThread(catalogue, track.thread)
                          : track.queue ? !filter.admitsQueue(catalogue, track.queue)
                                        : track.device && !filter.devices.admits(track.device);
        if (track.kind == TrackKind::CpuUse)
            m_capacity =
                static_cast<double>(std::max<std::int64_t>(1, catalogue.numberFact(Fact::LogicalCpus).value_or(1)));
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
                {rect, mixed(colourOf(Activity::Synchronization), m_theme.background, m_isFilteredOut ? dimming : 0)});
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
        float paleness =
            static_cast<float>(static_cast<int>(8.5 - 8 * busy)) / 16; // In steps, so that neighbours join.
        if (m_track.kind == TrackKind::DeviceBusy || m_track.kind == TrackKind::CpuUse) {
            rect.adjust(0, 0, 0, -2);
            rect.setTop(rect.bottom() - std::max(1.0, std::round(busy * (rect.height() - 4))));
            paleness = 0;
        } else if (m_track.kind == TrackKind::UntimedCommands) {
            rect = {rect.left() - 2, rect.top(), 5, 5};
            paleness = 0;
        } else if (m_track.kind == TrackKind::ThreadStates) {
            add(shapes, {rect, m_isFilteredOut ? m_theme.line : colourOf(static_cast<wire::ThreadState>(bar.key))});
            return;
        } else if (rect.width() > 3) {
            rect.adjust(0, 0, -1, 0);
        }
        add(shapes, {rect, mixed(fillOf(bar), m_theme.background, isDimmed(bar) ? dimming : paleness),
                     rect.width() >= narrowestLabel && bar.count == 1 ? nameOf(bar) : QString()});
    }

    void addFailure(std::vector<Shape>& shapes, const Bar& bar) const
    {
        if (const QRectF rect = bar.hasFailure ? rectOf(bar.span) : QRectF(); rect.width() > 0)
            shapes.push_back({{rect.left(), rect.top(), std::max(rect.width() - 1, 4.0), 4}, m_theme.problem});
    }

private:
    /// Leaves out what would be painted over, and joins what looks the same.
    static void add(std::vector<Shape>& shapes, Shape shape)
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

    /// On whole pixels, and never narrower than one; empty if it is out of sight.
    [[nodiscard]] QRectF rectOf(const TimeRange& span) const
    {
        const double left = std::floor(m_scene.axis.xOf(span.start));
        const double right = std::max(left + 1, std::floor(m_scene.axis.xOf(span.end)));
        return {QPointF(std::max(left, m_row.left()), m_row.top()),
                QPointF(std::min(right, m_row.right()), m_row.bottom())};
    }

    [[nodiscard]] QColor fillOf(const Bar& bar) const
    {
        if (m_track.kind == TrackKind::DeviceBusy)
            return mixed(m_theme.text, m_theme.background, 0.68F);
        if (m_track.kind == TrackKind::CpuUse)
            return colourOf(wire::ThreadState::Running);
        return m_track.thread ? m_scene.colours.of(FunctionId{bar.key}) : m_scene.colours.of(TaskId{bar.key});
    }

    [[nodiscard]] QString nameOf(const Bar& bar) const
    {
        const Catalogue& catalogue = m_scene.selection.catalogue();
        if (m_track.thread && catalogue.functions.contains({bar.key}))
            return catalogue.functions[{bar.key}].name;
        return m_track.queue && catalogue.tasks.contains({bar.key}) ? queuescope::nameOf(catalogue, TaskId{bar.key})
                                                                    : QString();
    }

    [[nodiscard]] bool isDimmed(const Bar& bar) const
    {
        const std::optional<EventPattern>& highlight = m_scene.selection.highlight();
        if (m_isFilteredOut || (!m_track.thread && !m_track.queue))
            return m_isFilteredOut;
        if (m_track.thread)
            return highlight && !highlight->functions.contains({bar.key});
        return !m_scene.selection.filter().tasks.admits({bar.key}) ||
               (highlight && !highlight->tasks.contains({bar.key}));
    }

    const TimelineScene& m_scene;
    const Track& m_track;
    QRectF m_row;
    const Theme& m_theme;
    bool m_isFilteredOut;
    double m_capacity = 1; ///< How much can be busy at once.
};

} // namespace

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

} // namespace queuescope
