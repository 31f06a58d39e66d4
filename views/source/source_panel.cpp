#include "views/source/source_panel.h"

#include "model/analysis/names.h"
#include "model/analysis/program_tables.h"
#include "model/analysis/verdict.h"
#include "views/common/widgets.h"
#include "views/source/code_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QRegularExpression>
#include <QSplitter>

namespace queuescope {
namespace {

QStringList programTitles(const Catalogue& catalogue)
{
    std::vector<QStringList> kernels(catalogue.programs.size() + 1);
    for (const Task& task : catalogue.tasks)
        kernels[task.program.number] << task.name;
    QStringList titles;
    for (std::size_t number = 1; number < kernels.size(); ++number) {
        kernels[number].removeDuplicates();
        const QString names =
            kernels[number].isEmpty() ? SourcePanel::tr("no kernel was launched") : kernels[number].join(", ");
        titles << SourcePanel::tr("Program %1: %2").arg(QString::number(number), names.left(200));
    }
    return titles;
}

QString buildsText(const Catalogue& catalogue, ProgramId program)
{
    QStringList parts;
    for (const Build& build : catalogue.builds) {
        if (build.program != program)
            continue;
        const QString outcome =
            build.succeeded ? SourcePanel::tr("Built for %1 at %2.") : SourcePanel::tr("Failed to build for %1 at %2.");
        parts << outcome.arg(nameOf(catalogue, build.device), readable(asInstant(build.time)))
              << (build.options.isEmpty() ? SourcePanel::tr("No options.")
                                          : SourcePanel::tr("Options: %1").arg(build.options))
              << (build.log.trimmed().isEmpty() ? SourcePanel::tr("The build log is empty.") : build.log.trimmed())
              << QString();
    }
    return parts.isEmpty() ? SourcePanel::tr("The program was not built.") : parts.join('\n').trimmed();
}

} // namespace

SourcePanel::SourcePanel(Selection& selection)
    : m_selection(selection), m_programs(new QComboBox), m_message(makeLabel({}, Emphasis::Faint)),
      m_code(new CodeView), m_builds(new QPlainTextEdit)
{
    m_programs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_programs->setAccessibleName(tr("Program"));
    m_programs->addItems(programTitles(selection.catalogue()));
    m_programs->setCurrentIndex(-1);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(40);
    m_builds->setReadOnly(true);
    m_builds->setFrameShape(QFrame::NoFrame);
    m_builds->setFont(m_code->font());

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_message);
    splitter->addWidget(m_code);
    splitter->addWidget(m_builds);
    splitter->setSizes({800, 800, 150});
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 12, 6);
    bar->addWidget(m_programs);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(splitter, 1);
    connect(m_programs, &QComboBox::currentIndexChanged, this, &SourcePanel::showProgram);
    connect(&selection, &Selection::sourceRequested, this, &SourcePanel::open);
}

void SourcePanel::showEvent(QShowEvent*)
{
    if (m_programs->count() == 0)
        showProgram();
    else if (m_programs->currentIndex() < 0)
        m_programs->setCurrentIndex(0);
}

void SourcePanel::open(const Link& link)
{
    m_programs->setCurrentIndex(static_cast<int>(link.program.number) - 1);
    if (link.filter.tasks) {
        const QString name = nameOf(m_selection.catalogue(), *link.filter.tasks.members->begin());
        m_code->showFirstMatch(QRegularExpression(R"(\bvoid\s+)" + QRegularExpression::escape(name) + R"(\s*\()"));
    }
}

void SourcePanel::showProgram()
{
    const Catalogue& catalogue = m_selection.catalogue();
    const ProgramId program{static_cast<std::uint32_t>(m_programs->currentIndex() + 1)};
    const QString source = program ? sourceTextOf(catalogue, program) : QString();
    m_code->setPlainText(source);
    m_code->setVisible(!source.isEmpty());
    m_message->setVisible(source.isEmpty());
    m_programs->setVisible(bool(program));
    m_builds->setVisible(bool(program));
    if (program) {
        m_message->setText(whyNoSource(catalogue.programs[program]).translated());
        m_builds->setPlainText(buildsText(catalogue, program));
    } else {
        const QString reason = whyNoCalls(*m_selection.result());
        m_message->setText(reason.isEmpty() ? tr("No OpenCL program was created.") : reason);
    }
}

} // namespace queuescope
