// Small pieces that every panel uses. A user's text is always shown as text, never as markup.
#pragma once

#include "model/table/table.h"

#include <QLabel>

class QFormLayout;

namespace queuescope {

class LatestJob;
class Selection;

enum class Emphasis { Plain, Faint, Heading, Title, Problem };

/// Makes a label that wraps, and whose text can be selected and copied.
[[nodiscard]] QLabel* makeLabel(const QString& text, Emphasis emphasis = Emphasis::Plain);
/// Makes a label that stands in for a panel's content, to say why there is none.
[[nodiscard]] QLabel* makeMessage();
[[nodiscard]] QLabel* makeLink(const QString& text, const std::function<void()>& onClick);
/// Returns markup that shows the text literally, because tooltips guess whether their text is markup.
[[nodiscard]] QString asToolTip(const QString& text);

/// Makes a framed box for a page that scrolls.
[[nodiscard]] QFrame* makeCard(std::initializer_list<QWidget*> contents);

/// Gives the widget a layout without margins.
template <typename Layout>
Layout* fill(QWidget* widget)
{
    auto* layout = new Layout(widget);
    layout->setContentsMargins(0, 0, 0, 0);
    return layout;
}

/// Adds a row that shows the value, as a link if it has one. A blank value shows the reason why it is blank.
void addPropertyRow(QFormLayout& form, const QString& name, const Value& value, const Link& link, Selection& selection);

/// Makes a progress bar and a Cancel button, which appear when the job takes a while.
[[nodiscard]] QWidget* makeProgressIndicator(LatestJob& job, const std::function<void()>& onCancelled);

} // namespace queuescope
