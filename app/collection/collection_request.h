// What to run and how, whether it came from the command line or the launch dialog.
#pragma once

#include "app/collection/analysis_types.h"

#include <optional>

namespace queuescope {

struct CollectionRequest {
    QString analysis = analysisTypes().front().name();
    KnobValues knobs; ///< Those that the user set.
    QStringList command;
    QString workingFolder;
    QStringList environment; ///< NAME=VALUE, added to our own.
    QString projectFolder;
    QString resultPattern; ///< See claimResultFolder().
    std::optional<double> durationSeconds;
    bool followChildren = true;
    bool startsPaused = false;
    std::optional<double> resumeAfterSeconds;
    std::optional<double> dataLimitMebibytes;
    bool keepsRunning = false;

    /// Takes NAME=VALUE. Throws a UsageError.
    void setKnob(const QString& assignment);
    /// Throws a UsageError if something is missing or malformed.
    void check() const;

    [[nodiscard]] QStringList agentArguments(const QString& resultFolder) const;
    /// A shell command that does the same.
    [[nodiscard]] QString commandLine() const;
};

} // namespace queuescope
