// Passes what widgets paint on to another painter, clipped as it would be on the screen. Qt's PDF engine ignores the
// bounds of widgets, and loses the clip of a text with selections.
#pragma once

#include <QPaintDevice>
#include <QSize>
#include <memory>

class QPainter;

namespace queuescope {

class ClippingDevice : public QPaintDevice {
public:
    /// The device covers that size, under the target's present transform. It restores the target when it is destroyed.
    ClippingDevice(QPainter& target, const QSize& size);
    ~ClippingDevice() override;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine.get(); }

private:
    [[nodiscard]] int metric(PaintDeviceMetric kind) const override;

    QPainter& m_target;
    QSize m_size;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace queuescope
