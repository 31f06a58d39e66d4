// Lists a text's functions with each one's share of its cost, the hottest first, and names the one at the cursor.
#pragma once

#include "model/lines/source_figures.h"
#include "model/source/source_functions.h"

#include <QComboBox>

namespace queuescope {

class FunctionList : public QComboBox {
    Q_OBJECT

public:
    /// An item has its share in words under this role. It is empty if the function has no cost.
    static constexpr int shareTextRole = Qt::UserRole + 1;

    FunctionList();

    /// The functions are listed from the next showShares() on. Their ranges are rows.
    void setFunctions(std::vector<SourceFunction> functions) { m_functions = std::move(functions); }
    /// A function's share is that of its own rows, without the functions that it calls or holds.
    void showShares(const LineFigures& figures, const LineMap& map);
    void followRow(int row);

signals:
    void rowChosen(int row);

private:
    /// Returns the index of the innermost function that has the row, or -1.
    [[nodiscard]] int functionAt(int row) const;
    void paintEvent(QPaintEvent* event) override;

    std::vector<SourceFunction> m_functions;
};

} // namespace queuescope
