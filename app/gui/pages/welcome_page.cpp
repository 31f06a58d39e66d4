#include "app/gui/pages/welcome_page.h"

#include "app/gui/pages/result_list.h"
#include "app/gui/settings/settings.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace queuescope {
namespace {

QLayout* makeStartButtons(const QList<QAction*>& actions)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(5);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->iconText());
        button->setMinimumHeight(36);
        if (action == actions.first())
            button->setObjectName("primary");
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addSpacing(12);
        column->addWidget(button);
        column->addWidget(makeLabel(action->statusTip(), Emphasis::Faint));
    }
    return column;
}

} // namespace

QString recentTitle(const QString& resultFile)
{
    const QFileInfo file(resultFile);
    return file.fileName() == wire::resultFileName ? file.path() : resultFile;
}

WelcomePage::WelcomePage(const QList<QAction*>& actions)
    : m_recent(new ResultList(ResultList::Form::Wide)),
      m_noRecent(makeLabel(tr("None yet. You can also drop a result on this window."), Emphasis::Faint))
{
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent results"));
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, this,
                [this](const QListWidgetItem* item) { emit openRequested(m_recentFiles.at(m_recent->row(item))); });
    }
    QFrame* recent = makeCard({makeLabel(tr("Recent results"), Emphasis::Heading), m_noRecent, m_recent});
    recent->layout()->setAlignment(Qt::AlignTop);

    auto* start = new QVBoxLayout;
    start->setSpacing(8);
    start->addWidget(makeLabel(tr("Queuescope"), Emphasis::Title));
    start->addWidget(makeLabel(tr("See why an OpenCL, SYCL or Level Zero program is slow, down to the kernel's line. "
                                  "Your program needs no change, and you need no root.")));
    start->addLayout(makeStartButtons(actions));
    start->addStretch(1);

    auto* content = new QWidget;
    content->setMaximumSize(1100, 640);
    auto* columns = fill<QHBoxLayout>(content);
    columns->setSpacing(40);
    columns->addLayout(start, 1);
    columns->addWidget(recent, 2);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(32, 40, 32, 40);
    layout->addWidget(content);
}

void WelcomePage::showEvent(QShowEvent*)
{
    m_recent->clear();
    m_recentFiles = settings::recentResults();
    for (const QString& file : std::as_const(m_recentFiles)) {
        const bool isGone = !QFileInfo::exists(file);
        ResultList::describe(
            *new QListWidgetItem(m_recent),
            {recentTitle(file), isGone ? tr("It was moved or deleted.") : QString(), isGone, settings::outline(file)});
    }
    m_noRecent->setVisible(m_recentFiles.isEmpty());
    m_recent->setVisible(!m_recentFiles.isEmpty());
}

} // namespace queuescope
