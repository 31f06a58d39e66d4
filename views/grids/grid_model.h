// Presents a table to Qt's views, and reads the rows of a long one as they come into sight.
#pragma once

#include "views/common/selection.h"
#include "views/grids/grid_content.h"

#include <QAbstractTableModel>
#include <QSet>

namespace queuescope {

class GridModel : public QAbstractTableModel {
public:
    GridModel(const Selection& selection, QObject* parent);

    [[nodiscard]] const GridContent& content() const { return m_content; }
    [[nodiscard]] const Table& table() const { return m_content.table; }
    void setContent(GridContent content);
    /// Replaces the content with one that has the same rows and columns, so that the view keeps its place.
    void updateContent(GridContent content);
    /// Sets the text that the column's header shows, which may have two lines.
    void setHeading(int column, const QString& heading);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    /// Returns the row's link, or an empty link if the row has not been read yet.
    [[nodiscard]] Link link(int row) const;
    [[nodiscard]] LatestJob& job() { return m_job; }

private:
    void announceNewValues();
    void fetchAround(std::size_t row);
    [[nodiscard]] QString textOf(std::size_t nearRow, int column) const;
    [[nodiscard]] QVariant alignmentOf(int column) const;
    /// Returns the colour that all events of a row share, or an invalid colour if they differ.
    [[nodiscard]] QColor rowColour(const Link& link) const;

    GridContent m_content;
    QHash<int, QString> m_headings;
    const Catalogue& m_catalogue;
    const EventColours& m_colours;
    /// These calls copied in several directions, so their names alone do not tell their rows apart.
    QSet<QString> m_callsOfSeveralDirections;
    LatestJob m_job;
    /// The requested row is remembered, so that a page that fails to load is not requested endlessly.
    std::optional<std::size_t> m_askedRow;
};

} // namespace queuescope
