#include "views/compare/budget_pair.h"

#include "views/common/budget_bar.h"
#include "views/common/colours.h"
#include "views/common/widgets.h"

#include <QGridLayout>
#include <QPainter>

namespace queuescope {
namespace {

std::vector<Category> allCategories()
{
    std::vector<Category> categories;
    for (std::size_t number = 0; number < categoryCount; ++number)
        categories.push_back(static_cast<Category>(number));
    return categories;
}

/// The parts are in the order of their categories, so that the two bars can be read against each other.
class RunBar : public QWidget {
public:
    RunBar(ComparedRun run, Nanoseconds scale) : m_run(std::move(run)), m_scale(scale)
    {
        setFixedHeight(3 * fontMetrics().height() / 2);
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        std::vector<BudgetSlice> slices;
        if (m_run.budget) {
            for (const Category category : allCategories()) {
                slices.push_back({static_cast<double>(m_run.budget->of(category).time), colourOf(category, theme),
                                  labelOf(category).translated()});
            }
        } else {
            slices.push_back({static_cast<double>(m_run.elapsed), theme.line, Text::tr("It has no time budget.")});
        }
        QPainter painter(this);
        paintBudget(painter, rect(), slices, static_cast<double>(m_scale));
    }

    ComparedRun m_run;
    Nanoseconds m_scale;
};

QLabel* makeOneLine(const QString& text, Emphasis emphasis = Emphasis::Plain)
{
    QLabel* label = makeLabel(text, emphasis);
    label->setWordWrap(false);
    return label;
}

QLayout* makeBudgetLegend(const ComparedRun& a, const ComparedRun& b, const Theme& theme)
{
    constexpr int entriesInRow = 3;
    constexpr int cellsInEntry = 3;
    auto* legend = new QGridLayout;
    legend->setHorizontalSpacing(8);
    legend->setVerticalSpacing(2);
    int entry = 0;
    for (const Category category : allCategories()) {
        QStringList times;
        bool isVisible = false;
        for (const ComparedRun* run : {&a, &b}) {
            const Nanoseconds time = run->budget ? run->budget->of(category).time : 0;
            times << (run->budget ? readable(asDuration(time)) : QString("?"));
            isVisible = isVisible || time > std::max(a.elapsed, b.elapsed) / 500;
        }
        if (!isVisible)
            continue;
        const int row = entry / entriesInRow;
        const int column = entry % entriesInRow * cellsInEntry;
        legend->addWidget(makeSwatch(colourOf(category, theme)), row, column);
        legend->addWidget(makeOneLine(labelOf(category).translated(), Emphasis::Faint), row, column + 1);
        legend->addWidget(makeOneLine(times.join(" → ")), row, column + 2);
        legend->setColumnStretch(column + 2, 1);
        ++entry;
    }
    return legend;
}

} // namespace

QWidget* makeBudgetPair(const ComparedRun& a, const ComparedRun& b)
{
    auto* pair = new QWidget;
    auto* grid = fill<QGridLayout>(pair);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(2, 1);
    const QFontMetrics metrics = pair->fontMetrics();
    const auto addRun = [&](int row, const QString& role, const ComparedRun& run) {
        const QString name = metrics.elidedText(run.name, Qt::ElideMiddle, 10 * metrics.height());
        grid->addWidget(makeOneLine(role.arg(name)), row, 0);
        grid->addWidget(makeOneLine(readable(asDuration(run.elapsed))), row, 1, Qt::AlignRight);
        grid->addWidget(new RunBar(run, std::max(a.elapsed, b.elapsed)), row, 2);
    };
    addRun(0, Text::tr("A: %1 (baseline)"), a);
    addRun(1, Text::tr("B: %1"), b);
    grid->addLayout(makeBudgetLegend(a, b, Theme(pair->palette())), 2, 2);
    return pair;
}

} // namespace queuescope
