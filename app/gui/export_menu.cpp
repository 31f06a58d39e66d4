#include "app/gui/export_menu.h"

#include "app/gui/dialogs/dialogs.h"
#include "app/gui/pictures.h"
#include "model/export/exports.h"
#include "model/export/output_file.h"
#include "model/export/table_formats.h"
#include "model/html/pages.h"
#include "views/common/background_job.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProgressDialog>
#include <QTextStream>

namespace queuescope {

ExportMenu::ExportMenu(QWidget* window) : QMenu(tr("E&xport"), window)
{
    addAction(tr("&Report as HTML…"), QKeySequence("Ctrl+Shift+X, H"), this, &ExportMenu::exportReport);
    addSeparator();
    addPictures();
    addSeparator();
    addAction(tr("&Table as CSV…"), QKeySequence::Save, this, &ExportMenu::exportTable);
    addSeparator();
    for (const ExportType& type : exportTypes()) {
        addAction(type.description.translated() + "…", QKeySequence("Ctrl+Shift+X, " + type.suffix.left(1)), this,
                  [this, &type] {
                      askAndSave({}, type.suffix, type.description.translated(), [this, &type](const QString& path) {
                          const Selection& selection = m_tabs->selection();
                          runExport(path, [&type, path, result = selection.result(), filter = selection.filter(),
                                           folders = selection.sourceFolders()](const Job& job) {
                              type.write({.result = result, .filter = filter, .job = job, .sourceFolders = folders},
                                         path);
                          });
                      });
                  });
    }
}

void ExportMenu::attach(ResultTabs* tabs)
{
    m_tabs = tabs;
    for (QAction* action : actions())
        action->setEnabled(tabs != nullptr);
}

void ExportMenu::addPictures()
{
    addAction(tr("&Copy View as a Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, [this] {
        QGuiApplication::clipboard()->setImage(pictureOf(m_tabs->shownView(), m_tabs->devicePixelRatio()));
    });
    const auto add = [this](const QString& text, const char* key, PictureFormat format, const QString& suffix) {
        addAction(text, QKeySequence(QString("Ctrl+Shift+X, ") + key), this, [this, format, suffix] {
            askAndSave(m_tabs->currentView(), suffix, suffix.toUpper(),
                       [this, format](const QString& path) { savePicture(m_tabs->shownView(), format, path); });
        });
    };
    add(tr("View as &PNG…"), "1", PictureFormat::Png, "png");
    add(tr("View as PNG at &2x…"), "2", PictureFormat::DoublePng, "png");
    add(tr("View as &SVG…"), "V", PictureFormat::Svg, "svg");
    add(tr("View as P&DF…"), "P", PictureFormat::Pdf, "pdf");
}

void ExportMenu::exportReport()
{
    askAndSave({}, "html", "HTML", [this](const QString& path) {
        const Selection& selection = m_tabs->selection();
        runExport(path, [path, query = Query{.result = selection.result(),
                                             .filter = selection.filter(),
                                             .sourceFolders = selection.sourceFolders()}](const Job& job) {
            Query own = query;
            own.job = job;
            writeTextFile(path, [&](QTextStream& out) { out << html::reportPage(own); });
        });
    });
}

void ExportMenu::exportTable()
{
    askAndSave(m_tabs->currentView(), "csv", "CSV", [this, make = m_tabs->tableMaker()](const QString& path) {
        runExport(path, [make, path](const Job& job) {
            writeTextFile(path, [&](QTextStream& out) {
                const InEnglish english;
                writeCsv(out, make(job.part(0, 0.2)), ",", job.part(0.2, 1));
            });
        });
    });
}

void ExportMenu::askAndSave(const QString& part, const QString& suffix, const QString& kind,
                            const std::function<void(const QString&)>& save)
{
    const QString name = m_tabs->selection().result()->name() + (part.isEmpty() ? "" : '-' + part) + '.' + suffix;
    askWhereToSave(parentWidget(), name, kind, [this, save](const QString& path) {
        if (m_tabs)
            save(path);
    });
}

void ExportMenu::runExport(const QString& path, const std::function<void(const Job&)>& write)
{
    constexpr int steps = 1000;
    auto* dialog = new QProgressDialog({}, tr("Cancel"), 0, steps + 1, parentWidget());
    dialog->setWindowTitle(tr("Exporting"));
    dialog->setLabel(makeLabel(path));
    dialog->setMinimumDuration(400);
    dialog->setValue(0);
    auto* job = new BackgroundJob;
    job->setParent(dialog);
    ++m_runningCount;
    connect(dialog, &QObject::destroyed, this, [this] { --m_runningCount; });
    connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    connect(job, &LatestJob::progressed, dialog,
            [dialog](double fraction) { dialog->setValue(static_cast<int>(fraction * steps)); });
    for (const auto ending : {&LatestJob::failed, &LatestJob::declined}) {
        connect(job, ending, this, [this, dialog](const QString& message) {
            dialog->deleteLater();
            showProblem(parentWidget(), message);
        });
    }
    job->start(
        [write](const Job& own) {
            write(own);
            return true;
        },
        [dialog](bool) { dialog->deleteLater(); });
}

} // namespace queuescope
