#include "app/gui/search_field.h"

#include "views/common/colours.h"

#include <QApplication>
#include <QKeyEvent>

namespace queuescope {

SearchField::SearchField()
{
    setPlaceholderText(
        tr("Search names (%1)").arg(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    setAccessibleName(tr("Search"));
    setClearButtonEnabled(true);
    setFixedWidth(280);
    connect(this, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (m_selection)
            m_selection->setSearchText(text);
    });
}

void SearchField::attach(Selection* selection)
{
    if (m_selection)
        m_selection->disconnect(this);
    m_selection = selection;
    if (selection)
        connect(selection, &Selection::searchTextChanged, this, &SearchField::showSearch);
    setEnabled(selection != nullptr);
    showSearch();
}

void SearchField::findNext(Direction direction)
{
    if (!m_selection)
        return;
    emit m_selection->timelineRequested();
    m_selection->selectNextHighlighted(direction);
}

void SearchField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        findNext(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Backwards : Direction::Forwards);
    else if (event->key() == Qt::Key_Escape)
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

void SearchField::showSearch()
{
    if (const QString wanted = m_selection ? m_selection->searchText() : QString(); wanted != text())
        setText(wanted);
    const bool findsNothing =
        m_selection && m_selection->highlight() && m_selection->highlight()->isEmpty() &&
        std::none_of(m_selection->catalogue().symbols.begin(), m_selection->catalogue().symbols.end(),
                     [this](const Symbol& symbol) { return symbol.name.contains(text(), Qt::CaseInsensitive); });
    QPalette colours = QApplication::palette();
    if (findsNothing)
        colours.setColor(QPalette::Text, Theme(colours).problem);
    setPalette(colours);
    setToolTip(findsNothing ? tr("No task, call or function has that in its name.")
                            : tr("Enter: next match. Shift+Enter: previous."));
}

} // namespace queuescope
