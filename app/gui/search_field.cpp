#include "app/gui/search_field.h"

#include "app/gui/pages/result_tabs.h"
#include "views/common/colours.h"
#include "views/compare/runs_panel.h"
#include "views/grids/report_panel.h"
#include "views/profile/call_tree_panel.h"
#include "views/search/row_search.h"
#include "views/search/text_search.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>

namespace queuescope {
namespace {

template <typename Widget>
Widget* largestShownIn(const QWidget& parent)
{
    Widget* largest = nullptr;
    const auto areaOf = [](const QWidget* widget) { return widget ? widget->width() * widget->height() : 0; };
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->isVisible() && widget->window() == parent.window() && areaOf(widget) > areaOf(largest))
            largest = widget;
    }
    return largest;
}

} // namespace

SearchField::SearchField() : m_count(new QLabel)
{
    constexpr int clearButtonWidth = 28;
    setAccessibleName(tr("Search"));
    setClearButtonEnabled(true);
    setFixedWidth(280);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, clearButtonWidth, 0);
    layout->addWidget(m_count, 0, Qt::AlignRight);
    connect(this, &QLineEdit::textEdited, this, &SearchField::search);
    m_followSoon.setSingleShot(true);
    connect(&m_followSoon, &QTimer::timeout, this, &SearchField::followWindow);
    qApp->installEventFilter(this);
}

void SearchField::attach(ResultTabs* tabs)
{
    if (m_tabs)
        m_tabs->selection().disconnect(this);
    if (tabs != m_tabs)
        m_phraseInText.clear();
    m_tabs = tabs;
    if (tabs)
        connect(&tabs->selection(), &Selection::searchTextChanged, this, &SearchField::showSearch);
    followWindow();
}

void SearchField::start()
{
    followWindow();
    if (m_textSearch && m_textSearch->view().hasFocus()) {
        const QString selected = m_textSearch->view().textCursor().selectedText();
        if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
            search(selected);
    }
    setFocus();
    selectAll();
}

void SearchField::findNext(Direction direction)
{
    followWindow();
    if (m_textSearch) {
        m_textSearch->step(direction);
    } else if (const QWidget* panel = searchedPanel()) {
        if (auto* rows = largestShownIn<QAbstractItemView>(*panel))
            stepToRow(*rows, text(), direction);
    } else if (m_tabs && (!text().isEmpty() || m_tabs->selection().highlight())) {
        emit m_tabs->selection().timelineRequested();
        m_tabs->selection().selectNextHighlighted(direction);
    }
}

bool SearchField::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_followSoon.start();
    } else if (event->type() == QEvent::FocusIn) {
        if (auto* view = qobject_cast<QPlainTextEdit*>(watched); view && view->window() == window()) {
            m_focusedText = view;
            m_followSoon.start();
        }
    }
    return false;
}

void SearchField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        findNext(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Backwards : Direction::Forwards);
    } else if (event->key() == Qt::Key_Escape) {
        search({});
        if (m_textSearch)
            m_textSearch->view().setFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchField::search(const QString& phrase)
{
    if (m_textSearch) {
        m_phraseInText = phrase;
        m_textSearch->setPhrase(phrase);
        m_textSearch->selectNearest();
    } else if (m_tabs) {
        m_tabs->selection().setSearchText(phrase);
    }
}

QPlainTextEdit* SearchField::shownText() const
{
    return m_focusedText && m_focusedText->isVisible() ? m_focusedText.get()
                                                       : largestShownIn<QPlainTextEdit>(*window());
}

QWidget* SearchField::searchedPanel() const
{
    for (QWidget* widget : m_tabs ? m_tabs->findChildren<QWidget*>() : QWidgetList()) {
        if (widget->isVisible() && (qobject_cast<ReportPanel*>(widget) || qobject_cast<CallTreePanel*>(widget) ||
                                    qobject_cast<RunsPanel*>(widget)))
            return widget;
    }
    return nullptr;
}

void SearchField::followWindow()
{
    QPlainTextEdit* view = shownText();
    if (view != (m_textSearch ? &m_textSearch->view() : nullptr)) {
        delete m_textSearch;
        if (view) {
            m_textSearch = new TextSearch(*view);
            m_textSearch->setPhrase(m_phraseInText);
            connect(m_textSearch, &TextSearch::changed, this, &SearchField::showSearch);
        }
    }
    setEnabled(m_tabs || view);
    QString purpose = searchedPanel() ? tr("Search names (%1)") : tr("Search the timeline (%1)");
    if (view)
        purpose = tr("Search the text (%1)");
    setPlaceholderText(purpose.arg(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    showSearch();
}

bool SearchField::findsNothing() const
{
    if (text().isEmpty())
        return false;
    if (m_textSearch)
        return m_textSearch->count() == 0;
    if (const QWidget* panel = searchedPanel()) {
        if (const auto* rows = largestShownIn<QAbstractItemView>(*panel))
            return !hasMatchingRow(*rows, text());
        // A grid without rows gives way to a message.
        if (qobject_cast<const ReportPanel*>(panel))
            return true;
    }
    const Selection& selection = m_tabs->selection();
    return selection.highlight() && selection.highlight()->isEmpty() &&
           std::none_of(selection.catalogue().symbols.begin(), selection.catalogue().symbols.end(),
                        [this](const Symbol& symbol) { return symbol.name.contains(text(), Qt::CaseInsensitive); });
}

void SearchField::showSearch()
{
    const QString names = m_tabs ? m_tabs->selection().searchText() : QString();
    if (const QString wanted = m_textSearch ? m_phraseInText : names; wanted != text())
        setText(wanted);
    const bool isInVain = findsNothing();
    QString count;
    if (m_textSearch && isInVain)
        count = tr("No match");
    else if (m_textSearch && m_textSearch->selectedNumber() > 0)
        count = tr("%L1 of %L2").arg(m_textSearch->selectedNumber()).arg(m_textSearch->count());
    else if (m_textSearch && m_textSearch->count() > 0)
        count = tr("%L1 found").arg(m_textSearch->count());
    m_count->setText(count);
    setTextMargins(0, 0, count.isEmpty() ? 0 : m_count->sizeHint().width(), 0);

    QPalette colours = QApplication::palette();
    const Theme theme(colours);
    colours.setColor(QPalette::Text, isInVain ? theme.problem : theme.text);
    setPalette(colours);
    colours.setColor(m_count->foregroundRole(), isInVain ? theme.problem : theme.faintText);
    m_count->setPalette(colours);
    setToolTip(isInVain && !m_textSearch ? tr("No task, call or function has that in its name.")
                                         : tr("Enter: next match. Shift+Enter: previous."));
}

} // namespace queuescope
