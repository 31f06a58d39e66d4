#include "views/common/filter_bar.h"

#include "model/reports/summary/diagnostics.h"
#include "model/table/names.h"
#include "views/common/widgets.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace queuescope {
namespace {

QToolButton* makeHistoryButton(Qt::ArrowType arrow, const QString& name, Qt::Key key)
{
    auto* button = new QToolButton;
    button->setArrowType(arrow);
    button->setAutoRaise(true);
    button->setAccessibleName(name);
    button->setToolTip(QString("%1 (%2)").arg(name, QKeySequence(Qt::ALT | key).toString(QKeySequence::NativeText)));
    return button;
}

QString trustText(const Catalogue& catalogue)
{
    if (catalogue.wasImported())
        return FilterBar::tr("Imported");
    const QString lost = readable(lostRecords(catalogue));
    const QString error = readable(clockError(catalogue));
    QString text = lost.isEmpty() ? FilterBar::tr("Recording cut short") : FilterBar::tr("%1 lost records").arg(lost);
    if (const Nanoseconds hosts = hostClockError(catalogue); hosts > 0)
        text = FilterBar::tr("%1, hosts ±%2").arg(text, readable(asDuration(hosts)));
    return error.isEmpty() ? text : FilterBar::tr("%1, clock ±%2").arg(text, error);
}

} // namespace

FilterBar::FilterBar(Selection& selection)
    : m_selection(selection), m_back(makeHistoryButton(Qt::LeftArrow, tr("Previous Filter"), Qt::Key_Left)),
      m_forward(makeHistoryButton(Qt::RightArrow, tr("Next Filter"), Qt::Key_Right)), m_chips(new QHBoxLayout)
{
    setObjectName("filterBar");
    setAttribute(Qt::WA_StyledBackground);
    QLabel* trust = makeLink(trustText(selection.catalogue()), [this] { emit diagnosticsRequested(); });
    trust->setWordWrap(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 3, 12, 3);
    layout->addWidget(m_back);
    layout->addWidget(m_forward);
    layout->addLayout(m_chips);
    layout->addStretch();
    layout->addWidget(makeProgressIndicator(selection.job(), [] {}));
    layout->addWidget(trust);
    connect(m_back, &QToolButton::clicked, &selection, &Selection::goBack);
    connect(m_forward, &QToolButton::clicked, &selection, &Selection::goForward);
    connect(&selection, &Selection::filterChanged, this, &FilterBar::showFilter);
    showFilter();
}

void FilterBar::showFilter()
{
    m_back->setEnabled(m_selection.canGoBack());
    m_forward->setEnabled(m_selection.canGoForward());
    while (const std::unique_ptr<QLayoutItem> item{m_chips->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const Filter& filter = m_selection.filter();
    QLabel* caption = makeLabel(
        filter == Filter() ? tr("No filter. Right-click a row or a lane to add one.") : tr("Filter:"), Emphasis::Faint);
    caption->setWordWrap(false);
    m_chips->addWidget(caption);
    if (filter == Filter())
        return;
    if (filter.time) {
        Filter without = filter;
        without.time.reset();
        const Nanoseconds resolution = filter.time->length() / 100;
        addChip(QString("%1 – %2").arg(readableInstant(filter.time->start, resolution),
                                       readableInstant(filter.time->end, resolution)),
                without);
    }
    addChip(&Filter::processes);
    addChip(&Filter::threads);
    addChip(&Filter::devices);
    addChip(&Filter::queues);
    addChip(&Filter::tasks);
    auto* clear = new QToolButton;
    clear->setText(tr("Clear"));
    clear->setAutoRaise(true);
    connect(clear, &QToolButton::clicked, this, [this] { m_selection.setFilter({}); });
    m_chips->addWidget(clear);
}

void FilterBar::addChip(const QString& text, const Filter& without)
{
    auto* chip = new QToolButton;
    chip->setObjectName("chip");
    chip->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 240).replace('&', "&&") + "  ×");
    chip->setToolTip(asToolTip(tr("Remove from the filter: %1").arg(text)));
    connect(chip, &QToolButton::clicked, this, [this, without] { m_selection.setFilter(without); });
    m_chips->addWidget(chip);
}

template <typename EntityId>
void FilterBar::addChip(Choice<EntityId> Filter::*part)
{
    Filter without = m_selection.filter();
    const Choice<EntityId> choice = std::exchange(without.*part, {});
    if (!choice)
        return;
    QStringList names;
    for (const EntityId id : *choice.members)
        names << nameOf(m_selection.catalogue(), id);
    names.removeDuplicates();
    addChip(names.join(", "), without);
}

} // namespace queuescope
