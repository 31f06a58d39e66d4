#include "app/gui/dialogs/launch_dialog.h"

#include "app/collection/self_check.h"
#include "app/gui/dialogs/knob_form.h"
#include "app/gui/dialogs/process_picker.h"
#include "model/error.h"
#include "model/shell_words.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace queuescope {
namespace {

enum Mode { Launch, Attach };

QPlainTextEdit* makeTextBox(const char* name, int lines)
{
    auto* box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setTabChangesFocus(true);
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 14);
    return box;
}

/// Returns the field's path with a leading "~" expanded, because people type that although no shell is involved.
QString pathIn(const QLineEdit* field, const QString& home = QDir::homePath())
{
    const QString text = field->text();
    return text == "~" || text.startsWith("~/") ? home + text.mid(1) : text;
}

} // namespace

LaunchDialog::LaunchDialog(const CollectionRequest& initial, QWidget* parent)
    : QDialog(parent), m_scroller(new QScrollArea), m_form(new QFormLayout),
      m_environment(makeTextBox("environment", 3)), m_analysis(new QComboBox), m_knobs(new KnobForm),
      m_followChildren(new QCheckBox(tr("Follow child processes"))), m_startPaused(new QCheckBox(tr("Start paused"))),
      m_duration(new QDoubleSpinBox), m_commandLine(makeTextBox("commandLine", 3)),
      m_problem(makeLabel({}, Emphasis::Problem))
{
    setWindowTitle(tr("New Analysis"));
    setMinimumWidth(720);
    m_form->setHorizontalSpacing(14);
    m_form->setContentsMargins({});
    addTargetFields(initial);
    addAnalysisFields(initial);
    m_commandLine->setReadOnly(true);
    m_form->addRow(tr("&Command line"), m_commandLine);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole);
    m_start->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_problem, 1);
    bottom->addWidget(buttons);
    m_scroller->setWidget(new QWidget);
    m_scroller->widget()->setLayout(m_form);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->addWidget(m_scroller);
    layout->addLayout(bottom);

    connect(m_environment, &QPlainTextEdit::textChanged, this, &LaunchDialog::showCommandLine);
    connect(m_knobs, &KnobForm::changed, this, &LaunchDialog::showCommandLine);
    connect(m_followChildren, &QCheckBox::toggled, this, &LaunchDialog::showCommandLine);
    connect(m_startPaused, &QCheckBox::toggled, this, &LaunchDialog::showCommandLine);
    connect(m_duration, &QDoubleSpinBox::valueChanged, this, &LaunchDialog::showCommandLine);
    showTargetFields();
    if (initial.attaches())
        m_process->setFocus();
    else
        m_program->setFocus();
}

CollectionRequest LaunchDialog::request() const
{
    CollectionRequest request{.analysis = m_analysis->currentData().toString(),

                              .projectFolder = pathIn(m_projectFolder),
                              .followChildren = m_followChildren->isChecked(),
                              .startsPaused = m_startPaused->isChecked()};
    for (const QString& knob : m_knobs->assignments())
        request.setKnob(knob);
    const QString machine = m_machine->text().trimmed();
    request.targetSystem = machine.isEmpty() || machine.startsWith("ssh:") ? machine : "ssh:" + machine;
    if (m_mode->currentIndex() == Attach) {
        const QString process = m_process->choice();
        if (process.isEmpty())
            throw UsageError(tr("Choose the process to attach to."));
        if (process.toInt() > 0)
            request.targetPid = process;
        else
            request.targetProcess = process;
    } else {
        // A remote run starts in the remote home folder, so "~" becomes ".".
        const auto place = [&](const QLineEdit* field) {
            return pathIn(field, machine.isEmpty() ? QDir::homePath() : ".");
        };
        request.command = QStringList{place(m_program)} + splitShellWords(m_arguments->text());
        request.workingFolder = place(m_workingFolder);
        for (const QString& line : m_environment->toPlainText().split('\n')) {
            if (!line.trimmed().isEmpty())
                request.environment << line.trimmed();
        }
    }
    if (m_duration->value() > 0)
        request.durationSeconds = m_duration->value();
    request.check();
    return request;
}

void LaunchDialog::showNote(const QString& text)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, makeLabel(text, Emphasis::Problem));
    fitForm();
}

QLineEdit* LaunchDialog::addField(const QString& caption, const char* name, const QString& text, const QString& hint,
                                  Browse browse)
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    connect(field, &QLineEdit::textChanged, this, &LaunchDialog::showCommandLine);
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    if (browse != Browse::Nothing) {
        auto* button = new QPushButton(tr("Browse…"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, field, browse] {
            const QString path = browse == Browse::File
                                     ? QFileDialog::getOpenFileName(this, tr("Choose a Program"), pathIn(field))
                                     : QFileDialog::getExistingDirectory(this, tr("Choose a Folder"), pathIn(field));
            if (!path.isEmpty())
                field->setText(path);
        });
        row->addWidget(button);
    }
    auto* label = new QLabel(caption);
    label->setBuddy(field);
    m_form->addRow(label, row);
    return field;
}

void LaunchDialog::addTargetFields(const CollectionRequest& initial)
{
    m_form->addRow(makeLabel(tr("What to profile"), Emphasis::Heading));
    m_mode = new QComboBox;
    m_mode->setObjectName("mode");
    m_mode->addItems({tr("Start a program"), tr("Attach to a running process, and leave it running")});
    m_mode->setCurrentIndex(initial.attaches() ? Attach : Launch);
    m_form->addRow(tr("Tar&get"), m_mode);
    m_machine = addField(tr("&Machine"), "machine", initial.targetSystem.section(':', 1),
                         tr("This one, or [user@]host to reach with ssh"), Browse::Nothing);
    m_firstLaunchRow = m_form->rowCount();
    m_program = addField(tr("&Program"), "program", initial.command.value(0), tr("A program or script, as it is"),
                         Browse::File);
    m_arguments = addField(tr("&Arguments"), "arguments", joinShellWords(initial.command.mid(1)),
                           tr("Quote as in a shell; nothing is expanded"), Browse::Nothing);
    m_workingFolder =
        addField(tr("&Working folder"), "workingFolder", initial.workingFolder, QDir::currentPath(), Browse::Folder);
    m_environment->setPlaceholderText(tr("NAME=VALUE, one a line"));
    m_environment->setPlainText(initial.environment.join('\n'));
    m_form->addRow(tr("&Environment"), m_environment);
    m_process = new ProcessPicker(initial.targetPid + initial.targetProcess);
    m_form->addRow(tr("&Process"), m_process);
    connect(m_process, &ProcessPicker::changed, this, &LaunchDialog::showCommandLine);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &LaunchDialog::showTargetFields);
    connect(m_machine, &QLineEdit::textChanged, this, &LaunchDialog::showTargetFields);
}

void LaunchDialog::showTargetFields()
{
    int processRow = 0;
    m_form->getWidgetPosition(m_process, &processRow, nullptr);
    for (int row = m_firstLaunchRow; row <= processRow; ++row)
        m_form->setRowVisible(row, (row == processRow) == (m_mode->currentIndex() == Attach));
    const bool isLocal = m_machine->text().trimmed().isEmpty();
    m_process->setLocal(isLocal);
    m_workingFolder->setPlaceholderText(isLocal ? QDir::currentPath() : tr("The home folder there"));
    m_duration->setSpecialValueText(m_mode->currentIndex() == Attach ? tr("When I detach")
                                                                     : tr("When the program ends"));
    showCommandLine();
    fitForm();
}

void LaunchDialog::addAnalysisFields(const CollectionRequest& initial)
{
    m_form->addRow(makeLabel(tr("What to collect"), Emphasis::Heading));
    for (const AnalysisType& type : analysisTypes())
        m_analysis->addItem(tr("%1: %2").arg(type.title.translated(), type.description.translated()), type.name());
    m_analysis->setCurrentIndex(std::max(0, m_analysis->findData(initial.analysis)));
    m_knobs->show(analysisTypes()[m_analysis->currentIndex()], initial.knobs);
    connect(m_analysis, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_knobs->show(analysisTypes()[index], {});
        QMetaObject::invokeMethod(this, &LaunchDialog::fitForm, Qt::QueuedConnection);
    });
    m_form->addRow(tr("Analysis &type"), m_analysis);
    m_form->addRow(QString(), m_knobs);
    addSelfCheck();
    m_followChildren->setChecked(initial.followChildren);
    m_startPaused->setChecked(initial.startsPaused);
    auto* switches = new QHBoxLayout;
    switches->addWidget(m_followChildren);
    switches->addWidget(m_startPaused, 1);
    m_form->addRow(QString(), switches);
    m_duration->setRange(0, 1e6);
    m_duration->setDecimals(1);
    m_duration->setSuffix(tr(" s"));

    m_duration->setValue(initial.durationSeconds.value_or(0));
    m_duration->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_form->addRow(tr("St&op"), m_duration);
    m_projectFolder =
        addField(tr("&Results folder"), "projectFolder", initial.projectFolder, QDir::currentPath(), Browse::Folder);
}

void LaunchDialog::addSelfCheck()
{
    QLabel* able = makeLabel(tr("Checking…"));
    QLabel* unable = makeLabel({}, Emphasis::Faint);
    m_form->addRow(tr("Measurable here"), able);
    m_form->addRow(tr("Not here"), unable);
    m_form->setRowVisible(unable, false);
    connect(&m_selfCheck, &LatestJob::failed, able, &QLabel::setText);
    m_selfCheck.start(selfCheck, [this, able, unable](const std::vector<Capability>& capabilities) {
        for (QLabel* label : {able, unable}) {
            QStringList subjects;
            QStringList details;
            for (const Capability& capability : capabilities) {
                if (capability.works == (label == able)) {
                    subjects << capability.subject;
                    details << capability.subject + '\n' + capability.details;
                }
            }
            label->setText(subjects.join(", ") + (label == able ? QString() : tr(". Point here for the reasons.")));
            label->setToolTip(asToolTip(details.join("\n\n")));
            m_form->setRowVisible(label, !subjects.isEmpty());
        }
        fitForm();
    });
}

void LaunchDialog::fitForm()
{
    constexpr int titleBarHeight = 48;
    const QSize form = m_form->totalMinimumSize();
    const QSize around = layout()->sizeHint() - m_scroller->sizeHint();
    const QMargins margins = layout()->contentsMargins();
    const int sides = margins.left() + margins.right();
    const int wide = std::max(width(), form.width() + sides + m_scroller->verticalScrollBar()->sizeHint().width());
    const int high = std::max(m_form->totalHeightForWidth(wide - sides), form.height()) + around.height();
    resize(QSize(wide, std::max(height(), high)).boundedTo(screen()->availableSize() - QSize(0, titleBarHeight)));
}

void LaunchDialog::showCommandLine()
{
    try {
        m_commandLine->setPlainText(request().commandLine());
        m_problem->clear();
    } catch (const UsageError& error) {
        m_commandLine->clear();
        m_problem->setText(messageOf(error));
    }
    m_start->setEnabled(m_problem->text().isEmpty());
}

} // namespace queuescope
