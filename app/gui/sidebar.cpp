#include "app/gui/sidebar.h"

#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/settings/settings.h"
#include "views/common/background_job.h"

#include <QAction>

namespace queuescope {
namespace {

ResultEntry entryOfPage(const RunPage& page, const ResultOutline& known)
{
    if (page.tabs())
        return {page.title(), page.isBusy() ? page.subtitle() : QString(), false, known};
    ResultOutline planned;
    if (page.request())
        planned = {shortCommandOf(page.request()->command), page.request()->analysis};
    return {page.title(), page.subtitle(), !page.error().isEmpty(), planned};
}

} // namespace

Sidebar::Sidebar() : ResultList(Form::Narrow), m_toggle(new QAction(tr("&List of Results"), this))
{
    setObjectName("results");
    setAccessibleName(tr("Open results"));
    setMinimumWidth(13 * fontMetrics().height());
    describe(*new QListWidgetItem(this), {tr("Welcome")});
    m_toggle->setCheckable(true);
    m_toggle->setShortcut(Qt::Key_F9);
    connect(m_toggle, &QAction::triggered, this, [this](bool isWanted) {
        m_usersChoice = isWanted;
        showIfWanted();
    });
    connect(model(), &QAbstractItemModel::rowsRemoved, this, &Sidebar::showIfWanted);
    showIfWanted();
}

void Sidebar::add(RunPage& page)
{
    auto* item = new QListWidgetItem(this);
    auto* job = new BackgroundJob;
    job->setParent(&page);
    connect(&page, &RunPage::changed, this,
            [&page, item] { describe(*item, entryOfPage(page, entryOf(*item).outline)); });
    connect(&page, &RunPage::opened, this, [&page, item, job](const QString& file) {
        const ResultPointer result = page.tabs()->selection().result();
        describe(*item, entryOfPage(page, outlineOf(result->catalogue())));
        job->start(
            [result](const Job& own) {
                return outlineWithBudgetOf({result, {}, own});
            },
            [&page, item, file](const ResultOutline& outline) {
                describe(*item, entryOfPage(page, outline));
                settings::setOutline(file, outline);
            });
    });
    showIfWanted();
}

void Sidebar::showIfWanted()
{
    const int resultCount = count() - 1;
    m_toggle->setChecked(m_usersChoice.value_or(resultCount > 1));
    setHidden(!m_toggle->isChecked());
}

} // namespace queuescope
