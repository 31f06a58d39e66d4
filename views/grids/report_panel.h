// One report as a sortable grid that follows the filter and the search, with a choice of its groupings.
#pragma once

#include "model/reports/reports.h"
#include "views/common/panel.h"
#include "views/grids/column_store.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace queuescope {

class ColumnLayout;
class GridView;
struct GridContent;

class ReportPanel : public Panel {
    Q_OBJECT

public:
    enum class Subject { Filter, ChosenFunction };

    ReportPanel(Selection& selection, ReportType report, Subject subject = Subject::Filter);

    [[nodiscard]] TableMaker tableMaker() const override;
    /// Keeps the user's choice of columns for each grouping in the store.
    void rememberColumns(const ColumnStore& store) { m_columnStore = store; }

private:
    struct Arrangement {
        int column = -1;
        Qt::SortOrder direction = Qt::DescendingOrder;
        QString text; ///< Only rows whose name contains this text are shown.

        [[nodiscard]] bool changesRows() const { return column >= 0 || !text.isEmpty(); }
        [[nodiscard]] Table applyTo(const Table& whole, std::size_t limit, const Job& job) const;
    };
    static constexpr std::size_t mostScatteredRows = 100'000;

    void refresh() override;
    /// Sorts and searches the table that the filter gave, building it first if need be.
    void arrange(bool asPreview = false);
    [[nodiscard]] Query query() const;
    void sortBy(int column);
    void showContent(GridContent content);
    /// Leaves the height that its rows do not need to the view below, if it shares a splitter with one.
    void giveUpSpareHeight();
    void showMessage(const QString& text);
    [[nodiscard]] const Grouping& grouping() const;

    ReportType m_report;
    Subject m_subject;
    ColumnStore m_columnStore;
    QComboBox* m_groupings;
    GridView* m_grid;
    ColumnLayout* m_columns;
    QLabel* m_rowCount;
    QLabel* m_message;
    QStackedWidget* m_pages;
    std::optional<Table> m_table;
    bool m_showsPreview = false;
    int m_greatestHeight = 0; ///< This is the most that the grid has needed in this grouping.
    Arrangement m_arrangement;
    LatestJob m_job;
};

} // namespace queuescope
