#include "app/cli/options.h"

#include "model/export/exports.h"
#include "model/nearest_name.h"

namespace queuescope {
namespace {

const OptionSpec& specOf(Option option)
{
    return *std::find_if(optionSpecs().begin(), optionSpecs().end(),
                         [option](const OptionSpec& spec) { return spec.option == option; });
}

QString dashed(Option option)
{
    return '-' + specOf(option).names.first();
}

const OptionSpec& findOption(const QString& name)
{
    QStringList known;
    for (const OptionSpec& spec : optionSpecs()) {
        if (spec.names.contains(name))
            return spec;
        for (const QString& other : spec.names)
            known << '-' + other;
    }
    throw unknownName(Text::tr("option"), '-' + name, known);
}

} // namespace

const std::vector<OptionSpec>& optionSpecs()
{
    using enum OptionGroup;
    constexpr bool mayRepeat = true;
    static const std::vector<OptionSpec> specs{
        {Option::Collect, Action, {"collect", "c"}, "TYPE", label("Run a program and record it.")},
        {Option::Report, Action, {"report", "R"}, "NAME", label("Print a report of a result.")},
        {Option::Finalize,
         Action,
         {"finalize", "I"},
         {},
         label("Make a result from a raw stream, also one that was cut short.")},
        {Option::Export,
         Action,
         {"export"},
         exportNames().join('|'),
         label("Write the events for other tools, to the file that -report-output names.")},
        {Option::Import,
         Action,
         {"import"},
         "FILE",
         label("Make a result from the Chrome trace JSON of the Intercept Layer or of unitrace.")},
        {Option::Command,
         Action,
         {"command", "C"},
         "pause|resume|mark|status|stop|detach",
         label("Steer a running collection.")},
        {Option::Dormant,
         Action,
         {"dormant"},
         {},
         label("Start a program that can be attached to later without ptrace, with exact times.")},
        {Option::Replay,
         Action,
         {"replay"},
         "KERNEL",
         label("Run a captured launch again with changes, and time and check each variant.")},
        {Option::SelfCheck,
         Action,
         {"self-check"},
         {},
         label("Say what this machine can measure, and how to fix the rest.")},
        {Option::Help, Action, {"help", "h"}, {}, label("Print this help.")},
        {Option::Version, Action, {"version", "V"}, {}, label("Print the version.")},
        {Option::ResultFolder,
         General,
         {"r", "result-dir"},
         "DIR",
         label("The result. By default r@@@{at} when collecting, else the latest. Two are compared."),
         mayRepeat},
        {Option::ProjectFolder,
         General,
         {"project-dir", "user-data-dir"},
         "DIR",
         label("Where results are kept. By default, here.")},
        {Option::Quiet, General, {"q", "quiet"}, {}, label("Print no progress. Warnings and errors remain.")},
        {Option::SourceSearchFolder,
         General,
         {"source-search-dir"},
         "DIR",
         label("Look for source files here too."),
         mayRepeat},
        {Option::SearchFolder,
         General,
         {"search-dir"},
         "DIR",
         label("When finalising, look for binaries and debug files here too."),
         mayRepeat},
        {Option::Knob,
         Collection,
         {"knob", "k"},
         "NAME=VALUE",
         label("Change a setting of the analysis type."),
         mayRepeat},
        {Option::TargetPid, Collection, {"target-pid"}, "PID", label("Attach to this process, and leave it running.")},
        {Option::TargetProcess, Collection, {"target-process"}, "NAME", label("The same, by its name.")},
        {Option::TargetSystem,
         Collection,
         {"target-system"},
         "ssh:[USER@]HOST",
         label("Collect there. With -finalize, fetch the rest of a run that was cut off."),
         !mayRepeat,
         {Option::Finalize}},
        {Option::Environment,
         Collection,
         {"env"},
         "NAME=VALUE",
         label("Set a variable for the program."),
         mayRepeat,
         {Option::Dormant}},
        {Option::WorkingFolder,
         Collection,
         {"app-working-dir"},
         "DIR",
         label("Run the program in this folder."),
         !mayRepeat,
         {Option::Dormant}},
        {Option::Duration, Collection, {"duration", "d"}, "SECONDS", label("End the program after this long.")},
        {Option::StartPaused, Collection, {"start-paused"}, {}, label("Record nothing until it is resumed.")},
        {Option::ResumeAfter,
         Collection,
         {"resume-after"},
         "SECONDS",
         label("Start paused, and resume after this long.")},
        {Option::DataLimit, Collection, {"data-limit"}, "MIB", label("Stop once the raw result has this size.")},
        {Option::KeepRunning, Collection, {"keep-running"}, {}, label("When stopping, leave the program running.")},
        {Option::NoFollowChild, Collection, {"no-follow-child"}, {}, label("Trace only the first process.")},
        {Option::FollowChild,
         Collection,
         {"follow-child"},
         {},
         label("Trace every process that the program starts (the default).")},
        {Option::ReturnAppExitCode, Collection, {"return-app-exitcode"}, {}, label("Exit with the program's status.")},
        {Option::NoSummary, Collection, {"no-summary"}, {}, label("Print no summary afterwards.")},
        {Option::ProfileGpu,
         Collection,
         {"profile-gpu"},
         {},
         label("Accepted for Advisor's scripts; it changes nothing.")},
        {Option::GroupBy, Report, {"group-by"}, "KEY", label("What a row stands for.")},
        {Option::Format,
         Report,
         {"format"},
         "text|csv|json|html",
         label("By default, text, or html for a file named *.html."),
         !mayRepeat,
         {Option::Replay}},
        {Option::CsvDelimiter,
         Report,
         {"csv-delimiter"},
         "CHARACTER",
         label("Or comma (the default), semicolon, colon or tab."),
         !mayRepeat,
         {Option::Replay}},
        {Option::ReportOutput,
         Report,
         {"report-output"},
         "FILE",
         label("Write there instead of to standard output."),
         !mayRepeat,
         {Option::Export, Option::Replay}},
        {Option::Limit, Report, {"limit"}, "ROWS", label("Keep the first rows, after sorting.")},
        {Option::SortAscending, Report, {"sort-asc", "s"}, "COLUMN,...", label("Sort, smallest first."), mayRepeat},
        {Option::SortDescending, Report, {"sort-desc", "S"}, "COLUMN,...", label("Sort, largest first."), mayRepeat},
        {Option::Column, Report, {"column"}, "COLUMN,...", label("Show the first column and these."), mayRepeat},
        {Option::Filter,
         Report,
         {"filter"},
         "COLUMN=VALUE",
         label("Keep what matches; with != what does not."),
         mayRepeat},
        {Option::SourceObject,
         Report,
         {"source-object"},
         "function=NAME",
         label("Lines, or callers and callees, of one function.")},
        {Option::Scale,
         Report,
         {"scale"},
         "NAME=FACTOR",
         label("For what-if: multiply the time of a kernel, a function or a category."),
         mayRepeat},
        {Option::Baseline,
         Report,
         {"baseline"},
         "DIR",
         label("Compare with this result. Several show how runs vary."),
         mayRepeat},
        {Option::Pair,
         Report,
         {"pair"},
         "OLD=NEW",
         label("Compare these two kernels, whatever their names."),
         mayRepeat},
        {Option::FailOnRegression,
         Report,
         {"fail-on-regression"},
         "PERCENT",
         label("Exit with 3 if the new result is slower by more than this.")},
        {Option::TimeFilter,
         Report,
         {"time-filter"},
         "START:END",
         label("Keep what reaches into these seconds."),
         !mayRepeat,
         {Option::Export}},
        {Option::KernelSource, Replay, {"kernel-source"}, "FILE", label("Build this in place of the captured source.")},
        {Option::BuildOptions, Replay, {"build-options"}, "OPTIONS", label("Add these to the captured build options.")},
        {Option::Sweep,
         Replay,
         {"sweep"},
         "local-size[=SIZES]|NAME=VALUES",
         label("Try the usual local sizes, those given as 16x16,32x8, or a macro's values as A,B,C."),
         mayRepeat},
        {Option::GlobalSize,
         Replay,
         {"global-size"},
         "SIZE",
         label("Launch the variants over this range, as 1024x256.")},
        {Option::Tolerance,
         Replay,
         {"tolerance"},
         "ERROR",
         label("Call floating-point output close up to this relative error, as 1e-5.")},
        {Option::OutputType,
         Replay,
         {"output-type"},
         "half|float|double",
         label("Compare memory of no known type as this, and not as bytes.")},
        {Option::Timeout, Replay, {"timeout"}, "SECONDS", label("Give a variant up when one launch takes this long.")},
        {Option::Capture, Replay, {"capture"}, "NUMBER", label("Choose among several builds of the kernel.")},
        {Option::Trust,
         Replay,
         {"trust"},
         {},
         label("Run the capture's code without asking, even if it is not yours.")},
        {Option::WriteSource,
         Replay,
         {"write-source"},
         "FILE",
         label("Write the captured source there for editing, and run nothing.")},
        {Option::SaveVariant,
         Replay,
         {"save-variant"},
         "DIR",
         label("Make a kernel analysis there of the only variant, or of the recommended one.")}};
    return specs;
}

Arguments::Arguments(QStringList words)
{
    while (!words.isEmpty() && words.first().startsWith('-')) {
        const QString word = words.takeFirst();
        if (word == "--")
            break;
        const OptionSpec& spec = findOption(word.section('=', 0, 0).mid(word.startsWith("--") ? 2 : 1));
        QString value = word.section('=', 1);
        if (spec.valueName.isEmpty() && word.contains('='))
            throw UsageError(Text::tr("%1 takes no value.").arg(dashed(spec.option)));
        if (!spec.valueName.isEmpty() && !word.contains('=') && !words.isEmpty() && words.first() != "--")
            value = words.takeFirst();
        if (!spec.valueName.isEmpty() && value.isEmpty())
            throw UsageError(Text::tr("%1 needs a value: %2.").arg(dashed(spec.option), spec.valueName));
        if (!spec.valueName.isEmpty() && !spec.mayRepeat && has(spec.option))
            throw UsageError(Text::tr("%1 is given twice.").arg(dashed(spec.option)));
        m_given.emplace_back(spec.option, value);
    }
    m_command = words;
    if (!has(Option::Help))
        chooseAction();
}

QStringList Arguments::values(Option option) const
{
    QStringList found;
    for (const auto& given : m_given) {
        if (given.first == option)
            found << given.second;
    }
    return found;
}

void Arguments::chooseAction()
{
    const qsizetype results = values(Option::ResultFolder).size();
    for (const auto& given : m_given) {
        if (specOf(given.first).group != OptionGroup::Action)
            continue;
        if (m_action != Option::Help)
            throw UsageError(Text::tr("%1 and %2 cannot be used together.").arg(dashed(m_action), dashed(given.first)));
        m_action = given.first;
    }
    if (m_action == Option::Help && compares()) {
        m_action = Option::Report;
        m_given.emplace_back(Option::Report, "summary");
    }
    if (results > (m_action == Option::Report ? 2 : 1))
        throw UsageError(m_action == Option::Report
                             ? Text::tr("Only two results can be compared with -r. Name more with -baseline.")
                             : Text::tr("%1 is given twice.").arg(dashed(Option::ResultFolder)));
    if (has(Option::Baseline) && results > 1)
        throw UsageError(Text::tr("With -baseline, -r names only the new result."));
    if (has(Option::FailOnRegression) && !compares())
        throw UsageError(Text::tr("-fail-on-regression needs two results: -baseline OLD -r NEW."));
    if (m_action == Option::Help)
        throw UsageError(Text::tr("Say what to do: -collect, -report or -finalize."));
    for (const auto& given : m_given) {
        const OptionGroup group = specOf(given.first).group;
        Option needed = m_action;
        if (group == OptionGroup::Collection)
            needed = Option::Collect;
        else if (group == OptionGroup::Report)
            needed = Option::Report;
        else if (group == OptionGroup::Replay)
            needed = Option::Replay;
        if (needed != m_action && std::ranges::count(specOf(given.first).otherActions, m_action) == 0)
            throw UsageError(Text::tr("%1 works only with %2.").arg(dashed(given.first), dashed(needed)));
    }
    if (m_action != Option::Collect && m_action != Option::Dormant && !m_command.isEmpty())
        throw UsageError(Text::tr("'%1' is no option. A result is named with -r.").arg(m_command.first()));
}

} // namespace queuescope
