// The line under a result: the filter's parts, each removable, and how far the result can be trusted.
#pragma once

#include "views/common/selection.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace queuescope {

class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Selection& selection);

signals:
    void diagnosticsRequested();

private:
    void showFilter();
    void addChip(const QString& text, const Filter& without);
    template <typename EntityId>
    void addChip(Choice<EntityId> Filter::*part);

    Selection& m_selection;
    QToolButton* m_back;
    QToolButton* m_forward;
    QHBoxLayout* m_chips;
};

} // namespace queuescope
