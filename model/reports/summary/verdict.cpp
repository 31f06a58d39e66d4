#include "model/reports/summary/verdict.h"

#include "model/reports/device/roofline.h"
#include "model/reports/summary/diagnostics.h"
#include "model/reports/summary/timing_findings.h"
#include "model/store/catalogue/pauses.h"
#include "model/totals/device_lines.h"
#include "model/totals/series.h"

namespace queuescope {
namespace {

constexpr bool problem = true;

QString time(Nanoseconds duration)
{
    return readable(asDuration(duration));
}

QString share(std::int64_t part, std::int64_t whole)
{
    return readable(asShare(part, whole));
}

void addJobFindings(std::vector<Finding>& findings, const Catalogue& catalogue, const Table& ranks)
{
    if (ranks.rowCount() > 1) {
        const auto most = [&](const char* column) { return readable(ranks.at(0, ranks.column(column))); };
        const QString text =
            catalogue.hasTrace()
                ? Text::tr("Of %1 ranks, rank %2 has the most device time: %3, which is %4 above their mean.")
                : Text::tr("Of %1 ranks, rank %2 has the most CPU time: %3, which is %4 above their mean.");
        if (!most("Imbalance").isEmpty())
            findings.push_back(
                {!problem,
                 text.arg(QString::number(ranks.rowCount()), most("Rank"), most("Total Time"), most("Imbalance")),
                 ranks.link(0)});
    }
    if (const Nanoseconds error = hostClockError(catalogue); error > 0)
        findings.push_back({!problem, Text::tr("The hosts' clocks are aligned to within %1.").arg(time(error))});
}

void addCountProblems(std::vector<Finding>& findings, const Catalogue& catalogue)
{
    for (const QString& sentence : whyKernelsWereNotCounted(catalogue))
        findings.push_back({problem, sentence});
    for (const QString& sentence : whyKernelsWereNotSampled(catalogue))
        findings.push_back({problem, sentence});
    for (const DeviceFact& fact : catalogue.deviceFacts) {
        if (fact.name == whyNoRoofsFact)
            findings.push_back({problem, whyNoRoofs(catalogue, fact.device)});
    }
    if (!catalogue.lineCounts.empty() && !catalogue.numberFact(Fact::CountedRun) &&
        !catalogue.hasPass(wire::Pass::Captured))
        findings.push_back({!problem, Text::tr("Kernels ran with counters, so their times are longer than without. The "
                                               "analysis type roofline times them apart.")});
}

void addRate(std::vector<Finding>& findings, const Catalogue& catalogue, const Table& roofline)
{
    const auto hottest = [&](const char* column) { return readable(roofline.at(0, roofline.column(column))); };
    if (roofline.rowCount() > 0 && !hottest("Bound").isEmpty()) {
        const QString name = shortened(nameOf(catalogue, *roofline.link(0).filter.tasks.members->begin()));
        const bool isInteger = exact(roofline.at(0, roofline.column("Bound"))) == "Integer";
        const QString text =
            isInteger ? Text::tr("%1 runs at %2 GINTOPS. Its nearest roof, %3, would allow %4 times its speed.")
                      : Text::tr("%1 runs at %2 GFLOPS. Its nearest roof, %3, would allow %4 times its speed.");
        findings.push_back(
            {!problem, text.arg(name, hottest(isInteger ? "GINTOPS" : "GFLOPS"), hottest("Bound"), hottest("Headroom")),
             roofline.link(0)});
    }
}

void addRunProblems(std::vector<Finding>& findings, const Catalogue& catalogue)
{
    for (const QString& warning : catalogue.allFacts(Fact::Warning))
        findings.push_back({problem, warning});
    if (catalogue.numberFact(Fact::CutShort) == 1 && catalogue.hosts.empty()) { // A job has a warning for each rank.
        findings.push_back(
            {problem, Text::tr("The recording was cut short after %1. What the program did later is missing.")
                          .arg(time(catalogue.span().end))});
    } else if (const Value lost = lostRecords(catalogue);
               std::holds_alternative<Quantity>(lost) && std::get<Quantity>(lost).amount > 0) {
        findings.push_back(
            {problem, Text::tr("%1 records were lost, so counts and totals are too low.").arg(readable(lost))});
    }
    if (const std::int64_t lost = catalogue.numberFact(Fact::LostSamples).value_or(0); lost > 0)
        findings.push_back(
            {problem, Text::tr("%1 CPU samples or thread events were lost, so CPU times are too low.").arg(lost)});
    if (const Nanoseconds paused = catalogue.span().length() - Pauses(catalogue).collectedTime(catalogue.span());
        paused > 0)
        findings.push_back(
            {!problem,
             Text::tr("The collection was paused for %1. Busy times and shares leave that out.").arg(time(paused))});
    if (catalogue.fact(Fact::Stopped) == "data-limit") {
        findings.push_back(
            {problem, Text::tr("The collection reached its data limit after %1. What the program did later is missing.")
                          .arg(time(catalogue.span().end))});
    } else if (catalogue.wasAttached()) {
        findings.push_back(
            {!problem,
             Text::tr("Queuescope attached to process %1 while it ran. What it had enqueued before then is missing.")
                 .arg(catalogue.fact(Fact::AttachedPid))});
    } else if (!catalogue.fact(Fact::Stopped).isEmpty()) {
        findings.push_back({!problem, Text::tr("The collection was stopped before the program had finished.")});
    }
}

void addCallProblems(std::vector<Finding>& findings, const Catalogue& catalogue, const std::vector<CallGroup>& calls)
{
    QStringList failures;
    Link firstFailure;
    for (const CallGroup& group : calls) {
        const QString& name = catalogue.functions[group.totals.function].name;
        const Link link{.function = group.totals.function};
        if (group.totals.unfinished > 0)
            findings.push_back(
                {problem, Text::tr("A call to %1 was in progress when its process ended.").arg(name), link});
        if (group.totals.failed > 0 && !catalogue.functions[group.totals.function].mayFailHarmlessly()) {
            firstFailure = failures.isEmpty() ? link : firstFailure;
            failures << QString("%1 (%2)").arg(name, readable(asCount(group.totals.failed)));
        }
    }
    if (!failures.isEmpty())
        findings.push_back({problem, Text::tr("Calls returned errors: %1.").arg(failures.join(", ")), firstFailure});
    for (const Build& build : catalogue.builds) {
        if (!build.succeeded) {
            findings.push_back({problem,
                                Text::tr("Program %1 did not build. Its log says why.").arg(build.program.number),
                                {.program = build.program}});
            break;
        }
    }
}

void addDeviceFindings(std::vector<Finding>& findings, const Query& query, const CommandGroup& group)
{
    if (group.busy.any == 0)
        return;
    const DeviceId device = query.catalogue().queues[group.queue].device;
    const TimeRange active = group.span.clippedTo(query.filter.range());
    const Pauses pauses(query.catalogue());
    const Nanoseconds elapsed = pauses.collectedTime(query.filter.rangeIn(query.catalogue()));
    if (query.filter.splitsDevices()) {
        findings.push_back(
            {!problem,
             Text::tr("On %1, the commands that pass the filter ran for %2, which is %3 of the elapsed %4.")
                 .arg(nameOf(query.catalogue(), device), time(group.busy.any), share(group.busy.any, elapsed),
                      time(elapsed)),
             {.filter = {.time = active}}});
        return;
    }
    const Nanoseconds activeTime = pauses.collectedTime(active);
    QString text =
        Text::tr("%1 was busy for %2, which is %3 of the elapsed %4. Between its first and last command it "
                 "was idle for %5 (%6).")
            .arg(nameOf(query.catalogue(), device), time(group.busy.any), share(group.busy.any, elapsed), time(elapsed),
                 time(activeTime - group.busy.any), share(activeTime - group.busy.any, activeTime));
    text += ' ' + (group.busy.several == 0 ? Text::tr("Its commands never overlapped.")
                                           : Text::tr("Its commands overlapped for %1.").arg(time(group.busy.several)));
    findings.push_back({!problem, text, {.filter = {.time = active}}});
}

void addTaskMetrics(Finding& finding, const CommandGroup& task)
{
    QStringList parts;
    for (const auto& [metric, average] : task.metrics) {
        if (infoOf(metric).graph == Graph::Utilisation && average.count > 0)
            parts << infoOf(metric).name.translated() + ' ' + readable(asMetric(metric, average.value));
    }
    if (!parts.isEmpty())
        finding.text += ' ' + Text::tr("While that task ran: %1.").arg(parts.join(", "));
}

void addMetricProblems(std::vector<Finding>& findings, const Catalogue& catalogue)
{
    for (const Channel& channel : catalogue.channels) {
        if (!channel.problem.isEmpty())
            findings.push_back({problem, Text::tr("Metrics of %1, from %2: %3")
                                             .arg(nameOf(catalogue, channel.device), channel.source, channel.problem)});
    }
}

void addDeviceTimeFindings(std::vector<Finding>& findings, const Query& query, const RunTotals& totals)
{
    const Catalogue& catalogue = query.catalogue();
    Nanoseconds deviceTime = 0;
    Nanoseconds transferTime = 0;
    for (const CommandGroup& device : totals.devices) {
        // If there are many devices, as in an MPI job, only the most and the least used are reported.
        if (totals.devices.size() <= 4 || &device == &totals.devices.front() || &device == &totals.devices.back())
            addDeviceFindings(findings, query, device);
        deviceTime += device.durations.total;
        transferTime += device.transferTime;
    }
    if (deviceTime > 0) {
        const CommandGroup& hottest = totals.tasks.front();
        findings.push_back({!problem,
                            Text::tr("The hottest task is %1, with %2 of the device time. Transfers take %3.")
                                .arg(shortened(nameOf(catalogue, hottest.task)),
                                     share(hottest.durations.total, deviceTime), share(transferTime, deviceTime)),
                            {.filter = {.tasks = {hottest.tasks}}}});
        addTaskMetrics(findings.back(), hottest);
    }
}

void addLongestCall(std::vector<Finding>& findings, const Catalogue& catalogue, const RunTotals& totals)
{
    if (!totals.calls.empty() && !catalogue.devices.empty()) {
        const CallTotals& longest = totals.calls.front().totals;
        findings.push_back({!problem,
                            Text::tr("Of all API functions, the host's threads spent longest in %1: %2.")
                                .arg(catalogue.functions[longest.function].name, time(longest.time)),
                            {.function = longest.function}});
    }
}

/// Explains why a build takes longer among the API calls than in the time budget.
void addSecondBuilds(std::vector<Finding>& findings, const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    Nanoseconds linesTime = 0;
    for (const Build& build : catalogue.builds)
        linesTime += build.linesTime.value_or(0);
    if (query.filter == Filter() && linesTime > catalogue.span().length() / 100)
        findings.push_back(
            {!problem, Text::tr("The calls that build programs include %1 in which the profiler built them "
                                "again with line information. The time budget counts that as Profiler, "
                                "not as Compiling.")
                           .arg(time(linesTime))});
}

} // namespace

std::vector<Finding> verdictOf(const Query& query, const RunTotals& totals)
{
    std::vector<Finding> findings;
    for (const QString& failure : failuresOf(query.catalogue()))
        findings.push_back({problem, failure});
    findings.insert(findings.end(), totals.diagnosis.begin(), totals.diagnosis.end());
    addRunProblems(findings, query.catalogue());
    if (const QString reason = whyNoCommands(*query.result); !reason.isEmpty())
        findings.push_back({query.catalogue().hasTrace() || totals.functions.rowCount() == 0, reason});
    else if (totals.tasks.empty())
        findings.push_back({!problem, Text::tr("No command passes the filter.")});
    return findings;
}

std::vector<Finding> furtherFindingsOf(const Query& query, const RunTotals& totals)
{
    std::vector<Finding> findings;
    addCallProblems(findings, query.catalogue(), totals.calls);
    addMetricProblems(findings, query.catalogue());
    for (Finding& finding : timingFindings(query.catalogue(), totals))
        findings.push_back(std::move(finding));
    addJobFindings(findings, query.catalogue(), totals.ranks);
    addCountProblems(findings, query.catalogue());
    if (!totals.lacksTimes)
        addDeviceTimeFindings(findings, query, totals);
    addLongestCall(findings, query.catalogue(), totals);
    addSecondBuilds(findings, query);
    addRate(findings, query.catalogue(), totals.roofline);
    if (const Table& functions = totals.functions; functions.rowCount() > 0) {
        findings.push_back({!problem,
                            Text::tr("On the CPU, the hottest function is %1, with about %2.")
                                .arg(readable(functions.at(0, 0)), readable(functions.at(0, 1))),
                            functions.link(0)});
    }
    return findings;
}

} // namespace queuescope
