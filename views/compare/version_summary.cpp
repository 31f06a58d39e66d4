#include "views/compare/version_summary.h"

#include "views/common/widgets.h"
#include "views/compare/trend_colours.h"

#include <QGridLayout>

namespace queuescope {
namespace {

/// Returns the figure's name without the colon that it has for the sake of scripts.
QString plainNameOf(const FigureType& type)
{
    return type.name.translated().replace(':', ' ');
}

void addChangedFigure(QGridLayout& grid, int row, int column, const FigureType& type, const ComparedFigure& figure)
{
    QLabel* name = makeLabel(plainNameOf(type), Emphasis::Faint);
    name->setWordWrap(false);
    name->setMinimumWidth(0);
    QLabel* value = withTrend(makeLabel(figure.text()), figure.trend);
    for (const Value* side : {&figure.a, &figure.b}) {
        if (const auto* blank = std::get_if<Blank>(side))
            value->setToolTip(asToolTip(blank->reason.translated()));
    }
    grid.addWidget(name, row, column, Qt::AlignTop);
    // Texts can be long, so they get a whole row.
    grid.addWidget(value, row, column + 1, 1, type.style == ColumnStyle::Text ? 3 : 1);
}

} // namespace

QWidget* makeVersionSummary(const VersionComparison& comparison, const QStringList& notes)
{
    auto* summary = new QWidget;
    auto* layout = new QVBoxLayout(summary);
    layout->setContentsMargins(12, 2, 12, 4);
    layout->setSpacing(4);
    layout->addWidget(withTrend(makeLabel(comparison.headline(), Emphasis::Heading), comparison.trend()));
    if (const QStringList caveats = notes + comparison.caveats(); !caveats.isEmpty())
        layout->addWidget(makeLabel(caveats.join(' ')));

    std::vector<const FigureType*> numbers;
    std::vector<const FigureType*> texts;
    QStringList unchanged;
    for (const FigureType& type : std::span(kernelFigureTypes()).subspan(1)) {
        const ComparedFigure figure = comparison.figure(type);
        if (type.isDetail || figure.isEmpty())
            continue;
        if (figure.differs())
            (type.style == ColumnStyle::Text ? texts : numbers).push_back(&type);
        else
            unchanged << QString(plainNameOf(type) + ": " + figure.text()).replace(' ', QChar::Nbsp);
    }
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < std::ssize(numbers); ++index)
        addChangedFigure(*grid, index / 2, index % 2 * 2, *numbers[index], comparison.figure(*numbers[index]));
    for (const FigureType* type : texts)
        addChangedFigure(*grid, grid->rowCount(), 0, *type, comparison.figure(*type));
    layout->addLayout(grid);
    if (!unchanged.isEmpty())
        layout->addWidget(makeLabel(Text::tr("The same in both:  %1").arg(unchanged.join("  ·  ")), Emphasis::Faint));
    layout->addStretch();
    return summary;
}

} // namespace queuescope
