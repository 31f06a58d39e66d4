// The options of queuescope-cl, declared once for the parser and the help.
#pragma once

#include "model/text.h"

#include <QStringList>
#include <map>
#include <optional>

namespace queuescope {

enum class Option {
    Collect,
    Report,
    Finalize,
    Export,
    Import,
    Command,
    Dormant,
    Replay,
    SelfCheck,
    Help,
    Version,
    ResultFolder,
    ProjectFolder,
    Quiet,
    SourceSearchFolder,
    SearchFolder,
    Knob,
    TargetPid,
    TargetProcess,
    TargetSystem,
    Environment,
    WorkingFolder,
    Duration,
    StartPaused,
    ResumeAfter,
    DataLimit,
    KeepRunning,
    NoFollowChild,
    FollowChild,
    ReturnAppExitCode,
    NoSummary,
    ProfileGpu,
    GroupBy,
    Format,
    CsvDelimiter,
    ReportOutput,
    Limit,
    SortAscending,
    SortDescending,
    Column,
    Filter,
    TimeFilter,
    SourceObject,
    Scale,
    Baseline,
    Pair,
    FailOnRegression,
    KernelSource,
    BuildOptions,
    Sweep,
    GlobalSize,
    Tolerance,
    OutputType,
    Timeout,
    Capture,
    Trust,
    WriteSource,
    SaveVariant,
};

enum class OptionGroup { Action, General, Collection, Report, Replay };

struct OptionSpec {
    Option option;
    OptionGroup group;
    QStringList names;
    QString valueName; ///< The name is empty if the option takes no value.
    Label description;
    bool mayRepeat = false;
    std::vector<Option> otherActions; ///< The option also works with these, besides the action of its group.
};

[[nodiscard]] const std::vector<OptionSpec>& optionSpecs();

class Arguments {
public:
    /// Options take one dash or two, and "-opt value" or "-opt=value". The command starts after "--", or at the first
    /// word that is no option. Throws a UsageError.
    explicit Arguments(QStringList words);

    [[nodiscard]] Option action() const { return m_action; }
    [[nodiscard]] bool has(Option option) const { return !values(option).isEmpty(); }
    [[nodiscard]] QString value(Option option) const { return values(option).value(0); }
    [[nodiscard]] QStringList values(Option option) const;
    /// Returns whether the options ask for results to be compared.
    [[nodiscard]] bool compares() const { return has(Option::Baseline) || values(Option::ResultFolder).size() > 1; }
    /// Returns all options with their values, in the order in which they were given.
    [[nodiscard]] const std::vector<std::pair<Option, QString>>& all() const { return m_given; }
    [[nodiscard]] const QStringList& command() const { return m_command; }

private:
    void chooseAction();

    std::vector<std::pair<Option, QString>> m_given;
    QStringList m_command;
    Option m_action = Option::Help;
};

} // namespace queuescope
