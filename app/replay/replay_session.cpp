#include "app/replay/replay_session.h"

#include "app/collection/agent_process.h"
#include "app/replay/trial_table.h"
#include "app/replay/trust.h"
#include "app/replay/variant_helper.h"
#include "model/import/finalize.h"
#include "model/table/names.h"

#include <QEventLoop>
#include <numeric>
#include <thread>

namespace queuescope {
namespace {

/// The helper replaces some of a capture's files, so it gets a folder of links to them.
constexpr const char* linksName = "capture";

Job stepOf(const Job& job, std::size_t step, std::size_t steps)
{
    const double width = 1 / static_cast<double>(steps);
    return job.part(static_cast<double>(step) * width, static_cast<double>(step + 1) * width);
}

bool hasLocalArguments(const wire::CapturedLaunch& launch)
{
    return std::ranges::count(launch.arguments, wire::ArgumentKind::Local, &wire::CapturedArgument::kind) > 0;
}

/// Runs the collection to its end, and returns the result's folder.
QString collectHere(const CollectionRequest& request, const Job& job)
{
    QEventLoop loop;
    AgentProcess agent;
    QString failure;
    QObject::connect(&agent, &AgentProcess::finished, [&](const QString& error) { failure = error; });
    agent.start(request, AgentProcess::Output::Captured);
    while (agent.isRunning()) {
        constexpr std::chrono::milliseconds pause(20);
        job.report(0);
        std::this_thread::sleep_for(pause);
        loop.processEvents();
    }
    if (!failure.isEmpty())
        throw Error(failure);
    trustCollectedCaptures(agent.ownCapturesFolder(), job);
    finalizeResult(agent.resultFolder(), job, {});
    return agent.resultFolder();
}

} // namespace

ReplaySession::ReplaySession(Capture capture)
    : m_scratch(QDir::temp().absoluteFilePath("queuescope-replay-XXXXXX")), m_trials{std::make_shared<const Capture>(
                                                                                std::move(capture))},
      m_published(m_trials)
{
    const QDir links(m_scratch.filePath(linksName));
    bool isReady = m_scratch.isValid() && QDir().mkdir(links.path());
    for (const QFileInfo& file : QDir(m_trials.capture->folder).entryInfoList(QDir::Files))
        isReady = isReady && QFile::link(file.filePath(), links.filePath(file.fileName()));
    if (!isReady)
        throw Error(Text::tr("Cannot write to '%1': %2.").arg(QDir::tempPath(), qt_error_string(errno)));
}

QStringList ReplaySession::run(const Experiment& experiment, double tolerance, const Job& job)
{
    const std::lock_guard turn(m_turn);
    const std::vector<Variant> variants = experiment.variantsFor(*m_trials.capture);
    QStringList remarks = experiment.remarksFor(*m_trials.capture);
    m_experiment = experiment;
    m_trials.tolerance = tolerance;
    if (m_trials.all.empty())
        measureUnchanged(job.part(0, 0.1));
    const Job trying = job.part(0.1, 0.9);
    for (std::size_t index = 0; index < variants.size(); ++index) {
        const Job step = stepOf(trying, index, variants.size());
        if (experiment.sweepsLocalSize)
            remarks << sweepLocalSize(variants[index], step);
        else
            tryVariant(variants[index], step);
    }
    confirmRecommendation(job.part(0.9, 1));
    publish();
    remarks.removeAll(QString());
    remarks.removeDuplicates();
    return remarks;
}

QString ReplaySession::save(const Variant& variant, const QString& pattern, const Job& job)
{
    const std::lock_guard turn(m_turn);
    return collectHere({.analysis = "kernel-analysis",
                        .command = commandFor(jobFor(variant, wire::VariantTask::Launch), m_scratch.path()),
                        .resultPattern = pattern},
                       job);
}

Trials ReplaySession::trials() const
{
    const std::lock_guard lock(m_publishing);
    return m_published;
}

void ReplaySession::measureUnchanged(const Job& job)
{
    const Trial unchanged{{}, ask({}, wire::VariantTask::Measure, job)};
    if (unchanged.hasFailed()) {
        throw Error(Text::tr("Even the unchanged launch of %1 cannot be replayed. %2")
                        .arg(shortened(m_trials.capture->kernel), noteOn(unchanged, m_trials)));
    }
    m_trials.all = {unchanged};
    try {
        // If this crashes, the outputs that it has cleared so far stay so.
        std::ignore = ask({}, wire::VariantTask::ClearStaleOutputs, job);
    } catch (const Error&) {
        m_trials.all.clear(); // No variant may be judged without it.
        throw;
    }
    m_trials.hasOutput = !QDir(m_scratch.filePath(linksName)).entryList({"*.after"}).isEmpty();
    publish();
}

const Trial& ReplaySession::tryVariant(const Variant& variant, const Job& job)
{
    if (variant == Variant())
        return m_trials.all.front();
    Trial trial{variant, ask(variant, wire::VariantTask::Measure, job)};
    std::erase_if(m_trials.all, [&](const Trial& earlier) { return earlier.variant == variant; });
    m_trials.all.push_back(std::move(trial));
    publish();
    return m_trials.all.back();
}

QString ReplaySession::sweepLocalSize(Variant variant, const Job& job)
{
    // The limits depend on the source and its macros, so each combination runs with the captured size first.
    const wire::VariantAnswer first = tryVariant(variant, job.part(0, 0)).answer;
    if (first.limits.mostItems == 0)
        return {};
    if (!first.limits.required.empty())
        return Text::tr("The kernel has a reqd_work_group_size, so there is no other local size to try.");
    wire::WorkGroupLimits limits = first.limits;
    // NVIDIA's runtime states less than it can launch.
    if (first.problem.empty()) {
        limits.mostItems = std::max(limits.mostItems, std::reduce(first.localSize.begin(), first.localSize.end(),
                                                                  std::uint64_t{1}, std::multiplies()));
    }
    const wire::CapturedLaunch& captured = m_trials.capture->launch;
    std::vector<WorkSize> sizes = localSizesToSweep(variant.globalSize.value_or(captured.globalSize), limits);
    if (captured.api == wire::CapturedApi::OpenCl && !hasLocalArguments(captured))
        sizes.emplace_back();
    std::erase(sizes, first.localSize);
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        variant.localSize = sizes[index];
        tryVariant(variant, stepOf(job, index, sizes.size()));
    }
    return sizes.empty() ? Text::tr("No other local size divides the global size.") : QString();
}

/// The best of many variants may have been lucky, and the machine may have changed since the unchanged replay. So both
/// are measured again, and their spreads then include what differs between processes.
void ReplaySession::confirmRecommendation(const Job& job)
{
    const auto needsConfirming = [this] { return m_trials.recommended() && !m_trials.recommended()->wasMeasuredAgain; };
    if (needsConfirming()) {
        const wire::VariantAnswer again = ask({}, wire::VariantTask::Measure, job);
        m_trials.all.front().add(again);
    }
    while (needsConfirming()) {
        Trial& best = m_trials.all[m_trials.recommended() - m_trials.all.data()];
        best.add(ask(best.variant, wire::VariantTask::Measure, job));
    }
}

double ReplaySession::timeoutFor(const Variant& variant, wire::VariantTask task) const
{
    constexpr double secondsForUnchanged = 600;
    if (variant == Variant() && task == wire::VariantTask::Measure)
        return std::max(secondsForUnchanged, m_experiment.timeoutSeconds.value_or(0));
    // A CPU runtime compiles a kernel for its local size in the first launch.
    constexpr double compilingSeconds = 15;
    constexpr double allowedSlowdown = 20;
    const double unchangedSeconds = m_trials.all.at(0).answer.slowestLaunchSeconds;
    return m_experiment.timeoutSeconds.value_or(compilingSeconds + allowedSlowdown * unchangedSeconds);
}

wire::VariantJob ReplaySession::jobFor(const Variant& variant, wire::VariantTask task) const
{
    return {.task = task,
            .folder = QFile::encodeName(m_scratch.filePath(linksName)).toStdString(),
            .launch = variant.appliedTo(m_trials.capture->launch),
            .takesRequiredSize = !variant.localSize,
            .comparesLaunches = variant == Variant(),
            .unnamedType = m_experiment.unnamedType,
            .longestLaunchSeconds = timeoutFor(variant, task)};
}

wire::VariantAnswer ReplaySession::ask(const Variant& variant, wire::VariantTask task, const Job& job) const
{
    job.report(0);
    return runVariantHelper(jobFor(variant, task), m_scratch.path(), [&] { job.report(0); });
}

void ReplaySession::publish()
{
    const std::lock_guard lock(m_publishing);
    m_published = m_trials;
}

} // namespace queuescope
