#include "views/common/analysis_entry.h"

#include "model/store/variant_facts.h"

#include <QMenu>

namespace queuescope {

QString whyNoKernelCanBeAnalysed(const Catalogue& catalogue)
{
    if (catalogue.wasImported())
        return Text::tr("this is an imported trace");
    if (catalogue.wasAttached())
        return Text::tr("the program was attached to");
    if (!catalogue.fact(Fact::Variant).isEmpty())
        return Text::tr("this is a saved variant");
    if (!catalogue.ranks.empty())
        return Text::tr("this is an MPI job");
    return catalogue.allFacts(Fact::Argument).isEmpty() ? Text::tr("the result has no command") : QString();
}

void addAnalysisEntry(QMenu& menu, Selection& selection, TaskId task)
{
    const Task& kernel = selection.catalogue().tasks[task];
    if (kernel.activity != Activity::Kernel || !kernel.contents.isEmpty())
        return;
    menu.addAction(Text::tr("Open &Kernel Page"), &selection,
                   [&selection, task] { emit selection.kernelRequested(task); });
    if (const QString obstacle = whyNoKernelCanBeAnalysed(selection.catalogue()); !obstacle.isEmpty())
        return menu.addAction(Text::tr("Analyse This Kernel (%1)").arg(obstacle))->setEnabled(false);
    menu.addAction(Text::tr("&Analyse This Kernel…"), &selection,
                   [&selection, task] { emit selection.analysisRequested(task); });
}

} // namespace queuescope
