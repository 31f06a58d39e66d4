#include "app/gui/pdf/paper.h"

#include "app/gui/pdf/clipping_device.h"
#include "model/export/output_file.h"

#include <QEvent>
#include <QPushButton>
#include <cmath>

namespace queuescope {
namespace {

constexpr int gapBetweenParts = 8;

/// Keeps the widget's buttons from being painted while it lives. Hiding them would move all else.
class ButtonMask : public QObject {
public:
    explicit ButtonMask(const QWidget& widget)
    {
        for (QPushButton* button : widget.findChildren<QPushButton*>())
            button->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override { return event->type() == QEvent::Paint; }
};

void drawClipped(QPainter& target, QWidget& widget, const QRect& area)
{
    ButtonMask mask(widget);
    ClippingDevice device(target, area.size());
    QPainter painter(&device);
    widget.render(&painter, {}, area, QWidget::DrawChildren);
}

} // namespace

Paper::Paper(QIODevice& file, const QWidget& view)
    : m_pdf(&file), m_palette(view.palette()), m_font(view.font()), m_title(view.window()->windowTitle())
{
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    m_pdf.setResolution(view.logicalDpiX());
    m_pdf.setPageLayout({QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Landscape, {}});
    m_pdf.setTitle(m_title);
    m_pdf.setCreator("Queuescope");
    const int margin = m_pdf.resolution() * 2 / 5;
    m_body = QRect(0, 0, m_pdf.width(), m_pdf.height()).adjusted(margin, margin, -margin, -margin * 3 / 2);
    m_font.setPointSize(7);
    if (!m_painter.begin(&m_pdf))
        throw WriteFailed();
    startPage();
}

int Paper::pageHeightFor(int width) const
{
    return static_cast<int>(m_body.height() / scaleFor(width));
}

int Paper::roomFor(int width) const
{
    return static_cast<int>((m_body.top() + m_body.height() - m_top) / scaleFor(width));
}

void Paper::turnPage()
{
    if (m_top == m_body.top())
        return;
    if (!m_pdf.newPage())
        throw WriteFailed();
    startPage();
}

void Paper::draw(QWidget& widget, const QRect& area)
{
    if (area.height() > roomFor(area.width()))
        turnPage();
    const double scale = std::min(scaleFor(area.width()), static_cast<double>(m_body.height()) / area.height());
    m_painter.save();
    m_painter.translate(m_body.left(), m_top);
    m_painter.scale(scale, scale);
    drawClipped(m_painter, widget, area);
    m_painter.restore();
    m_top += static_cast<int>(std::ceil(area.height() * scale)) + gapBetweenParts;
}

void Paper::warn(const QString& text)
{
    m_painter.drawText(footer(), Qt::AlignCenter, text);
}

double Paper::scaleFor(int width) const
{
    return static_cast<double>(m_body.width()) / std::max(width, usualWidth);
}

QRect Paper::footer() const
{
    return {m_body.left(), m_body.bottom(), m_body.width(), m_body.top()};
}

void Paper::startPage()
{
    ++m_pageNumber;
    m_top = m_body.top();
    m_painter.fillRect(0, 0, m_pdf.width() + 1, m_pdf.height() + 1, m_palette.base());
    m_painter.setFont(m_font);
    m_painter.setPen(m_palette.text().color());
    m_painter.drawText(footer(), Qt::AlignLeft | Qt::AlignVCenter,
                       m_painter.fontMetrics().elidedText(m_title, Qt::ElideMiddle, m_body.width() / 4));
    m_painter.drawText(footer(), Qt::AlignRight | Qt::AlignVCenter, QString::number(m_pageNumber));
}

} // namespace queuescope
