#include "app/replay/replay_session.h"

#include "app/replay/saved_variant.h"
#include "app/replay/trial_notes.h"
#include "app/replay/variant_helper.h"
#include "collector/os/files.h"
#include "model/table/names.h"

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

} // namespace

ReplaySession::ReplaySession(Capture capture)
    : m_scratch(QDir::temp().absoluteFilePath("queuescope-replay-XXXXXX")), m_trials{std::make_shared<const Capture>(
                                                                                std::move(capture))},
      m_published(m_trials)
{
    const QDir links(m_scratch.filePath(linksName));
    const Capture& captured = *m_trials.capture;
    // The launch that the user trusted is the one in memory, whatever its file holds by now.
    bool isReady = m_scratch.isValid() && QDir().mkdir(links.path()) &&
                   os::publishFile(QFile::encodeName(links.filePath(wire::capturedLaunchName)).toStdString(),
                                   wire::packed(captured.launch));
    for (const QString& name : captured.memoryFiles())
        isReady = isReady && QFile::link(QDir(captured.folder).filePath(name), links.filePath(name));
    if (!isReady)
        throw Error(Text::tr("Cannot write to '%1': %2.").arg(QDir::tempPath(), qt_error_string(errno)));
}

QStringList ReplaySession::run(const Experiment& experiment, double tolerance, const Job& job)
{
    const std::lock_guard turn(m_turn);
    const std::vector<Variant> variants = experiment.variantsFor(*m_trials.capture);
    QStringList remarks = experiment.remarksFor(*m_trials.capture);
    if (experiment.unnamedType != m_experiment.unnamedType && !m_trials.all.empty()) {
        remarks << Text::tr("The earlier variants were removed, as their output was compared as another type.");
        m_trials.all.clear();
    }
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
    remarks << confirmRecommendation(job.part(0.9, 1));
    publish();
    remarks.removeAll(QString());
    remarks.removeDuplicates();
    return remarks;
}

QString ReplaySession::save(const Variant& variant, const QString& pattern, const Job& job)
{
    const std::lock_guard turn(m_turn);
    const Trial* trial = m_trials.find(variant);
    if (!trial)
        throw Error(Text::tr("Run %1 again first.").arg(variant.name()));
    return saveVariant(*trial, m_trials, commandFor(jobFor(variant, wire::VariantTask::Launch), m_scratch.path()),
                       pattern, job);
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
        clearStaleOutputs(job);
    } catch (const Error&) {
        m_trials.all.clear(); // With stale outputs, a variant that writes nothing would seem right.
        throw;
    }
    m_trials.hasOutput = !QDir(m_scratch.filePath(linksName)).entryList({"*.after"}).isEmpty();
    publish();
}

/// Zeros in an input may crash the helper or make it loop for ever. The next one then leaves that input alone.
void ReplaySession::clearStaleOutputs(const Job& job) const
{
    wire::VariantJob work = jobFor({}, wire::VariantTask::ClearStaleOutputs);
    while (true) {
        const Trial attempt{{}, runVariantHelper(work, m_scratch.path(), [&] { job.report(0); })};
        if (!attempt.hasFailed())
            return;
        if (attempt.answer.neededInputs.size() <= work.neededInputs.size()) {
            throw Error(Text::tr("No variant can be checked, as the outputs of %1 could not be cleared. %2")
                            .arg(shortened(m_trials.capture->kernel), noteOn(attempt, m_trials)));
        }
        work.neededInputs = attempt.answer.neededInputs;
    }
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
    if (first.problem.empty())
        limits.mostItems = std::max(limits.mostItems, wire::itemsIn(first.localSize));
    const wire::CapturedLaunch& captured = m_trials.capture->launch;
    std::vector<WorkSize> sizes = localSizesToSweep(variant.globalSize.value_or(captured.globalSize), limits);
    constexpr std::uint64_t smallestUsualGroup = 8;
    const bool areAllTiny =
        std::ranges::all_of(sizes, [](const WorkSize& size) { return wire::itemsIn(size) < smallestUsualGroup; });
    if (captured.api == wire::CapturedApi::OpenCl && !hasLocalArguments(captured))
        sizes.emplace_back();
    std::erase(sizes, first.localSize);
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        variant.localSize = sizes[index];
        tryVariant(variant, stepOf(job, index, sizes.size()));
    }
    if (areAllTiny) {
        return Text::tr("No usual local size divides the global size. If the kernel checks its index against a count, "
                        "try a global size that is rounded up.");
    }
    return sizes.empty() ? Text::tr("No other local size divides the global size.") : QString();
}

/// The best of many variants may have been lucky, and the machine may have changed since the unchanged replay. So both
/// are measured again, and their spreads then include what differs between processes.
QString ReplaySession::confirmRecommendation(const Job& job)
{
    const auto needsConfirming = [this] { return m_trials.recommended() && !m_trials.recommended()->wasMeasuredAgain; };
    QString remark;
    if (needsConfirming()) {
        const Trial again{{}, ask({}, wire::VariantTask::Measure, job)};
        if (again.hasFailed())
            remark = Text::tr("The unchanged launch could not be measured again. %1").arg(noteOn(again, m_trials));
        else
            m_trials.all.front().add(again.answer);
    }
    while (needsConfirming()) {
        Trial& best = m_trials.all[m_trials.recommended() - m_trials.all.data()];
        best.add(ask(best.variant, wire::VariantTask::Measure, job));
    }
    return remark;
}

double ReplaySession::timeoutFor(const Variant& variant, wire::VariantTask task) const
{
    constexpr double secondsForUnchanged = 600;
    const double wanted = m_experiment.timeoutSeconds.value_or(0);
    if (variant == Variant() && task == wire::VariantTask::Measure)
        return std::max(secondsForUnchanged, wanted);
    // A CPU runtime compiles a kernel for its local size in the first launch.
    constexpr double compilingSeconds = 15;
    constexpr double allowedSlowdown = 20;
    const double unchangedSeconds = m_trials.all.at(0).answer.slowestLaunchSeconds;
    const double automatic = compilingSeconds + allowedSlowdown * unchangedSeconds;
    // The user's time-out is for dropping slow variants, so it must not cut the other tasks short.
    switch (task) {
    case wire::VariantTask::Measure: return m_experiment.timeoutSeconds.value_or(automatic);
    case wire::VariantTask::Launch: return std::max(automatic, wanted);
    default: return automatic;
    }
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
