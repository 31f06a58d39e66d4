#include "views/roofline/roofline_panel.h"

#include "views/common/widgets.h"
#include "views/roofline/roofline_chart.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace queuescope {

RooflinePanel::RooflinePanel(Selection& selection)
    : Panel(selection), m_devices(new QComboBox), m_note(makeLabel({}, Emphasis::Faint)), m_message(makeMessage()),
      m_chart(new RooflineChart)
{
    m_devices->setAccessibleName(tr("Device"));
    m_devices->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 12, 6);
    bar->setSpacing(10);
    bar->addWidget(m_devices);
    bar->addWidget(m_note, 1);
    bar->addWidget(makeProgress(m_job, [this](const QString& text) {
        m_chart->hide();
        m_message->setText(text);
        m_message->show();
    }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_message, 1);
    m_chart->hide();
    connect(m_devices, &QComboBox::activated, this, &RooflinePanel::showDevice);
    connect(m_chart, &RooflineChart::chosen, &selection, &Selection::follow);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
}

void RooflinePanel::refresh()
{
    m_job.start(
        [result = selection().result(), filter = selection().filter()](const Job& job) {
            return rooflineOf({result, filter, job});
        },
        [this](std::vector<RooflinePoint> points) {
            m_points = std::move(points);
            const QVariant chosen = m_devices->currentData();
            m_devices->clear();
            for (const RooflinePoint& point : m_points) {
                if (m_devices->findData(point.device.number) < 0)
                    m_devices->addItem(selection().catalogue().devices[point.device].name, point.device.number);
            }
            m_devices->setCurrentIndex(std::max(0, m_devices->findData(chosen)));
            showDevice();
        });
}

void RooflinePanel::showDevice()
{
    const Catalogue& catalogue = selection().catalogue();
    const bool hasChart = std::ranges::any_of(m_points, &RooflinePoint::hasOwnTimes);
    m_devices->setVisible(hasChart);
    m_note->setVisible(hasChart);
    m_chart->setVisible(hasChart);
    m_message->setVisible(!hasChart);
    if (!hasChart) {
        const QString reason = whyNoRoofline(*selection().result());
        if (!reason.isEmpty())
            m_message->setText(reason);
        else if (m_points.empty())
            m_message->setText(tr("No kernel passes the filter."));
        else
            m_message->setText(tr("These kernels were timed with their counters, which gives no "
                                  "rates. Collect with the analysis type roofline."));
        return;
    }
    const DeviceId device{m_devices->currentData().toUInt()};
    std::vector<RooflineDot> dots;
    int missing = 0;
    for (const RooflinePoint& point : m_points) {
        if (point.device != device)
            continue;
        if (std::optional<RooflineDot> dot = dotOf(catalogue, point, selection().colours().of(point.task)))
            dots.push_back(std::move(*dot));
        else
            ++missing;
    }
    m_chart->show(roofsOf(catalogue, device), std::move(dots));
    QStringList notes{tr("A dot's size is its time. Click one for its source."), whyNoRoofs(catalogue, device)};
    if (missing > 0)
        notes << tr("Kernels without operations, bytes or counts are only in the grid: %1.").arg(missing);
    m_note->setText(notes.join(' ').simplified());
}

} // namespace queuescope
