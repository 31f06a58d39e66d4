#include "app/gui/dialogs/target_form.h"

#include "app/gui/dialogs/fields.h"
#include "app/gui/dialogs/process_picker.h"
#include "model/error.h"
#include "model/shell_words.h"
#include "views/common/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace queuescope {

TargetForm::TargetForm(const CollectionRequest& initial)
    : m_attach(new QRadioButton(tr("A&ttach to a running process"))),
      m_program(makeLineEdit("program", initial.command.value(0), tr("A program or script, as it is"))),
      m_arguments(makeLineEdit("arguments", joinShellWords(initial.command.mid(1)),
                               tr("Quote as in a shell; nothing is expanded"))),
      m_workingFolder(makeLineEdit("workingFolder", initial.workingFolder, {})),
      m_process(new ProcessPicker(initial.targetPid + initial.targetProcess)), m_launchFields(makeLaunchFields()),
      m_processField(new Field(RequestPart::Process, m_process))
{
    auto* launch = new QRadioButton(tr("Start a pro&gram"));
    m_attach->setToolTip(tr("The process runs on when the collection ends"));
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(makeLabel(tr("What to profile"), Emphasis::Heading), 1);
    top->addWidget(launch);
    top->addWidget(m_attach);
    auto* layout = fill<QVBoxLayout>(this);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(m_launchFields);
    layout->addWidget(m_processField);
    (initial.attaches() ? m_attach : launch)->setChecked(true);
    showMode();

    connect(m_attach, &QRadioButton::toggled, this, &TargetForm::showMode);
    connect(m_process, &ProcessPicker::changed, this, &TargetForm::changed);
    for (const QLineEdit* edit : {m_program, m_arguments, m_workingFolder})
        connect(edit, &QLineEdit::textChanged, this, &TargetForm::changed);
}

QWidget* TargetForm::makeLaunchFields()
{
    auto* fields = new QWidget;
    QFormLayout* form = makeFieldForm(fields);
    form->addRow(tr("&Program"), makePathField(RequestPart::Program, m_program, Browse::Program));
    form->addRow(tr("&Arguments"), new Field(RequestPart::Arguments, m_arguments));
    form->addRow(tr("&Working folder"), makePathField(RequestPart::WorkingFolder, m_workingFolder, Browse::Folder));
    m_program->setAccessibleName(tr("Program"));
    m_arguments->setAccessibleName(tr("Arguments"));
    m_workingFolder->setAccessibleName(tr("Working folder"));
    return fields;
}

bool TargetForm::attaches() const
{
    return m_attach->isChecked();
}

bool TargetForm::isBlank() const
{
    return (attaches() ? m_process->choice() : m_program->text()).isEmpty();
}

QString TargetForm::processProblem() const
{
    return attaches() ? m_process->problem() : QString();
}

void TargetForm::setLocal(bool isLocal)
{
    m_process->setLocal(isLocal);
    m_workingFolder->setPlaceholderText(isLocal ? QDir::currentPath() : tr("The home folder there"));
}

RequestProblems TargetForm::fillIn(CollectionRequest& request) const
{
    if (attaches()) {
        const QString process = m_process->choice();
        if (process.isEmpty())
            return {{RequestPart::Process, tr("Choose the process to attach to.")}};
        (process.toInt() > 0 ? request.targetPid : request.targetProcess) = process;
        return {};
    }
    // A remote run starts in the remote home folder, so "~" becomes ".".
    const QString home = request.targetSystem.isEmpty() ? QDir::homePath() : ".";
    request.command = QStringList{pathIn(*m_program, home)};
    request.workingFolder = pathIn(*m_workingFolder, home);
    try {
        request.command += splitShellWords(m_arguments->text());
    } catch (const UsageError& error) {
        return {{RequestPart::Arguments, messageOf(error)}};
    }
    return {};
}

void TargetForm::showMode()
{
    m_launchFields->setVisible(!attaches());
    m_processField->setVisible(attaches());
    emit changed();
}

} // namespace queuescope
