#include "views/timeline/details_panel.h"

#include "model/table/glossary.h"
#include "model/timeline/event_details.h"
#include "views/common/colours.h"
#include "views/common/widgets.h"

#include <QFormLayout>
#include <QPushButton>

namespace queuescope {
namespace {

QFormLayout& addForm(QVBoxLayout& layout)
{
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(4);
    layout.addLayout(form);
    return *form;
}

QLabel* makeSwatch(const QColor& colour, int height)
{
    QPixmap swatch(18, height);
    swatch.fill(colour);
    auto* label = new QLabel;
    label->setPixmap(swatch);
    label->setMinimumHeight(label->fontMetrics().height());
    return label;
}

} // namespace

DetailsPanel::DetailsPanel(Selection& selection) : m_selection(selection)
{
    setWidgetResizable(true);
    setAccessibleName(tr("Details"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(200);
    connect(&selection, &Selection::inspectionChanged, this, &DetailsPanel::rebuild);
    connect(&selection, &Selection::rangeChanged, this, &DetailsPanel::rebuild);
    rebuild();
}

void DetailsPanel::rebuild()
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(10);
    if (m_selection.range())
        addRange(*layout, *m_selection.range());
    else if (m_selection.inspection())
        addEvent(*layout, *m_selection.inspection());
    else
        addGuide(*layout);
    layout->addStretch();
    if (QWidget* old = takeWidget())
        old->deleteLater(); // This may be running for a click on one of the old page's buttons.
    setWidget(page);
}

void DetailsPanel::addRange(QVBoxLayout& layout, const TimeRange& range)
{
    layout.addWidget(makeLabel(tr("Selected range"), Emphasis::Heading));
    QFormLayout& form = addForm(layout);
    addPropertyRow(form, tr("Length"), asDuration(range.length()), {}, m_selection);
    addPropertyRow(form, tr("Start"), asInstant(range.start), {}, m_selection);
    addPropertyRow(form, tr("End"), asInstant(range.end), {}, m_selection);
    auto* filter = new QPushButton(tr("Filter to This Range"));
    connect(filter, &QPushButton::clicked, &m_selection, &Selection::filterToRange);
    layout.addWidget(filter);
}

void DetailsPanel::addEvent(QVBoxLayout& layout, const Inspection& inspection)
{
    layout.addWidget(makeLabel(titleOf(m_selection.catalogue(), inspection.event), Emphasis::Heading));
    QFormLayout& form = addForm(layout);
    QString lastName;
    for (const Property& detail : inspection.details) {
        const QString name = detail.name.translated();
        addPropertyRow(form, name == lastName ? QString() : name, detail.value, detail.link, m_selection);
        lastName = name;
        form.itemAt(form.rowCount() - 1, QFormLayout::LabelRole)
            ->widget()
            ->setToolTip(
                asToolTip(explanationOf(Column{.name = detail.name, .explanation = detail.explanation}).translated()));
    }
}

void DetailsPanel::addGuide(QVBoxLayout& layout)
{
    constexpr int mostKernels = 8;
    constexpr int barHeight = 11;
    layout.addWidget(makeLabel(tr("Legend"), Emphasis::Heading));
    QFormLayout& legend = addForm(layout);
    const Catalogue& catalogue = m_selection.catalogue();
    const EventColours& colours = m_selection.colours();
    QStringList kernels;
    for (const Task& task : catalogue.tasks) {
        if (task.activity != Activity::Kernel || kernels.size() == mostKernels || kernels.contains(task.name))
            continue;
        kernels << task.name;
        QLabel* name = makeLabel(fontMetrics().elidedText(task.name, Qt::ElideMiddle, 200));
        name->setToolTip(asToolTip(task.name));
        legend.addRow(makeSwatch(colours.of(catalogue.tasks.idOf(task)), barHeight), name);
    }
    legend.addRow(makeSwatch(colourOf(Meaning::Upload), barHeight), makeLabel(tr("Upload")));
    legend.addRow(makeSwatch(colourOf(Meaning::Download), barHeight), makeLabel(tr("Download")));
    legend.addRow(makeSwatch(colourOf(Meaning::Copy), barHeight), makeLabel(tr("Copy or fill")));
    legend.addRow(makeSwatch(colourOf(Meaning::Waiting), barHeight), makeLabel(tr("Waiting")));
    legend.addRow(makeSwatch(colourOf(Meaning::Waiting), 2), makeLabel(tr("Queued, not yet running")));
    legend.addRow(makeSwatch(Theme(palette()).problem, 4), makeLabel(tr("Failed")));
    legend.addRow(makeSwatch(Theme(palette()).text, 2), makeLabel(tr("On the critical path")));

    if (!catalogue.fact(Fact::Sampler).isEmpty()) {
        legend.addRow(makeSwatch(colourOf(wire::ThreadState::Running), 4), makeLabel(tr("Thread running")));
        legend.addRow(makeSwatch(colourOf(wire::ThreadState::Preempted), 4), makeLabel(tr("Preempted")));
        legend.addRow(makeSwatch(colourOf(wire::ThreadState::Blocked), 4), makeLabel(tr("Blocked")));
        legend.addRow(makeSwatch(colourOf(wire::ThreadState::Running), barHeight), makeLabel(tr("CPU only")));
        legend.addRow(makeSwatch(colourOf(Meaning::DeviceWork), barHeight), makeLabel(tr("Device only")));
        legend.addRow(makeSwatch(Theme(palette()).text, barHeight), makeLabel(tr("Both")));
    }

    layout.addSpacing(8);
    layout.addWidget(makeLabel(tr("Mouse and keys"), Emphasis::Heading));
    QFormLayout& keys = addForm(layout);
    for (const auto& entry :
         {std::pair(tr("Click"), tr("Details and arrows")), std::pair(tr("Drag"), tr("Select a range")),
          std::pair(tr("Wheel, W, S"), tr("Zoom")), std::pair(tr("A, D"), tr("Pan")),
          std::pair(tr("F"), tr("Frame the selection")), std::pair(tr("Home"), tr("Whole run")),
          std::pair(tr("Arrows"), tr("Step through events")), std::pair(tr("Right-click"), tr("Filter, pin, move"))})
        addPropertyRow(keys, entry.first, entry.second, {}, m_selection);
}

} // namespace queuescope
