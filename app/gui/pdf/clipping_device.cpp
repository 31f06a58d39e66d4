#include "app/gui/pdf/clipping_device.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace queuescope {
namespace {

class ClippingEngine : public QPaintEngine {
public:
    explicit ClippingEngine(QPainter& target) : QPaintEngine(AllFeatures), m_target(target), m_base(target.transform())
    {
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& changed) override
    {
        if (changed.state() & (DirtyClipPath | DirtyClipRegion | DirtyClipEnabled))
            m_widgetClip.reset();
    }

    void drawPath(const QPainterPath& path) override { target().drawPath(path); }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        if (mode == PolylineMode)
            target().drawPolyline(points, count);
        else
            target().drawPolygon(points, count, mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    }
    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override
    {
        target().drawPixmap(place, pixmap, part);
    }
    /// Hidden text is left out, or a search would find it.
    void drawTextItem(const QPointF& baseline, const QTextItem& text) override
    {
        QPainter& painter = target();
        const QRectF letters(baseline.x(), baseline.y() - text.ascent() * 0.75, text.width(), text.ascent() * 0.75);
        if (state->transform().mapRect(letters).intersects(m_clipBounds))
            painter.drawTextItem(baseline, text);
    }

private:
    /// Returns the target, in the state of the painter that is drawing.
    QPainter& target()
    {
        if (m_widgetClip != systemClip())
            clipTarget();
        if (const QTransform transform = state->transform() * m_base; transform != m_target.transform())
            m_target.setTransform(transform);
        m_target.setPen(state->pen());
        m_target.setBrush(state->brush());
        m_target.setOpacity(state->opacity());
        return m_target;
    }

    void clipTarget()
    {
        m_widgetClip = systemClip();
        QPainterPath widget;
        widget.addRegion(systemClip());
        m_clipBounds = systemClip().boundingRect();
        m_target.setTransform(m_base);
        m_target.setClipPath(widget);
        if (!painter()->hasClipping())
            return;
        const QPainterPath own = state->transform().map(painter()->clipPath());
        m_target.setClipPath(own, Qt::IntersectClip);
        m_clipBounds &= own.boundingRect();
    }

    QPainter& m_target;
    QTransform m_base;
    std::optional<QRegion> m_widgetClip; ///< It is unset if the target's clip is out of date.
    QRectF m_clipBounds;
};

} // namespace

ClippingDevice::ClippingDevice(QPainter& target, const QSize& size)
    : m_target(target), m_size(size), m_engine(std::make_unique<ClippingEngine>(target))
{
    m_target.save();
}

ClippingDevice::~ClippingDevice()
{
    m_target.restore();
}

int ClippingDevice::metric(PaintDeviceMetric kind) const
{
    switch (kind) {
    case PdmWidth: return m_size.width();
    case PdmHeight: return m_size.height();
    case PdmDepth: return m_target.device()->depth();
    case PdmDevicePixelRatio: return 1;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return m_target.device()->logicalDpiX();
    default: return QPaintDevice::metric(kind);
    }
}

} // namespace queuescope
