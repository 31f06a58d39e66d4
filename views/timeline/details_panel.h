// All about the selected event. With nothing selected, the legend and the keys.
#pragma once

#include "views/common/selection.h"

#include <QScrollArea>

class QVBoxLayout;

namespace queuescope {

class DetailsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit DetailsPanel(Selection& selection);

private:
    void rebuild();
    void addRange(QVBoxLayout& layout, const TimeRange& range);
    void addEvent(QVBoxLayout& layout, const Inspection& inspection);
    void addGuide(QVBoxLayout& layout);

    Selection& m_selection;
};

} // namespace queuescope
