#include "app/gui/dialogs/dialogs.h"

#include "app/gui/settings/requests.h"
#include "app/gui/settings/settings.h"
#include "model/error.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QTextBrowser>

namespace queuescope {

namespace {

/// Shrinks pictures to fit, which Markdown cannot ask for.
class ManualBrowser : public QTextBrowser {
public:
    using QTextBrowser::QTextBrowser;

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), width() * 9 / 10), Qt::SmoothTransformation);
    }
};

} // namespace

void showProblem(QWidget* parent, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "Queuescope", message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void showManual(QWidget* parent, const QString& firstPage)
{
    auto* browser = new ManualBrowser(parent);
    browser->setWindowFlag(Qt::Window);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setWindowTitle(Text::tr("Manual (Alt+Left goes back)"));
    browser->resize(parent->size() * 0.9);
    browser->document()->setDocumentMargin(20);
    browser->setSource(QUrl::fromLocalFile(firstPage));
    browser->show();
}

void showingProblems(QWidget* parent, const std::function<void()>& act)
{
    try {
        act();
    } catch (const Error& error) {
        showProblem(parent, messageOf(error));
    }
}

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QString&)>& use)
{
    auto* dialog = new QFileDialog(parent, title, settings::lastRequest().projectFolder,
                                   filter + ";;" + Text::tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [use](const QStringList& paths) { std::for_each(paths.begin(), paths.end(), use); });
    dialog->open();
}

QDialog* askWhereToSave(QWidget* parent, const QString& name, const QString& kind,
                        const std::function<void(const QString&)>& save)
{
    const QString suffix = name.section('.', -1);
    // Qt would start where any dialog last was, which is often inside another result.
    static QString lastFolder;
    QString folder = lastFolder.isEmpty() ? settings::lastRequest().projectFolder : lastFolder;
    if (!QFileInfo(folder).isDir())
        folder = QDir::homePath();
    auto* dialog = new QFileDialog(parent, Text::tr("Export"), folder, QString("%1 (*.%2)").arg(kind, suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, save](const QString& path) {
        lastFolder = QFileInfo(path).path();
        showingProblems(parent, [&] { save(path); });
    });
    dialog->open();
    return dialog;
}

} // namespace queuescope
