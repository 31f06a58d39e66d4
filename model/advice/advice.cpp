#include "model/advice/advice.h"

#include "model/advice/advice_list.h"
#include "model/advice/kernels/kernel_advice.h"
#include "model/diagnosis/bound.h"
#include "model/diagnosis/concurrency.h"
#include "model/diagnosis/lost_times.h"
#include "model/diagnosis/overload.h"
#include "model/graph/extent.h"
#include "model/store/variant_facts.h"
#include "model/totals/run_outcome.h"

namespace queuescope {

namespace {

/// The host code of a saved variant is Queuescope's own, so only its kernel is diagnosed.
bool isSavedVariant(const Catalogue& catalogue)
{
    return !catalogue.fact(Fact::Variant).isEmpty();
}

using namespace advice;

/// `budget` is that of the schedule, which may be only a part of the time that `wholeBudget` covers.
std::vector<Advice> adviceFrom(const Schedule& schedule, const TimeBudget& budget, const TimeBudget& wholeBudget,
                               bool lacksTimes)
{
    Findings found{schedule, budget};
    const auto apply = [&](std::initializer_list<void (*)(Findings&)> rules) {
        for (const auto rule : rules) {
            found.trace.query.job.throwIfCancelled();
            rule(found);
        }
    };
    apply({rebuiltPrograms, longCompiling, buffersInALoop, failedCalls, leakedObjects});
    if (!lacksTimes) {
        apply({finishAfterLaunch, blockingTransfers, repeatedUploads, unhiddenTransfers, pageableTransfers,
               smallReadBacks, shortKernels, fusibleKernels, underfilledDevice, serialisedDevices, unevenSplit,
               starvedFeeder, busyPolling, hostWork, cpuDeviceBesideGpu});
    }
    if (isSavedVariant(found.trace.catalogue))
        found.advice.clear();
    const Nanoseconds least = found.leastSaving();
    std::erase_if(found.advice, [least](const Advice& one) { return one.saving.value_or(least) < least; });
    if (!lacksTimes) {
        slowKernels(found); // It has a least saving of its own.
        if (!isSavedVariant(found.trace.catalogue))
            addNextSteps(found, wholeBudget);
    }
    // Actions come first, then what to look at, and last the faults that need not cost time.
    std::ranges::stable_sort(found.advice, std::greater(), [](const Advice& one) {
        return std::pair(one.saving.value_or(one.stake), one.category.has_value());
    });
    return std::move(found.advice);
}

/// Returns a note that only part of the time was diagnosed, or nothing if the part is all that was asked for.
std::optional<Finding> partNote(const Query& asked, const Query& part, bool hasWholeBudget)
{
    if (part.filter == asked.filter)
        return std::nullopt;
    const TimeRange range = part.filter.range();
    const QString text =
        hasWholeBudget
            ? Text::tr("There are too many events to diagnose at once. The advice, with its savings, is of the "
                       "%1 from %2, which is %3 of the time. Filter to look at another part.")
            : Text::tr("There are too many events to diagnose at once. The bound and the advice, with its "
                       "savings, are of the %1 from %2, which is %3 of the time. Filter to look at another "
                       "part.");
    return Finding{false,
                   text.arg(timeText(range.length()), readable(asInstant(range.start)),
                            readable(asShare(range.length(), asked.filter.rangeIn(asked.catalogue()).length()))),
                   {.filter = {.time = range}}};
}

/// Holds all that is worked out for one query.
struct Analysis {
    explicit Analysis(const Query& query)
        : budgetOfPieces(fitsDiagnosis(query, query.filter.range()) ? std::nullopt : timeBudgetInPieces(query)),
          context(diagnosablePart(query)), note(partNote(query, context.trace.query, budgetOfPieces.has_value())),
          overload(overloadWarning(query))
    {
    }

    /// Returns the sentences that lead a summary or the advice.
    [[nodiscard]] std::vector<Finding> lead() const
    {
        std::vector<Finding> findings;
        if (!overload.isEmpty())
            findings.push_back({true, overload});
        if (!whyTooFew.isEmpty())
            findings.push_back({true, whyTooFew});
        else if (const Catalogue& catalogue = context.trace.catalogue; isSavedVariant(catalogue))
            findings.push_back({false, Text::tr("This is a replay of the variant %1, so only its kernel is diagnosed.")
                                           .arg(catalogue.fact(Fact::Variant))});
        else if (budget.whole > 0)
            findings.push_back(boundOf(context, budget));
        if (note)
            findings.push_back(*note);
        return findings;
    }

    const std::optional<TimeBudget> budgetOfPieces; ///< It comes first, so that its traces are gone before the next.
    const DiagnosisContext context;
    const std::optional<Finding> note;
    const QString overload;
    const QString whyTooFew = whyTimesAreTooFew(context);
    const Schedule schedule{context};
    const TimeBudget budgetOfPart = timeBudgetOf(schedule);
    const TimeBudget& budget = budgetOfPieces ? *budgetOfPieces : budgetOfPart;
    const std::vector<Advice> advice = context.trace.catalogue.hasTrace()
                                           ? adviceFrom(schedule, budgetOfPart, budget, !whyTooFew.isEmpty())
                                           : std::vector<Advice>();
};

Recommendation actionOf(const Advice& advice)
{
    QString place;
    if (!advice.site.text.isEmpty() && !advice.evidence.contains(advice.site.text))
        place = ' ' + Text::tr("See %1.").arg(advice.site.text);
    const QString text = advice.evidence + ' ' + advice.change + place;
    const Finding whole{false,
                        advice.saving ? Text::tr("To save about %1: %2").arg(timeText(*advice.saving), text) : text,
                        advice.site.link.leadsToSource() ? advice.site.link : advice.link};
    return {whole, advice.rule, savingValue(advice), advice.change, advice.evidence + place};
}

Section sentences(Label title, const QString& subject, std::vector<Property> rows)
{
    return {title, subject, SectionLayout::Sentences, propertyTable(std::move(rows))};
}

} // namespace

Table adviceTable(const Query& query)
{
    const std::vector<ColumnOf<Advice>> columns{
        {{label("Rule")}, &Advice::rule},
        {{label("Estimated Saving"), ColumnStyle::Number, label("Each by itself. Savings may overlap.")}, savingValue},
        {{label("Location")}, [](const Advice& row) { return row.site.text; }},
        {{label("Advice")}, &Advice::change},
        {{label("Evidence")}, &Advice::evidence}};
    const Analysis analysis(query);
    std::vector<Advice> rows = analysis.advice;
    if (!analysis.whyTooFew.isEmpty())
        rows.push_back({.rule = label("Note"), .change = analysis.whyTooFew});
    if (analysis.note)
        rows.push_back({.rule = label("Note"), .change = analysis.note->text, .link = analysis.note->link});
    return {std::move(rows), columns, [](const Advice& row) { return row.link; }};
}

Value savingValue(const Advice& advice)
{
    return orBlank(advice.saving, Unit::Duration,
                   advice.category ? label("There is no estimate.") : label("It need not cost time."));
}

AdviceList adviceListOf(const Query& query)
{
    const Analysis analysis(query);
    AdviceList list{.advice = analysis.advice, .diagnosedTime = analysis.budgetOfPart.whole};
    for (const QString& failure : failuresOf(query.catalogue()))
        list.verdict.push_back({true, failure});
    if (query.catalogue().hasTrace())
        std::ranges::copy(analysis.lead(), std::back_inserter(list.verdict));
    if (const QString reason = whyNoCommands(*query.result); !reason.isEmpty())
        list.verdict.push_back({false, reason});
    else if (list.advice.empty())
        list.verdict.push_back({false, whyNoAdvice(*query.result)});
    return list;
}

std::vector<Section> adviceSections(const Query& query)
{
    constexpr Label finding = label("Finding");
    const AdviceList list = adviceListOf(query);
    std::vector<Property> lead;
    for (const Finding& one : list.verdict)
        lead.push_back({one.isProblem ? label("Problem") : finding, one.text, {}, one.link});
    std::vector<Section> sections;
    if (!lead.empty())
        sections.push_back(sentences(label("Verdict"), {}, std::move(lead)));
    for (const Advice& one : list.advice)
        sections.push_back(sentences(one.rule,
                                     one.saving ? Text::tr("save about %1").arg(timeText(*one.saving)) : QString(),
                                     {{finding, one.evidence, {}, one.link},
                                      {finding, one.change},
                                      {finding, one.site.text, {}, one.site.link}}));
    return sections;
}

QString whyNoAdvice(const Result& result)
{
    QString reason = whyNoCalls(result);
    if (reason.isEmpty())
        reason = whyNoGpuRules(result.catalogue());
    return reason.isEmpty() ? Text::tr("No rule found anything worth changing.") : reason;
}

Diagnosis diagnosisOf(const Query& query)
{
    if (query.catalogue().wasImported() && whyNoCommands(*query.result).isEmpty())
        return {{{false, importsHaveNoCauses.translated()}}};
    if (query.catalogue().wasImported() || !whyNoCalls(*query.result).isEmpty())
        return {};
    Query lowMemory = query; // The low limit makes the window and the command line give the same summary.
    lowMemory.mayUseMuchMemory = false;
    const Analysis analysis(lowMemory);
    Diagnosis diagnosis{.findings = analysis.lead(), .lacksTimes = !analysis.whyTooFew.isEmpty()};
    constexpr std::size_t mostActions = 3;
    for (const Advice& advice : analysis.advice) {
        if (advice.category && diagnosis.actions.size() < mostActions)
            diagnosis.actions.push_back(actionOf(advice));
    }
    if (diagnosis.lacksTimes || analysis.budget.whole == 0)
        return diagnosis;
    // Whoever asks for a kernel analysis wants a kernel's line, even if the run has a larger cost.
    if (!query.catalogue().lineSamples.empty())
        diagnosis.hottestLine = hottestLineOf(analysis.context, analysis.budget.of(Category::Kernels));
    if (isSavedVariant(query.catalogue()))
        return diagnosis;
    diagnosis.budget = analysis.budget;
    for (const BudgetPart& part : analysis.budget.parts) {
        if (!diagnosis.hottestLine && 10 * part.time >= analysis.budget.workingTime())
            diagnosis.hottestLine = hottestLineOf(analysis.context, part);
    }
    if (!analysis.note && whyNoCommands(*query.result).isEmpty() &&
        query.result->eventCount(TrackKind::ThreadStates) > 0)
        diagnosis.concurrency = concurrencyTable(analysis.context);
    return diagnosis;
}

} // namespace queuescope
