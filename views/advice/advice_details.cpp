#include "views/advice/advice_details.h"

#include "model/advice/advice_list.h"
#include "views/common/source_link.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace queuescope {
namespace {

/// Returns the task of the kernel's build that has a captured launch, if one has.
TaskId capturedTaskOf(const Catalogue& catalogue, TaskId kernel)
{
    const std::set<TaskId> namesakes = namesakesOf(catalogue, kernel);
    for (const AnalysedKernel& analysed : catalogue.analysedKernels) {
        if (analysed.capture > 0 && namesakes.contains(analysed.task))
            return analysed.task;
    }
    return {};
}

QLayout* makeAdviceButtons(const advice::Advice& advice, Selection& selection)
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        // The connection is queued, because a new filter replaces the details that hold the button.
        QObject::connect(button, &QPushButton::clicked, button, act, Qt::QueuedConnection);
        row->addWidget(button);
    };
    if (const Link source = advice.site.link; hasSourceToShow(source, selection.catalogue()))
        add(Text::tr("Open Source"), [&selection, source] { emit selection.sourceRequested(source); });
    if (const Link events = evidenceOf(advice); events.filter != Filter() || events.function || events.command)
        add(Text::tr("Show on Timeline"), [&selection, events] { selection.showOnTimeline(events); });
    if (const TaskId kernel = advice.kernel) {
        add(Text::tr("Open Kernel"), [&selection, kernel] { emit selection.kernelRequested(kernel); });
        if (const TaskId captured = capturedTaskOf(selection.catalogue(), kernel))
            add(Text::tr("Try a Change"), [&selection, captured] { emit selection.editRequested(captured); });
    }
    row->addStretch();
    return row;
}

} // namespace

QString titleOf(const advice::Advice& advice, const Catalogue& catalogue)
{
    QStringList parts{advice.rule.translated()};
    if (advice.kernel)
        parts << shortened(nameOf(catalogue, advice.kernel));
    else if (advice.category && !advice.saving)
        parts << labelOf(*advice.category).translated();
    return parts.join(": ");
}

Link evidenceOf(const advice::Advice& advice)
{
    Link link = advice.link;
    if (advice.kernel)
        link.filter.tasks = Choice<TaskId>::of(advice.kernel);
    return link;
}

QWidget* makeAdviceDetails(const advice::Advice& advice, Selection& selection)
{
    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(0, 4, 8, 4);
    layout->setSpacing(6);
    layout->addWidget(makeLabel(titleOf(advice, selection.catalogue()), Emphasis::Heading));
    layout->addWidget(makeLabel(advice.evidence));
    QLabel* change = makeLabel(advice.change);
    QFont font = change->font();
    font.setWeight(QFont::DemiBold);
    change->setFont(font);
    layout->addWidget(change);
    const Value saving = savingValue(advice);
    QStringList facts{advice.saving ? Text::tr("Saves about %1").arg(readable(saving))
                                    : std::get<Blank>(saving).reason.translated(),
                      advice.site.text};
    facts.removeAll(QString());
    layout->addWidget(makeLabel(facts.join("  ·  "), Emphasis::Faint));
    layout->addLayout(makeAdviceButtons(advice, selection));
    layout->addStretch();
    return details;
}

} // namespace queuescope
