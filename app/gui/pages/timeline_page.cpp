#include "app/gui/pages/timeline_page.h"

#include "views/common/widgets.h"
#include "views/details/details_panel.h"
#include "views/details/timeline_legend.h"
#include "views/timeline/timeline_view.h"

#include <QBoxLayout>
#include <QSplitter>

namespace queuescope {

QWidget* makeTimelinePage(Selection& selection)
{
    auto* lanes = new QWidget;
    auto* layout = fill<QVBoxLayout>(lanes);
    layout->setSpacing(0);
    layout->addWidget(new TimelineView(selection, TimelineView::Form::Full), 1);
    QWidget* legend = makeTimelineLegend(selection.catalogue());
    layout->addWidget(legend);
    // The details open below and not beside, so that a click never moves the time under the pointer.
    auto* page = new QSplitter(Qt::Vertical);
    page->addWidget(lanes);
    auto* details = new DetailsPanel(selection);
    QObject::connect(details, &DetailsPanel::openChanged, legend, &QWidget::setHidden);
    page->addWidget(details);
    page->setChildrenCollapsible(false);
    page->setSizes({6600, 3400});
    return page;
}

} // namespace queuescope
