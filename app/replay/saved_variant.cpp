#include "app/replay/saved_variant.h"

#include "app/collection/agent_process.h"
#include "app/replay/trial_notes.h"
#include "app/replay/trust.h"
#include "model/import/finalize.h"
#include "model/store/result_writer.h"
#include "model/store/variant_facts.h"

#include <QEventLoop>
#include <thread>

namespace queuescope {
namespace {

void collectToEnd(AgentProcess& agent, const CollectionRequest& request, const Job& job)
{
    QEventLoop loop;
    QString failure;
    QObject::connect(&agent, &AgentProcess::finished, &loop, [&](const QString& error) { failure = error; });
    agent.start(request, AgentProcess::Output::Captured);
    while (agent.isRunning()) {
        constexpr std::chrono::milliseconds pause(20);
        job.report(0);
        std::this_thread::sleep_for(pause);
        loop.processEvents();
    }
    if (!failure.isEmpty())
        throw Error(failure);
}

void addReplayTimes(Catalogue& catalogue, const Trial& trial, const Trial& unchanged)
{
    if (!trial.time() || !unchanged.time())
        return;
    catalogue.addFact(Fact::VariantTimeNs, *trial.time());
    catalogue.addFact(Fact::VariantSpreadNs, *trial.spread());
    catalogue.addFact(Fact::UnchangedTimeNs, *unchanged.time());
    catalogue.addFact(Fact::UnchangedSpreadNs, *unchanged.spread());
}

/// The new result knows nothing of the original, so only these facts tell whether the variant is right and faster.
void markAsVariant(const QString& folder, const Trial& trial, const Trials& trials)
{
    const InEnglish english;
    const Result unmarked(folder);
    ResultWriter writer(unmarked.filePath());
    Catalogue& catalogue = writer.catalogue();
    catalogue = unmarked.catalogue();
    catalogue.addFact(Fact::Variant, trial.variant.name());
    catalogue.addFact(Fact::VariantOf, trials.capture->identity);
    addReplayTimes(catalogue, trial, trials.all.front());
    if (trials.outputOf(trial) == wire::ReplayOutput::Different) {
        catalogue.addFact(Fact::VariantDiffers, 1);
        catalogue.addFact(
            Fact::Warning,
            Text::tr("The output of this variant is different from the original's. %1").arg(noteOn(trial, trials)));
    }
    writer.copyChunksFrom(unmarked.filePath());
    writer.commit();
}

} // namespace

QString saveVariant(const Trial& trial, const Trials& trials, const QStringList& command, const QString& pattern,
                    const Job& job)
{
    CollectionRequest request{.analysis = "kernel-analysis", .command = command, .resultPattern = pattern};
    // With other values of these, the variant's lines could not be compared with the original's.
    for (const wire::KnobSpec& knob : std::to_array<wire::KnobSpec>({wire::knob::simdWidth, wire::knob::kernelLines}))
        request.setKnob(QString::fromStdString(std::string(knob.name) + '=' + trials.capture->knobs.textOf(knob)));
    AgentProcess agent;
    collectToEnd(agent, request, job);
    // The new capture has the original's code and data, so it gets no more trust than that has.
    if (isTrusted(digestOfCapture(*trials.capture, job.part(0, 0))))
        trustCollectedCaptures(agent.ownCapturesFolder(), job.part(0, 0));
    finalizeResult(agent.resultFolder(), job, {});
    markAsVariant(agent.resultFolder(), trial, trials);
    return agent.resultFolder();
}

} // namespace queuescope
