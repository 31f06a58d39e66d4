// Fits a grid's columns to its width. It shows the most telling ones that fit, amended by the user's choices.
#pragma once

#include "views/grids/column_store.h"

#include <QHash>
#include <QObject>

namespace queuescope {

class GridView;
struct GridContent;

class ColumnLayout : public QObject {
    Q_OBJECT

public:
    explicit ColumnLayout(GridView& grid);

    /// Lays out the grid's new content. The user's choices are kept in the store, under the grid's name.
    void arrange(const QString& gridName, const ColumnStore& store);

    [[nodiscard]] const GridContent& content() const;
    [[nodiscard]] int count() const { return static_cast<int>(m_widths.size()); }
    [[nodiscard]] bool isShown(int column) const;
    /// The first column names the rows, and is always shown.
    void setShown(int column, bool isShown);
    void showAll();
    /// Forgets the user's choices and widths.
    void reset();

signals:
    void changed();

private:
    /// A text column may be as narrow as `least`, but is whole only at `wanted`.
    struct Width {
        int least = 0;
        int wanted = 0;
    };

    [[nodiscard]] QString nameOf(int column) const;
    [[nodiscard]] Width measure(int column);
    [[nodiscard]] std::vector<int> columnsToShow(int room) const;
    void fit();
    void wrapSentences();
    void saveChoices();

    GridView& m_grid;
    QString m_gridName;
    ColumnStore m_store;
    QStringList m_shown;
    QStringList m_hidden;
    QHash<int, int> m_draggedWidths;
    std::vector<int> m_byPriority;
    std::vector<Width> m_widths;
    bool m_isFitting = false;
};

} // namespace queuescope
