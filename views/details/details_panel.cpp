#include "views/details/details_panel.h"

#include "model/timeline/event_details.h"
#include "views/common/widgets.h"
#include "views/details/detail_pages.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace queuescope {

DetailsPanel::DetailsPanel(Selection& selection)
    : m_selection(selection), m_title(makeLabel({}, Emphasis::Heading)),
      m_filter(new QPushButton(tr("Filter to This Range"))), m_scroller(new QScrollArea)
{
    m_scroller->setWidgetResizable(true);
    m_scroller->setAccessibleName(tr("Details"));
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* close = new QPushButton(tr("Close"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 4, 12, 0);
    top->setSpacing(8);
    top->addWidget(m_title, 1);
    top->addWidget(
        makeProgressIndicator(m_job, [this] { showMessage(Text::tr("Cancelled. Narrow the filter to try again.")); }));
    top->addWidget(m_filter);
    top->addWidget(close);
    auto* layout = fill<QVBoxLayout>(this);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_scroller, 1);
    hide();

    connect(close, &QPushButton::clicked, &selection, &Selection::clear);
    connect(m_filter, &QPushButton::clicked, &selection, &Selection::filterToRange);
    for (const auto ending : {&LatestJob::failed, &LatestJob::declined})
        connect(&m_job, ending, this, &DetailsPanel::showMessage);
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(150));
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_awaitsRest)
            summariseRange();
    });
    for (const auto change : {&Selection::inspectionChanged, &Selection::rangeChanged, &Selection::filterChanged})
        connect(&selection, change, this, &DetailsPanel::followSelection);
}

void DetailsPanel::followSelection()
{
    m_job.cancel();
    m_awaitsRest = false;
    const bool wasVisible = isVisible();
    setVisible(m_selection.range() || m_selection.inspection());
    emit openChanged(!isHidden());
    if (wasVisible)
        rebuild();
}

void DetailsPanel::rebuild()
{
    m_filter->setVisible(m_selection.range().has_value());
    if (m_selection.range())
        showRange(*m_selection.range());
    else if (m_selection.inspection())
        showInspection(*m_selection.inspection());
}

void DetailsPanel::showRange(const TimeRange& range)
{
    const Nanoseconds resolution = range.length() / 100;
    m_title->setText(tr("%1 selected, from %2 to %3")
                         .arg(readable(asDuration(range.length())), readableInstant(range.start, resolution),
                              readableInstant(range.end, resolution)));
    m_title->setToolTip({});
    // The figures of the last range must not stand under the new title.
    showMessage(stillToCome.translated());
    // A drag changes the range at every move of the mouse.
    m_awaitsRest = m_rest.isActive();
    m_rest.start();
    if (!m_awaitsRest)
        summariseRange();
}

void DetailsPanel::summariseRange()
{
    const auto work = [result = m_selection.result(),
                       filter = m_selection.filter().overriddenBy({.time = m_selection.range()})](const Job& job) {
        return rangeSummaryOf({result, filter, job});
    };
    m_job.start(work, [this](const RangeSummary& summary) { setBody(makeRangePage(summary, m_selection)); });
}

void DetailsPanel::showMessage(const QString& text)
{
    setBody(makeLabel(text, Emphasis::Faint));
}

void DetailsPanel::showInspection(const Inspection& inspection)
{
    const QString title = titleOf(m_selection.catalogue(), inspection.event);
    m_title->setText(m_title->fontMetrics().elidedText(title, Qt::ElideMiddle, window()->width()));
    m_title->setToolTip(asToolTip(title));
    setBody(makeEventPage(inspection.details, window()->width(), m_selection));
}

void DetailsPanel::setBody(QWidget* body)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 4, 12, 4);
    layout->addWidget(body);
    layout->addStretch();
    if (QWidget* old = m_scroller->takeWidget())
        old->deleteLater(); // This may be running for a click on one of the old page's links.
    m_scroller->setWidget(page);
}

} // namespace queuescope
