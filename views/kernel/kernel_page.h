// Sets out all that is known about one kernel: the answer first, and then its evidence.
#pragma once

#include "model/advice/kernels/kernel_advice.h"
#include "model/limits/kernel_verdict.h"
#include "model/reports/kernels/duration_histogram.h"
#include "views/common/paper_form.h"
#include "views/common/selection.h"

#include <QWidget>

class QBoxLayout;

namespace queuescope {

/// It is worked out off the GUI thread.
struct KernelPageContent {
    KernelPageContent(const Query& query, const LaunchedKernel& shown);

    LaunchedKernel kernel;
    KernelVerdict verdict;
    std::vector<KernelAdvice> advice;
    std::vector<Property> resources;
    DurationHistogram durations;
};

class KernelPage : public QWidget, public HasPaperForm {
    Q_OBJECT

public:
    KernelPage(Selection& selection, KernelPageContent content);

    void setForPaper(bool isForPaper) override;

private:
    QWidget* makeAnswer();
    QWidget* makeEvidence();
    QWidget* makeLines();
    QWidget* makeAdvice();
    QWidget* makeRoofline();
    QWidget* makeDurations();
    QWidget* makeResources();
    QWidget* makeArguments();
    QWidget* makeLineLink(const SourceLine& line);
    /// Says why a part is empty. If an analysis would fill it, it has the button for that.
    QWidget* makeEmptyPart(const QString& reason);
    QWidget* makeAnalyseButton();

    QBoxLayout* m_columns;
    Selection& m_selection;
    const Catalogue& m_catalogue = m_selection.catalogue();
    const KernelPageContent m_content;
    const LaunchedKernel& m_kernel = m_content.kernel;
    const KernelVerdict& m_verdict = m_content.verdict;
    const QColor m_colour = m_selection.colours().of(m_kernel.task);
};

} // namespace queuescope
