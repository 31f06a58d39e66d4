#include "app/gui/pages/live_figures.h"

#include "views/common/widgets.h"

#include <QBoxLayout>

namespace queuescope {

LiveFigures::LiveFigures()
{
    fill<QHBoxLayout>(this)->setSpacing(10);
}

void LiveFigures::setFigures(std::span<const Property> figures)
{
    while (m_tiles.size() < figures.size()) {
        QLabel* name = makeLabel({}, Emphasis::Faint);
        QLabel* value = makeLabel({}, Emphasis::Heading);
        m_tiles.push_back({makeCard({name, value}), name, value});
        static_cast<QHBoxLayout*>(layout())->addWidget(m_tiles.back().card, 1);
    }
    for (std::size_t index = 0; index < m_tiles.size(); ++index)
        m_tiles[index].card->setVisible(index < figures.size());
    for (std::size_t index = 0; index < figures.size(); ++index) {
        m_tiles[index].name->setText(figures[index].name.translated());
        m_tiles[index].value->setText(readable(figures[index].value));
    }
}

} // namespace queuescope
