#include "views/source/source_panel.h"

#include "collector/format/samples.h"
#include "model/reports/device/program_tables.h"
#include "model/symbols/source_search.h"
#include "model/table/names.h"
#include "views/common/widgets.h"
#include "views/source/assembly_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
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
        const QString& own = catalogue.programs[{static_cast<std::uint32_t>(number)}].name;
        titles << SourcePanel::tr("Program %1: %2")
                      .arg(QString::number(number) + (own.isEmpty() ? "" : ", " + own.left(100)), names.left(200));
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

/// The frames tell the language, as a script's name need not.
CodeView::Syntax syntaxOf(const Catalogue& catalogue, SourceFileId file)
{
    const bool isPython =
        file && std::ranges::any_of(catalogue.frames, [&](const Frame& frame) {
            const ModuleId module = catalogue.locations[frame.location].module;
            return frame.file == file && module && catalogue.modules[module].path == wire::pythonModulePath;
        });
    return isPython ? CodeView::Syntax::Python : CodeView::Syntax::C;
}

struct Costs {
    LineCosts all;
    LineCosts ofFunction;
    InstructionCosts ofInstructions;
    LineCounts counts;
    LineCounts countsOfFunction;
    DeviceLines device;
    DeviceLines deviceOfFunction;
};

void showIfAny(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

/// Returns the line on which a kernel is defined, or 0 if it is not found.
int definitionLine(const QString& source, const QString& kernel)
{
    const QRegularExpressionMatch match =
        QRegularExpression(R"(\bvoid\s+)" + QRegularExpression::escape(kernel) + R"(\s*\()").match(source);
    return match.hasMatch() ? static_cast<int>(source.first(match.capturedEnd()).count('\n')) + 1 : 0;
}

} // namespace

SourcePanel::SourcePanel(Selection& selection)
    : Panel(selection), m_choice(new QComboBox), m_hotter(new QPushButton(tr("Previous Hot Line"))),
      m_cooler(new QPushButton(tr("Next Hot Line"))), m_browse(new QPushButton(tr("Browse…"))),
      m_functionNote(makeLabel({}, Emphasis::Faint)), m_fileNote(makeLabel({}, Emphasis::Problem)),
      m_showsAllCounts(new QPushButton(tr("All Counts"))), m_showsAssembly(new QPushButton(tr("Assembly"))),
      m_code(new CodeView), m_assembly(new AssemblyView), m_builds(new QPlainTextEdit)
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setAccessibleName(tr("Source file"));
    m_code->setShowsTotals(selection.catalogue().hasStacks());
    // The View menu finds and clicks these buttons by their object names.
    m_hotter->setObjectName("previousHotLine");
    m_cooler->setObjectName("nextHotLine");
    m_showsAllCounts->setObjectName("allCounts");
    m_showsAssembly->setObjectName("assembly");
    m_builds->setReadOnly(true);
    m_builds->setAccessibleName(tr("Build options and log"));
    m_builds->setFrameShape(QFrame::NoFrame);
    m_builds->setFont(m_code->font());
    listDocuments();

    auto* splitter = new QSplitter(Qt::Vertical);
    auto* sideBySide = new QSplitter;
    sideBySide->addWidget(m_code);
    sideBySide->addWidget(m_assembly);
    sideBySide->setSizes({5500, 4500});
    m_assembly->hide();
    m_showsAssembly->setCheckable(true);
    m_showsAllCounts->setCheckable(true);
    splitter->addWidget(sideBySide);
    splitter->addWidget(m_builds);
    splitter->setSizes({900, 100});
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_choice, 1);
    bar->addWidget(makeProgress(m_job, [this](const QString& text) {
        m_fileNote->setText(text);
        m_fileNote->show();
    }));
    for (QPushButton* button : {m_browse, m_hotter, m_cooler, m_showsAllCounts, m_showsAssembly})
        bar->addWidget(button);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 6, 12, 6);
    top->setSpacing(6);
    top->addLayout(bar);
    top->addWidget(m_functionNote);
    top->addWidget(m_fileNote);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(splitter, 1);

    connect(m_choice, &QComboBox::activated, this, [this] {
        m_functionNote->hide();
        showDocument();
        m_code->showHotLine(0);
    });
    connect(m_hotter, &QPushButton::clicked, this, [this] { m_code->showHotLine(-1); });
    connect(m_cooler, &QPushButton::clicked, this, [this] { m_code->showHotLine(1); });
    connect(m_showsAllCounts, &QPushButton::toggled, this, &SourcePanel::showDocument);
    connect(m_showsAssembly, &QPushButton::toggled, this, &SourcePanel::showAssembly);
    connect(m_code, &CodeView::lineChosen, m_assembly, &AssemblyView::markSourceLine);
    connect(m_assembly, &AssemblyView::sourceLineChosen, this, [this](int line) { m_code->markLines({line}); });
    connect(m_browse, &QPushButton::clicked, this, &SourcePanel::browse);
    connect(&m_job, &LatestJob::failed, &selection, &Selection::failed);
    connect(&selection, &Selection::sourceRequested, this, [this](const Link& link) {
        m_target = link;
        invalidate();
    });
}

void SourcePanel::listDocuments()
{
    const Catalogue& catalogue = selection().catalogue();
    std::map<SourceId, SourceFileId> sampledPrograms;
    for (const SourceFile& file : catalogue.sourceFiles) {
        if (file.program)
            sampledPrograms[file.source] = catalogue.sourceFiles.idOf(file);
    }
    m_choice->addItems(programTitles(catalogue));
    for (const Program& program : catalogue.programs)
        m_documents.push_back({catalogue.programs.idOf(program), sampledPrograms[program.source]});
    for (const SourceFile& file : catalogue.sourceFiles) {
        if (!file.program) {
            m_choice->addItem(file.path);
            m_documents.push_back({{}, catalogue.sourceFiles.idOf(file)});
        }
    }
}

QString SourcePanel::targetFunction() const
{
    if (m_target && m_target->symbol)
        return selection().catalogue().symbols[m_target->symbol].name;
    return m_target && m_target->filter.tasks
               ? nameOf(selection().catalogue(), *m_target->filter.tasks.members->begin())
               : QString();
}

void SourcePanel::refresh()
{
    const auto work = [result = selection().result(), filter = selection().filter(), function = targetFunction(),
                       symbol = m_target ? m_target->symbol : SymbolId()](const Job& job) {
        const LineCosts all = lineCostsOf({result, filter, job});
        return Costs{
            all,
            function.isEmpty()
                ? all
                : lineCostsOf({.result = result, .filter = filter, .job = job, .function = function, .symbol = symbol}),
            instructionCostsOf({result, filter, job}),
            lineCountsOf({result, filter, job}),
            lineCountsOf({result, filter, job, function}),
            deviceLinesOf({result, filter, job}),
            deviceLinesOf({result, filter, job, function})};
    };
    m_job.start(work, [this](Costs costs) {
        m_costs = std::move(costs.all);
        m_instructionCosts = std::move(costs.ofInstructions);
        m_counts = std::move(costs.counts);
        m_deviceLines = std::move(costs.device);
        // A replayed kernel's hottest line is the one to go to.
        if (!costs.deviceOfFunction.empty())
            costs.ofFunction.clear();
        for (const auto& [line, time] : costs.deviceOfFunction)
            costs.ofFunction[line].self = time.total();
        if (m_target)
            goToTarget(costs.ofFunction, costs.countsOfFunction);
        else
            showDocument();
    });
}

void SourcePanel::goToTarget(const LineCosts& ofFunction, const LineCounts& countsOfFunction)
{
    const Catalogue& catalogue = selection().catalogue();
    const QString function = targetFunction();
    const Link target = *std::exchange(m_target, std::nullopt);
    // A line whose text can be shown comes before a hotter one without.
    const auto rankOfFile = [&](SourceFileId file) {
        return std::pair(bool(file), file && catalogue.sourceFiles[file].source);
    };
    const auto rank = [&](const auto& entry) {
        return std::tuple(rankOfFile(entry.first.first), entry.second.self, entry.second.total);
    };
    const auto hottest = std::max_element(ofFunction.begin(), ofFunction.end(),
                                          [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
    SourceLine line(target.file, target.line);
    if (!target.file && hottest != ofFunction.end() && (!function.isEmpty() || !target.program))
        line = hottest->first;
    const auto busiest =
        std::max_element(countsOfFunction.begin(), countsOfFunction.end(), [&](const auto& one, const auto& other) {
            return std::pair(rankOfFile(one.first.first), one.second.weight()) <
                   std::pair(rankOfFile(other.first.first), other.second.weight());
        });
    if (!line.first && busiest != countsOfFunction.end() && (!function.isEmpty() || !target.program))
        line = busiest->first;
    const auto document = std::find_if(m_documents.begin(), m_documents.end(), [&](const Document& one) {
        return line.first ? one.file == line.first
                          : target == Link() || (target.program && one.program == target.program);
    });
    m_choice->setCurrentIndex(document == m_documents.end() ? -1 : static_cast<int>(document - m_documents.begin()));
    showDocument();
    m_code->showLine(line.first || function.isEmpty() ? line.second : definitionLine(m_code->toPlainText(), function));

    const auto withoutLine = ofFunction.find({});
    QString note;
    if (m_documents.empty() && function.isEmpty())
        note = tr("The result holds no device program, and no sampled code with line information.");
    else if (!function.isEmpty() &&
             (!line.first || (ofFunction.empty() && countsOfFunction.empty() && target.filter.tasks)))
        note = whyNoLines(catalogue, function);
    else if (!function.isEmpty() && withoutLine != ofFunction.end())
        note = tr("%1 of the time in %2 has no line.").arg(readable(asDuration(withoutLine->second.self)), function);
    showIfAny(m_functionNote, note);
}

void SourcePanel::showDocument()
{
    const Catalogue& catalogue = selection().catalogue();
    const Document document = m_choice->currentIndex() < 0 ? Document() : m_documents[m_choice->currentIndex()];
    if (m_shown != m_choice->currentIndex() || m_shown < 0) {
        m_shown = m_choice->currentIndex();
        FoundSource source;
        if (document.program) {
            source.text = sourceTextOf(catalogue, document.program);
            source.note =
                source.text->isEmpty() ? whyNoSource(catalogue.programs[document.program]).translated() : QString();
            m_builds->setPlainText(buildsText(catalogue, document.program));
        } else if (m_browsedPaths.contains(document.file)) {
            source = searchSource(catalogue, m_browsedPaths[document.file], {});
        } else if (document.file) {
            source = sourceOf(catalogue, document.file, selection().sourceFolders());
        }
        m_code->showText(linesOf(source.text.value_or(QString())).join('\n'), syntaxOf(catalogue, document.file));
        showIfAny(m_fileNote, source.note);
        m_browse->setVisible(document.file && !source.note.isEmpty());
        m_builds->setVisible(bool(document.program));
    }
    std::map<int, CpuCost> costs;
    Nanoseconds total = 0;
    for (const auto& entry : m_costs) {
        if (document.file && entry.first.first == document.file) {
            costs[entry.first.second] = entry.second;
            total += entry.second.self;
        }
    }
    std::map<int, Counts> counts;
    for (const auto& [line, ofLine] : m_counts) {
        if (document.file && line.first == document.file)
            counts[line.second] = ofLine;
    }
    std::map<int, DeviceTime> deviceTimes;
    for (const auto& [line, time] : m_deviceLines) {
        if (document.file && line.first == document.file)
            deviceTimes[line.second] = time;
    }
    m_code->setCosts(costs, total, counts, m_showsAllCounts->isChecked(), deviceTimes);
    m_showsAllCounts->setVisible(!counts.empty());
    m_hotter->setEnabled(m_code->hasHotLines());
    m_cooler->setEnabled(m_code->hasHotLines());
    m_showsAssembly->setEnabled(
        std::any_of(catalogue.instructions.begin(), catalogue.instructions.end(),
                    [&](const Instruction& one) { return one.file && one.file == document.file; }));
    showAssembly();
}

void SourcePanel::showAssembly()
{
    bool hasInstructions = false;
    if (m_showsAssembly->isChecked() && m_shown >= 0)
        hasInstructions = m_assembly->showFile(selection().catalogue(), m_documents[m_shown].file, m_instructionCosts);
    m_assembly->setVisible(hasInstructions);
    m_assembly->markSourceLine(m_code->textCursor().blockNumber() + 1);
}

void SourcePanel::browse()
{
    const SourceFileId file = m_documents[m_choice->currentIndex()].file;
    auto* dialog = new QFileDialog(this, tr("Find %1").arg(selection().catalogue().sourceFiles[file].path));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, file](const QString& path) {
        m_browsedPaths[file] = path;
        selection().addSourceFolder(QFileInfo(path).path());
        m_shown = -1;
        showDocument();
        m_code->showHotLine(0);
    });
    dialog->open();
}

} // namespace queuescope
