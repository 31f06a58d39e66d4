#include "views/grids/column_chooser.h"

#include "model/table/glossary.h"
#include "views/common/widgets.h"
#include "views/grids/column_layout.h"
#include "views/grids/grid_content.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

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
    setText(hidden > 0 ? tr("Columns (%1 hidden)").arg(hidden) : tr("Columns"));
}

void ColumnChooser::openList()
{
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    QWidget* list = makeList();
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
    QRect place({}, QSize(48 * line, std::min(2 * m_columns.count() + 5, 36) * line).boundedTo(room.size()));
    place.moveTopRight(mapToGlobal(rect().bottomRight()));
    place.moveBottom(std::min(place.bottom(), room.bottom()));
    place.moveLeft(std::max(place.left(), room.left()));
    popup->setGeometry(place);
    popup->show();
    if (auto* first = list->findChild<QCheckBox*>())
        first->setFocus();
}

QWidget* ColumnChooser::makeList()
{
    auto* rows = new QWidget;
    auto* layout = new QGridLayout(rows);
    layout->setVerticalSpacing(4);
    layout->setColumnStretch(1, 1);
    const GridContent& content = m_columns.content();
    for (int column = 1; column < m_columns.count(); ++column) {
        auto* box = new QCheckBox(content.table.columns()[column].heading().replace(':', ' '));
        box->setChecked(m_columns.isShown(column));
        connect(box, &QCheckBox::clicked, this, [this, column](bool isShown) { m_columns.setShown(column, isShown); });
        connect(&m_columns, &ColumnLayout::changed, box,
                [this, box, column] { box->setChecked(m_columns.isShown(column)); });
        layout->addWidget(box, column, 0, Qt::AlignTop);
        layout->addWidget(makeLabel(describeColumn(content, column), Emphasis::Faint), column, 1);
    }
    layout->setRowStretch(m_columns.count(), 1);
    auto* list = new QScrollArea;
    list->setAccessibleName(tr("Columns"));
    list->setFocusPolicy(Qt::NoFocus);
    list->setBackgroundRole(QPalette::Base);
    list->setWidgetResizable(true);
    list->setWidget(rows);
    return list;
}

void ColumnChooser::openMenu(int column, const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (column > 0) {
        menu->addAction(tr("&Hide %1").arg(m_columns.content().table.columns()[column].heading()),
                        [this, column] { m_columns.setShown(column, false); });
    }
    menu->addAction(tr("&Choose Columns…"), this, &ColumnChooser::openList);
    menu->addAction(tr("Show &All"), &m_columns, &ColumnLayout::showAll);
    menu->addAction(tr("&Reset"), &m_columns, &ColumnLayout::reset);
    menu->popup(position);
}

} // namespace queuescope
