#include "app/gui/dialogs/fields.h"

#include "views/common/widgets.h"

#include <QEvent>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace queuescope {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* control, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(control)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

Field::Field(RequestPart part, QWidget* control, QString knob)
    : m_part(part), m_knob(std::move(knob)), m_problem(makeLabel({}, Emphasis::Problem))
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(control, 1);
    auto* layout = fill<QVBoxLayout>(this);
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addWidget(m_problem);
    m_problem->hide();
    setFocusProxy(control);
}

void Field::addBeside(QWidget* widget)
{
    layout()->itemAt(0)->layout()->addWidget(widget);
}

bool Field::showProblemAmong(const RequestProblems& problems)
{
    const auto found = std::ranges::find_if(problems, [this](const RequestProblem& problem) {
        return problem.part == m_part && (m_part != RequestPart::Knob || problem.knob == m_knob);
    });
    const QString message = found == problems.end() ? QString() : found->message;
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
    focusProxy()->setAccessibleDescription(message);
    return !message.isEmpty();
}

QFormLayout* makeFieldForm(QWidget* parent)
{
    auto* form = fill<QFormLayout>(parent);
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(6);
    return form;
}

QLineEdit* makeLineEdit(const char* name, const QString& text, const QString& placeholder)
{
    auto* edit = new QLineEdit;
    edit->setMaxLength(std::numeric_limits<int>::max()); // The default would cut a long command short.
    edit->setText(text);
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    return edit;
}

Field* makePathField(RequestPart part, QLineEdit* path, Browse browse)
{
    auto* button = new QPushButton(Text::tr("Browse…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, path, [path, browse] {
        QWidget* dialog = path->window();
        const QString chosen =
            browse == Browse::Program
                ? QFileDialog::getOpenFileName(dialog, Text::tr("Choose a Program"), pathIn(*path))
                : QFileDialog::getExistingDirectory(dialog, Text::tr("Choose a Folder"), pathIn(*path));
        if (!chosen.isEmpty())
            path->setText(chosen);
    });
    auto* field = new Field(part, path);
    field->addBeside(button);
    return field;
}

QPlainTextEdit* makeTextBox(const char* name, int lines)
{
    auto* box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setTabChangesFocus(true);
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 14);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return box;
}

void ignoreWheelUntilFocused(QWidget* control)
{
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelGuard(control));
}

QString pathIn(const QLineEdit& path, const QString& home)
{
    const QString text = path.text();
    return text == "~" || text.startsWith("~/") ? home + text.mid(1) : text;
}

QStringList linesIn(const QPlainTextEdit& box)
{
    QStringList lines;
    for (const QString& line : box.toPlainText().split('\n'))
        lines << line.trimmed();
    lines.removeAll(QString());
    return lines;
}

} // namespace queuescope
