#include "views/details/detail_pages.h"

#include "model/table/glossary.h"
#include "model/table/names.h"
#include "views/common/budget_bar.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace queuescope {
namespace {

constexpr int columnGap = 28;
constexpr int rowGap = 3;

QWidget* makePropertyForm(std::span<const Property> properties, Selection& selection)
{
    auto* body = new QWidget;
    auto* form = fill<QFormLayout>(body);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(rowGap);
    QString lastName;
    for (const Property& property : properties) {
        const QString name = property.name.translated();
        addPropertyRow(*form, name == lastName ? QString() : name, property.value, property.link, selection);
        lastName = name;
        const Label explanation = explanationOf(Column{.name = property.name, .explanation = property.explanation});
        form->itemAt(form->rowCount() - 1, QFormLayout::LabelRole)
            ->widget()
            ->setToolTip(asToolTip(explanation.translated()));
    }
    return body;
}

QLabel* makeFigure(const QString& text, Emphasis emphasis)
{
    QLabel* figure = makeLabel(text, emphasis);
    figure->setWordWrap(false);
    figure->setMinimumWidth(figure->sizeHint().width());
    figure->setAlignment(Qt::AlignRight);
    return figure;
}

void addLongestItems(QGridLayout& grid, const QString& title, const std::vector<RangeItem>& items, Selection& selection)
{
    constexpr std::size_t mostItems = 3;
    if (items.empty())
        return;
    const QString more = Text::tr("%1: the longest %2 of %3").arg(title).arg(mostItems).arg(items.size());
    grid.addWidget(makeLabel(items.size() > mostItems ? more : title, Emphasis::Faint), grid.rowCount(), 0, 1, 3);
    for (const RangeItem& item : std::span(items).first(std::min(items.size(), mostItems))) {
        const int row = grid.rowCount();
        QLabel* name = makeLink(shortened(item.name), [&selection, link = item.link] { selection.follow(link); });
        name->setToolTip(asToolTip(item.name));
        grid.addWidget(name, row, 0);
        if (item.count > 0)
            grid.addWidget(makeFigure(readable(asCount(item.count)) + " ×", Emphasis::Faint), row, 1);
        grid.addWidget(makeFigure(readable(asDuration(item.time)), Emphasis::Plain), row, 2);
    }
}

QWidget* sideBySide(const std::vector<std::pair<QWidget*, int>>& columnsWithShares)
{
    auto* page = new QWidget;
    auto* layout = fill<QHBoxLayout>(page);
    layout->setSpacing(columnGap);
    for (const auto& [column, share] : columnsWithShares) {
        auto* top = new QVBoxLayout;
        top->addWidget(column);
        top->addStretch();
        layout->addLayout(top, share);
    }
    return page;
}

} // namespace

QWidget* makeEventPage(const std::vector<Property>& details, int width, Selection& selection)
{
    constexpr int leastColumnWidth = 400;
    const std::size_t columnCount = std::max(1, width / leastColumnWidth);
    const std::size_t rowCount = (details.size() + columnCount - 1) / columnCount;
    std::vector<std::pair<QWidget*, int>> columns;
    for (std::span rest(details); !rest.empty();) {
        // Rows of one name, such as the frames of a stack, stay in one column.
        std::size_t count = std::min(rowCount, rest.size());
        while (count < rest.size() && rest[count].name.untranslated() == rest[count - 1].name.untranslated())
            ++count;
        columns.emplace_back(makePropertyForm(rest.first(count), selection), 1);
        rest = rest.subspan(count);
    }
    return sideBySide(columns);
}

QWidget* makeRangePage(const RangeSummary& summary, Selection& selection)
{
    auto* longest = new QWidget;
    auto* grid = fill<QGridLayout>(longest);
    grid->setVerticalSpacing(rowGap);
    grid->setColumnStretch(0, 1);
    addLongestItems(*grid, Text::tr("On the device"), summary.tasks, selection);
    addLongestItems(*grid, Text::tr("On the CPU"), summary.functions, selection);
    QWidget* budget = summary.whyNoBudget.isEmpty() ? BudgetBar::withLegend(summary.budget, selection)
                                                    : makeLabel(summary.whyNoBudget, Emphasis::Faint);
    return sideBySide({{budget, 56}, {longest, 27}, {makePropertyForm(summary.figures, selection), 17}});
}

} // namespace queuescope
