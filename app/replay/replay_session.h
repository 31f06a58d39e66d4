// Tries variants of one captured launch. It runs the capture's code, so the user must have trusted that.
#pragma once

#include "app/replay/trials.h"
#include "model/job.h"

#include <QTemporaryDir>
#include <mutex>

namespace queuescope {

/// run() and save() block, and take turns if several threads call them. Any thread may call trials() meanwhile.
class ReplaySession {
public:
    explicit ReplaySession(Capture capture);

    /// Adds a trial for each variant, in place of any earlier one of it. The first call measures the unchanged launch
    /// first, and throws if that fails. Returns remarks for the user.
    QStringList run(const Experiment& experiment, double tolerance, const Job& job);
    /// Makes a result of a variant that has been tried, as saveVariant() describes.
    QString save(const Variant& variant, const QString& pattern, const Job& job);

    /// Returns the trials that have ended. While run() is at work, more may follow.
    [[nodiscard]] Trials trials() const;

private:
    void measureUnchanged(const Job& job);
    void clearStaleOutputs(const Job& job) const;
    const Trial& tryVariant(const Variant& variant, const Job& job);
    /// Returns a remark if there is no usual size to try.
    QString sweepLocalSize(Variant variant, const Job& job);
    /// Returns a remark if the unchanged launch fails this time.
    QString confirmRecommendation(const Job& job);
    [[nodiscard]] double timeoutFor(const Variant& variant, wire::VariantTask task) const;
    [[nodiscard]] wire::VariantJob jobFor(const Variant& variant, wire::VariantTask task) const;
    [[nodiscard]] wire::VariantAnswer ask(const Variant& variant, wire::VariantTask task, const Job& job) const;
    void publish();

    std::mutex m_turn; ///< It guards all that follows, up to the next mutex.
    QTemporaryDir m_scratch;
    Experiment m_experiment;
    Trials m_trials;
    mutable std::mutex m_publishing;
    Trials m_published;
};

} // namespace queuescope
