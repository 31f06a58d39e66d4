#include "views/grids/column_chooser.h"

#include "model/table/glossary.h"
#include "views/common/colours.h"
#include "views/common/widgets.h"
#include "views/grids/column_layout.h"
#include "views/grids/grid_content.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace queuescope {
namespace {

/// Returns what the column means, after the reason why it has nothing to show, if there is one.
QString describeColumn(const GridContent& content, int column)
{
    QStringList sentences;
    if (const std::optional<Label>& reason = content.columns[column].whyBlank) {
        sentences
            << (content.hasUnjudgedRows
                    ? ColumnChooser::tr("Blank in the first %1 rows.").arg(readable(asCount(GridContent::nearRowCount)))
                    : ColumnChooser::tr("Blank in every row."))
            << reason->translated();
    } else if (content.columns[column].isConstant && content.nearRows.rowCount() > 0 && !content.hasUnjudgedRows) {
        sentences << ColumnChooser::tr("Every row has \"%1\".").arg(readable(content.nearRows.at(0, column)).left(80));
    }
    sentences << explanationOf(content.table.columns()[column]).translated();
    return sentences.join(' ').simplified();
}

} // namespace

ColumnChooser::ColumnChooser(ColumnLayout& columns, QHeaderView& header) : m_columns(columns)
{
    updateText();
    connect(&columns, &ColumnLayout::changed, this, &ColumnChooser::updateText);
    connect(this, &QToolButton::clicked, this, &ColumnChooser::openList);
    header.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&header, &QWidget::customContextMenuRequested, this, [this, &header](const QPoint& position) {
        openMenu(header.logicalIndexAt(position), header.mapToGlobal(position));
    });
}

void ColumnChooser::updateText()
{
    int hidden = 0;
    for (int column = 0; column < m_columns.count(); ++column)
        hidden += m_columns.isShown(column) ? 0 : 1;
    setText(hidden > 0 ? tr("Co&lumns (%1 hidden)").arg(hidden) : tr("Co&lumns"));
}

void ColumnChooser::openList()
{
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    QTreeWidget* list = makeList();
    auto* showAll = new QPushButton(tr("Show &All"));
    auto* reset = new QPushButton(tr("&Reset"));
    connect(showAll, &QPushButton::clicked, &m_columns, &ColumnLayout::showAll);
    connect(reset, &QPushButton::clicked, &m_columns, &ColumnLayout::reset);
    auto* layout = new QGridLayout(popup);
    layout->addWidget(list, 0, 0, 1, 3);
    layout->addWidget(makeLabel(tr("An export has all columns."), Emphasis::Faint), 1, 0);
    layout->addWidget(showAll, 1, 1);
    layout->addWidget(reset, 1, 2);
    layout->setColumnStretch(0, 1);

    const int line = fontMetrics().height();
    const QRect room = window()->geometry();
    QRect place({}, QSize(48 * line, std::min(2 * m_columns.count() + 5, 34) * line).boundedTo(room.size()));
    place.moveTopRight(mapToGlobal(rect().bottomRight()));
    place.moveBottom(std::min(place.bottom(), room.bottom()));
    place.moveLeft(std::max(place.left(), room.left()));
    popup->setGeometry(place);
    popup->show();
    list->setFocus();
}

QTreeWidget* ColumnChooser::makeList()
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Columns"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->setWordWrap(true);
    list->setVerticalScrollMode(QTreeWidget::ScrollPerPixel);
    const GridContent& content = m_columns.content();
    for (int column = 1; column < m_columns.count(); ++column) {
        auto* item = new QTreeWidgetItem(
            list, {content.table.columns()[column].heading().replace(':', ' '), describeColumn(content, column)});
        item->setForeground(1, Theme(palette()).faintText);
        item->setToolTip(1, asToolTip(item->text(1)));
        if (content.columns[column].whyBlank)
            item->setForeground(0, Theme(palette()).faintText);
    }
    const auto showChoices = [this, list] {
        const QSignalBlocker quiet(list);
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            list->topLevelItem(row)->setCheckState(0, m_columns.isShown(row + 1) ? Qt::Checked : Qt::Unchecked);
    };
    showChoices();
    list->resizeColumnToContents(0);
    connect(&m_columns, &ColumnLayout::changed, list, showChoices);
    connect(list, &QTreeWidget::itemChanged, this, [this, list](QTreeWidgetItem* item) {
        // A report that arrives while the list is open may have fewer columns.
        if (const int column = list->indexOfTopLevelItem(item) + 1; column < m_columns.count())
            m_columns.setShown(column, item->checkState(0) == Qt::Checked);
    });
    return list;
}

void ColumnChooser::openMenu(int column, const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (column > 0) {
        menu->addAction(tr("&Hide %1").arg(m_columns.content().table.columns()[column].heading()), [this, column] {
            if (column < m_columns.count())
                m_columns.setShown(column, false);
        });
    }
    menu->addAction(tr("&Choose Columns…"), this, &ColumnChooser::openList);
    menu->addAction(tr("Show &All"), &m_columns, &ColumnLayout::showAll);
    menu->addAction(tr("&Reset"), &m_columns, &ColumnLayout::reset);
    menu->popup(position);
}

} // namespace queuescope
