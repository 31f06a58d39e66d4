#include "views/common/legend.h"

#include "model/timeline/short_names.h"
#include "views/common/colours.h"

#include <QPainter>

namespace queuescope {
namespace {

constexpr int swatchWidth = 12;
constexpr int swatchGap = 5;
constexpr int entryGap = 12;
constexpr int widestKernelName = 150;

} // namespace

Legend::Legend()
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(tr("Legend"));
}

void Legend::add(Entry entry)
{
    setAccessibleDescription((accessibleDescription() + '\n' + entry.text).trimmed());
    m_entries.push_back(std::move(entry));
    updateGeometry();
}

void Legend::add(Meaning meaning)
{
    add({labelOf(meaning).translated(), {colourOf(meaning)}});
}

void Legend::addKernels(const Catalogue& catalogue)
{
    const QMap<QString, Rgb> kernels = kernelHuesOf(catalogue);
    const std::set<Rgb> hues(kernels.begin(), kernels.end());
    if (std::ssize(hues) < kernels.size()) {
        Entry all{tr("Kernels")};
        for (const Rgb hue : hues)
            all.colours << colourOf(hue);
        return add(all);
    }
    for (auto kernel = kernels.begin(); kernel != kernels.end(); ++kernel) {
        const QString name = shorterFormsOf(kernel.key()).value(0, kernel.key());
        add({fontMetrics().elidedText(name, Qt::ElideMiddle, widestKernelName), {colourOf(kernel.value())}});
    }
}

int Legend::heightForWidth(int width) const
{
    return m_entries.empty() ? 0 : placesIn(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(Theme(palette()).faintText);
    const std::vector<QRect> places = placesIn(width());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Entry& entry = m_entries[index];
        const QRect& place = places[index];
        const int height = entry.mark == Mark::Bar ? 10 : 2;
        QRectF stripe(place.left(), place.center().y() + 1 - height / 2.0,
                      swatchWidth / static_cast<double>(entry.colours.size()), height);
        for (const QColor& colour : entry.colours) {
            painter.fillRect(stripe, colour);
            stripe.moveLeft(stripe.right());
        }
        painter.drawText(place.adjusted(swatchWidth + swatchGap, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         entry.text);
    }
}

std::vector<QRect> Legend::placesIn(int width) const
{
    std::vector<QRect> places;
    QRect place(0, 0, 0, fontMetrics().height() + 2);
    for (const Entry& entry : m_entries) {
        place.setWidth(swatchWidth + swatchGap + fontMetrics().horizontalAdvance(entry.text) + 1);
        if (place.left() > 0 && place.right() >= width)
            place.moveTo(0, place.bottom() + 1);
        places.push_back(place);
        place.moveLeft(place.right() + entryGap);
    }
    return places;
}

} // namespace queuescope
