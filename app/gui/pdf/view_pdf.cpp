#include "app/gui/pdf/view_pdf.h"

#include "app/gui/pdf/paper.h"
#include "app/gui/pdf/scrolled_part.h"
#include "model/export/output_file.h"
#include "views/common/background_job.h"
#include "views/common/paper_form.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QProgressDialog>
#include <QScopeGuard>

namespace queuescope {
namespace {

/// At this width, letters are under two points high.
constexpr int widestPart = 5 * Paper::usualWidth;

/// Keeps the user from changing the view, and covers it with a picture of itself while its parts are moved about.
class PrintProgress {
public:
    PrintProgress(QWidget& view, const QString& path)
        : m_cover(view.window()), m_dialog({}, Text::tr("Cancel"), 0, 0, view.window())
    {
        m_cover.setPixmap(view.grab());
        m_cover.setGeometry({view.mapTo(view.window(), QPoint()), view.size()});
        m_cover.show();
        m_dialog.setWindowTitle(Text::tr("Exporting"));
        m_dialog.setLabel(makeLabel(path));
        m_dialog.setAutoReset(false);
        m_dialog.setModal(true);
        m_dialog.show();
    }

    void show(int page, int pageCount)
    {
        m_dialog.setMaximum(pageCount);
        m_dialog.setValue(page);
    }

    /// Processes events until the views have their data, and returns whether any lacked it. It throws once cancelled.
    bool awaitData() const
    {
        bool hasWaited = anyViewAwaitsData();
        QApplication::processEvents();
        while (anyViewAwaitsData() && !m_dialog.wasCanceled()) {
            hasWaited = true;
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        if (m_dialog.wasCanceled())
            throw Cancelled();
        return hasWaited;
    }

private:
    QLabel m_cover;
    QProgressDialog m_dialog;
};

void useFormForPaper(const QWidget* view, bool isForPaper)
{
    // The parts are listed first, because each replaces widgets of its own.
    std::vector<HasPaperForm*> parts;
    for (QWidget* widget : view ? view->findChildren<QWidget*>() : QWidgetList()) {
        if (auto* part = dynamic_cast<HasPaperForm*>(widget))
            parts.push_back(part);
    }
    for (HasPaperForm* part : parts)
        part->setForPaper(isForPaper);
}

void drawScrolled(QWidget& widget, Paper& paper, PrintProgress& progress)
{
    ScrolledPart part(widget, [&progress] { return progress.awaitData(); });
    part.widen(Paper::usualWidth, widestPart);
    int width = part.widget().width();
    const int pageCount = paper.pageNumber() - 1 + part.pagesLeft(paper.pageHeightFor(width));
    if (pageCount > mostPdfPages) {
        throw Error(Text::tr("This view would fill about %1 pages, and the limit for a PDF is %2. Narrow the filter or "
                             "the search, or export the table as CSV.")
                        .arg(readable(asCount(pageCount)), readable(asCount(mostPdfPages))));
    }
    const int room = paper.roomFor(width);
    const int pageHeight = paper.pageHeightFor(width);
    const bool isBetterWhole = room < pageHeight / 2 && part.pagesLeft(room) > 1 && part.pagesLeft(pageHeight) == 1;
    if (room < pageHeight / 5 || isBetterWhole)
        paper.turnPage();
    for (bool hasMore = true; hasMore;) {
        progress.show(paper.pageNumber() - 1, pageCount);
        // Lines of text that have come into sight may be longer than those before.
        part.widen(width, widestPart);
        width = part.widget().width();
        hasMore = part.showNextPage(paper.roomFor(width));
        paper.draw(part.widget(), part.widget().rect());
        if (part.isCut())
            paper.warn(Text::tr("Part of this page's content did not fit, and is cut off."));
        if (hasMore)
            paper.turnPage();
    }
}

} // namespace

void savePdf(QWidget& view, const QString& path)
try {
    const QPointer<QWidget> shown = &view;
    PrintProgress progress(view, path);
    // Data brings new layouts, and those ask for more data.
    while (progress.awaitData()) {
    }
    useFormForPaper(shown, true);
    const auto backToScreen = qScopeGuard([&shown] { useFormForPaper(shown, false); });
    progress.awaitData();
    writeFile(path, [&](QIODevice& file) {
        Paper paper(file, stillShown(shown));
        for (const ViewPart& part : partsOf(view)) {
            if (part.fixedArea)
                paper.draw(stillShown(part.widget), *part.fixedArea);
            else
                drawScrolled(stillShown(part.widget), paper, progress);
        }
    });
} catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): The user asked for it, and no file is left.
}

} // namespace queuescope
