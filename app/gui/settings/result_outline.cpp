#include "app/gui/settings/result_outline.h"

#include "app/collection/analysis_types.h"
#include "model/reports/causes/budget_table.h"
#include "model/shell_words.h"
#include "model/store/variant_facts.h"
#include "model/table/names.h"
#include "model/totals/run_outcome.h"

namespace queuescope {
namespace {

QString asOneLine(const QString& text)
{
    constexpr qsizetype longest = 300;
    return text.left(longest).simplified();
}

QString commandOfRun(const Catalogue& catalogue)
{
    // The program of a variant is only the helper that replays it.
    if (const QString variant = catalogue.fact(Fact::Variant); !variant.isEmpty()) {
        const auto& kernels = catalogue.analysedKernels;
        const QString kernel = kernels.empty() ? QString() : shortened(nameOf(catalogue, kernels.begin()->task));
        return asOneLine(Text::tr("%1 (%2)").arg(kernel, variant));
    }
    return shortCommandOf(catalogue.allFacts(catalogue.wasImported() ? Fact::ImportedFrom : Fact::Argument));
}

QString usedDevicesOf(const Catalogue& catalogue)
{
    QStringList names;
    for (const Queue& queue : catalogue.queues) {
        if (queue.device && !names.contains(catalogue.devices[queue.device].name))
            names << catalogue.devices[queue.device].name;
    }
    return names.join(", ");
}

void addBudgetPart(ResultOutline& outline, const QString& category, Nanoseconds time)
{
    if (time > 0)
        outline.budget.emplace_back(categoryNamed(category), time);
}

} // namespace

QString ResultOutline::analysisText() const
{
    const AnalysisType* type = analysisTypeNamed(analysis);
    return type ? type->title.translated() : analysis;
}

QString ResultOutline::startText() const
{
    const QLocale locale = Text::locale();
    const QString time = locale.toString(started.time(), "HH:mm");
    if (!started.isValid() || started.date() == QDate::currentDate())
        return time;
    return locale.toString(started.date(), QLocale::ShortFormat) + ' ' + time;
}

QString ResultOutline::elapsedText() const
{
    return elapsed ? readable(asDuration(*elapsed)) : QString();
}

QVariantMap ResultOutline::toSettings() const
{
    QStringList parts;
    for (const auto& [category, time] : budget)
        parts << labelOf(category).untranslated() + '=' + QString::number(time);
    QVariantMap saved{
        {"command", command}, {"analysis", analysis}, {"devices", devices}, {"started", started}, {"budget", parts}};
    saved["failed"] = hasFailed;
    if (elapsed)
        saved["elapsedNs"] = qint64{*elapsed};
    return saved;
}

ResultOutline ResultOutline::fromSettings(const QVariantMap& saved)
{
    ResultOutline outline{saved["command"].toString(), saved["analysis"].toString(), saved["devices"].toString(),
                          saved["started"].toDateTime(), numberIn(saved["elapsedNs"].toString())};
    outline.hasFailed = saved["failed"].toBool();
    for (const QString& part : saved["budget"].toStringList())
        addBudgetPart(outline, part.section('=', 0, 0), part.section('=', 1).toLongLong());
    return outline;
}

QString shortCommandOf(QStringList words)
{
    if (!words.isEmpty())
        words.first() = words.first().section('/', -1);
    return asOneLine(joinShellWords(words));
}

ResultOutline outlineOf(const Catalogue& catalogue)
{
    const std::optional<std::int64_t> started = catalogue.numberFact(Fact::StartedAt);
    return {commandOfRun(catalogue),
            asOneLine(catalogue.fact(Fact::Analysis)),
            asOneLine(usedDevicesOf(catalogue)),
            started ? QDateTime::fromSecsSinceEpoch(*started) : QDateTime(),
            catalogue.numberFact(Fact::ElapsedNs),
            {},
            programFailed(catalogue)};
}

ResultOutline outlineWithBudgetOf(const Query& query)
{
    constexpr std::int64_t mostEvents = 200'000;
    ResultOutline outline = outlineOf(query.catalogue());
    std::int64_t events = 0;
    for (const Chunk& chunk : query.catalogue().chunks)
        events += chunk.eventCount;
    if (events > mostEvents)
        return outline;
    try {
        const Table budget = timeBudgetTable(query);
        for (std::size_t row = 0; row < budget.rowCount(); ++row) {
            addBudgetPart(outline, exact(budget.at(row, budget.column("Category"))),
                          std::get<Quantity>(budget.at(row, budget.column("Time"))).amount);
        }
    } catch (const Unavailable&) {
        return outline; // The Summary says why there is no budget.
    }
    return outline;
}

} // namespace queuescope
