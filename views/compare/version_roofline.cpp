#include "views/compare/version_roofline.h"

#include "views/common/widgets.h"
#include "views/roofline/roofline_chart.h"

#include <QBoxLayout>

namespace queuescope {

VersionRoofline::VersionRoofline() : m_chart(new RooflineChart), m_note(makeLabel({}, Emphasis::Faint))
{
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setContentsMargins(12, 2, 12, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_note);
}

void VersionRoofline::showComparison(const VersionComparison& comparison)
{
    const KernelVersion& b = comparison.b();
    m_chart->setVisible(b.point && m_chart->show(b.catalogue(), b.device, {*b.point}) > 0);
}

} // namespace queuescope
