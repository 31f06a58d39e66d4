#include "app/gui/dialogs/option_folds.h"

#include "app/gui/dialogs/capability_list.h"
#include "app/gui/dialogs/fields.h"
#include "app/gui/dialogs/fold.h"
#include "app/gui/dialogs/knob_form.h"
#include "app/gui/settings/requests.h"
#include "model/error.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace queuescope {
namespace {

/// Sums up a section by its changes or, if it has none, by what its defaults mean.
void sumUp(Fold& fold, const QStringList& changes, const QString& usual)
{
    if (changes.isEmpty())
        fold.setSummary(usual);
    else
        fold.setSummary(changes.join(", "), Fold::Values::Changed);
}

} // namespace

OptionFolds::OptionFolds(const CollectionRequest& initial, const AnalysisType& type)
    : m_machine(makeLineEdit("machine", initial.targetSystem.section(':', 1),
                             tr("This one, or [user@]host to reach with ssh"))),
      m_environment(makeTextBox("environment", 3)), m_hasDuration(new QCheckBox(tr("Stop after"))),
      m_duration(new QDoubleSpinBox), m_startPaused(new QCheckBox(tr("Start paused"))),
      m_followChildren(new QCheckBox(tr("Follow child processes"))),
      m_projectFolder(makeLineEdit("projectFolder", initial.projectFolder, QDir::currentPath())),
      m_knobs(new KnobForm(type, initial.knobs)), m_commandLine(makeTextBox("commandLine", 4))
{
    fill<QVBoxLayout>(this)->setSpacing(0);
    m_environment->setPlaceholderText(tr("NAME=VALUE, one a line"));
    m_environment->setPlainText(initial.environment.join('\n'));
    m_machineFold = addFold(tr("Machine"), new Field(RequestPart::Machine, m_machine));
    m_environmentFold = addFold(tr("Environment"), new Field(RequestPart::Environment, m_environment));
    m_runFold = addFold(tr("Duration and pause"), makeRunFields(initial));
    m_projectFold =
        addFold(tr("Results folder"), makePathField(RequestPart::ProjectFolder, m_projectFolder, Browse::Folder));
    m_knobFold = addFold(tr("Knobs"), m_knobs);
    m_commandLineFold = addFold(tr("Command line"), makeCommandLineFields());
    auto* capabilities = new CapabilityList;
    Fold* capabilityFold = addFold(tr("Measurable here"), capabilities);
    capabilityFold->setSummary(tr("Checking…"));

    connect(capabilities, &CapabilityList::checked, capabilityFold,
            [capabilityFold](const QString& summary) { capabilityFold->setSummary(summary); });
    for (const QLineEdit* edit : {m_machine, m_projectFolder})
        connect(edit, &QLineEdit::textChanged, this, &OptionFolds::changed);
    for (const QCheckBox* box : {m_hasDuration, m_startPaused, m_followChildren})
        connect(box, &QCheckBox::toggled, this, &OptionFolds::changed);
    connect(m_environment, &QPlainTextEdit::textChanged, this, &OptionFolds::changed);
    connect(m_duration, &QDoubleSpinBox::valueChanged, this, &OptionFolds::changed);
    connect(m_knobs, &KnobForm::changed, this, &OptionFolds::changed);
}

Fold* OptionFolds::addFold(const QString& title, QWidget* body)
{
    auto* fold = new Fold(title, body);
    if (QWidget* control = body->focusProxy())
        control->setAccessibleName(title);
    layout()->addWidget(fold);
    layout()->addWidget(body);
    return fold;
}

QWidget* OptionFolds::makeRunFields(const CollectionRequest& initial)
{
    constexpr double suggestedSeconds = 10;
    m_hasDuration->setChecked(initial.durationSeconds.has_value());
    m_duration->setAccessibleName(m_hasDuration->text());
    m_duration->setDecimals(1);
    m_duration->setRange(0.1, 1e6);
    m_duration->setSuffix(tr(" s"));
    m_duration->setValue(initial.durationSeconds.value_or(suggestedSeconds));
    m_duration->setEnabled(m_hasDuration->isChecked());
    ignoreWheelUntilFocused(m_duration);
    connect(m_hasDuration, &QCheckBox::toggled, m_duration, &QWidget::setEnabled);
    m_startPaused->setChecked(initial.startsPaused);
    m_startPaused->setToolTip(tr("Nothing is recorded until you press Resume"));
    m_followChildren->setChecked(initial.followChildren);

    auto* duration = new QHBoxLayout;
    duration->addWidget(m_hasDuration);
    duration->addWidget(m_duration);
    duration->addStretch();
    auto* fields = new QWidget;
    auto* layout = fill<QVBoxLayout>(fields);
    layout->addLayout(duration);
    layout->addWidget(m_startPaused);
    layout->addWidget(m_followChildren);
    return fields;
}

QWidget* OptionFolds::makeCommandLineFields()
{
    m_commandLine->setReadOnly(true);
    auto* copy = new QPushButton(tr("Copy"));
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_commandLine->toPlainText()); });
    auto* fields = new QWidget;
    auto* layout = fill<QHBoxLayout>(fields);
    layout->addWidget(m_commandLine);
    layout->addWidget(copy, 0, Qt::AlignTop);
    fields->setFocusProxy(m_commandLine);
    return fields;
}

void OptionFolds::setAnalysisType(const AnalysisType& type)
{
    m_knobs->setAnalysisType(type);
}

void OptionFolds::setAttaching(bool attaches)
{
    m_attaches = attaches;
    if (attaches)
        m_environmentFold->setChecked(false);
    m_environmentFold->setHidden(attaches);
}

bool OptionFolds::isLocal() const
{
    return m_machine->text().trimmed().isEmpty();
}

RequestProblems OptionFolds::fillIn(CollectionRequest& request) const
{
    const QString machine = m_machine->text().trimmed();
    request.targetSystem = machine.isEmpty() || machine.startsWith("ssh:") ? machine : "ssh:" + machine;
    if (!m_attaches)
        request.environment = linesIn(*m_environment);
    if (m_hasDuration->isChecked())
        request.durationSeconds = m_duration->value();
    request.startsPaused = m_startPaused->isChecked();
    request.followChildren = m_followChildren->isChecked();
    request.projectFolder = pathIn(*m_projectFolder);
    RequestProblems problems;
    const KnobValues changes = m_knobs->changes();
    for (const auto& [name, value] : changes.asKeyValueRange()) {
        try {
            request.setKnob(name + '=' + value);
        } catch (const UsageError& error) {
            problems.push_back({RequestPart::Knob, messageOf(error), name});
        }
    }
    return problems;
}

void OptionFolds::showSummaries(const CollectionRequest& request, const QString& commandLine)
{
    sumUp(*m_machineFold, request.targetSystem.isEmpty() ? QStringList() : QStringList{request.targetSystem},
          tr("This one"));
    sumUp(*m_environmentFold, request.environment, tr("Nothing added"));
    showRunSummary(request);
    const QString& folder = request.projectFolder;
    m_projectFold->setSummary(folder.isEmpty() ? tr("The current folder") : folder,
                              folder == settings::defaultProjectFolder() ? Fold::Values::Default
                                                                         : Fold::Values::Changed);
    sumUp(*m_knobFold, m_knobs->changedLabels(),
          tr("The defaults of %1").arg(findAnalysisType(request.analysis).title.translated()));
    m_commandLineFold->setSummary(commandLine);
    m_commandLine->setPlainText(commandLine);
}

void OptionFolds::showRunSummary(const CollectionRequest& request)
{
    QStringList changes;
    if (request.durationSeconds)
        changes << tr("stops after %L1 s").arg(*request.durationSeconds);
    if (request.startsPaused)
        changes << tr("starts paused");
    if (!request.followChildren)
        changes << tr("no child processes");
    sumUp(*m_runFold, changes, m_attaches ? tr("Until you detach") : tr("Until the program ends"));
}

} // namespace queuescope
