#include "model/reports/causes/budget_table.h"

#include "model/diagnosis/bound.h"
#include "model/diagnosis/lost_times.h"
#include "model/totals/run_outcome.h"

namespace queuescope {

namespace {

struct BudgetRow {
    Label category;
    Nanoseconds time = 0;
    QString detail;
    Link link;
};

Table tableOfBudgetRows(std::vector<BudgetRow> rows, Nanoseconds whole)
{
    const std::vector<ColumnOf<BudgetRow>> columns{
        {{label("Category")}, &BudgetRow::category},
        {{label("Time"), ColumnStyle::NumberWithBar, label("Its time on the critical path.")},
         [](const BudgetRow& row) { return asDuration(row.time); }},
        {{label("Share"), ColumnStyle::Number}, [whole](const BudgetRow& row) { return asShare(row.time, whole); }},
        {{label("Detail")}, &BudgetRow::detail}};
    return {std::move(rows), columns, [](const BudgetRow& row) { return row.link; }};
}

QString whyNoPlace(const BudgetPart& part)
{
    return part.time > 0 ? Text::tr("No CPU sample fell into this time.") : QString();
}

/// Returns a budget without parts if no calls were traced.
TimeBudget budgetFor(const Query& query)
{
    const DiagnosisContext context(query);
    requireEnoughTimes(context);
    return whyNoCalls(*query.result).isEmpty() ? timeBudgetOf(Schedule(context)) : TimeBudget();
}

} // namespace

Table budgetTable(const TimeBudget& budget, Nanoseconds pausedTime)
{
    std::vector<BudgetRow> rows;
    for (const BudgetPart& part : budget.parts) {
        if (part.places.empty())
            rows.push_back({labelOf(part.category), part.time, whyNoPlace(part)});
        else
            rows.push_back({labelOf(part.category), part.time, detailOf(part), part.places.front().evidence});
    }
    if (pausedTime > 0 && !rows.empty())
        rows.push_back({label("Paused"), pausedTime, Text::tr("The collection was paused.")});
    return tableOfBudgetRows(std::move(rows), budget.whole + pausedTime);
}

Table timeBudgetTable(const Query& query)
{
    const TimeRange range = query.filter.rangeIn(query.catalogue());
    return budgetTable(budgetFor(query), range.length() - Pauses(query.catalogue()).collectedTime(range));
}

Table budgetPlaceTable(const Query& query)
{
    const TimeBudget budget = budgetFor(query);
    std::vector<BudgetRow> rows;
    for (const BudgetPart& part : budget.parts) {
        for (const Place& place : part.places)
            rows.push_back({labelOf(part.category), place.time, place.text, place.evidence});
        if (part.places.empty() && part.time > 0)
            rows.push_back({labelOf(part.category), part.time, whyNoPlace(part)});
    }
    std::ranges::stable_sort(rows, std::greater(), &BudgetRow::time);
    return tableOfBudgetRows(std::move(rows), budget.whole);
}

Category categoryNamed(const QString& name)
{
    const auto found = std::ranges::find(categoryLabels, name, &Label::untranslated);
    return found == categoryLabels.end() ? Category::Unknown : static_cast<Category>(found - categoryLabels.begin());
}

} // namespace queuescope
