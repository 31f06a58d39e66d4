// The figures of a running collection, side by side, each under its name.
#pragma once

#include "model/table/table.h"

#include <QWidget>
#include <span>

class QLabel;

namespace queuescope {

class LiveFigures : public QWidget {
public:
    LiveFigures();

    void setFigures(std::span<const Property> figures);

private:
    struct Tile {
        QWidget* card;
        QLabel* name;
        QLabel* value;
    };

    std::vector<Tile> m_tiles;
};

} // namespace queuescope
