#include "app/gui/dialogs/launch_dialog.h"

#include "app/gui/dialogs/fields.h"
#include "app/gui/dialogs/fold.h"
#include "app/gui/dialogs/option_folds.h"
#include "app/gui/dialogs/question_picker.h"
#include "app/gui/dialogs/target_form.h"
#include "model/error.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace queuescope {
namespace {

int heightOfLayout(const QLayout& layout, int width)
{
    return layout.hasHeightForWidth() ? layout.totalHeightForWidth(width) : layout.totalSizeHint().height();
}

} // namespace

LaunchDialog::LaunchDialog(const CollectionRequest& initial, QWidget* parent)
    : QDialog(parent), m_target(new TargetForm(initial)), m_question(new QuestionPicker(initial.analysis)),
      m_options(new OptionFolds(initial, m_question->analysisType())), m_scroller(new QScrollArea),
      m_hint(makeLabel({}, Emphasis::Faint))
{
    setWindowTitle(tr("New Analysis"));
    m_scroller->setWidget(makeForm());
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // fitForm() finds its height.
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->widget()->installEventFilter(this);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole);
    m_start->setDefault(true);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(18, 0, 18, 0);
    bottom->addWidget(m_hint, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 12);
    layout->addWidget(m_scroller, 1);
    layout->addLayout(bottom);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_target, &TargetForm::changed, this, &LaunchDialog::review);
    connect(m_options, &OptionFolds::changed, this, &LaunchDialog::review);
    connect(m_question, &QuestionPicker::changed, this,
            [this] { m_options->setAnalysisType(m_question->analysisType()); });
    for (Fold* fold : findChildren<Fold*>()) {
        const auto reveal = [this, fold] {
            fitForm();
            m_scroller->ensureWidgetVisible(fold->body(), 0, 0);
            m_scroller->ensureWidgetVisible(fold, 0, 0);
        };
        connect(fold, &Fold::clicked, this, reveal, Qt::QueuedConnection);
    }
    review();
    resize(130 * fontMetrics().averageCharWidth(), height());
    fitForm();
    findChild<QWidget*>(initial.attaches() ? "process" : "program")->setFocus();
}

QWidget* LaunchDialog::makeForm()
{
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(18, 14, 18, 4);
    layout->setSpacing(8);
    layout->addWidget(m_target);
    layout->addSpacing(4);
    layout->addWidget(makeLabel(tr("What do you want to know?"), Emphasis::Heading));
    layout->addWidget(new Field(RequestPart::Analysis, m_question));
    layout->addSpacing(4);
    layout->addWidget(m_options);
    layout->addStretch(1);
    return form;
}

CollectionRequest LaunchDialog::request() const
{
    const auto [request, problems] = draft();
    if (!problems.empty())
        throw UsageError(problems.front().message);
    return request;
}

void LaunchDialog::showNote(const QString& text)
{
    auto* note = new QWidget;
    auto* margins = new QVBoxLayout(note);
    margins->setContentsMargins(18, 14, 18, 0);
    margins->addWidget(makeCard({makeLabel(text)}));
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, note);
    note->show();
    fitForm();
}

bool LaunchDialog::eventFilter(QObject* form, QEvent* event)
{
    if (form == m_scroller->widget() && event->type() == QEvent::LayoutRequest)
        fitForm();
    return QDialog::eventFilter(form, event);
}

LaunchDialog::Draft LaunchDialog::draft() const
{
    CollectionRequest request{.analysis = m_question->analysisType().name()};
    RequestProblems problems = m_options->fillIn(request);
    std::ranges::copy(m_target->fillIn(request), std::back_inserter(problems));
    std::ranges::copy(problemsOf(request), std::back_inserter(problems));
    return {request, problems};
}

void LaunchDialog::review()
{
    m_options->setAttaching(m_target->attaches());
    m_target->setLocal(m_options->isLocal());
    auto [request, problems] = draft();
    m_options->showSummaries(request, problems.empty() ? request.commandLine() : QString());
    std::ranges::copy(pathProblemsOf(request), std::back_inserter(problems));
    if (const QString problem = m_target->processProblem(); !problem.isEmpty())
        problems.push_back({RequestPart::Process, problem});
    m_start->setEnabled(problems.empty());
    m_hint->setText(problems.empty() ? QString() : tr("Correct the errors above."));
    // A form that is still to be filled in has no error yet.
    if (m_target->isBlank()) {
        m_hint->setText(m_target->attaches() ? tr("Choose the process to attach to.")
                                             : tr("Name the program to profile."));
        std::erase_if(problems, [](const RequestProblem& problem) {
            return problem.part == RequestPart::Program || problem.part == RequestPart::Process;
        });
    }
    showProblems(problems);
}

void LaunchDialog::showProblems(const RequestProblems& problems)
{
    for (Field* field : findChildren<Field*>()) {
        if (!field->showProblemAmong(problems))
            continue;
        for (Fold* fold : findChildren<Fold*>()) {
            if (fold->body()->isAncestorOf(field))
                fold->setChecked(true);
        }
    }
}

void LaunchDialog::fitForm()
{
    constexpr int titleBarHeight = 40;
    const QRect room = screen()->availableGeometry().adjusted(0, titleBarHeight, 0, 0);
    const QLayout& form = *m_scroller->widget()->layout();
    const int wide =
        std::max(width(), form.totalMinimumSize().width() + m_scroller->verticalScrollBar()->sizeHint().width());
    const int high = heightOfLayout(form, wide) + heightOfLayout(*layout(), wide);
    // A size that the user has chosen stays until the form's own changes.
    if (std::exchange(m_fittedHeight, high) == high && wide == width())
        return;
    resize(QSize(wide, high).boundedTo(room.size()));
    // Growing must not push the buttons off the screen.
    if (const int overhang = geometry().bottom() - room.bottom(); isVisible() && overhang > 0)
        move(pos() - QPoint(0, overhang));
}

} // namespace queuescope
